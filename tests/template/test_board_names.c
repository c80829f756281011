/* Boards whose cells have other names than a shape's usual ones. */
#include "notation/records/record_line.h"
#include "support/boards.h"

#define ABALONE "shape: hexagon, size: 5, coordinates: {numbers: diagonal}"
#define GOALS "shape: square, size: 6, beyond: {GN: top, GS: bottom}"
#define WHEEL                                                                                      \
    "points: {hub: [0, 0], n: [0, 1.5], ne: [1.299, 0.75], se: [1.5, 120deg], s: [0, -1.5], "      \
    "sw: [-1.3, -0.75], nw: [1.5, 300°]}, links: n-s ne-sw nw-se n-ne-se-s-sw-nw-n"

static void assert_reads(const char *board, const char *picture, const char *expected) {
    g_autoptr(Table) table = table_of_board(board);
    assert_string_equal(list_form(table, position_of(table, picture, NO_SIDE)), expected);
}

static void assert_refused(const char *board, const char *message) {
    g_autoptr(Table) table = table_try_board(board);
    assert_null(table->edition);
    assert_says(table->report, message);
}

static void assert_moves_read(const char *board, const char *written, const char *expected) {
    g_autoptr(Table) table = table_of_board(board);
    g_autoptr(MovesText) text =
        moves_read(table->game, phrase_of(table->report, written), table->report);
    assert_non_null(text);
    assert_string_equal(table_keep(table, moves_write(table->game, &text->moves)), expected);
}

static void a_hexagons_numbers_may_name_diagonals(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_of_board(ABALONE);
    assert_set(table, "centre", "e5");
    assert_set(table, "corners", "a1 a5 e1 e9 i5 i9");
    assert_neighbours_are(table->game->board, "e5", "d4 d5 e4 e6 f5 f6");
    assert_int_equal(table->game->board->labels->len, 9 + 9);
}

static void its_pictures_read_with_either_customary_labels(G_GNUC_UNUSED void **state) {
    assert_reads(ABALONE,
                 "I O....\nH ......\nG .......\nF ........\nE ........X\nD ........ 9\n"
                 "C ....... 8\nB .....X 7\nA X.... 6\n 1 2 3 4 5",
                 "O:i5 X:a1,b6,e9");
    assert_reads("shape: hexagon, size: 2, coordinates: {numbers: diagonal}",
                 "C  O .  C2-C3\nB . . X  B1-B3\nA  . .  A1-A2", "O:c2 X:b3");
}

static void columns_may_run_leftward_and_numbers_start_at_0(G_GNUC_UNUSED void **state) {
    assert_reads("shape: square, size: 3x2, coordinates: {columns: leftward, from: 0}",
                 "1 O . .\n0 . . X\n  c b a", "O:c1 X:a0");
    assert_refused("shape: hexagon, size: 3, coordinates: {columns: leftward}", "has no columns");
    assert_refused("shape: square, size: 3, coordinates: {numbers: diagonal}", "only a 'hexagon'");
}

static void a_goal_touches_a_whole_row_and_is_in_no_set_of_places(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_of_board(GOALS);
    const Board *board = table->game->board;
    assert_int_equal(board->cell_count, 38);
    assert_int_equal(count_links(board), 2 * 6 * 5 + 2 * 6);
    assert_neighbours_are(board, "GN", "a6 b6 c6 d6 e6 f6");
    assert_neighbours_are(board, "a1", "a2 b1 gs");
    assert_set(table, "top", "a6 b6 c6 d6 e6 f6");
    assert_set(table, "corners", "a1 a6 f1 f6");
    assert_set(table, "bottom&rim", "a1 b1 c1 d1 e1 f1");
}

static void goals_read_in_lists_pictures_and_moves(G_GNUC_UNUSED void **state) {
    const char *small = "shape: square, size: 2, beyond: {GN: top, GS: bottom}";
    assert_reads(small, "X:GN,a1 O:gs", "O:gs X:a1,gn");
    assert_reads(small, "GN\n a b\n2 O .\n1 . .\nGS", "O:a2");
    assert_reads(small, "GN X\n. .\n. .\nO GS", "O:gs X:gn");
    assert_reads(small, "X\n. .\nO .\n.", "O:a1 X:gn");
    assert_reads(small, ". .\nO .", "O:a1");
    assert_moves_read(small, "a1-a2-GN b1-gs", "a1-a2-gn b1-gs");
}

static void a_cell_beyond_needs_an_edge_a_name_and_room(G_GNUC_UNUSED void **state) {
    assert_refused("shape: square, size: 4, beyond: {g: a4 c4}", "side by side");
    assert_refused("shape: square, size: 5, beyond: {g: centre}", "side by side");
    assert_refused("shape: square, size: 4, beyond: {a1: top}", "another cell has that name");
    assert_refused("shape: square, size: 4, beyond: {pass: top}", "means something else");
    assert_refused("shape: square, size: 4, beyond: {g-n: top}", "a cell's name is");
    assert_refused("shape: points, size: 4, beyond: {g: top, h: top}", "in the way");
    assert_refused("shape: square, size: 20, beyond: {g: top}", "32 directions");
    assert_refused("shape: rings, size: 2, beyond: {g: rim}", "no straight edge");
}

static void a_morris_board_has_24_points_and_32_links(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table =
        table_of_board("shape: points, size: 7, cut: 'centre mirror(b1 c1 c2)', "
                       "links: a1-g1-g7-a7-a1 b2-f2-f6-b6-b2");
    assert_int_equal(table->game->board->cell_count, 24);
    assert_int_equal(count_links(table->game->board), 32);
    assert_neighbours_are(table->game->board, "d2", "b2 d1 d3 f2");
}

static void own_points_make_straight_lines_though_placed_roughly(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_of_board(WHEEL);
    const Board *board = table->game->board;
    assert_int_equal(count_links(board), 12);
    assert_neighbours_are(board, "n", "hub ne nw");
    int direction = board_direction_towards(board, point_polar(1, -G_PI / 6));
    assert_int_equal(board_step(board, cell_of(board, "sw"), direction), cell_of(board, "hub"));
    assert_int_equal(board_step(board, cell_of(board, "hub"), direction), cell_of(board, "ne"));
    assert_set(table, "centre", "hub");
    assert_set(table, "rim!top", "ne se s sw nw");
    assert_set(table, "half(right)", "ne se");
}

static void own_points_read_in_pictures_and_moves(G_GNUC_UNUSED void **state) {
    assert_reads(WHEEL, " O\n. X\n .\nX .\n .", "O:n X:ne,sw");
    assert_moves_read(WHEEL, "N-hub ne-swxhub nw", "n-hub ne-swxhub nw");
}

static void own_points_are_checked(G_GNUC_UNUSED void **state) {
    assert_refused("points: {a: [0, 0], b: [0, 0]}", "too close");
    assert_refused("points: {a: [0, 0], A: [0, 1]}", "are one name");
    assert_refused("points: {a: [0, nan]}", "needs a place");
    assert_refused("points: {a: 3}", "needs a place");
    assert_refused("points: {}", "from 1 to 1,000");
    assert_refused("size: 3, points: {a: [0, 0]}", "takes no 'size'");
    assert_refused("points: {hub: [0, 0], n: [0, 1]}, links: n-hob", "Did you mean 'hub'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hexagons_numbers_may_name_diagonals),
        cmocka_unit_test(its_pictures_read_with_either_customary_labels),
        cmocka_unit_test(columns_may_run_leftward_and_numbers_start_at_0),
        cmocka_unit_test(a_goal_touches_a_whole_row_and_is_in_no_set_of_places),
        cmocka_unit_test(goals_read_in_lists_pictures_and_moves),
        cmocka_unit_test(a_cell_beyond_needs_an_edge_a_name_and_room),
        cmocka_unit_test(a_morris_board_has_24_points_and_32_links),
        cmocka_unit_test(own_points_make_straight_lines_though_placed_roughly),
        cmocka_unit_test(own_points_read_in_pictures_and_moves),
        cmocka_unit_test(own_points_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
