/* Pages of counters, held as figures. */
#include "support/cli_assert.h"
#include "support/drawing.h"
#include "typeset/counters.h"

static const char GAME[] = "format: 1\nname: Trial\nboard: {shape: square, size: 9}\n"
                           "sides: [white, black]\npieces:\n"
                           "  O: {side: white, name: disc, count: 23, back: X}\n"
                           "  X: {side: black, name: fox, count: 2}\n"
                           "  N: {name: stone, count: 3}\n";

static const Paper A5 = {.name = "a5", .size = {148, 210}, .margin = 10, .correction = {1, 1}};

static GPtrArray *set(const Table *table, CounterForm form, int spares, const Palette *palette) {
    CounterSpec spec = {table->edition, form, spares, {"Trial", NULL}, .paper = A5};
    GPtrArray *pages = counters_set(&spec, palette, NOWHERE, palette_report());
    assert_non_null(pages);
    return pages;
}

/* Each face has one shape filled with its side's colour. */
static int count_faces(const GPtrArray *pages, Colour fill) {
    int count = 0;
    for (guint page = 0; page < pages->len; page++) {
        g_autoptr(GArray) shapes = flatten(pages->pdata[page]);
        for (guint i = 0; i < shapes->len; i++)
            count +=
                placed_at(shapes, i)->shape->path && placed_at(shapes, i)->shape->ink.fill == fill;
    }
    return count;
}

static void each_style_has_a_full_set_and_its_spares(void **state) {
    const PieceColours *sets = ((const Palette *)*state)->theme.piece_sets;
    g_autoptr(Table) table = table_open(GAME);
    for (int spares = 0; spares <= 2; spares++) {
        int discs = 23 + spares, foxes = 2 + spares, stones = 3 + spares;
        const int expected[][3] = {
            [COUNTER_FLAT] = {discs, foxes, stones},
            [COUNTER_FOLD_OVER] = {discs, discs + 2 * foxes,
                                   2 * stones}, /* a disc's back is black */
            [COUNTER_STANDING] = {2 * discs, 2 * foxes, 2 * stones},
        };
        for (CounterStyle style = COUNTER_FLAT; style <= COUNTER_STANDING; style++) {
            g_autoptr(GPtrArray) pages = set(table, counter_form(style, 22, 0), spares, *state);
            for (int side = 0; side < 3; side++)
                assert_int_equal(count_faces(pages, sets[side].fill), expected[style][side]);
        }
    }
}

static bool is_guide(const Shape *shape, const Theme *theme, bool dashed) {
    return shape->path && shape->ink.stroke == theme->faint && (shape->ink.dash > 0) == dashed;
}

/* Every cut spans the whole grid and more, and passes through no face. Returns the rows. */
static int assert_cuts_run_across(const GArray *shapes, guint guides, const Theme *theme) {
    const Placed *placed = placed_at(shapes, guides);
    Box own = path_bounds(placed->shape->path);
    Point shift = {placed->box.left - own.left, placed->box.top - own.top};
    g_autoptr(GArray) cuts = path_segments(placed->shape->path);
    int level = 0;
    for (guint i = 0; i < cuts->len; i++) {
        Segment cut = g_array_index(cuts, Segment, i);
        Box line = box_shift(box_include(box_at(cut.from), cut.to), shift);
        level += box_height(line) == 0;
        assert_mm(box_height(line) == 0 ? box_width(line) : box_height(line),
                  box_height(line) == 0 ? box_width(own) : box_height(own));
        assert_true(box_height(line) == 0 ? line.top > placed->box.top + 3
                                          : line.left > placed->box.left + 3);
        for (guint j = 0; j < shapes->len; j++) {
            const Placed *face = placed_at(shapes, j);
            if (face->shape->ink.fill == theme->piece_sets[0].fill)
                assert_false(boxes_meet(box_grow(face->box, -0.01), box_grow(line, 0.001)));
        }
    }
    return level - 1;
}

static void guides_run_right_across_and_all_keeps_within_the_margins(void **state) {
    const Theme *theme = &((const Palette *)*state)->theme;
    g_autoptr(Table) table = table_open(GAME);
    for (int i = 0; i < 3 * 6; i++) {
        CounterStyle style = i % 3;
        g_autoptr(GPtrArray) pages =
            set(table, counter_form(style, 8 + 2.3 * i, i % 2 * 3), 1, *state);
        int rows = 0;
        guint folds = 0;
        for (guint page = 0; page < pages->len; page++) {
            g_autoptr(GArray) shapes = flatten(pages->pdata[page]);
            for (guint j = 0; j < shapes->len; j++) {
                const Placed *placed = placed_at(shapes, j);
                if (placed->shape->path)
                    assert_true(placed->box.left > 9.99 && placed->box.right < 138.01 &&
                                placed->box.top > 9.99 && placed->box.bottom < 200.01);
                rows += is_guide(placed->shape, theme, false)
                            ? assert_cuts_run_across(shapes, j, theme)
                            : 0;
                folds +=
                    is_guide(placed->shape, theme, true) ? placed->shape->path->steps->len / 2 : 0;
            }
        }
        assert_true(rows >= 3);
        assert_int_equal(folds, rows * (style == COUNTER_STANDING ? 3 : (int)style));
    }
}

static void a_fold_brings_the_faces_together(void **state) {
    const Palette *palette = *state;
    g_autoptr(Table) table = table_open(GAME);
    CounterForm form = counter_form(COUNTER_FOLD_OVER, 20, 0);
    g_autoptr(Figure) figure = figure_new(BOX_EMPTY);
    draw_counter(figure, table->edition, 1, &form, (Point){0, 0}, palette);
    const Shape *faces = (const Shape *)figure->shapes->data;
    assert_mm(faces[0].at.x, faces[1].at.x);
    assert_mm((faces[0].at.y + faces[1].at.y) / 2, form.folds[0]);
    assert_mm(fabs(faces[0].turn - faces[1].turn), G_PI);
}

static void a_standing_piece_has_a_foot_no_wider_than_a_counter(void **state G_GNUC_UNUSED) {
    CounterForm form = counter_form(COUNTER_STANDING, 20, 0);
    assert_true(hypot(form.size.width, form.folds[0]) < 20.01);
    assert_mm(form.folds[0], form.size.height - form.folds[2]);
    assert_mm(form.folds[1], form.size.height / 2);
}

static void each_grid_says_what_it_holds(void **state) {
    g_autoptr(Table) table = table_open("agon");
    g_autoptr(GPtrArray) pages = set(table, counter_form(COUNTER_FLAT, 12, 0), 2, *state);
    g_autofree char *texts = texts_of(pages->pdata[0]);
    assert_contains(texts, "White: 1 queen and 6 guards, then 2 spares of each");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_style_has_a_full_set_and_its_spares),
        cmocka_unit_test(guides_run_right_across_and_all_keeps_within_the_margins),
        cmocka_unit_test(a_fold_brings_the_faces_together),
        cmocka_unit_test(a_standing_piece_has_a_foot_no_wider_than_a_counter),
        cmocka_unit_test(each_grid_says_what_it_holds),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
