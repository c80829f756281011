#include "support/drawing.h"
#include "typeset/book/index.h"

static const Lettering lettering = {3, TEXT_ROMAN, COLOUR_WHITE};

static void add_page(Concordance *concordance, int folio, const char *text,
                     const Palette *palette) {
    g_autoptr(Figure) page = figure_new((Box){0, 0, 100, 100});
    figure_add_text(page, palette, "Running head", (Point){0, 0}, ALIGN_LEFT, lettering);
    g_auto(GStrv) lines = g_strsplit(text, "|", -1);
    for (char **line = lines; *line; line++) {
        Figure *child = figure_new(page->box);
        figure_add_text(child, palette, *line, (Point){0, 0}, ALIGN_LEFT, lettering);
        figure_place(page, child, (Point){0, 0});
    }
    concordance_add(concordance, page, folio);
}

static void whole_words_are_found_across_lines(void **state) {
    g_autoptr(Concordance) concordance = concordance_new();
    add_page(concordance, 1, "Bell’s book of Hnefa-|tafl, and Fox and|Geese", *state);
    add_page(concordance, 2, "a bell, the Bellows and a tafl board; refskák", *state);
    add_page(concordance, 4, "Rescued by Игры", *state);
    static const char *const cases[][2] = {
        {"Bell", "1"},          {"bell", "12"},       {"Hnefatafl", "1"}, {"tafl", "2"},
        {"Fox and Geese", "1"}, {"refskak", "2"},     {"rescue", ""},     {"rescu…", "4"},
        {"игры", "4"},          {"Running head", ""}, {"—", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) folios = g_array_new(FALSE, FALSE, sizeof(int));
        concordance_find(concordance, cases[i][0], 2, 9, folios);
        concordance_find(concordance, cases[i][0], 1, 2, folios);
        g_autoptr(GString) found = g_string_new("");
        for (guint j = 0; j < folios->len; j++)
            g_string_append_printf(found, "%d", g_array_index(folios, int, j));
        assert_string_equal(found->str, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(whole_words_are_found_across_lines)};
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
