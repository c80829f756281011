/* Boards that a template cuts and links, their sets of cells, and pictures of them. */
#include "support/boards.h"

#define CROSS "shape: points, size: 7, diagonals: alternate, cut: corners(2)"

/* The sixteen mills are the sides of three squares and four lines between them. */
#define MORRIS                                                                                     \
    "shape: points, size: 7, cut: a2 a3 a5 a6 b1 b3 b5 b7 c1 c2 c6 c7 d4 e1 e2 e6 e7 f1 f3 f5 f7 " \
    "g2 g3 g5 g6, links: a1-g1-g7-a7-a1 b2-f2-f6-b6-b2"

static void the_fox_cross_has_33_points_and_72_links(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board(CROSS);
    const Board *board = table->game->board;
    assert_int_equal(board->cell_count, 33);
    assert_int_equal(count_links(board), 72);
    assert_int_equal(board_find_cell(board, "b2", 2), NO_CELL);
    assert_neighbours_are(board, "c3", "b3 b4 c2 c4 d2 d3 d4");
    assert_neighbours_are(board, "c2", "c1 c3 d2");
}

static void cuts_and_links_make_the_morris_board(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board(MORRIS);
    const Board *board = table->game->board;
    assert_int_equal(board->cell_count, 24);
    assert_int_equal(count_links(board), 32);
    assert_neighbours_are(board, "d1", "a1 d2 g1");
    assert_neighbours_are(board, "b4", "a4 b2 b6 c4");
    assert_neighbours_are(board, "d3", "c3 d2 e3");
}

static void a_link_is_a_straight_line_that_can_be_walked_both_ways(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board("shape: square, size: 7, links: a1-g4 g7-a1 a1-a7");
    const Board *board = table->game->board;
    assert_int_equal(count_links(board), 2 * 7 * 6 + 3 + 6);
    assert_neighbours_are(board, "c2", "a1 b2 c1 c3 d2 e3");
    for (int direction = 0; direction < board->direction_count; direction++) {
        assert_true(point_cross(board->headings[direction],
                                board->headings[(direction + 1) % board->direction_count]) > 0);
        if (board_step(board, cell_of(board, "c2"), direction) != cell_of(board, "e3"))
            continue;
        assert_int_equal(board_step(board, cell_of(board, "e3"), direction), cell_of(board, "g4"));
        assert_int_equal(board_step(board, cell_of(board, "c2"), board_opposite(board, direction)),
                         cell_of(board, "a1"));
    }
}

static void cutting_a_whole_row_moves_the_edge_and_drops_its_label(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board("shape: square, size: 4, cut: 'block(a4,d4)'");
    const Board *board = table->game->board;
    assert_int_equal(board->row_count, 3);
    assert_true(box_height(board->bounds) == 3);
    assert_int_equal(board->labels->len, 4 + 3);
}

static void sets_name_the_cells_that_they_say(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) square = table_of_board("shape: square, size: 5");
    assert_set(square, "corners(2)", "a1 a2 a4 a5 b1 b2 b4 b5 d1 d2 d4 d5 e1 e2 e4 e5");
    assert_set(square, "block(c4,b2)", "b2 b3 b4 c2 c3 c4");
    g_autoptr(Table) triangle = table_of_board("shape: triangle, size: 7");
    assert_set(triangle, "corners(2)", "a1 a2 a6 a7 b1 b6 f1 f2 g1");
    assert_set(triangle, "centre", "c3");
    g_autoptr(Table) star = table_of_board("shape: star, size: 5");
    assert_set(star, "corners", "a1 e1 e13 m1 m13 q1");
    assert_set(star, "centre", "i5");
    g_autoptr(GArray) homes = cells_of(star, "corners(4)");
    assert_int_equal(homes->len, 6 * 10);
    g_autoptr(Table) rings = table_of_board("shape: rings, size: 3x4");
    assert_set(rings, "rim", "c1 c2 c3 c4");
}

static void bad_cuts_and_links_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {"shape: square, size: 3, cut: all", "no cell is left"},
        {"shape: square, size: 3, cut: d4", "no cell 'd4'"},
        {"shape: square, size: 3, cut: b2, links: a1-b2", "no cell 'b2'"},
        {"shape: square, size: 3, links: a1", "a link joins one cell to another"},
        {"shape: square, size: 3, links: a1-a1", "a link joins one cell to another"},
        {"shape: square, size: 3, links: a1-rim", "a link joins one cell to another"},
        {"shape: square, size: 3, links: a1-b3-", "a link joins one cell to another"},
        {"shape: square, size: 3, links: a1-b3--c1", "a link joins one cell to another"},
        {"shape: square, size: 3, links: a1-b3-rim", "a link joins one cell to another"},
        {"shape: square, size: 3, orientation: flat", "only a board of hexagons"},
        {"shape: hexagon, size: 3, diagonals: all", "has diagonals"},
        {"shape: hexagon, size: 3x4", "not a size"},
        {"shape: rings, size: 3x2", "at least 3 cells"},
        {"shape: points, size: 3, coordinates: {skip: ij}", "one letter"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_try_board(cases[i][0]);
        assert_says(table->report, cases[i][1]);
        assert_null(table->edition);
    }
}

static void a_cut_in_sets_survives_resizing_and_one_in_names_does_not(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) cross = table_open("blank-points", "variant: cross", "size: 9");
    assert_int_equal(cross->game->board->cell_count, 81 - 16);
    g_autoptr(Table) named =
        table_try("format: 1\nname: T\nboard: {shape: square, size: 3, cut: b2}\n", "size: 5");
    assert_says(named->report, "fits only size 3");
}

static void assert_picture(const char *board, const char *picture, const char *list) {
    g_autoptr(Table) table = table_of_board(board);
    assert_string_equal(list_form(table, position_of(table, picture, 0)),
                        list_form(table, position_of(table, list, 0)));
}

static void pictures_read_on_cut_boards_and_with_skipped_letters(void **state G_GNUC_UNUSED) {
    assert_picture(
        CROSS, "7   O..\n6   ...\n5 .......\n4 ...X...\n3 ......O\n2   ...\n1   ..X\n  abcdefg\n",
        "O:c7,g3 X:d4,e1");
    assert_picture(MORRIS,
                   "7 O-----.-----.\n6 | .---X---. |\n5 | | .-.-. | |\n4 .-.-O   X-.-.\n"
                   "3 | | .-.-. | |\n2 | .---.---. |\n1 .-----.-----X\n  a b c d e f g\n",
                   "O:a7,c4 X:d6,e4,g1");
    assert_picture("shape: points, size: 10x2, coordinates: {skip: i}",
                   "  A B C D E F G H J K\n2 . . . . . . . . X .\n1 . . . . . . . O . O\n",
                   "O:h1,k1 X:j2");
    assert_picture("shape: square, size: 2, coordinates: {rows: down}", "  a b\n1 X .\n2 . O\n",
                   "X:a1 O:b2");
    assert_picture("shape: star, size: 2", "X\n. . . O\n. . .\n. . . .\nO\n", "X:a1 O:b4,e1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fox_cross_has_33_points_and_72_links),
        cmocka_unit_test(cuts_and_links_make_the_morris_board),
        cmocka_unit_test(a_link_is_a_straight_line_that_can_be_walked_both_ways),
        cmocka_unit_test(cutting_a_whole_row_moves_the_edge_and_drops_its_label),
        cmocka_unit_test(sets_name_the_cells_that_they_say),
        cmocka_unit_test(bad_cuts_and_links_are_refused),
        cmocka_unit_test(a_cut_in_sets_survives_resizing_and_one_in_names_does_not),
        cmocka_unit_test(pictures_read_on_cut_boards_and_with_skipped_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
