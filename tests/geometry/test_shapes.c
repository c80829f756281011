/* Every shape, at many sizes and each way up, against its formulae and its games' customs. */
#include "geometry/contour.h"
#include "geometry/shape.h"
#include "support/boards.h"
#include "support/cli_assert.h"

#define EXACT 1e-9

static void assert_sound(const Board *board) {
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const CellInfo *info = &board->cells[cell];
        assert_int_equal(cell_of(board, info->name), cell);
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, cell, direction);
            if (next == NO_CELL)
                continue;
            assert_int_equal(board_step(board, next, board_opposite(board, direction)), cell);
            assert_int_not_equal(board->cells[next].tint, info->tint);
        }
        for (Cell other = 0; other < cell && !board->curved; other++) {
            double apart = point_length(point_subtract(board->cells[other].centre, info->centre));
            assert_true(apart > 1 - EXACT);
            assert_int_equal(board_adjacent(board, cell, other), apart < 1 + EXACT);
        }
    }
}

/* Whether the cell's outline has a corner straight above its centre. */
static bool points_up(const Board *board) {
    for (int side = 0; side < board->sides_per_cell; side++) {
        if (fabs(board->corners[board_sides(board, 0)[side].corner].x - board->cells[0].centre.x) <
            EXACT)
            return true;
    }
    return false;
}

static void assert_shape(BoardSpec spec, int cells, int links) {
    for (int way = 0; way < (spec.shape->form == CELLS_HEXAGONAL ? 4 : 2); way++) {
        spec.rows_reversed = way % 2;
        spec.flat = way >= 2;
        g_autoptr(Board) board = board_build(&spec);
        assert_int_equal(board->cell_count, cells);
        assert_int_equal(spec.shape->count_cells(spec.size), cells);
        assert_int_equal(count_links(board), links);
        assert_int_equal(points_up(board), spec.shape->form == CELLS_HEXAGONAL && !spec.flat);
        assert_sound(board);
    }
}

static void shapes_of_one_size_have_their_cells_and_links(void **state G_GNUC_UNUSED) {
    for (int n = 1; n <= 7; n++) {
        assert_shape((BoardSpec){&shape_hexagon, .size = {n, n}}, 3 * n * (n - 1) + 1,
                     3 * (n - 1) * (3 * n - 2));
        assert_shape((BoardSpec){&shape_triangle, .size = {n, n}}, n * (n + 1) / 2,
                     3 * n * (n - 1) / 2);
        /* Each of a star's tips is a triangle of side n, less the side that it shares. */
        assert_shape((BoardSpec){&shape_star, .size = {n, n}}, 6 * n * (n - 1) + 1,
                     3 * (n - 1) * (3 * n - 2) + 6 * (3 * n * (n - 1) / 2 - (n - 1)));
    }
}

static void shapes_of_two_sizes_have_their_cells_and_links(void **state G_GNUC_UNUSED) {
    for (int w = 1; w <= 7; w++) {
        for (int h = 1; h <= 7; h++) {
            int straight = w * (h - 1) + h * (w - 1);
            int slanting = (w - 1) * (h - 1);
            assert_shape((BoardSpec){&shape_square, .size = {w, h}}, w * h, straight);
            assert_shape((BoardSpec){&shape_points, .size = {w, h}}, w * h, straight);
            assert_shape((BoardSpec){&shape_rhombus, .size = {w, h}}, w * h, straight + slanting);
            assert_shape((BoardSpec){&shape_hexgrid, .size = {w, h}}, w * h, straight + slanting);
        }
    }
}

static void rings_are_a_pitch_wide_and_close_on_themselves(void **state G_GNUC_UNUSED) {
    for (int rings = 1; rings <= 5; rings++) {
        for (int each = 3; each <= 17; each++) {
            g_autoptr(Board) board = board_build(&(BoardSpec){&shape_rings, .size = {rings, each}});
            assert_int_equal(board->cell_count, rings * each);
            assert_int_equal(count_links(board), rings * each + (rings - 1) * each);
            assert_sound(board);
            Point first = board->cells[cell_of(board, "a1")].centre;
            Point second = board->cells[cell_of(board, "a2")].centre;
            assert_true(point_length(point_subtract(first, second)) > 1 - EXACT);
            for (Cell cell = 0; cell < board->cell_count; cell++) {
                const CellInfo *info = &board->cells[cell];
                Point expected = point_polar(point_length(first) + info->letter,
                                             2 * G_PI * (info->number - 0.5) / each - G_PI_2);
                assert_near(point_length(point_subtract(info->centre, expected)), 0, EXACT);
            }
        }
    }
    g_autoptr(Table) table = table_open("blank-rings");
    assert_neighbours_are(table->game->board, "a1", "a2 a16 b1");
}

static void the_star_has_the_rows_of_chinese_checkers(void **state G_GNUC_UNUSED) {
    static const int rows[] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
    g_autoptr(Table) table = table_open("blank-star");
    const Board *board = table->game->board;
    int dark = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const CellInfo *info = &board->cells[cell];
        assert_in_range(info->number, 1, rows[info->letter]);
        assert_near(info->centre.x, info->number - (rows[info->letter] + 1) / 2.0, EXACT);
        assert_near(info->centre.y, (info->letter - 8) * sqrt(3) / 2, EXACT);
        dark += table->edition->looks[cell].tint == TINT_DARK;
    }
    assert_int_equal(board->cell_count, 121);
    assert_int_equal(dark, 6 * 10);
    assert_neighbours_are(board, "d1", "c1 d2 e5 e6");
}

static void the_rhombus_has_the_neighbours_of_hex(void **state G_GNUC_UNUSED) {
    for (int flat = 0; flat <= 1; flat++) {
        g_autoptr(Board) board = board_build(&(BoardSpec){&shape_rhombus, {11, 11}, .flat = flat});
        assert_neighbours_are(board, "c3", "b3 b4 c2 c4 d2 d3");
        assert_neighbours_are(board, "a1", "a2 b1");
        assert_neighbours_are(board, "k1", "j1 j2 k2");
        /* Flat, it is a diamond whose long diagonal is level. */
        assert_near(board->cells[cell_of(board, "k11")].centre.y -
                        board->cells[cell_of(board, "a1")].centre.y,
                    flat ? 0 : 10 * sqrt(3) / 2, EXACT);
    }
}

static void a_hexgrid_is_a_rectangle_named_from_the_top_left(void **state G_GNUC_UNUSED) {
    for (int flat = 0; flat <= 1; flat++) {
        g_autoptr(Board) board = board_build(&(BoardSpec){&shape_hexgrid, {7, 4}, .flat = flat});
        Point first = board->cells[cell_of(board, "a1")].centre;
        for (Cell cell = 0; cell < board->cell_count; cell++) {
            int column = board->cells[cell].letter, row = board->cells[cell].number - 1;
            Point at = point_subtract(board->cells[cell].centre, first);
            assert_near(at.x, flat ? column * sqrt(3) / 2 : column + row % 2 / 2.0, EXACT);
            assert_near(at.y, flat ? row + column % 2 / 2.0 : row * sqrt(3) / 2, EXACT);
        }
    }
}

static void diagonals_give_the_lines_of_alquerque(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board("shape: points, size: 5, diagonals: alternate");
    assert_int_equal(count_links(table->game->board), 56);
    assert_neighbours_are(table->game->board, "c1", "b1 b2 c2 d1 d2");
    assert_neighbours_are(table->game->board, "b1", "a1 b2 c1");
    g_autoptr(GArray) all = cells_of(table, "all");
    g_autoptr(Path) lines = contour_of_steps(table->game->board, all, 0, 1);
    assert_near(length_of(lines), 40 + 16 * G_SQRT2, EXACT);

    g_autoptr(Table) every = table_of_board("shape: points, size: 5, diagonals: all");
    assert_int_equal(count_links(every->game->board), 40 + 32);
    g_autoptr(Table) only = table_of_board("shape: square, size: 8, diagonals: only");
    assert_neighbours_are(only->game->board, "d4", "c3 c5 e3 e5");
}

static void coordinates_follow_the_games_custom(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) go = table_open("blank-points", "variant: go");
    const Board *board = go->game->board;
    assert_int_equal(board_find_cell(board, "i5", 2), NO_CELL);
    assert_neighbours_are(board, "h1", "g1 h2 j1");
    assert_string_equal(board_cell_name(board, 18), "t19");
    assert_int_equal(board->labels->len, 2 * 19);
    for (guint i = 0; i < board->labels->len; i++)
        assert_string_not_equal(g_array_index(board->labels, EdgeLabel, i).text, "i");

    g_autoptr(Table) down = table_of_board("shape: square, size: 8, coordinates: {rows: down}");
    assert_string_equal(board_cell_name(down->game->board, 0), "a1");
    g_autoptr(Table) up = table_of_board("shape: rhombus, size: 4x3, coordinates: {rows: up}");
    assert_string_equal(board_cell_name(up->game->board, 0), "a3");
}

static void a_skipped_letter_leaves_a_wide_board_with_no_name_twice(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board("shape: points, size: 60x2, coordinates: {skip: i}");
    assert_sound(table->game->board);
    assert_neighbours_are(table->game->board, "z1", "y1 z2 aa1");
}

static void a_chequered_board_has_a_dark_bottom_left_corner(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board("shape: square, size: 4x3, shading: chequered");
    assert_set(table, "dark", "a1 a3 b2 c1 c3 d2");
    assert_set(table, "light", "a2 b1 b3 c2 d1 d3");
    assert_int_equal(table->edition->looks[cell_of(table->game->board, "a1")].tint, TINT_DARK);
}

static double distance_from(Segment segment, Point point) {
    Point along = point_subtract(segment.to, segment.from);
    double share = point_dot(point_subtract(point, segment.from), along) /
                   fmax(point_dot(along, along), EXACT);
    return point_length(
        point_subtract(point, point_between(segment.from, segment.to, CLAMP(share, 0, 1))));
}

/* A label of three characters reaches about a quarter of a pitch from its middle. */
static void the_edge_of_a_plate_runs_through_no_label(void **state G_GNUC_UNUSED) {
    g_autofree const char **names = shape_names();
    for (const char **name = names; *name; name++) {
        for (int i = 0; i < 2 * 7; i++) {
            const BoardShape *shape = shape_find(*name);
            g_autoptr(Board) board = board_build(
                &(BoardSpec){shape, shape_size_of(shape, 1 + i / 2), STYLE_HOLES, .flat = i % 2});
            g_autoptr(Path) plate = contour_of_board(board, 1);
            g_autoptr(GArray) edge = path_segments(plate);
            for (guint j = 0; j < board->labels->len * edge->len; j++) {
                const EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, j / edge->len);
                if (distance_from(g_array_index(edge, Segment, j % edge->len), label->at) < 0.24)
                    fail_msg("%s of size %d has %s on its edge", *name, 1 + i / 2, label->text);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_of_one_size_have_their_cells_and_links),
        cmocka_unit_test(shapes_of_two_sizes_have_their_cells_and_links),
        cmocka_unit_test(rings_are_a_pitch_wide_and_close_on_themselves),
        cmocka_unit_test(the_star_has_the_rows_of_chinese_checkers),
        cmocka_unit_test(the_rhombus_has_the_neighbours_of_hex),
        cmocka_unit_test(a_hexgrid_is_a_rectangle_named_from_the_top_left),
        cmocka_unit_test(diagonals_give_the_lines_of_alquerque),
        cmocka_unit_test(coordinates_follow_the_games_custom),
        cmocka_unit_test(a_skipped_letter_leaves_a_wide_board_with_no_name_twice),
        cmocka_unit_test(a_chequered_board_has_a_dark_bottom_left_corner),
        cmocka_unit_test(the_edge_of_a_plate_runs_through_no_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
