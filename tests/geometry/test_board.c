#include "geometry/shape.h"
#include "support/games.h"

static void assert_near(double value, double expected) {
    if (!(fabs(value - expected) < 1e-9))
        fail_msg("%.12g is not %.12g", value, expected);
}

static void assert_neighbours(const Board *board, const char *name, const char *expected) {
    g_autoptr(GArray) cells = cells_new();
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell_of(board, name), direction);
        if (next != NO_CELL)
            cells_add(cells, next);
    }
    assert_cells_in_order(board, cells, expected);
}

static void assert_sound_cell(const Board *board, Cell cell) {
    Point centre = board->cells[cell].centre;
    assert_int_equal(cell_of(board, board_cell_name(board, cell)), cell);
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell, direction);
        if (next == NO_CELL)
            continue;
        assert_int_equal(board_step(board, next, board_opposite(board, direction)), cell);
        Point along = point_subtract(board->cells[next].centre, centre);
        assert_near(along.x, cos(2 * G_PI * direction / board->direction_count));
        assert_near(along.y, sin(2 * G_PI * direction / board->direction_count));
    }
    const Side *sides = board_sides(board, cell);
    for (int i = 0; i < board->sides_per_cell; i++) {
        Point ends = point_add(board->corners[sides[i].corner],
                               board->corners[sides[(i + 1) % board->sides_per_cell].corner]);
        assert_near(point_length(point_subtract(point_scale(ends, 0.5), centre)), 0.5);
        assert_int_equal(sides[i].across, board_step(board, cell, i));
    }
}

static void hexagons_form_a_regular_graph(G_GNUC_UNUSED void **state) {
    for (int size = 1; size <= 15; size++) {
        g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexagon, .size = {size, size}});
        assert_int_equal(board->cell_count, 3 * size * (size - 1) + 1);
        assert_int_equal(board->corner_count, 6 * size * size);
        assert_int_equal(board->row_count, 2 * size - 1);
        assert_near(box_width(board->bounds), 2 * size - 1);
        assert_near(box_height(board->bounds), (3 * size - 1) / sqrt(3));
        assert_near(point_length(box_centre(board->bounds)), 0);
        assert_near(board->cell_size.height, 2 / sqrt(3));
        for (Cell cell = 0; cell < board->cell_count; cell++)
            assert_sound_cell(board, cell);
    }
}

static void hexagons_are_named_by_row_and_place(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexagon, .size = {6, 6}});
    const struct {
        const char *name;
        int q, r;
    } places[] = {{"f6", 0, 0}, {"a6", 5, -5}, {"E1", -4, -1}, {"j7", 1, 4}, {"k1", -5, 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        Point centre = board->cells[cell_of(board, places[i].name)].centre;
        assert_near(centre.x, places[i].q + places[i].r / 2.0);
        assert_near(centre.y, -places[i].r * sqrt(3) / 2);
    }
    assert_neighbours(board, "f6", "f7 e6 e5 f5 g5 g6");
    assert_neighbours(board, "a1", "a2 b1 b2");
    assert_int_equal(board_find_cell(board, "a7", 2), NO_CELL);
}

static void squares_form_a_regular_graph(G_GNUC_UNUSED void **state) {
    const BoardSize sizes[] = {{1, 1}, {1, 5}, {8, 8}, {9, 7}, {30, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        BoardSize size = sizes[i];
        g_autoptr(Board) board = board_build(&(BoardSpec){&shape_square, .size = size});
        assert_int_equal(board->cell_count, size.width * size.height);
        assert_int_equal(board->corner_count, (size.width + 1) * (size.height + 1));
        assert_int_equal(board->labels->len, size.width + size.height);
        assert_near(box_width(board->bounds), size.width);
        assert_near(box_height(board->bounds), size.height);
        for (Cell cell = 0; cell < board->cell_count; cell++)
            assert_sound_cell(board, cell);
    }
}

static void a_hexagon_row_is_labelled_at_both_ends(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexagon, .size = {2, 2}});
    const struct {
        const char *text, *beside;
        double offset;
    } expected[] = {{"c", "c1", -1}, {"c2", "c2", 1}, {"b", "b1", -1},
                    {"b3", "b3", 1}, {"a", "a1", -1}, {"a2", "a2", 1}};
    assert_int_equal(board->labels->len, G_N_ELEMENTS(expected));
    for (guint i = 0; i < board->labels->len; i++) {
        const EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        Point centre = board->cells[cell_of(board, expected[i].beside)].centre;
        assert_string_equal(label->text, expected[i].text);
        assert_near(label->at.x, centre.x + expected[i].offset);
        assert_near(label->at.y, centre.y);
    }
}

static void files_after_z_take_two_letters(G_GNUC_UNUSED void **state) {
    g_autoptr(Board) board = board_build(&(BoardSpec){&shape_square, .size = {703, 2}});
    assert_string_equal(board_cell_name(board, 0), "a2");
    assert_neighbours(board, "z1", "aa1 y1 z2");
    assert_neighbours(board, "zz2", "aaa2 zz1 zy2");
}

static void the_limit_on_cells_is_exact(G_GNUC_UNUSED void **state) {
    assert_int_equal(shape_largest_size(&shape_square, STYLE_CELLS), 500);
    assert_int_equal(shape_largest_size(&shape_hexagon, STYLE_CELLS),
                     289); /* 249,697; the next has 251,431 */
    assert_false(shape_within_limit(&shape_square, (BoardSize){500, 501}, STYLE_CELLS));
    assert_false(shape_within_limit(&shape_hexagon, (BoardSize){G_MAXINT, G_MAXINT}, STYLE_CELLS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexagons_form_a_regular_graph),
        cmocka_unit_test(a_hexagon_row_is_labelled_at_both_ends),
        cmocka_unit_test(hexagons_are_named_by_row_and_place),
        cmocka_unit_test(squares_form_a_regular_graph),
        cmocka_unit_test(files_after_z_take_two_letters),
        cmocka_unit_test(the_limit_on_cells_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
