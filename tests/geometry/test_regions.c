#include "geometry/regions.h"
#include "geometry/shape.h"
#include "support/games.h"

static void a_ring_is_a_walk_round_the_centre(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexagon, .size = {12, 12}});
    assert_int_equal(region_last_ring(board), 11);
    for (int ring = 1; ring <= 11; ring++) {
        g_autoptr(GArray) cells = region_ring(board, ring);
        assert_int_equal(cells->len, 6 * ring);
        assert_float_equal(board->cells[cells_at(cells, 0)].centre.x, ring / 2.0, 1e-5);
        for (guint i = 0; i < cells->len; i++)
            assert_true(
                board_adjacent(board, cells_at(cells, i), cells_at(cells, (i + 1) % cells->len)));
    }
    g_autoptr(GArray) beyond = region_ring(board, 12);
    assert_int_equal(beyond->len, 0);
}

static void rings_run_anticlockwise_from_the_bottom_right(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) hexagon = board_build(&(BoardSpec){&shape_hexagon, .size = {6, 6}});
    g_autoptr(GArray) court = region_ring(hexagon, 1);
    assert_cells_in_order(hexagon, court, "e6 f7 g6 g5 f5 e5");
    g_autoptr(Board) square = board_build(&(BoardSpec){&shape_square, .size = {4, 3}});
    g_autoptr(GArray) rim = region_ring(square, 1);
    assert_cells_in_order(square, rim, "d1 d2 d3 c3 b3 a3 a2 a1 b1 c1");
}

static void corners_are_found_on_either_shape(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) hexagon = board_build(&(BoardSpec){&shape_hexagon, .size = {6, 6}});
    g_autoptr(GArray) six = region_corners(hexagon, 1);
    assert_cells(hexagon, six, "a1 a6 f1 f11 k1 k6");
    g_autoptr(Board) square = board_build(&(BoardSpec){&shape_square, .size = {9, 7}});
    g_autoptr(GArray) four = region_corners(square, 1);
    assert_cells(square, four, "a1 a7 i1 i7");
}

static void around_stops_at_the_edge(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexagon, .size = {6, 6}});
    g_autoptr(GArray) corner = region_around(board, cell_of(board, "a1"), 1);
    assert_cells(board, corner, "a1 a2 b1 b2");
    g_autoptr(GArray) middle = region_around(board, cell_of(board, "f6"), 2);
    assert_int_equal(middle->len, 19);
    g_autoptr(GArray) all = region_around(board, 0, G_MAXINT);
    assert_int_equal(all->len, 91);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_is_a_walk_round_the_centre),
        cmocka_unit_test(rings_run_anticlockwise_from_the_bottom_right),
        cmocka_unit_test(corners_are_found_on_either_shape),
        cmocka_unit_test(around_stops_at_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
