/* Pieces with a colour, form or size of their own, on a cell and as counters. */
#include "draw/counter.h"
#include "draw/diagram.h"
#include "support/drawing.h"

#define HEAD "format: 1\nname: A\nboard: {shape: square, size: 3}\nsides: [white, black]\n"
#define GAME                                                                                       \
    HEAD "pieces: {o: {count: 1, colour: orange}, b: {count: 1, colour: blue},\n"                  \
         "  r: {side: black, count: 1, form: ring}, t: {count: 1, colour: grey, form: tile},\n"    \
         "  s: {count: 1, colour: blue, small: yes, hollow: yes}, d: {count: 1, colour: blue}}\n"

enum { ORANGE = 1, BLUE, RING, TILE, SMALL, DOUBLE };

static Figure *stack_on_20mm(const Table *table, Stack stack, const Palette *palette) {
    Figure *figure = figure_new(BOX_EMPTY);
    draw_stack(figure, table->edition, stack, (Point){0, 0}, 20, false, palette);
    return figure;
}

static Box painted_in(const Figure *figure, const char *set, const Palette *palette) {
    g_autoptr(GArray) shapes = flatten(figure);
    Box box = BOX_EMPTY;
    for (guint i = 0; i < shapes->len; i++) {
        if (placed_at(shapes, i)->shape->ink.fill ==
            theme_named_colours(&palette->theme, set)->fill)
            box = box_union(box, placed_at(shapes, i)->box);
    }
    assert_true(box_has_area(box));
    return box;
}

static void every_piece_of_a_mixed_stack_shows_within_its_cell(void **state) {
    g_autoptr(Table) table = table_open(GAME);
    g_autoptr(Figure) figure =
        stack_on_20mm(table, TILE | ORANGE << 8 | BLUE << 16 | RING << 24, *state);
    Box tile = painted_in(figure, "grey", *state);
    Box lower = painted_in(figure, "orange", *state);
    Box upper = painted_in(figure, "blue", *state);
    Box ring = painted_in(figure, "black", *state);
    assert_true(box_width(tile) > 18 && box_width(tile) < 20);
    assert_true(point_length(point_subtract(box_centre(lower), box_centre(ring))) >
                box_width(ring) / 2);
    assert_mm(box_centre(ring).x, box_centre(upper).x);
    assert_true(lower.left > -10 && lower.bottom < 10 && ring.right < 10.1 && ring.top > -10.1);
}

static void only_a_piece_that_looks_like_another_bears_its_code(void **state) {
    g_autoptr(Table) table = table_open(GAME);
    for (Stack piece = ORANGE; piece <= DOUBLE; piece++) {
        g_autoptr(Figure) figure = stack_on_20mm(table, piece, *state);
        g_autofree char *texts = texts_of(figure);
        assert_int_equal(strchr(texts, table->game->pieces[piece - 1].code[0]) != NULL,
                         piece == DOUBLE || piece == BLUE);
    }
}

static void a_laser_cuts_a_hole_before_the_piece_round_it(void **state) {
    Palette laser = *(const Palette *)*state;
    assert_true(theme_read((Phrase){"laser", NOWHERE}, &laser.theme, palette_report()));
    g_autoptr(Table) table = table_open(GAME);
    CounterForm form = counter_form(COUNTER_FLAT, 20, 0);
    for (int piece = ORANGE; piece <= DOUBLE; piece++) {
        g_autoptr(Figure) figure = figure_new(BOX_EMPTY);
        draw_counter(figure, table->edition, (Piece)piece, &form, (Point){0, 0}, &laser);
        g_autoptr(GArray) shapes = flatten(figure);
        int cuts = 0;
        double width = 0;
        for (guint i = 0; i < shapes->len; i++) {
            if (!placed_at(shapes, i)->shape->ink.cuts)
                continue;
            assert_true(box_width(placed_at(shapes, i)->box) > width);
            width = box_width(placed_at(shapes, i)->box);
            cuts++;
        }
        assert_int_equal(cuts, piece == RING || piece == SMALL ? 2 : 1);
        assert_mm(width, piece == SMALL ? 12.4 : 20);
    }
}

static void the_unplayed_pieces_lie_under_the_board(void **state) {
    g_autoptr(Table) table = table_open(GAME);
    g_autoptr(Options) options =
        options_of(table->report, WORDS("position: b:a1 s:b1 d:c1 t:c3", "show: unplayed"));
    const Finding *finding = ask_options(table, options);
    g_autoptr(Marks) marks = read_marks(table, options, finding);
    assert_int_equal(marks->unplayed_count, 2);
    Diagram diagram = {{.edition = table->edition}, finding->position, .marks = marks};
    g_autoptr(Figure) figure = draw_diagram(&diagram, 20, *state);
    Box orange = painted_in(figure, "orange", *state);
    assert_true(orange.top > 30 && orange.bottom < figure->box.bottom);
    assert_mm(figure->box.bottom, 20 * diagram_extent(&diagram).bottom);
    assert_mm(box_width(figure->box), 60);
}

static void looks_that_cannot_be_made_are_refused(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {HEAD "pieces: {a: {count: 1, colour: mauve}}\n", "mauve"},
        {HEAD "pieces: {a: {count: 1, form: cube}}\n", "cube"},
        {HEAD "pieces: {a: {count: 1, form: ring, emblem: sun}}\n", "no room for an emblem"},
        {HEAD "pieces: {a: {count: 1, form: tile, small: yes}}\n", "cannot be small"},
        {HEAD "pieces: {a: {count: 1, back: b}, b: {count: 1, form: square}}\n", "form and size"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_template_refused(cases[i][0], cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_of_a_mixed_stack_shows_within_its_cell),
        cmocka_unit_test(only_a_piece_that_looks_like_another_bears_its_code),
        cmocka_unit_test(a_laser_cuts_a_hole_before_the_piece_round_it),
        cmocka_unit_test(the_unplayed_pieces_lie_under_the_board),
        cmocka_unit_test(looks_that_cannot_be_made_are_refused),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
