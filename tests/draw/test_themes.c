/* The built-in themes and a user's own, on boards and pieces held as figures. */
#include "draw/board.h"
#include "draw/counter.h"
#include "input/file.h"
#include "support/boards.h"
#include "support/cli_assert.h"
#include "support/drawing.h"

static const char *const themes[] = {"classic", "mono", "outline", "laser", NULL};

static const char *const boards[] = {
    "shape: hexagon, size: 4, shading: chequered, regions: {r: centre}, marks: {r: crown}",
    "shape: square, size: 5, shading: rings, links: a1-c3, regions: {r: corners}, marks: {r: dot}",
    "shape: points, size: 5, regions: {r: 'block(a1,b2)', s: centre}, marks: {r: tint, s: fox}",
    "shape: star, size: 3, shading: tips",
    "shape: rings, size: 3x7, shading: chequered",
    NULL};

static Palette palette_in(void **state, const char *theme) {
    Palette palette = *(const Palette *)*state;
    assert_true(theme_read((Phrase){theme, NOWHERE}, &palette.theme, palette_report()));
    return palette;
}

static void assert_only_black_and_white(const Figure *figure) {
    g_autoptr(GArray) shapes = flatten(figure);
    assert_true(shapes->len > 0);
    for (guint i = 0; i < 2 * shapes->len; i++) {
        Ink ink = placed_at(shapes, i / 2)->shape->ink;
        Colour colour = i % 2 ? ink.fill : ink.stroke;
        assert_true(colour == NO_COLOUR || colour == COLOUR_WHITE || colour == 0xFF000000U);
    }
}

static void mono_and_outline_have_no_greys(void **state) {
    for (int theme = 1; theme <= 2; theme++) {
        Palette palette = palette_in(state, themes[theme]);
        for (const char *const *board = boards; *board; board++) {
            g_autoptr(Table) table = table_of_board(*board);
            g_autoptr(Figure) figure =
                draw_board(&(BoardView){table->edition, .names = NAMES_IN_CELLS}, 20, &palette);
            CounterForm form = counter_form(COUNTER_STANDING, 20, 0);
            draw_counter(figure, table->edition, 2, &form, (Point){0, 0}, &palette);
            assert_only_black_and_white(figure);
        }
    }
}

/* Twenty of L* is the step from mid grey to a plainly darker one. */
static void any_two_sides_differ_in_lightness_or_rim(void **state) {
    for (const char *const *name = themes; *name; name++) {
        Theme theme = palette_in(state, *name).theme;
        assert_int_equal(theme.piece_set_count, THEME_USUAL_SETS);
        for (const PieceColours *a = theme.piece_sets; a < theme.piece_sets + THEME_USUAL_SETS;
             a++) {
            assert_true(fabs(colour_lightness(a->fill) - colour_lightness(a->emblem)) > 30);
            for (const PieceColours *b = theme.piece_sets; b < a; b++) {
                if (a->rim == b->rim &&
                    fabs(colour_lightness(a->fill) - colour_lightness(b->fill)) < 20)
                    fail_msg("in %s, %s looks like %s", *name, a->name, b->name);
            }
        }
    }
}

static void sides_with_names_of_their_own_get_different_colours(void **state) {
    const Theme *theme = &((const Palette *)*state)->theme;
    const char *const wanted[] = {"fox", "white", "geese", NULL};
    assert_string_equal(theme_piece_colours(theme, wanted, 0)->name, "black");
    assert_string_equal(theme_piece_colours(theme, wanted, 1)->name, "white");
    assert_string_equal(theme_piece_colours(theme, wanted, 2)->name, "red");
    assert_string_equal(theme_piece_colours(theme, wanted, NO_SIDE)->name, "blue");
}

typedef struct {
    double cut, engraved;
} Lengths;

static Lengths laser_lengths(void **state, const char *board) {
    Palette laser = palette_in(state, "laser");
    g_autoptr(Table) table = table_of_board(board);
    g_autoptr(Figure) figure = draw_board(&(BoardView){.edition = table->edition}, 10, &laser);
    g_autoptr(GArray) shapes = flatten(figure);
    Lengths lengths = {0, 0};
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = placed_at(shapes, i)->shape;
        assert_int_equal(shape->ink.fill, NO_COLOUR);
        assert_int_equal(shape->ink.stroke, shape->ink.cuts ? 0xFFFF0000U : 0xFF000000U);
        assert_true(!shape->ink.cuts || shape->ink.width == 0.025);
        *(shape->ink.cuts ? &lengths.cut : &lengths.engraved) += length_of(shape->path);
    }
    return lengths;
}

static void a_laser_follows_each_edge_once(void **state) {
    Lengths hexagon = laser_lengths(state, "shape: hexagon, size: 6");
    assert_near(hexagon.cut, 66 * 10 / sqrt(3), 0.01);
    assert_near(hexagon.engraved, (91 * 6 - 66) / 2.0 * 10 / sqrt(3), 0.01);
    Lengths holed = laser_lengths(state, "shape: square, size: 5, cut: centre");
    assert_near(holed.cut, 200 + 40, 0.01);
    assert_near(holed.engraved, 2 * 4 * 50 - 40, 0.01);
    /* The hub of 6 cells has a radius of half a pitch. */
    Lengths rings = laser_lengths(state, "shape: rings, size: 2x6");
    assert_near(rings.cut, 2 * G_PI * (5 + 25), 0.3);
    assert_near(rings.engraved, 2 * G_PI * 15 + 6 * 20, 0.3);
}

static void a_laser_cuts_the_holes_before_it_frees_the_board(void **state) {
    Palette laser = palette_in(state, "laser");
    for (const char *const *board =
             (const char *[]){"shape: square, size: 5, cut: centre", "shape: rings, size: 3",
                              "shape: star, size: 2", NULL};
         *board; board++) {
        g_autoptr(Table) table = table_of_board(*board);
        g_autoptr(Figure) figure = draw_board(&(BoardView){.edition = table->edition}, 10, &laser);
        g_autoptr(GArray) shapes = flatten(figure);
        const GArray *steps = placed_at(shapes, shapes->len - 1)->shape->path->steps;
        Box last = BOX_EMPTY;
        for (guint i = 0; i < steps->len; i++) {
            PathStep step = g_array_index(steps, PathStep, i);
            last = step.verb == PATH_CLOSE
                       ? last
                       : box_include(step.verb == PATH_MOVE ? BOX_EMPTY : last, step.to);
        }
        assert_true(box_width(last) > 0.95 * box_width(figure->box));
    }
}

static int count_spots(void **state, const char *board) {
    g_autoptr(Table) table = table_of_board(board);
    const Palette *palette = *state;
    g_autoptr(Figure) figure = draw_board(&(BoardView){.edition = table->edition}, 10, palette);
    g_autoptr(GArray) shapes = flatten(figure);
    int spots = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = placed_at(shapes, i)->shape;
        for (guint j = 0; shape->ink.fill == palette->theme.line && j < shape->path->steps->len;
             j++)
            spots += g_array_index(shape->path->steps, PathStep, j).verb == PATH_MOVE;
    }
    return spots;
}

static void a_point_has_a_spot_unless_it_is_a_crossing_of_a_plain_grid(void **state) {
    assert_int_equal(count_spots(state, "shape: points, size: 9"), 0);
    assert_int_equal(count_spots(state, "shape: points, size: 1"), 1);
    assert_int_equal(count_spots(state, "shape: points, size: 1x7"), 7);
    assert_int_equal(count_spots(state, "shape: points, size: 3, cut: b2"), 4);
    assert_int_equal(count_spots(state, "shape: points, size: 5, diagonals: alternate"), 25);
}

static void every_emblem_lies_within_its_circle_and_fills_it(void **state G_GNUC_UNUSED) {
    g_auto(GStrv) names = file_list_builtin("templates/emblems", ".svg");
    for (const char *const *name =
             (const char *[]){"sun", "crown", "fox", "goose", "hound", "shield", NULL};
         *name; name++)
        assert_true(g_strv_contains((const char *const *)names, *name));
    for (char **name = names; *name; name++) {
        g_autoptr(Path) emblem = emblem_read((Phrase){*name, NOWHERE}, palette_report());
        g_autoptr(GArray) outline = path_segments(emblem);
        double reach = 0;
        for (guint i = 0; i < outline->len; i++)
            reach = fmax(reach, point_length(g_array_index(outline, Segment, i).to));
        if (reach < 0.85 || reach > 1.005)
            fail_msg("%s reaches %g", *name, reach);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mono_and_outline_have_no_greys),
        cmocka_unit_test(any_two_sides_differ_in_lightness_or_rim),
        cmocka_unit_test(sides_with_names_of_their_own_get_different_colours),
        cmocka_unit_test(a_laser_follows_each_edge_once),
        cmocka_unit_test(a_laser_cuts_the_holes_before_it_frees_the_board),
        cmocka_unit_test(a_point_has_a_spot_unless_it_is_a_crossing_of_a_plain_grid),
        cmocka_unit_test(every_emblem_lies_within_its_circle_and_fills_it),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
