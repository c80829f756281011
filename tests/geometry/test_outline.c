#include "geometry/outline.h"
#include "geometry/regions.h"
#include "geometry/shape.h"
#include "support/games.h"

typedef struct {
    const Board *board;
    bool *drawn; /* by pair of corners */
    int sides, strokes, loops;
} Tracing;

static void trace(const int32_t *corners, int count, bool closed, void *data) {
    Tracing *tracing = data;
    const Board *board = tracing->board;
    tracing->strokes++;
    tracing->loops += closed;
    for (int i = 0; i < count - !closed; i++, tracing->sides++) {
        int from = corners[i];
        int to = corners[(i + 1) % count];
        assert_float_equal(point_length(point_subtract(board->corners[from], board->corners[to])),
                           tan(G_PI / board->sides_per_cell), 1e-6);
        bool *drawn = &tracing->drawn[MIN(from, to) * board->corner_count + MAX(from, to)];
        assert_false(*drawn);
        *drawn = true;
    }
}

static Tracing trace_part(const Board *board, const GArray *cells, OutlinePart part) {
    g_autofree bool *drawn = g_new0(bool, (size_t)board->corner_count * board->corner_count);
    Tracing tracing = {.board = board, .drawn = drawn};
    outline_trace(board, cells, part, trace, &tracing);
    tracing.drawn = NULL;
    return tracing;
}

static void each_side_of_a_hexagon_board_is_drawn_once(G_GNUC_UNUSED void **state) {
    for (int size = 1; size <= 8; size++) {
        g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexagon, .size = {size, size}});
        g_autoptr(GArray) all = region_all(board);
        int outer = 6 * (2 * size - 1);
        Tracing boundary = trace_part(board, all, OUTLINE_BOUNDARY);
        assert_int_equal(boundary.sides, outer);
        assert_int_equal(boundary.loops, 1);
        assert_int_equal(trace_part(board, all, OUTLINE_RIM).sides, outer);
        assert_int_equal(trace_part(board, all, OUTLINE_INNER).sides,
                         (6 * board->cell_count - outer) / 2);
    }
}

static void a_grid_is_one_stroke_a_line(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_square, .size = {9, 7}});
    g_autoptr(GArray) all = region_all(board);
    Tracing inner = trace_part(board, all, OUTLINE_INNER);
    assert_int_equal(inner.sides, 8 * 7 + 6 * 9);
    assert_int_equal(inner.strokes, 8 + 6);
}

static void a_ring_has_a_hole(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexagon, .size = {6, 6}});
    g_autoptr(GArray) ring = region_ring(board, 2);
    cells_add(ring, cells_at(ring, 0)); /* a repeat changes nothing */
    Tracing boundary = trace_part(board, ring, OUTLINE_BOUNDARY);
    assert_int_equal(boundary.sides, 30 + 18);
    assert_int_equal(boundary.loops, 2);
    assert_int_equal(trace_part(board, ring, OUTLINE_INNER).sides, 12);
    assert_int_equal(trace_part(board, ring, OUTLINE_RIM).sides, 0);
}

static void cells_that_meet_at_corners_still_close(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_square, .size = {7, 7}});
    g_autoptr(GArray) dark = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell += 2)
        cells_add(dark, cell);
    Tracing boundary = trace_part(board, dark, OUTLINE_BOUNDARY);
    assert_int_equal(boundary.sides, 25 * 4);
    assert_int_equal(boundary.loops, boundary.strokes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_of_a_hexagon_board_is_drawn_once),
        cmocka_unit_test(a_grid_is_one_stroke_a_line),
        cmocka_unit_test(a_ring_has_a_hole),
        cmocka_unit_test(cells_that_meet_at_corners_still_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
