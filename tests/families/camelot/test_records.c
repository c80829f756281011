/* Openings from the world championship of 2009, which are not part of the project. They are read
 * from $RECORDS, or else ../shared/records, and the test is skipped where that is absent. */
#include "support/cli_run.h"
#include "support/games.h"

enum { MOVES = 4, WHITE_KNIGHTS, WHITE_MEN, BLACK_KNIGHTS, BLACK_MEN, COLUMNS };

static void replay_opening(Table *table, const char *row) {
    g_auto(GStrv) fields = g_strsplit(row, "\t", -1);
    assert_int_equal(g_strv_length(fields), COLUMNS);
    const Finding *finding = ask(table, table_format(table, "moves: %s", fields[MOVES]));
    assert_verdict(finding, VERDICT_PROVED);
    const char *recorded =
        table_format(table, "K:%s M:%s k:%s m:%s", fields[WHITE_KNIGHTS], fields[WHITE_MEN],
                     fields[BLACK_KNIGHTS], fields[BLACK_MEN]);
    assert_true(position_same_board(finding->position, position_of(table, recorded, NO_SIDE)));
    g_autofree char *written = moves_write(table->game, &finding->played);
    assert_int_equal(g_ascii_strcasecmp(written, fields[MOVES]), 0);
}

static bool replay_openings(void) {
    g_autofree char *usual = cli_project_path("../shared/records");
    g_autofree char *path = g_build_filename(g_getenv("RECORDS") ? g_getenv("RECORDS") : usual,
                                             "camelot-2009-championship-openings.tsv", NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return false;
    g_autoptr(Table) table = table_open("camelot");
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    assert_int_equal(g_strv_length(rows), 1 + 3);
    for (char **row = rows + 1; *row; row++)
        replay_opening(table, *row);
    return true;
}

static void each_opening_reaches_its_recorded_position(G_GNUC_UNUSED void **state) {
    if (!replay_openings())
        skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {cli_test(each_opening_reaches_its_recorded_position)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
