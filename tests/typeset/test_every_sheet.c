/* On every rule sheet, nothing leaves its column and nothing lies over anything else. */
#include "jobs/shared/manuscript.h"
#include "support/drawing.h"
#include "support/every_game.h"

#define SLACK 0.05 /* mm */

static Box placed_box(const Shape *shape) {
    return shape->figure ? box_shift(shape->figure->box, shape->at) : box_at(shape->at);
}

/* A line's box has blank leading above and below, into which a subtitle may be drawn up. */
static Box inked_box(const Shape *shape) {
    Box box = placed_box(shape);
    double leading = fmin(0.08 * box_height(box), 1.5);
    return (Box){box.left, box.top + leading, box.right, box.bottom - leading};
}

static bool holds(Box outer, Box inner) {
    outer = box_grow(outer, SLACK);
    return inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top &&
           inner.bottom <= outer.bottom;
}

/* A board's layers lie over each other on purpose. It is told by its first shape being no text. */
static bool is_drawing(const Figure *figure) {
    const Shape *first = figure->shapes->len > 0 ? &g_array_index(figure->shapes, Shape, 0) : NULL;
    return first && (first->path || first->artwork || (first->figure && first->figure->clip));
}

static void assert_tidy(const Figure *figure, Box room, const char *label) {
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        Box box = placed_box(shape);
        box.right += shape->text ? shape->text->width * shape->size : 0;
        if (!shape->path && !holds(room, box))
            fail_msg("%s: '%s' is out of its place", label,
                     shape->text ? shape->text->text : "a figure");
        for (guint j = 0; j < figure->shapes->len && !shape->path; j++) {
            const Shape *other = &g_array_index(figure->shapes, Shape, j);
            Box ink = shape->text
                          ? (Box){box.left, box.top - 0.7 * shape->size, box.right, box.bottom}
                          : box;
            if (j != i && other->figure &&
                boxes_meet(box_grow(shape->text ? ink : inked_box(shape), -SLACK),
                           inked_box(other)))
                fail_msg("%s: '%s' lies over something", label,
                         shape->text ? shape->text->text : "a figure");
        }
        if (shape->figure && !is_drawing(shape->figure))
            assert_tidy(shape->figure, shape->figure->box, label);
    }
}

static void set_sheet(Table *table, const char *label, const char *paper, const char *theme) {
    g_autoptr(Options) options = options_new();
    const struct {
        OptionId id;
        const char *value;
    } settings[] = {{OPTION_PAPER, paper},
                    {OPTION_THEME, theme},
                    {OPTION_VARIANT, table->edition->variant},
                    {OPTION_PLAYERS, table_format(table, "%d", table->game->side_count)},
                    {OPTION_TIME, "600"}};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        if (settings[i].value)
            options_add(options, (Setting){settings[i].id, NOWHERE, {settings[i].value, NOWHERE}},
                        table->report);
    }
    Request request = {.subject = {table->template->id, NOWHERE}, .options = options};
    g_autoptr(PrintJob) job = print_job_open(&request, false, table->report);
    assert_non_null(job);
    g_autoptr(CheckedText) text =
        checked_text_of_rules(job->cache, job->template, options, table->report);
    g_autoptr(Manuscript) manuscript = manuscript_new(job, job->edition, text);
    g_autoptr(GPtrArray) pages = article_set(&manuscript->article, &job->palette, table->report);
    assert_non_null(pages);
    for (guint i = 0; i < pages->len; i++) {
        const Figure *page = pages->pdata[i];
        assert_tidy(page, box_grow(page->box, -job->paper.margin),
                    table_format(table, "%s, %s, %s, page %u", label, paper, theme, i + 1));
    }
    /* Both sides of one sheet. */
    if (g_str_equal(paper, "a4") || g_str_equal(paper, "letter"))
        assert_in_range(pages->len, 1, 2);
}

/* A game goes on every paper, and each of its variants on one; the themes take turns. With $ROUNDS
 * set, every combination is tried. */
static void set_sheets(Table *table, const char *label) {
    static const char *const papers[] = {"a4", "letter", "a4+letter", "a5",
                                         "a3", "legal",  "tabloid"};
    static const char *const themes[] = {"classic", "mono", "outline", "laser"};
    static size_t turn;
    bool all = g_getenv("ROUNDS");
    size_t count = G_N_ELEMENTS(papers) * (all ? G_N_ELEMENTS(themes) : 1);
    for (size_t i = 0;
         i < (all || !(table->edition->variant || table->edition->players_changed) ? count : 1);
         i++, turn++)
        set_sheet(table, label, papers[turn % G_N_ELEMENTS(papers)],
                  themes[turn % G_N_ELEMENTS(themes)]);
}

static void every_sheet_is_tidy(G_GNUC_UNUSED void **state) { each_game_and_variant(set_sheets); }

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_sheet_is_tidy)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
