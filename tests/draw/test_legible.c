/* What a reader needs of a diagram: type of 6 pt, pieces in view, and marks that mean one thing. */
#include "draw/diagram.h"
#include "draw/signs.h"
#include "support/drawing.h"

#define SIX_POINTS (6 * 25.4 / 72)

static Palette in_theme(void **state, const char *name) {
    Palette palette = *(const Palette *)*state;
    assert_true(theme_read((Phrase){name, NOWHERE}, &palette.theme, palette_report()));
    return palette;
}

/* With a `cell` of 0, at the least pitch that the diagram calls legible. */
static Figure *draw(Table *table, const char *const *lines, CellNames names, double cell,
                    const Palette *palette) {
    g_autoptr(Options) options = options_of(table->report, lines);
    const Finding *finding = ask_options(table, options);
    g_autoptr(Marks) marks = read_marks(table, options, finding);
    assert_non_null(marks);
    Diagram diagram = {{.edition = table->edition, .crop = marks->crop, .names = names},
                       finding->position,
                       .marks = marks};
    return draw_diagram(&diagram, cell > 0 ? cell : diagram_legible_cell(&diagram, palette),
                        palette);
}

static void assert_legible(const Figure *figure, int least_texts) {
    g_autoptr(GArray) all = flatten(figure);
    int texts = 0;
    for (guint i = 0; i < all->len; i++) {
        const Shape *shape = placed_at(all, i)->shape;
        assert_true(!shape->text || shape->size >= SIX_POINTS);
        texts += shape->text != NULL;
    }
    assert_true(texts >= least_texts);
}

static void all_type_is_six_points_at_the_legible_pitch(void **state) {
    const struct {
        const char *game, *position, *mark;
        CellNames names;
        int texts;
    } cases[] = {{"go", "moves: d4", "mark: dot a1", NAMES_AT_EDGE, 2 * 19 + 1},
                 {"go", "moves: d4", "mark: label WWW d4", NAMES_NONE, 2},
                 {"agon", "claim: start", "mark: letter a6,f6", NAMES_NONE, 3},
                 {"nine-mens-morris", "moves: d6", "mark: dot a1", NAMES_AT_EDGE, 7},
                 {"gadis", "claim: start", "show: none", NAMES_IN_CELLS, 24}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i].game);
        g_autoptr(Figure) figure =
            draw(table, WORDS(cases[i].position, cases[i].mark), cases[i].names, 0, *state);
        assert_legible(figure, cases[i].texts);
    }
}

static void the_turn_is_legible_under_a_small_board(void **state) {
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(Figure) figure = draw(agon, WORDS("claim: start"), NAMES_NONE, 2, *state);
    assert_legible(figure, 1);
}

static void arrows_begin_and_end_outside_their_piece(void **state) {
    const Palette *palette = *state;
    g_autoptr(Table) fox = table_open("fox-and-geese");
    g_autoptr(Figure) figure =
        draw(fox, WORDS("claim: fragment", "position: F:d4", "show: moves d4", "arrow: d2-d4"),
             NAMES_NONE, 10, palette);
    Point centre = point_scale(fox->game->board->cells[cell_of(fox->game->board, "d4")].centre, 10);
    g_autoptr(GArray) all = flatten(figure);
    int parts = 0;
    for (guint i = 0; i < all->len; i++) {
        const Shape *shape = placed_at(all, i)->shape;
        if (shape->ink.stroke != palette->theme.mark && shape->ink.fill != palette->theme.mark)
            continue;
        parts++;
        /* A piece is 78% of its cell. */
        for (guint s = 0; s < shape->path->steps->len; s++) {
            const PathStep *step = &g_array_index(shape->path->steps, PathStep, s);
            assert_true(step->verb == PATH_CLOSE ||
                        point_length(point_subtract(step->to, centre)) >= 3.9);
        }
    }
    assert_int_equal(parts, 2 * (8 + 1));
}

static void an_empty_board_in_outline_has_nothing_like_a_mark(void **state) {
    Palette outline = in_theme(state, "outline");
    g_autoptr(Table) table = table_open("fox-and-hounds");
    g_autoptr(Figure) figure = draw_board(&(BoardView){.edition = table->edition}, 20, &outline);
    g_autoptr(GArray) all = flatten(figure);
    int stippled = 0;
    for (guint i = 0; i < all->len; i++) {
        Ink ink = placed_at(all, i)->shape->ink;
        assert_true(ink.fill == NO_COLOUR || ink.fill == COLOUR_WHITE);
        stippled += ink.dots && ink.width < 0.4 && ink.dash < 20.0 / 4;
    }
    assert_int_equal(stippled, 1);
}

static void a_side_is_named_for_how_it_prints(void **state) {
    const char *const cases[][4] = {{"chinese-checkers", "classic", "Red", "Green"},
                                    {"chinese-checkers", "mono", "Heart", "Club"},
                                    {"tchag", "outline", "Heart", "Star"},
                                    {"agon", "mono", "White", "Black"},
                                    {"fox-and-hounds", "mono", "Fox", "Hounds"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i][0]);
        Palette palette = in_theme(state, cases[i][1]);
        for (int side = 0; side < 2; side++) {
            g_autofree char *title = side_printed_title(table->edition, side, &palette);
            assert_string_equal(title, cases[i][2 + side]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_type_is_six_points_at_the_legible_pitch),
        cmocka_unit_test(the_turn_is_legible_under_a_small_board),
        cmocka_unit_test(arrows_begin_and_end_outside_their_piece),
        cmocka_unit_test(an_empty_board_in_outline_has_nothing_like_a_mark),
        cmocka_unit_test(a_side_is_named_for_how_it_prints),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
