/* The user's own folder of games, themes and texts, and their usual choices. */
#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/pdf_facts.h"

#define CORNERS "format: 1\nname: Corners\naliases: [nooks]\nboard: {shape: square, size: 3}\n"
#define SETTINGS "config/boardpress/config.yaml"

static void install(const char *path, const char *text) {
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    cli_write_file(path, text);
}

static int enter_home(void **state) {
    int failure = cli_enter_folder(state);
    g_autofree char *data = g_canonicalize_filename("data", NULL);
    g_autofree char *config = g_canonicalize_filename("config", NULL);
    g_setenv("XDG_DATA_HOME", data, TRUE);
    g_setenv("XDG_CONFIG_HOME", config, TRUE);
    return failure;
}

static void own_games_are_listed_and_used(void **state G_GNUC_UNUSED) {
    install("data/boardpress/templates/First.yaml", CORNERS);
    install("data/boardpress/rules-text/first.md", "Words of the first.\n");
    install("data/boardpress/second.yaml", "format: 1\nname: Two\nextends: first\n");
    install("data/boardpress/third/third.yaml", "format: 1\nname: Three\nextends: second\n");
    install("data/boardpress/third/third.md", "Words of the third.\n");
    g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, "list");
    assert_string_equal(json_text(json_find(games, "id", "first"), "name"), "Corners");
    assert_contains(json_text(json_find(games, "id", "third"), "file"), "third/third.yaml");
    assert_true(cJSON_IsNull(json_field(json_find(games, "id", "agon"), "file")));
    cli_succeed("book nooks SECOND third");
    g_autofree char *text = pdf_text("book.pdf");
    assert_matches(text, "Words of the first.*Words of the first.*Words of the third");
}

static void a_broken_game_stops_no_other(void **state G_GNUC_UNUSED) {
    install("data/boardpress/aaa.yaml", "format: 1\nnmae: Broken\n");
    install("data/boardpress/first.yaml", CORNERS);
    cli_succeed("board nooks");
    g_autoptr(CliRun) list = cli_run(EXIT_DONE, "list");
    assert_contains(list->out, "Corners");
    assert_matches(list->err, "warning: 'aaa' is left out");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board aaa");
    assert_contains(run->err, "Did you mean 'name'?");
}

static void an_own_game_may_take_a_builtin_id_and_extend_it(void **state G_GNUC_UNUSED) {
    install("data/boardpress/agon.yaml",
            "format: 1\nname: Ours\nextends: agon\nboard: {size: 7}\n");
    g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board agon");
    assert_int_equal(json_integer(board, "cells"), 3 * 7 * 6 + 1);
}

static void own_themes_are_listed_and_used(void **state G_GNUC_UNUSED) {
    install("data/boardpress/themes/navy.yaml",
            "format: 1\nsummary: Blue\ncolours: {line: #003366}\n");
    g_autoptr(cJSON) themes = cli_json_lines(EXIT_DONE, "list themes");
    assert_string_equal(json_text(json_find(themes, "id", "navy"), "summary"), "Blue");
    cli_succeed("board agon --theme navy -o a.svg");
    g_autofree char *drawing = cli_read_file("a.svg");
    assert_contains(drawing, "#003366");
}

static void settings_give_way_to_the_command_line(void **state G_GNUC_UNUSED) {
    install(SETTINGS, "paper: a3\nlang: fr\n");
    cli_succeed("board blank-rings -o usual.pdf");
    cli_succeed("board blank-rings --config none --paper a3 --lang fr -o asked.pdf");
    assert_same_bytes("usual.pdf", "asked.pdf");
    cli_succeed("board blank-rings --paper a5 --lang en -o other.pdf");
    cli_succeed("board blank-rings --config none --paper a5 -o plain.pdf");
    assert_same_bytes("other.pdf", "plain.pdf");
}

static void a_usual_correction_is_only_for_paper(void **state G_GNUC_UNUSED) {
    install(SETTINGS, "correction: 102%\n");
    const char *const asked[][2] = {{"-o a.pdf", "--correction 102% -o b.pdf"},
                                    {"--format svg -o a.out", "--format svg -o b.out"},
                                    {"--theme laser -o a.pdf", "--theme laser -o b.pdf"}};
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        g_autoptr(CliRun) run = cli_run(EXIT_DONE, "board agon --sheets 1 %s", asked[i][0]);
        assert_int_equal(strstr(run->out, "corrected") != NULL, i == 0);
        cli_succeed("board agon --sheets 1 --config none %s", asked[i][1]);
        assert_same_bytes(strrchr(asked[i][0], ' ') + 1, strrchr(asked[i][1], ' ') + 1);
    }
}

static void a_texts_own_language_outranks_the_usual_one(void **state G_GNUC_UNUSED) {
    install(SETTINGS, "lang: fr\n");
    cli_write_file("a.md",
                   "---\nlang: en\n---\n```diagram\ngame: agon\nmoves: a6-b6\nto-move: yes\n```\n");
    cli_succeed("rules a.md");
    g_autofree char *text = pdf_text("a.pdf");
    assert_contains(text, "to move");
}

static void a_fault_in_the_settings_is_pointed_at(void **state G_GNUC_UNUSED) {
    install(SETTINGS, "# nothing yet\n");
    cli_succeed("board agon");
    install(SETTINGS, "papre: a4\noutput: a.pdf\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board agon");
    assert_matches(run->err, "config.yaml:1:1: error: unknown key 'papre'");
    assert_matches(run->err, "config.yaml:2:1: error: unknown key 'output'");
    cli_succeed("board --help");
}

#define home_test(test) cmocka_unit_test_setup_teardown(test, enter_home, cli_leave_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        home_test(own_games_are_listed_and_used),
        home_test(a_broken_game_stops_no_other),
        home_test(an_own_game_may_take_a_builtin_id_and_extend_it),
        home_test(own_themes_are_listed_and_used),
        home_test(settings_give_way_to_the_command_line),
        home_test(a_usual_correction_is_only_for_paper),
        home_test(a_texts_own_language_outranks_the_usual_one),
        home_test(a_fault_in_the_settings_is_pointed_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
