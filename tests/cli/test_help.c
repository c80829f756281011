/* Help's examples, completion in both shells, and the schemas under an outside validator. */
#include <unistd.h>

#include "base/words.h"
#include "cli/commands.h"
#include "support/cli_assert.h"
#include "template/keys.h"

static void every_example_in_help_runs(void **state G_GNUC_UNUSED) {
    for (const Command *command = commands; command->name; command++) {
        g_autoptr(CliRun) help = cli_run(EXIT_DONE, "%s --help", command->name);
        assert_non_null(command->examples[0]);
        for (const char *const *example = command->examples; *example; example++) {
            assert_contains(help->out, *example);
            if (!(command->groups & GROUP_STUDIO)) /* which would not return */
                cli_succeed("%s", *example);
        }
    }
}

static void assert_completes(const char *words, const char *expected) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "--complete %s", words);
    assert_string_equal(run->out, expected);
}

static void completion_knows_commands_games_options_and_values(void **state G_GNUC_UNUSED) {
    assert_completes("bo", "book\nboard\n");
    assert_completes("kit --paper a4 fox-and-g", "fox-and-geese\n");
    assert_completes("kit agon --pap", "--paper\n");
    assert_completes("moves agon --pap", "");
    assert_completes("kit agon --paper = le", "letter\nlegal\n");
    assert_completes("kit hnefatafl --variant c", "copenhagen\n");
    assert_completes("check ra --turn ''", "black\nwhite\n");
    assert_completes("diagram ra win-w", "win-white\n");
    assert_completes("board agon --seams ''", "straight\ncells\n");
    assert_completes("board agon -o ''", "");
}

static void both_shells_ask_the_program(void **state G_GNUC_UNUSED) {
    g_autofree char *scripts = cli_project_path("generator/cli/shell");
    assert_int_equal(symlink(scripts, "shell"), 0);
    cli_write_file("try.bash",
                   ". shell/boardpress.bash\nCOMP_WORDS=(\"$BOARDPRESS\" kit tabl --bare)\n"
                   "COMP_CWORD=2\n_boardpress\necho \"${COMPREPLY[@]}\"\n");
    cli_write_file("try.zsh",
                   "compadd() { print ${(P)2} }\nwords=(\"$BOARDPRESS\" kit tabl --bare)\n"
                   "CURRENT=3\n() { . shell/boardpress.zsh }\n");
    g_autofree char *from_bash = cli_tool("bash try.bash");
    g_autofree char *from_zsh = cli_tool("zsh -f try.zsh");
    assert_string_equal(from_bash, "tablut\n");
    assert_string_equal(from_zsh, "tablut\n");
}

/* Returns the files of the pattern that fail, one a line. */
static char *validate(const char *kind, const char *pattern) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "schema %s", kind);
    cli_write_file("schema.json", run->out);
    cli_write_file(
        "validate.py",
        "import glob, json, sys, jsonschema, yaml\n"
        "schema = json.load(open('schema.json'))\n"
        "jsonschema.Draft7Validator.check_schema(schema)\n"
        "assert glob.glob(sys.argv[1])\n"
        "for path in sorted(glob.glob(sys.argv[1])):\n"
        "    data = json.loads(json.dumps(yaml.safe_load(open(path, encoding='utf-8'))))\n"
        "    if not jsonschema.Draft7Validator(schema).is_valid(data):\n"
        "        print(path)\n");
    g_autofree char *quoted = g_shell_quote(pattern);
    return cli_tool("/usr/bin/python3 validate.py %s", quoted);
}

static void the_schemas_pass_every_builtin_file(void **state G_GNUC_UNUSED) {
    g_autofree char *templates = cli_project_path("templates/*.yaml");
    g_autofree char *themes = cli_project_path("templates/themes/*.yaml");
    g_autofree char *failed_templates = validate("template", templates);
    g_autofree char *failed_themes = validate("theme", themes);
    assert_string_equal(failed_templates, "");
    assert_string_equal(failed_themes, "");
}

static void the_schema_fails_slips(void **state G_GNUC_UNUSED) {
    cli_write_file("1.yaml", "format: 1\nname: A\nbord: {}\n");
    cli_write_file("2.yaml", "format: 1\nname: A\nboard: {shape: sqare}\n");
    cli_write_file("3.yaml", "format: 1\nname: A\nrules: {family: jumping, escape: rim}\n");
    cli_write_file("4.yaml", "format: 1\nname: A\nvariants: {a: {diagrams: {b: {output: x}}}}\n");
    cli_write_file("5.yaml", "format: 1\nname: A\nrules: {family: enclosure, escape: rim}\n");
    g_autofree char *failed = validate("template", "*.yaml");
    assert_string_equal(failed, "1.yaml\n2.yaml\n3.yaml\n4.yaml\n");
}

/* A value that is near none makes the reader list its own choices. */
static void assert_same_choices(const Key *keys, const char *before, const char *after,
                                const char *command) {
    for (const Key *key = keys; key->name; key++) {
        if (!key->choices || key->form != KEY_TEXT)
            continue;
        g_autofree char *text =
            g_strconcat("format: 1\n", before, key->name, ": zzzzzzzzzzzz", after, NULL);
        cli_write_file("a.yaml", text);
        g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s a.yaml", command);
        g_auto(GStrv) choices = g_strsplit(key->choices, " ", -1);
        g_autofree char *list = words_list((const char *const *)choices, "or", G_MAXUINT);
        g_autofree char *hint = g_strdup_printf("Write %s.", list);
        assert_contains(run->err, hint);
    }
}

static void the_table_has_the_choices_that_the_readers_take(void **state G_GNUC_UNUSED) {
    const Key *board = keys_find(template_keys, "board")->keys;
    assert_same_choices(board, "name: A\nextends: blank-hexagon\nboard: {", "}", "board");
    assert_same_choices(keys_find(board, "coordinates")->keys,
                        "name: A\nextends: agon\nboard: {coordinates: {", "}}", "board");
    assert_same_choices(keys_find(template_keys, "pieces")->keys,
                        "name: A\nextends: agon\npieces: {w: {", "}}", "board");
    assert_same_choices(theme_keys, "", "", "board agon --theme");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(every_example_in_help_runs),
        cli_test(completion_knows_commands_games_options_and_values),
        cli_test(both_shells_ask_the_program),
        cli_test(the_schemas_pass_every_builtin_file),
        cli_test(the_schema_fails_slips),
        cli_test(the_table_has_the_choices_that_the_readers_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
