/* Real games of Reversi, from collections that are not part of the project. They are read from
 * $RECORDS, or else ../shared/records, and the tests are skipped where that is absent. */
#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/games.h"

typedef void Comparison(Table *table, const cJSON *game, char **row);

static int number(const char *text) { return (int)g_ascii_strtoll(text, NULL, 10); }

static void assert_discs(Table *table, const cJSON *game, char **counts) {
    const Position *end = position_of(table, json_text(game, "position"), NO_SIDE);
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) discs = position_find(end, (Piece)(side + 1));
        assert_int_equal(discs->len, number(counts[side]));
    }
    g_autoptr(Finding) alone =
        verdict_find(table->game, &(Question){.position = end, .turn = NO_SIDE});
    assert_verdict(alone, VERDICT_PLAUSIBLE);
}

static bool replay_file(const char *name, int count, Comparison *compare) {
    g_autofree char *folder =
        g_getenv("RECORDS") ? g_strdup(g_getenv("RECORDS")) : cli_project_path("../shared/records");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return false;
    g_autoptr(Table) table = table_open("reversi");
    g_autoptr(cJSON) games =
        cli_json_lines(EXIT_DONE, table_format(table, "check reversi --records '%s'", path));
    g_auto(GStrv) rows = g_strsplit(table_keep(table, cli_read_file(path)), "\n", -1);
    assert_int_equal(cJSON_GetArraySize(games), count);
    for (const cJSON *game = games->child; game; game = game->next) {
        g_auto(GStrv) row = g_strsplit(rows[json_integer(game, "line") - 1], "\t", -1);
        assert_string_equal(json_text(game, "verdict"), "proved");
        assert_int_equal(cJSON_GetArraySize(json_field(game, "warnings")), 0);
        compare(table, game, row);
    }
    return true;
}

static void compare_tournament_game(Table *table, const cJSON *game, char **row) {
    enum { YEAR, RESULT, MOVES, BLACK, WHITE, PASSES, FINISHED };
    assert_discs(table, game, row + BLACK);
    assert_int_equal(cJSON_IsTrue(json_field(game, "over")), number(row[FINISHED]));
    g_auto(GStrv) turns = g_strsplit(json_text(game, "moves"), " ", -1);
    assert_int_equal(g_strv_length(turns), strlen(row[MOVES]) / 2 + number(row[PASSES]));
    int black = number(row[RESULT]);
    if (!number(row[FINISHED]) || black == 32) {
        assert_true(cJSON_IsNull(json_field(game, "winner")));
        return;
    }
    assert_string_equal(json_text(game, "winner"), black > 32 ? "black" : "white");
    assert_int_equal(json_integer(game, "points"), MAX(black, 64 - black));
}

static void compare_shortest_game(Table *table, const cJSON *game, char **row) {
    assert_discs(table, game, row + 1);
    assert_string_equal(json_text(game, "ending"), "wipe-out");
}

static void every_tournament_game_has_its_recorded_score(G_GNUC_UNUSED void **state) {
    if (!replay_file("othello-wthor-1977-1983.tsv", 653, compare_tournament_game))
        skip();
}

static void every_nine_move_game_is_a_wipe_out(G_GNUC_UNUSED void **state) {
    if (!replay_file("othello-nine-move-games.tsv", 228, compare_shortest_game))
        skip();
}

static void solving_tells_the_score(G_GNUC_UNUSED void **state) {
    g_autoptr(cJSON) solution = cli_json(EXIT_DONE, "solve reversi --size 4 --time 60");
    assert_string_equal(json_text(solution, "winner"), "white");
    assert_int_equal(json_integer(solution, "points"), 13);
}

static void printed_discs_have_two_faces(G_GNUC_UNUSED void **state) {
    cli_succeed("pieces reversi --size 4 --paper a4 -o discs.pdf");
    cli_succeed("pieces reversi --size 4 --paper a4 --counters flat -o flat.pdf");
    g_autofree char *usual = cli_tool("pdftotext discs.pdf -");
    g_autofree char *flat = cli_tool("pdftotext flat.pdf -");
    assert_contains(usual, "fold");
    assert_contains(flat, "Paste");
}

static void boards_as_engines_write_them_are_the_start(G_GNUC_UNUSED void **state) {
    const char *const files[] = {"tests/cases/othello-one-line.txt",
                                 "tests/cases/othello-dashes.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = cli_project_path(files[i]);
        g_autoptr(cJSON) line =
            cli_json(EXIT_DONE, "check reversi --position-file '%s' --claim start", path);
        assert_string_equal(json_text(line, "position"), "X:d5,e4 O:d4,e5");
        assert_string_equal(json_text(line, "turn"), "black");
        g_autofree char *board = cli_read_file(path);
        cli_succeed("check reversi --position '%s' --claim start", board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(every_tournament_game_has_its_recorded_score),
        cli_test(every_nine_move_game_is_a_wipe_out),
        cli_test(boards_as_engines_write_them_are_the_start),
        cli_test(solving_tells_the_score),
        cli_test(printed_discs_have_two_faces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
