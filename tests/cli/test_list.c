/* `list`, and the ways to name a game. */
#include "support/cli_assert.h"
#include "support/cli_json.h"

static void list_names_games_and_variants(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "list");
    assert_matches(run->out, "\\bagon\\b.*\\bAgon\\b");
    assert_contains(run->out, "free-start");
    assert_contains(run->out, "blank-hexagon");
    assert_contains(run->out, "blank-square");
}

static void json_describes_each_game(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, "list");
    const cJSON *agon = json_find(games, "id", "agon");
    assert_string_equal(json_text(agon, "name"), "Agon");
    assert_string_equal(json_text(agon, "checks"), "moves");
    assert_true(json_lists(agon, "variants", "free-start"));
    assert_true(json_lists(agon, "diagrams", "start"));
    assert_true(json_lists(agon, "diagrams", "win"));
    assert_string_equal(json_text(json_find(games, "id", "blank-hexagon"), "checks"), "none");
    assert_string_equal(json_text(json_find(games, "id", "blank-square"), "checks"), "none");
}

static void every_listed_game_has_a_board(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, "list");
    for (int i = 0; i < cJSON_GetArraySize(games); i++) {
        const char *id = json_text(cJSON_GetArrayItem(games, i), "id");
        g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board %s", id);
        assert_int_equal(json_integer(board, "sheets"), 1);
        /* The turning rings of Gadis follow its board, on two pages. */
        assert_int_equal(json_integer(board, "pages"), g_str_equal(id, "gadis") ? 3 : 1);
    }
}

static void a_game_is_named_in_any_case_or_by_an_alias(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon -o id.pdf");
    cli_succeed("board AGON -o capitals.pdf");
    cli_succeed("board Queens-Guard -o alias.pdf");
    assert_same_bytes("id.pdf", "capitals.pdf");
    assert_same_bytes("id.pdf", "alias.pdf");
}

static void a_template_by_path_gives_what_the_built_in_one_does(void **state G_GNUC_UNUSED) {
    g_autofree char *template = cli_project_path("templates/agon.yaml");
    static const char *const commands[] = {"board", "pieces", "diagram", "rules", "kit", NULL};
    for (const char *const *command = commands; *command; command++) {
        cli_succeed("%s agon -o built-in.pdf", *command);
        cli_succeed("%s '%s' -o by-path.pdf", *command, template);
        assert_same_bytes("built-in.pdf", "by-path.pdf");
    }
}

static void a_yaml_suffix_makes_a_name_a_path(void **state G_GNUC_UNUSED) {
    cli_write_file("agon.yml", "format: 1\nname: Mine\nboard: {shape: square, size: 3x4}\n");
    g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board agon.yml");
    assert_int_equal(json_integer(board, "cells"), 12);
}

static void help_names_the_commands(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "--help");
    static const char *const commands[] = {"list", "board", "pieces", "diagram", "rules",
                                           "kit",  "check", "moves",  NULL};
    for (const char *const *command = commands; *command; command++)
        assert_contains(run->out, *command);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(list_names_games_and_variants),
        cli_test(json_describes_each_game),
        cli_test(every_listed_game_has_a_board),
        cli_test(a_game_is_named_in_any_case_or_by_an_alias),
        cli_test(a_template_by_path_gives_what_the_built_in_one_does),
        cli_test(a_yaml_suffix_makes_a_name_a_path),
        cli_test(help_names_the_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
