/* Labels and codes on pieces, and the shape and aim of wedges. */
#include "draw/piece.h"
#include "support/cli_assert.h"
#include "support/drawing.h"
#include "text/glyphs.h"

#define HEAD "format: 1\nname: A\nboard: {shape: square, size: 5}\nsides: [red, black]\n"
#define WEDGES                                                                                     \
    HEAD "pieces: {P: {side: red, count: 2, form: wedge}, p: {side: black, count: 2, form: "       \
         "wedge}}\n"

static Figure *piece_of_20mm(const Table *table, Piece piece, const Palette *palette) {
    Figure *figure = figure_new(BOX_EMPTY);
    draw_piece(figure, table->edition, piece, (Point){0, 0}, 20, palette);
    return figure;
}

static void no_lettered_piece_is_left_blank(void **state) {
    g_autoptr(Table) table =
        table_open(HEAD "pieces: {A: {side: red, count: 1}, B: {side: red, count: 1},\n"
                        "  C: {side: red, count: 1, emblem: crown}, p: {side: black, count: 1},\n"
                        "  k: {side: black, count: 1, label: 將}, n: {count: 1, colour: blue}}\n");
    const char *const expected[] = {"A", "B", "", "p", "將", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autoptr(Figure) figure = piece_of_20mm(table, (Piece)(i + 1), *state);
        g_autofree char *texts = texts_of(figure);
        assert_string_equal(g_strstrip(g_strdelimit(texts, "|", ' ')), expected[i]);
    }
}

static void a_label_is_centred_and_fills_most_of_the_face(void **state) {
    g_autoptr(Table) table = table_open(
        HEAD
        "pieces: {a: {count: 1, label: 帥}, b: {count: 1, label: g}, c: {count: 1, label: W},\n"
        "  d: {count: 1, label: Chariots}, e: {count: 1, label: \"王\\n将\"}}\n");
    for (Piece piece = 1; piece <= 5; piece++) {
        g_autoptr(Figure) figure = piece_of_20mm(table, piece, *state);
        g_autoptr(Path) ink = path_new();
        for (guint i = 0; i < figure->shapes->len; i++) {
            const Shape *shape = &g_array_index(figure->shapes, Shape, i);
            g_autoptr(GArray) glyphs = shape->text ? text_line_glyphs(shape->text) : NULL;
            for (guint j = 0; glyphs && j < glyphs->len; j++) {
                const PlacedGlyph *glyph = &g_array_index(glyphs, PlacedGlyph, j);
                assert_false(glyph->glyph & PANGO_GLYPH_UNKNOWN_FLAG);
                g_autoptr(Path) outline = glyph_outline(glyph);
                path_stamp(ink, outline, point_add(shape->at, point_scale(glyph->at, shape->size)),
                           shape->size);
            }
        }
        Box box = path_bounds(ink);
        assert_near(point_length(box_centre(box)), 0, 0.3);
        assert_near(hypot(box_width(box), box_height(box)), 14, 4);
    }
}

static void a_wedge_has_a_point_and_a_wide_foot(void **state G_GNUC_UNUSED) {
    g_autoptr(Table) table = table_open(WEDGES);
    g_autoptr(Path) outline = piece_outline(table->edition, 1, (Point){0, 0}, 20, 0);
    g_autoptr(GArray) segments = path_segments(outline);
    Point top = {0, 0};
    Point widest = {0, 0};
    for (guint i = 0; i < segments->len; i++) {
        Point at = g_array_index(segments, Segment, i).to;
        assert_true(fabs(at.x) < 10.01 && fabs(at.y) < 10.01);
        top = at.y < top.y ? at : top;
        widest = at.x > widest.x ? at : widest;
    }
    assert_near(top.x, 0, 0.2);
    assert_near(top.y, -10, 0.1);
    assert_true(widest.y > 9);
}

/* In degrees clockwise from the top. */
static double aim_of(const Table *table, Piece piece, const Palette *palette) {
    g_autoptr(Figure) figure = figure_new(BOX_EMPTY);
    draw_stack(figure, table->edition, piece, (Point){0, 0}, 20, false, palette);
    return g_array_index(figure->shapes, Shape, 0).turn * 180 / G_PI;
}

static void wedges_point_away_from_their_sides_start(void **state) {
    static const struct {
        const char *template;
        double first, second;
    } cases[] = {
        {WEDGES, 0, 180},
        {WEDGES "start: 'P:a1,a2 p:e5,e4'", 0, 180},
        {WEDGES "start: 'P:c5 p:c1'", 180, 0},
        {WEDGES "start: 'P:a3,a4 p:e3,e2'", 90, 270},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i].template);
        assert_near(aim_of(table, 1, *state), cases[i].first, 1e-9);
        assert_near(aim_of(table, 2, *state), cases[i].second, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_lettered_piece_is_left_blank),
        cmocka_unit_test(a_label_is_centred_and_fills_most_of_the_face),
        cmocka_unit_test(a_wedge_has_a_point_and_a_wide_foot),
        cmocka_unit_test(wedges_point_away_from_their_sides_start),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
