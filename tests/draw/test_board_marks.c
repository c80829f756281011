/* Outlines, dots, tints and edges that a template asks for. */
#include "draw/board.h"
#include "support/boards.h"
#include "support/drawing.h"

#define HEX                                                                                        \
    "shape: rhombus, size: 5, regions: {n: all>nw*, s: all>se*, w: all>w*, e: all>e*}, "           \
    "marks: {n: edge black, s: edge black, w: edge white, e: edge white}"

static void star_points_are_the_customary_ones(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {{"19", "d4 d10 d16 k4 k10 k16 q4 q10 q16"},
                                           {"13", "d4 d10 g7 k4 k10"},
                                           {"9", "c3 c7 e5 g3 g7"},
                                           {"8", "c3 c6 f3 f6"},
                                           {"5", "c3"},
                                           {"4", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *size = g_strconcat("size: ", cases[i][0], NULL);
        g_autoptr(Table) go = table_open("go", size);
        g_autoptr(GArray) stars = cells_new();
        for (Cell cell = 0; cell < go->game->board->cell_count; cell++) {
            if (go->edition->looks[cell].star)
                cells_add(stars, cell);
        }
        assert_cells(go->game->board, stars, cases[i][1]);
    }
}

static Figure *draw_in(void **state, const char *theme, BoardView view) {
    Palette palette = *(const Palette *)*state;
    assert_true(theme_read((Phrase){theme, NOWHERE}, &palette.theme, palette_report()));
    return draw_board(&view, 10, &palette);
}

/* The length of the lines that are heavier than any on a plain board. */
static double heavy_length(const Figure *figure) {
    g_autoptr(GArray) shapes = flatten(figure);
    double length = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = placed_at(shapes, i)->shape;
        length +=
            shape->path && shape->ink.width > 3 * board_line_width(10) ? length_of(shape->path) : 0;
    }
    return length;
}

static void outlines_nest_and_show_in_a_crop(void **state) {
    g_autoptr(Table) table =
        table_of_board("shape: square, size: 8, marks: {r: outline, s: [tint red, outline]}, "
                       "regions: {r: 'block(a1,c3)', s: 'block(a1,b2)'}");
    for (const char *const *theme = WORDS("classic", "mono", "laser"); *theme; theme++) {
        g_autoptr(Figure) whole = draw_in(state, *theme, (BoardView){.edition = table->edition});
        assert_mm(heavy_length(whole), 60 + 40);
    }
    g_autoptr(GArray) crop = cells_of(table, "d1 d2");
    g_autoptr(Figure) part = draw_in(state, "mono", (BoardView){table->edition, .crop = crop});
    assert_mm(heavy_length(part), 20);
}

static double stroked_length(void **state, const char *board) {
    g_autoptr(Table) table = table_of_board(board);
    g_autoptr(Figure) figure = draw_in(state, "mono", (BoardView){.edition = table->edition});
    g_autoptr(GArray) shapes = flatten(figure);
    double length = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = placed_at(shapes, i)->shape;
        length += shape->path && shape->ink.width > 0 ? length_of(shape->path) : 0;
    }
    return length;
}

static void each_hollow_is_a_circle_that_a_piece_hides(void **state) {
    double added =
        stroked_length(state, "shape: square, size: 3, regions: {r: corners}, marks: {r: hollow}") -
        stroked_length(state, "shape: square, size: 3");
    double across = added / 4 / G_PI;
    assert_true(across > 4 && across < 7.8);
}

static void a_block_has_a_dot_at_each_corner(void **state) {
    g_autoptr(Table) table = table_of_board(
        "shape: square, size: 8, regions: {r: 'block(c3,f6)'}, marks: {r: corner-dots}");
    g_autoptr(Figure) figure = draw_in(state, "mono", (BoardView){.edition = table->edition});
    g_autoptr(GArray) shapes = flatten(figure);
    int dots = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const Placed *placed = placed_at(shapes, i);
        if (!placed->shape->ink.fill)
            continue;
        assert_true(fabs(placed->box.right - 21) < 0.5 && fabs(placed->box.top + 21) < 0.5);
        for (guint s = 0; s < placed->shape->path->steps->len; s++)
            dots += g_array_index(placed->shape->path->steps, PathStep, s).verb == PATH_MOVE;
    }
    assert_int_equal(dots, 4);
}

static void a_cutter_goes_round_the_outside_of_the_edges(void **state) {
    g_autoptr(Table) table = table_of_board(HEX);
    g_autoptr(Figure) figure = draw_in(state, "laser", (BoardView){.edition = table->edition});
    g_autoptr(GArray) shapes = flatten(figure);
    /* Four rows apart, two hexagons' radii and two bands, along sides that slope at 60 degrees. */
    double side = (4 * sin(G_PI / 3) + 2 / sqrt(3) + 2 * 0.2) / sin(G_PI / 3) * 10;
    double cut = 0;
    for (guint i = 0; i < shapes->len; i++)
        cut += placed_at(shapes, i)->shape->ink.cuts ? length_of(placed_at(shapes, i)->shape->path)
                                                     : 0;
    assert_mm(cut, 4 * side);
    assert_mm(box_width(figure->box), 1.5 * side);
}

static void an_edge_has_its_sides_colour(void **state) {
    g_autoptr(Table) table = table_of_board(HEX);
    const Theme *theme = &((const Palette *)*state)->theme;
    Colour black = theme_piece_colours(theme, table->edition->side_colours, 1)->fill;
    g_autoptr(Figure) figure = draw_in(state, "classic", (BoardView){.edition = table->edition});
    g_autoptr(GArray) shapes = flatten(figure);
    int level = 0;
    for (guint i = 0; i < shapes->len; i++) {
        if (placed_at(shapes, i)->shape->ink.fill == black)
            level += box_height(placed_at(shapes, i)->box) < 10 ? 1 : 100;
    }
    assert_int_equal(level, 2);
}

static int count_black_discs(void **state, const char *theme, const char *shape,
                             const char *other) {
    g_autofree char *board = g_strdup_printf(
        "%s, size: 5, regions: {r: top, s: bottom}, marks: {r: tint black, s: tint %s}", shape,
        other);
    g_autoptr(Table) table = table_of_board(board);
    g_autoptr(Figure) figure = draw_in(state, theme, (BoardView){.edition = table->edition});
    g_autoptr(GArray) shapes = flatten(figure);
    int count = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const Placed *placed = placed_at(shapes, i);
        if (!placed->shape->ink.fill || colour_lightness(placed->shape->ink.fill) > 50)
            continue;
        assert_true(box_width(placed->box) < 5 && placed->box.bottom < 0);
        count++;
    }
    return count;
}

static void tints_that_differ_show_whose_they_are_without_colour(void **state) {
    assert_int_equal(count_black_discs(state, "mono", "shape: square", "white"), 5);
    assert_int_equal(count_black_discs(state, "mono", "shape: square, style: holes", "white"), 5);
    assert_int_equal(count_black_discs(state, "mono", "shape: square", "black"), 0);
    assert_int_equal(count_black_discs(state, "classic", "shape: square", "white"), 0);
}

static void a_link_stops_at_the_edge_of_a_crop(void **state) {
    g_autoptr(Table) table = table_of_board("shape: square, size: 5, links: a1-e5");
    g_autoptr(GArray) crop = cells_of(table, "c3");
    g_autoptr(Figure) figure = draw_in(state, "mono", (BoardView){table->edition, .crop = crop});
    int clipped = 0;
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        const Path *bound = shape->figure ? shape->figure->clip : shape->path;
        assert_true(bound && box_width(path_bounds(bound)) < 10.01);
        clipped += shape->figure && shape->figure->shapes->len > 0;
    }
    assert_int_equal(clipped, 1);
}

static void marks_that_cannot_be_drawn_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {"shape: square, size: 4, regions: {r: top}, marks: {r: tint mauve}",
         "unknown side or colour"},
        {"shape: square, size: 4, regions: {r: top}, marks: {r: edge}", "needs a side or a colour"},
        {"shape: rings, size: 4, regions: {r: top}, marks: {r: edge red}", "straight edges"},
        {"shape: points, size: 4, regions: {r: top}, marks: {r: corner-dots}", "needs a board of"},
        {"shape: hexagon, size: 4, stars: yes", "has star points"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_try_board(cases[i][0]);
        assert_says(table->report, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(star_points_are_the_customary_ones),
        cmocka_unit_test(outlines_nest_and_show_in_a_crop),
        cmocka_unit_test(each_hollow_is_a_circle_that_a_piece_hides),
        cmocka_unit_test(a_block_has_a_dot_at_each_corner),
        cmocka_unit_test(a_cutter_goes_round_the_outside_of_the_edges),
        cmocka_unit_test(an_edge_has_its_sides_colour),
        cmocka_unit_test(tints_that_differ_show_whose_they_are_without_colour),
        cmocka_unit_test(a_link_stops_at_the_edge_of_a_crop),
        cmocka_unit_test(marks_that_cannot_be_drawn_are_refused),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
