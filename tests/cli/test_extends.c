/* Templates that extend others, and the files that a template or text may read. */
#include <sys/stat.h>
#include <unistd.h>

#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/pdf_facts.h"

#define EXTENDING(base) "format: 1\nname: House\nextends: " base "\n"

static void only_what_differs_is_stated(void **state G_GNUC_UNUSED) {
    /* With single steps, Brandubh's four outer attackers have two moves each, and the inner four
     * too. */
    cli_write_file("house.yaml", EXTENDING("brandubh") "rules: {steps: 1}\n");
    g_autoptr(CliRun) count = cli_run(EXIT_DONE, "moves house.yaml --depth 1");
    assert_string_equal(count->out, "16\n");
    cli_write_file("second.yaml", EXTENDING("house.yaml") "rules: {steps: ~}\n");
    g_autoptr(CliRun) usual = cli_run(EXIT_DONE, "moves second.yaml --depth 1");
    assert_string_equal(usual->out, "40\n");
}

static void a_variant_can_be_extended(void **state G_GNUC_UNUSED) {
    cli_write_file("house.yaml", EXTENDING("{game: fox-and-geese, variant: 17}"));
    g_autoptr(cJSON) start = cli_json(EXIT_DONE, "check house.yaml --claim start");
    assert_matches(json_text(start, "position"), "G:(\\w+,){16}\\w+$");
}

static void an_inherited_win_is_found_afresh_under_new_rules(void **state G_GNUC_UNUSED) {
    cli_write_file("house.yaml", EXTENDING("brandubh") "rules: {steps: 1}\n");
    cli_succeed("check house.yaml --time 600");
    g_autoptr(cJSON) verdicts = cli_json_lines(EXIT_DONE, "check house.yaml --time 600");
    const cJSON *win = json_find(verdicts, "name", "win-defenders");
    assert_string_equal(json_text(win, "verdict"), "proved");
    assert_string_equal(json_text(win, "winner"), "defenders");
}

static void a_text_is_inherited_only_while_it_is_true(void **state G_GNUC_UNUSED) {
    cli_write_file("same.yaml", EXTENDING("brandubh") "colours: {attackers: red}\n");
    cli_succeed("kit same.yaml");
    g_autofree char *text = pdf_text("same-kit.pdf");
    assert_contains(text, "Figure 1");
    cli_write_file("house.yaml", EXTENDING("brandubh") "rules: {steps: 1}\n");
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "kit house.yaml");
    assert_contains(run->err, "warning: this kit has no rules");
    assert_contains(run->err, "house.md");
}

static void an_objection_of_inherited_rules_points_at_the_users_file(void **state G_GNUC_UNUSED) {
    cli_write_file("house.yaml", EXTENDING("quarto") "rules: {features: none}\n");
    g_autoptr(CliRun) rules = cli_run(EXIT_NOT_UNDERSTOOD, "board house.yaml");
    assert_matches(rules->err, "\\Ahouse.yaml:4:1: error: ");
    cli_write_file("house.yaml", EXTENDING("reversi") "board: {join: left-right}\n");
    g_autoptr(CliRun) board = cli_run(EXIT_NOT_UNDERSTOOD, "board house.yaml");
    assert_matches(board->err, "\\Ahouse.yaml:1:1: error: .*cylinder");
}

static void a_circle_is_refused(void **state G_GNUC_UNUSED) {
    cli_write_file("a.yaml", EXTENDING("b.yaml"));
    cli_write_file("b.yaml", EXTENDING("./a.yaml"));
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board a.yaml");
    assert_matches(run->err, "b.yaml:3:10: error: .* in a circle");
}

static void a_chain_has_a_limit(void **state G_GNUC_UNUSED) {
    cli_write_file("0.yaml", EXTENDING("agon"));
    for (int i = 1; i <= 33; i++) {
        g_autofree char *name = g_strdup_printf("%d.yaml", i);
        g_autofree char *text = g_strdup_printf(EXTENDING("%d.yaml"), i - 1);
        cli_write_file(name, text);
    }
    cli_succeed("moves 32.yaml --depth 1");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "moves 33.yaml");
    assert_contains(run->err, "limit of 32");
}

static void assert_kept_in(const char *command, const char *file, const char *text) {
    cli_write_file(file, text);
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s", command);
    assert_contains(run->err, "is outside this file's own folder");
    assert_null(strstr(run->err, "private"));
    assert_int_equal(unlink(file), 0);
}

static void no_file_outside_the_folder_is_read(void **state G_GNUC_UNUSED) {
    assert_int_equal(mkdir("gift", 0700), 0);
    assert_int_equal(mkdir("gift-old", 0700), 0);
    cli_write_file("mine.yaml", "private: words\n");
    cli_write_file("gift-old/mine.yaml", "private: words\n");
    assert_int_equal(symlink("../mine.yaml", "gift/link.yaml"), 0);
    g_autofree char *absolute = g_canonicalize_filename("mine.yaml", NULL);
    const char *const paths[] = {"../mine.yaml", "../gift-old/mine.yaml", "../none.yaml",
                                 "link.yaml", absolute};
    const char *const texts[][2] = {{"---\ngame: ", "\n---\nWords.\n"},
                                    {"---\nlang: ", "\n---\nWords.\n"},
                                    {"![A picture](", ")\n"},
                                    {"```diagram\ngame: ", "\n```\n"},
                                    {"```diagram\ngame: agon\nrecord: ", "\n```\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(texts); j++) {
            g_autofree char *text = g_strconcat(texts[j][0], paths[i], texts[j][1], NULL);
            assert_kept_in("rules gift/a.md", "gift/a.md", text);
        }
        g_autofree char *extending = g_strdup_printf(EXTENDING("%s"), paths[i]);
        assert_kept_in("board gift/a.yaml", "gift/a.yaml", extending);
        g_autofree char *recorded =
            g_strdup_printf(EXTENDING("agon") "diagrams: {a: {record: %s}}", paths[i]);
        assert_kept_in("check gift/a.yaml", "gift/a.yaml", recorded);
    }
    assert_int_equal(symlink("../mine.yaml", "gift/b.md"), 0);
    assert_kept_in("kit gift/b.yaml", "gift/b.yaml", EXTENDING("agon"));
    assert_int_equal(symlink("../mine.yaml", "gift/c.fr.md"), 0);
    assert_kept_in("kit gift/c.yaml --lang fr", "gift/c.yaml", EXTENDING("agon"));
}

static void a_text_waits_on_no_pipe(void **state G_GNUC_UNUSED) {
    assert_int_equal(mkfifo("pipe.txt", 0600), 0);
    cli_write_file("a.md", "```diagram\ngame: agon\nrecord: pipe.txt\n```\n");
    g_autoptr(CliRun) run = cli_run(EXIT_FILE, "check a.md");
    assert_contains(run->err, "not an ordinary file");
}

static void a_file_cannot_choose_where_output_goes(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md", "```diagram\ngame: agon\noutput: b.pdf\n```\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "rules a.md");
    assert_contains(run->err, "unknown key 'output'");
    cli_write_file("a.md", "```diagram\ngame: agon\nname: ../../b\nmoves: a6-b6\n```\n");
    cli_succeed("diagram a.md -o figures/");
    assert_folder_holds(".", "a.md figures");
    assert_folder_holds("figures", "a-01-..-..-b.pdf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(only_what_differs_is_stated),
        cli_test(a_variant_can_be_extended),
        cli_test(an_inherited_win_is_found_afresh_under_new_rules),
        cli_test(a_text_is_inherited_only_while_it_is_true),
        cli_test(an_objection_of_inherited_rules_points_at_the_users_file),
        cli_test(a_circle_is_refused),
        cli_test(a_chain_has_a_limit),
        cli_test(no_file_outside_the_folder_is_read),
        cli_test(a_text_waits_on_no_pipe),
        cli_test(a_file_cannot_choose_where_output_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
