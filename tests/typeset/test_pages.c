#include <string.h>

#include "support/drawing.h"
#include "typeset/board_page.h"
#include "typeset/book/pages.h"
#include "typeset/counters.h"

static const Size sheets[] = {{210, 297}, {215.9, 279.4}, {148, 210}, {297, 420}, {400, 150}};

static void assert_within_margins(const Figure *page, double margin) {
    g_autoptr(GArray) all = flatten(page);
    Box area = box_grow(page->box, 0.01 - margin);
    for (guint i = 0; i < all->len; i++) {
        Box box = placed_at(all, i)->box;
        assert_true(box.left >= area.left && box.right <= area.right && box.bottom <= area.bottom);
        assert_true((placed_at(all, i)->shape->text ? box_centre(box).y : box.top) >= area.top);
    }
}

static bool overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static void the_largest_board_keeps_clear_of_margins_title_and_scale(void **state) {
    const Palette *palette = *state;
    const char *const games[][2] = {
        {"agon", "size: 6"}, {"blank-square", "size: 3x20"}, {"blank-square", "size: 20x3"}};
    const char *const titles[] = {
        "Agon", "A title that is far too long to go on one line of the panel beside a board"};
    for (size_t i = 0; i < G_N_ELEMENTS(games) * G_N_ELEMENTS(sheets) * 2; i++) {
        g_autoptr(Table) table = table_open(games[i % 3][0], games[i % 3][1]);
        BoardPage plan = {{.edition = table->edition},
                          {titles[i % 2], "subtitle"},
                          {"test", sheets[i % 5], .margin = 10}};
        g_autoptr(Figure) page =
            board_page_set(&plan, board_page_largest_cell(&plan, palette), palette, &(Box){0});
        assert_within_margins(page, 10);
        g_autoptr(GArray) all = flatten(page);
        Box board = placed_at(all, 0)->box;
        for (guint s = 0; s < all->len; s++)
            assert_false(placed_at(all, s)->shape->text && overlap(board, placed_at(all, s)->box));
    }
}

static void a_board_for_tiles_says_where_they_are(void **state) {
    for (int tiled = 0; tiled < 2; tiled++) {
        g_autoptr(Table) table = table_open(tiled ? "tchag" : "agon");
        BoardPage plan = {
            {.edition = table->edition}, {"Title", NULL}, {"test", {297, 210}, .margin = 10}};
        g_autoptr(Figure) page = board_page_set(&plan, 10, *state, &(Box){0});
        g_autofree char *texts = texts_of(page);
        assert_int_equal(strstr(texts, "The tiles are") != NULL, tiled);
    }
}

static void a_preview_keeps_its_unplayed_pieces_in_its_room(void **state) {
    g_autoptr(Table) quarto = table_open("quarto");
    g_autoptr(Options) options =
        options_of(quarto->report, WORDS("claim: start", "show: unplayed"));
    const Finding *finding = ask_options(quarto, options);
    g_autoptr(Marks) marks = read_marks(quarto, options, finding);
    assert_int_equal(marks->unplayed_count, 16);
    Preview preview = {{{.edition = quarto->edition}, finding->position, .marks = marks}, "quarto"};
    g_autoptr(Figure) card = figure_new((Box){0, 0, 60, 60});
    book_add_preview(card, &preview, box_grow(card->box, -10), *state);
    assert_within_margins(card, 10);
}

static void every_counter_is_printed_however_many_pages_it_takes(void **state) {
    const Palette *palette = *state;
    g_autoptr(Table) agon = table_open("agon");
    Colour black = theme_piece_colours(&palette->theme, agon->edition->side_colours, 1)->fill;
    for (size_t i = 0; i < G_N_ELEMENTS(sheets) * 4; i++) {
        Paper paper = {"test", sheets[i % 5], .fit = i == 7, .margin = 10};
        double cell = (double[]){3, 19, 54.5, 130}[i % 4];
        CounterSpec spec = {agon->edition,
                            counter_form(COUNTER_FLAT, 0.78 * cell, 0),
                            1,
                            {"Agon", NULL},
                            .paper = paper};
        g_autoptr(GPtrArray) pages = counters_set(&spec, palette, NOWHERE, agon->report);
        int count = 0;
        for (guint p = 0; p < pages->len; p++) {
            assert_within_margins(pages->pdata[p], 10);
            g_autoptr(GArray) all = flatten(pages->pdata[p]);
            for (guint s = 0; s < all->len; s++) {
                const Placed *placed = placed_at(all, s);
                count += placed->shape->ink.fill == black;
                if (placed->shape->ink.fill == black)
                    assert_mm(box_width(placed->box) + placed->shape->ink.width, 0.78 * cell);
            }
        }
        assert_int_equal(count, 7 + 2);
    }
}

static void a_counter_larger_than_the_sheet_is_refused(void **state) {
    const Palette *palette = *state;
    g_autoptr(Table) agon = table_open("agon");
    CounterSpec spec = {agon->edition,
                        counter_form(COUNTER_FLAT, 234, 0),
                        1,
                        {"Agon", NULL},
                        .paper = {"a4", {210, 297}, .margin = 10}};
    assert_null(counters_set(&spec, palette, NOWHERE, agon->report));
    assert_says(agon->report, "a counter 234 mm across does not fit on a4 paper");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_board_keeps_clear_of_margins_title_and_scale),
        cmocka_unit_test(a_board_for_tiles_says_where_they_are),
        cmocka_unit_test(a_preview_keeps_its_unplayed_pieces_in_its_room),
        cmocka_unit_test(every_counter_is_printed_however_many_pages_it_takes),
        cmocka_unit_test(a_counter_larger_than_the_sheet_is_refused),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
