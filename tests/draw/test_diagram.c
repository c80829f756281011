#include "draw/diagram.h"
#include "support/drawing.h"

static Figure *draw(Table *table, const char *const *lines, double cell, const Palette *palette) {
    g_autoptr(Options) options = options_of(table->report, lines);
    const Finding *finding = ask_options(table, options);
    g_autoptr(Marks) marks = marks_read(table->game, options, finding, table->report);
    assert_non_null(marks);
    Diagram diagram = {{.edition = table->edition, .crop = marks->crop}, finding->position, marks};
    return draw_diagram(&diagram, cell, palette);
}

/* The cells on which a shape of this fill is centred, for assert_cells(). */
static GArray *cells_filled(const Table *table, const Figure *figure, Colour fill, double cell) {
    g_autoptr(GArray) all = flatten(figure);
    const Board *board = table->game->board;
    GArray *cells = cells_new();
    for (guint i = 0; i < all->len; i++) {
        for (Cell at = 0; at < board->cell_count && placed_at(all, i)->shape->ink.fill == fill;
             at++) {
            if (point_length(point_subtract(box_centre(placed_at(all, i)->box),
                                            point_scale(board->cells[at].centre, cell))) < 0.01)
                cells_add(cells, at);
        }
    }
    return cells;
}

static void pieces_and_suns_are_drawn_on_their_cells(void **state) {
    const Palette *palette = *state;
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(Figure) figure = draw(agon, WORDS("claim: start"), 20, palette);
    assert_mm(box_width(figure->box), 220);
    assert_mm(box_height(figure->box), 20 * 17 / sqrt(3));
    const PieceColours *white =
        theme_piece_colours(&palette->theme, agon->edition->side_colours, 0);
    const PieceColours *black =
        theme_piece_colours(&palette->theme, agon->edition->side_colours, 1);
    const struct {
        Colour fill;
        const char *cells;
    } expected[] = {{white->fill, "a2 a6 e1 e10 i1 j7 k3"},
                    {black->fill, "a4 b1 c8 g1 g10 k1 k5"},
                    {white->emblem, "a6"},
                    {black->emblem, "k1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autoptr(GArray) cells = cells_filled(agon, figure, expected[i].fill, 20);
        assert_cells(agon->game->board, cells, expected[i].cells);
    }
}

static void a_crop_holds_only_its_own_cells_and_marks(void **state) {
    const Palette *palette = *state;
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(Figure) figure = draw(agon,
                                    WORDS("claim: fragment", "position: w:c3,c5,k1 b:c4",
                                          "turn: black", "crop: around(c4,2)", "show: moves c4"),
                                    10, palette);
    assert_mm(box_width(figure->box), 50);
    g_autoptr(GArray) all = flatten(figure);
    for (guint i = 0; i < all->len; i++)
        assert_mm(box_width(box_union(figure->box, placed_at(all, i)->box)) +
                      box_height(box_union(figure->box, placed_at(all, i)->box)),
                  50 + 80 / sqrt(3));
    g_autoptr(GArray) dots = cells_filled(agon, figure, palette->theme.mark, 10);
    assert_cells(agon->game->board, dots, "a2 a3 a4");
}

static void pieces_that_would_look_alike_show_their_codes(void **state) {
    const Palette *palette = *state;
    g_autoptr(Table) game = table_open(
        "format: 1\nname: G\nboard: {shape: square, size: 3}\nsides: [red]\n"
        "pieces: {P: {side: red, count: 1}, K: {side: red, count: 1}}\nstart: P:a1 K:b2\n");
    g_autoptr(Figure) figure = draw(game, WORDS("claim: start"), 10, palette);
    g_autofree char *texts = texts_of(figure);
    assert_string_equal(texts, "K");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_and_suns_are_drawn_on_their_cells),
        cmocka_unit_test(a_crop_holds_only_its_own_cells_and_marks),
        cmocka_unit_test(pieces_that_would_look_alike_show_their_codes),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
