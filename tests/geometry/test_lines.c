/* Arcs, bends, lines taken out, pits and uneven spacing, as a template asks for them. */
#include "draw/board.h"
#include "geometry/curves.h"
#include "support/boards.h"
#include "support/drawing.h"

#define WHEEL "points: {o: [0, 0], n: [0, 1], e: [1, 0], s: [0, -1], w: [-1, 0]}"

/* The length of all that is stroked within the board's edge, in pitches. */
static double ink_within_edge(const Table *table, const Palette *palette) {
    g_autoptr(Figure) figure = draw_board(&(BoardView){.edition = table->edition}, 100, palette);
    g_autoptr(GArray) placed = flatten(figure);
    double length = 0;
    for (guint i = 0; i < placed->len; i++) {
        const Shape *shape = placed_at(placed, i)->shape;
        if (shape->path && shape->ink.stroke && shape->ink.width < 2 * 0.8 * board_line_width(100))
            length += length_of(shape->path);
    }
    return length / 100;
}

static void a_loop_is_one_step_and_three_quarters_of_a_circle(void **state) {
    g_autoptr(Table) table = table_of_board("shape: points, size: 6, arcs: {a1: b1-a2 c1-a3}");
    const Board *board = table->game->board;
    assert_int_equal(count_links(board), 2 * 6 * 5 + 2);
    assert_neighbours_are(board, "c1", "a3 b1 c2 d1");
    assert_mm(ink_within_edge(table, *state), 60 + 1.5 * G_PI * (1 + 2));
    /* Five pitches of grid, two of loop, and half of plate on each side. */
    assert_mm(box_width(board->bounds), 8);
    assert_mm(box_height(board->bounds), 8);
    for (guint i = 0; i < board->labels->len; i++) {
        const EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        if (label->letter == 0 || label->number == 1)
            assert_false(boxes_meet(board_label_box(label), board->bounds));
    }
}

static int count_round_trip(const Board *board, const char *name, const char *next) {
    Cell start = cell_of(board, name);
    int direction = 0;
    while (board_step(board, start, direction) != cell_of(board, next))
        direction++;
    int steps = 1;
    for (Cell at = start; (at = board_step(board, at, direction)) != start; steps++) {
        if (at == NO_CELL)
            return -steps;
    }
    return steps;
}

static void arcs_of_one_circle_make_a_line_and_others_do_not(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) whole = table_of_board(WHEEL ", arcs: {o: n-n}");
    g_autoptr(Table) parts = table_of_board(WHEEL ", arcs: {all: n-e s-w e-s w-n n-s}");
    assert_int_equal(count_round_trip(whole->game->board, "n", "e"), 4);
    assert_int_equal(count_round_trip(parts->game->board, "w", "s"), 4);
    assert_int_equal(count_links(parts->game->board), 4);
    g_autoptr(Table) scallops =
        table_of_board("shape: points, size: 3, arcs: {a2 c2: a1-a3, b3: a3-c3}");
    assert_int_equal(count_round_trip(scallops->game->board, "a1", "a3"), -2);
}

static void a_bent_link_passes_its_bend_and_ends_its_line(void **state) {
    g_autoptr(Table) table =
        table_of_board(WHEEL ", bends: {V: [2, 2], u: [1, -1]}, links: n-v-e-u-s o-e");
    const Board *board = table->game->board;
    assert_int_equal(board->cell_count, 5);
    assert_neighbours_are(board, "e", "o n s");
    assert_int_equal(count_round_trip(board, "n", "e"), -2);
    assert_mm(ink_within_edge(table, *state), 2 * sqrt(5) + 2 + 1);
    assert_mm(board->bounds.right, 2.5);
}

static void lines_are_taken_out_one_by_one(void **state) {
    g_autoptr(Table) table = table_of_board("shape: points, size: 4, unlink: b2-b3 d4-a4");
    assert_neighbours_are(table->game->board, "b2", "a2 b1 c2");
    assert_neighbours_are(table->game->board, "b4", "b3");
    assert_mm(ink_within_edge(table, *state), 24 - 1 - 3);

    g_autoptr(Table) walled = table_of_board("shape: square, size: 2x1, unlink: a1-b1");
    assert_int_equal(count_links(walled->game->board), 0);
    assert_int_equal(walled->edition->looks[0].heavy_sides, 1 << 0); /* east */
    assert_int_equal(walled->edition->looks[1].heavy_sides, 1 << 2);
}

static void links_show_where_the_shapes_lines_do_not(void **state) {
    g_autoptr(Table) table =
        table_of_board("shape: points, size: 5, lines: no, links: a1-e3 a5-d5");
    assert_mm(ink_within_edge(table, *state), hypot(4, 2) + 3);
}

static void a_band_lies_between_its_holes_and_the_edge(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_of_board("shape: points, size: 5, style: holes, "
                                            "regions: {n: top}, marks: {n: edge red}");
    const GArray *strips = table->edition->bands->strips;
    g_autoptr(Path) band = path_new();
    for (guint i = 0; i < strips->len; i++)
        strip_add(band, &g_array_index(strips, Strip, i), 1);
    Box box = path_bounds(band);
    assert_true(box.left < -2 && box.right > 2);
    assert_true(box.bottom < -2 - 0.24 && box.top > table->game->board->bounds.top);
}

static void a_store_is_as_long_as_the_pits_beside_it(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table =
        table_of_board("shape: points, size: 6x4, style: pits, beyond: {home: right}");
    const Board *board = table->game->board;
    Box store = board_cell_box(board, cell_of(board, "home"));
    assert_mm(box_height(store), 4);
    assert_mm(box_width(store), 1);
    assert_true(store.left >= 3 && store.right < board->bounds.right);
}

static void uneven_spacing_changes_no_set_of_cells(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) tall = table_of_board("shape: square, size: 5, spacing: 1x2");
    g_autoptr(Table) wide = table_of_board("shape: points, size: 5, spacing: 3 × 1.5 cm");
    assert_mm(box_width(tall->game->board->bounds), 5);
    assert_mm(box_height(tall->game->board->bounds), 10);
    assert_mm(box_width(wide->game->board->bounds), 4 * 2 + 1);
    for (int i = 0; i < 2; i++) {
        Table *table = i ? tall : wide;
        assert_set(table, "mirror(c4)", "b3 c2 c4 d3");
        assert_set(table, "corners(2)&block(a1,c3)", "a1 a2 b1 b2");
        assert_string_equal(
            list_form(table, position_of(table, ".....\n.....\n.....\n...X.\nO....", 0)),
            "O:a1 X:d2");
    }
}

static void bad_lines_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {"shape: points, size: 4, arcs: {a1: b1-a3}", "b1 and a3 are not equally far"},
        {"shape: points, size: 4, arcs: {a1: a1-b1}", "a1 and b1 are not equally far"},
        {"shape: points, size: 4, arcs: {a1: b2-b2}", "meets no point but b2"},
        {"shape: points, size: 4, arcs: {z9: b1-a2}", "no cell 'z9'"},
        {"shape: square, size: 4, arcs: {a1: b1-a2}", "need a board of points or holes"},
        {"shape: points, size: 4, arcs: {a1: b1-a2}, spacing: 2x3", "with no arcs"},
        {"shape: points, size: 4, unlink: a1-b2", "no line from a1 to b2"},
        {"shape: square, size: 4, diagonals: all, unlink: a1-b2", "must share a side"},
        {"shape: points, size: 4, bends: {v: [1, 1]}", "only a board of its own 'points'"},
        {WHEEL ", bends: {v: [1, 1]}, links: n-v", "between two points"},
        {WHEEL ", bends: {v: [1, 0]}", "the point 'e'"},
        {"shape: points, size: 4, spacing: 22", "a width and a height"},
        {"shape: points, size: 4, spacing: 0x0", "must be over 0"},
        {"shape: points, size: 4, spacing: 1x4", "at most 3 times"},
        {"shape: hexagon, size: 4, spacing: 1x2", "only a 'square' or 'points'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_try_board(cases[i][0]);
        assert_null(table->edition);
        assert_says(table->report, cases[i][1]);
    }
    assert_template_refused("format: 1\nname: Walls\nextends: reversi\nboard: {unlink: a1-a2}\n",
                            "cannot be played on a board with");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_is_one_step_and_three_quarters_of_a_circle),
        cmocka_unit_test(arcs_of_one_circle_make_a_line_and_others_do_not),
        cmocka_unit_test(a_bent_link_passes_its_bend_and_ends_its_line),
        cmocka_unit_test(lines_are_taken_out_one_by_one),
        cmocka_unit_test(links_show_where_the_shapes_lines_do_not),
        cmocka_unit_test(a_band_lies_between_its_holes_and_the_edge),
        cmocka_unit_test(a_store_is_as_long_as_the_pits_beside_it),
        cmocka_unit_test(uneven_spacing_changes_no_set_of_cells),
        cmocka_unit_test(bad_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
