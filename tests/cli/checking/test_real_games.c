/* Real tafl games, from public collections that are not part of the project. They are read from
 * $RECORDS, or else ../shared/records, and the tests are skipped where that is absent. */
#include "game/family.h"
#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/games.h"

static char *find_records(const char *name) {
    g_autofree char *usual = cli_project_path("../shared/records");
    g_autofree char *path =
        g_build_filename(g_getenv("RECORDS") ? g_getenv("RECORDS") : usual, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    print_message("Skipped: there is no %s\n", path);
    return NULL;
}

enum { LINE, PLIES, RESULT, ENDING, AT_PLY, FLAGS, FINAL_POSITION, COLUMNS };

static const char *our_ending(const char *theirs) {
    return g_str_equal(theirs, "king-corner") ? "king-escaped" : theirs;
}

static void assert_as_expected(Table *table, const cJSON *game, char **expected) {
    assert_int_equal(g_strv_length(expected), COLUMNS);
    assert_int_equal(json_integer(game, "line"), g_ascii_strtoll(expected[LINE], NULL, 10));
    assert_string_equal(json_text(game, "verdict"), "proved");
    const Position *reached = position_of(table, json_text(game, "position"), NO_SIDE);
    Position *final = position_of(table, expected[FINAL_POSITION], NO_SIDE);
    assert_true(position_same_board(reached, final));
    bool ended = !g_str_equal(expected[ENDING], "-");
    assert_int_equal(cJSON_IsTrue(json_field(game, "over")), ended);
    if (ended) {
        assert_string_equal(json_text(game, "ending"), our_ending(expected[ENDING]));
        assert_string_equal(json_text(game, "winner"),
                            g_str_equal(expected[RESULT], "Black") ? "attackers" : "defenders");
    }
    /* Given alone, with nothing said of how it came about. */
    g_autoptr(Finding) finding =
        verdict_find(table->game, &(Question){.position = final, .turn = NO_SIDE});
    assert_int_not_equal(finding->verdict, VERDICT_ILLEGAL);
}

/* Returns whether the files were there. */
static bool replay_collection(const char *name, const char *id, const char *variant, int count) {
    g_autoptr(Table) table = table_open(id, variant);
    g_autofree char *games_path = find_records(table_format(table, "%s-games.csv", name));
    g_autofree char *expected_path = find_records(table_format(table, "%s-expected.tsv", name));
    if (!games_path || !expected_path)
        return false;
    const char *chosen = table->edition->variant ? table->edition->variant : "default";
    g_autoptr(cJSON) games =
        cli_json_lines(EXIT_DONE, table_format(table, "check %s --variant %s --records '%s'", id,
                                               chosen, games_path));
    assert_int_equal(cJSON_GetArraySize(games), count);
    g_autofree char *text = cli_read_file(expected_path);
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    char **row = rows + 1;
    for (const cJSON *game = games->child; game; game = game->next) {
        g_auto(GStrv) expected = g_strsplit(*row++, "\t", -1);
        assert_as_expected(table, game, expected);
    }
    return true;
}

static void every_copenhagen_game_replays(void **state G_GNUC_UNUSED) {
    if (!replay_collection("copenhagen", "hnefatafl", "variant: copenhagen", 1200))
        skip();
}

static void every_brandubh_game_replays(void **state G_GNUC_UNUSED) {
    if (!replay_collection("brandubh", "brandubh", "variant: default", 350))
        skip();
}

static bool replay_opentafl(void) {
    static const guint plies[] = {57, 20, 68, 39};
    g_autofree char *path = find_records("opentafl-games.txt");
    if (!path)
        return false;
    g_autofree char *arguments = g_strdup_printf("check hnefatafl --records '%s'", path);
    g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, arguments);
    assert_int_equal(cJSON_GetArraySize(games), G_N_ELEMENTS(plies));
    for (int i = 0; i < (int)G_N_ELEMENTS(plies); i++) {
        g_auto(GStrv) moves = g_strsplit(json_text(cJSON_GetArrayItem(games, i), "moves"), " ", -1);
        assert_int_equal(g_strv_length(moves), plies[i]);
        assert_int_equal(cJSON_GetArraySize(json_field(cJSON_GetArrayItem(games, i), "warnings")),
                         0);
    }
    assert_string_equal(json_text(cJSON_GetArrayItem(games, 3), "winner"), "defenders");
    return true;
}

static void each_opentafl_game_replays_by_its_own_rules(void **state G_GNUC_UNUSED) {
    if (!replay_opentafl())
        skip();
}

static void rules_with_re_entry_or_speeds_by_side_replay(void **state G_GNUC_UNUSED) {
    static const char *const files[] = {"tests/cases/tafl-cenre.otg",
                                        "tests/cases/tafl-speed-by-side.otg"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = cli_project_path(files[i]);
        g_autofree char *arguments = g_strdup_printf("check hnefatafl --records '%s'", path);
        g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, arguments);
        assert_int_equal(cJSON_GetArraySize(games), 1);
        assert_string_equal(json_text(cJSON_GetArrayItem(games, 0), "verdict"), "proved");
        assert_string_equal(json_text(cJSON_GetArrayItem(games, 0), "moves"), "d2-e2 d3-b3");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(every_copenhagen_game_replays),
        cli_test(every_brandubh_game_replays),
        cli_test(each_opentafl_game_replays_by_its_own_rules),
        cli_test(rules_with_re_entry_or_speeds_by_side_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
