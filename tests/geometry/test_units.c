/* Boards cut from a repeating unit, against the tilings' definitions and two published games. */
#include "geometry/regions.h"
#include "geometry/shape.h"
#include "support/boards.h"
#include "support/cli_assert.h"

#define EXACT 1e-9

/* The polygons round each corner, in ascending order of their sides. */
static const struct {
    const char *shape, *polygons;
} tilings[] = {
    {"triangular", "3 3 3 3 3 3 "},         {"trihexagonal", "3 3 6 6 "},
    {"rhombitrihexagonal", "3 4 4 6 "},     {"truncated-hexagonal", "3 12 12 "},
    {"truncated-trihexagonal", "4 6 12 "},  {"snub-hexagonal", "3 3 3 3 6 "},
    {"truncated-square", "4 8 8 "},         {"snub-square", "3 3 3 4 4 "},
    {"elongated-triangular", "3 3 3 4 4 "}, {"cairo", NULL},
};

static Board *build(const char *shape, int width, int height, BoardStyle style) {
    return board_build(
        &(BoardSpec){.shape = shape_find(shape), .size = {width, height}, .style = style});
}

static Point corner_of(const Board *board, Cell cell, int side) {
    return board->corners[board_sides(board, cell)[side % board_side_count(board, cell)].corner];
}

static Point side_of(const Board *board, Cell cell, int side) {
    return point_subtract(corner_of(board, cell, side + 1), corner_of(board, cell, side));
}

static double degrees_after(const Board *board, Cell cell, int side) {
    return 180 - point_angle_between(side_of(board, cell, side), side_of(board, cell, side + 1)) *
                     180 / G_PI;
}

/* Also checks that each step has its heading, and can be taken back. */
static int count_lines(const Board *board) {
    int steps = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        assert_int_equal(cell_of(board, board_cell_name(board, cell)), cell);
        assert_in_range(board->cells[cell].ring, 0, board->cell_count - 1);
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, cell, direction);
            if (next == NO_CELL)
                continue;
            Point along = point_subtract(board->cells[next].centre, board->cells[cell].centre);
            assert_near(point_angle_between(along, board->headings[direction]), 0, EXACT);
            assert_int_equal(board_step(board, next, board_opposite(board, direction)), cell);
            steps++;
        }
    }
    return steps / 2;
}

/* By their places on the page, not by the board's own numbers. */
static bool share_a_side(const Board *board, Cell a, Cell b) {
    int shared = 0;
    for (int i = 0; i < board_side_count(board, a); i++) {
        for (int j = 0; j < board_side_count(board, b); j++)
            shared += point_length(point_subtract(corner_of(board, a, i), corner_of(board, b, j))) <
                      EXACT;
    }
    return shared == 2;
}

/* Returns whether the corner is an inner one, with cells all round it. */
static bool check_corner(const Board *board, int corner, const char *polygons) {
    g_autoptr(GString) found = g_string_new("");
    double degrees = 0;
    for (int count = 3; count <= 12; count++) {
        for (Cell cell = 0; cell < board->cell_count; cell++) {
            for (int side = 0; side < count && board_side_count(board, cell) == count; side++) {
                if (board_sides(board, cell)[(side + 1) % count].corner != corner)
                    continue;
                degrees += degrees_after(board, cell, side);
                g_string_append_printf(found, "%d ", count);
            }
        }
    }
    if (degrees < 359)
        return false;
    assert_string_equal(found->str, polygons);
    return true;
}

static void regular_polygons_meet_as_each_tiling_says(void **state G_GNUC_UNUSED) {
    for (size_t i = 0; tilings[i].polygons; i++) {
        g_autoptr(Board) board = build(tilings[i].shape, 3, 3, STYLE_CELLS);
        /* The smallest polygon holds a disc of one pitch. */
        double length = tan(G_PI / (tilings[i].polygons[0] - '0'));
        for (Cell cell = 0; cell < board->cell_count; cell++) {
            int count = board_side_count(board, cell);
            for (int side = 0; side < count; side++) {
                assert_near(point_length(side_of(board, cell, side)), length, EXACT);
                assert_near(degrees_after(board, cell, side), 180 - 360.0 / count, EXACT);
            }
        }
        int inner = 0;
        for (int corner = 0; corner < board->corner_count; corner++)
            inner += check_corner(board, corner, tilings[i].polygons);
        assert_true(inner >= 8);
    }
}

/* Two right angles and three of 120°, round a disc of one pitch: four sides are (1 + tan 30°) / 2
 * long, and the fifth tan 30°. */
static void cairo_has_its_pentagons(void **state G_GNUC_UNUSED) {
    g_autoptr(Board) board = build("cairo", 3, 2, STYLE_CELLS);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        assert_int_equal(board_side_count(board, cell), 5);
        int right_angles = 0;
        int short_sides = 0;
        for (int side = 0; side < 5; side++) {
            bool right = degrees_after(board, cell, side) < 100;
            double length = point_length(side_of(board, cell, side));
            assert_near(degrees_after(board, cell, side), right ? 90 : 120, EXACT);
            assert_near(length, length < 0.7 ? tan(G_PI / 6) : (1 + tan(G_PI / 6)) / 2, EXACT);
            right_angles += right;
            short_sides += length < 0.7;
        }
        assert_int_equal(right_angles, 2);
        assert_int_equal(short_sides, 1);
    }
}

static void cells_are_neighbours_if_they_share_a_side(void **state G_GNUC_UNUSED) {
    for (size_t i = 0; i < G_N_ELEMENTS(tilings); i++) {
        g_autoptr(Board) board = build(tilings[i].shape, 2, 2, STYLE_CELLS);
        for (Cell a = 0; a < board->cell_count; a++) {
            for (Cell b = 0; b < a; b++)
                assert_int_equal(board_adjacent(board, a, b), share_a_side(board, a, b));
        }
    }
}

/* By Euler's formula, a board in one piece with no hole has points - lines + cells = 1. */
static void check_size(const char *shape, int width, int height) {
    g_autoptr(Board) cells = build(shape, width, height, STYLE_CELLS);
    g_autoptr(Board) points = build(shape, width, height, STYLE_POINTS);
    int lines = count_lines(points);
    assert_int_equal(points->cell_count, cells->corner_count);
    assert_int_equal(points->cell_count - lines + cells->cell_count, 1);
    assert_int_equal(lines, cells->side_count - count_lines(cells));
    double shortest = INFINITY;
    for (Cell a = 0; a < points->cell_count; a++) {
        for (Cell b = 0; b < a; b++)
            shortest = fmin(shortest, point_length(point_subtract(points->cells[a].centre,
                                                                  points->cells[b].centre)));
    }
    assert_near(shortest, 1, EXACT);
}

static void points_are_the_corners_of_the_cells_at_any_size(void **state G_GNUC_UNUSED) {
    for (size_t i = 0; i < G_N_ELEMENTS(tilings); i++) {
        for (int size = 1; size <= 4; size++)
            check_size(tilings[i].shape, size, size);
        if (shape_find(tilings[i].shape)->takes_two_sizes) {
            check_size(tilings[i].shape, 1, 14);
            check_size(tilings[i].shape, 13, 1);
        }
    }
}

static void kensington_and_quax_have_their_boards(void **state G_GNUC_UNUSED) {
    g_autoptr(Board) kensington = build("rhombitrihexagonal", 2, 2, STYLE_POINTS);
    assert_int_equal(kensington->cell_count, 72);
    assert_int_equal(count_lines(kensington), 132);
    g_autoptr(Board) quax = build("truncated-square", 11, 11, STYLE_CELLS);
    assert_int_equal(quax->cell_count, 11 * 11 + 10 * 10);
    g_autoptr(GArray) corners = region_corners(quax, 1);
    g_autofree char *names = cells_describe(quax, corners);
    assert_string_equal(names, "a1, a11, u1 and u11");
    g_autoptr(GArray) rim = region_rim(quax);
    assert_int_equal(rim->len, 40);
    assert_int_equal(quax->cells[cell_of(quax, "k6")].ring, 0);
}

static void a_row_of_triangles_is_a_strip(void **state G_GNUC_UNUSED) {
    g_autoptr(Board) board = build("triangular", 2, 2, STYLE_CELLS);
    const Cell starts[] = {0, 5, 12, 19, 24};
    assert_int_equal(board->row_count, 4);
    assert_memory_equal(board->row_starts, starts, sizeof starts);
    assert_true(board_adjacent(board, cell_of(board, "a1"), cell_of(board, "b2")));
}

/* A hexagon of N triangles a side has 6N² cells and 3N(N + 1) + 1 points. */
static void the_limit_counts_cells_or_points(void **state G_GNUC_UNUSED) {
    const BoardShape *shape = shape_find("triangular");
    assert_int_equal(shape_largest_size(shape, STYLE_CELLS), 204);
    assert_int_equal(shape_largest_size(shape, STYLE_POINTS), 288);
    assert_false(shape_within_limit(shape_find("cairo"), (BoardSize){250000, 250000}, STYLE_CELLS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(regular_polygons_meet_as_each_tiling_says),
        cmocka_unit_test(cairo_has_its_pentagons),
        cmocka_unit_test(cells_are_neighbours_if_they_share_a_side),
        cmocka_unit_test(points_are_the_corners_of_the_cells_at_any_size),
        cmocka_unit_test(kensington_and_quax_have_their_boards),
        cmocka_unit_test(a_row_of_triangles_is_a_strip),
        cmocka_unit_test(the_limit_counts_cells_or_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
