/* Cells that are named by numbers, by a list, or as in Gliński's chess. */
#include "support/boards.h"

#define DRAUGHTS "shape: square, size: 10, diagonals: only, coordinates: {names: {dark: 1 ...}}"
#define WITH_REGION(set) "format: 1\nname: N\nboard: {" DRAUGHTS ", regions: {r: '" set "'}}\n"

static void draughts_squares_are_numbered_from_the_top(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board(DRAUGHTS);
    const Board *board = table->game->board;
    assert_neighbours_are(board, "28", "22 23 32 33");
    assert_neighbours_are(board, "46", "41");
    assert_set(table, "dark&top", "1 2 3 4 5");
    assert_string_equal(list_form(table, position_of(table, "O:10,9,46", 0)), "O:9,10,46");
    assert_int_equal(board->labels->len, 18); /* half of the 36 squares at the edge */
}

static void a_list_may_count_on_by_any_step(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board("shape: square, size: 4x3, coordinates: {names: "
                                            "{top: p08 ..., a2: [Home], bottom: [30, 20, …]}}");
    const char *const names[] = {"p08", "p09", "p10", "p11", "home", "b2",
                                 "c2",  "d2",  "30",  "20",  "10",   "0"};
    for (Cell cell = 0; cell < 12; cell++)
        assert_string_equal(board_cell_name(table->game->board, cell), names[cell]);
}

static void each_form_writes_both_halves(void **state G_GNUC_UNUSED) {
    static const char *const cases[][3] = {
        {"form: 11, columns: leftward, rows: down", "91", "19"},
        {"form: 1a, columns: leftward, rows: down", "9a", "1i"},
        {"form: 0101", "0109", "0901"},
        {"form: 0101, from: 0", "0008", "0800"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *keys =
            g_strdup_printf("shape: square, size: 9, coordinates: {%s}", cases[i][0]);
        g_autoptr(Table) table = table_of_board(keys);
        assert_string_equal(board_cell_name(table->game->board, 0), cases[i][1]);
        assert_string_equal(board_cell_name(table->game->board, 80), cases[i][2]);
    }
}

static void glinskis_ranks_bend_at_the_f_file(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board(
        "shape: hexagon, size: 6, orientation: flat, coordinates: {numbers: bent, skip: j}");
    assert_set(table, "centre", "f6");
    assert_set(table, "top", "f11");
    assert_set(table, "corners", "a1 a6 f1 f11 l1 l6");
    assert_set(table, "left", "a1 a2 a3 a4 a5 a6");
    assert_neighbours_are(table->game->board, "f6", "e5 e6 f5 f7 g5 g6");
}

static void moves_are_read_in_numbers(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_open(
        "format: 1\nname: Numbers\nsides: [white, black]\n"
        "board: {shape: square, size: 10, diagonals: only, coordinates: {names: {dark: 1 ...}}}\n"
        "pieces: {w: {side: white, count: 2}, b: {side: black, count: 2}}\n"
        "rules: {family: jumping, jumps: all}\nstart: w:32,46 b:5,19\n");
    const Finding *finding = ask(table, "moves: 1. 32-28 19-23 2. 28-19x23 5-10");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(list_form(table, finding->position), "w:19,46 b:10");
    assert_verdict(ask(table, "moves: 32-22"), VERDICT_ILLEGAL);
}

static void a_number_in_a_set_is_not_taken_for_a_cell(void **state G_GNUC_UNUSED) {
    const char *sets = WITH_REGION("ring(2) rim@1/2 around(centre,1) corners(2)");
    const char *cells = WITH_REGION("around(28,1)");
    g_autoptr(Table) fits = table_open(sets, "size: 8");
    assert_int_equal(fits->game->board->cell_count, 64);
    g_autoptr(Table) refused = table_try(cells, "size: 8");
    assert_says(refused->report, "fits only size 10");
}

static void bad_names_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {"form: 11", "no further than 9"},
        {"form: 1a, skip: i", "can skip a letter"},
        {"names: a b c", "takes sets of cells"},
        {"names: {corners: n e s}", "has 4 cells, but 3 names"},
        {"names: {a1: n e ...}", "has 1 cell, but 2 names"},
        {"names: {top: north ...}", "must end in a number"},
        {"names: {top: 3 2 ...}", "counts on to '-1'"},
        {"names: {top: 1 ..., bottom: 10 ...}", "two cells would be called '10'"},
        {"names: {a1: B2}", "two cells would be called 'b2'"},
        {"names: {top: 1 ..., left: 11 ...}", "a10 is given a second name"},
        {"names: {a1: pass}", "means something else"},
        {"names: {a1: é}", "letters or digits"},
        {"numbers: bent", "only a 'hexagon'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *keys =
            g_strdup_printf("shape: square, size: 10, coordinates: {%s}", cases[i][0]);
        g_autoptr(Table) table = table_try_board(keys);
        assert_null(table->edition);
        assert_says(table->report, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draughts_squares_are_numbered_from_the_top),
        cmocka_unit_test(a_list_may_count_on_by_any_step),
        cmocka_unit_test(each_form_writes_both_halves),
        cmocka_unit_test(glinskis_ranks_bend_at_the_f_file),
        cmocka_unit_test(moves_are_read_in_numbers),
        cmocka_unit_test(a_number_in_a_set_is_not_taken_for_a_cell),
        cmocka_unit_test(bad_names_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
