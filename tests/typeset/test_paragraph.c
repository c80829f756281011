#include "support/drawing.h"
#include "typeset/paragraph.h"

static char *without(const char *text, const char *unwanted) {
    g_auto(GStrv) parts = g_strsplit_set(text, unwanted, -1);
    return g_strjoinv("", parts);
}

static void assert_well_set(const StyledText *text, const Measure *measure,
                            const Palette *palette) {
    g_autoptr(Figure) figure = paragraph_set(text, measure, palette);
    g_autoptr(GArray) lines = flatten(figure);
    for (guint i = 0; i < lines->len; i++) {
        const Placed *line = placed_at(lines, i);
        assert_true(line->box.left >= 0 && line->box.right < measure->width + 0.01);
        if (measure->justified && i + 1 < lines->len && strchr(line->shape->text->text, ' '))
            assert_mm(line->box.right, measure->width);
    }
    g_autofree char *set = texts_of(figure);
    g_autofree char *letters_set = without(set, " |-");
    g_autofree char *letters_given = without(text->text->str, " ");
    assert_string_equal(letters_set, letters_given);
}

static void random_paragraphs_fill_their_measure_and_lose_nothing(void **state) {
    const Palette *palette = *state;
    const char *const words[] = {
        "a ",         "queen ", "surrounding ", "office, ",
        "hexagonal ", "Агон ",  "é ",           "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW "};
    const Hyphens *hyphens = hyphens_for(NULL, palette_report());
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int round = 0; round < 40; round++) {
        g_autoptr(StyledText) text = styled_new("", TEXT_ROMAN);
        for (int count = g_rand_int_range(chance, 1, 60); count > 0; count--)
            styled_append(text, words[g_rand_int_range(chance, 0, G_N_ELEMENTS(words))],
                          g_rand_int_range(chance, 0, 4));
        Measure measure = {.width = g_rand_double_range(chance, 20, 120),
                           .size = 3.7,
                           .leading = 4.6,
                           .justified = round % 2,
                           .indent = round % 3,
                           .hyphens = hyphens};
        assert_well_set(text, &measure, palette);
    }
}

static void a_line_end_breaks_and_a_hard_space_does_not(void **state) {
    const Palette *palette = *state;
    Lettering lettering = {4, TEXT_ROMAN, palette->theme.ink};
    g_autoptr(Figure) figure =
        paragraph_set_plain("a\nmmmmm 19\u00A0mm", lettering, 23, ALIGN_LEFT, palette);
    g_autofree char *texts = texts_of(figure);
    assert_string_equal(texts, "a|mmmmm|19\u00A0mm");
}

#define HEBREW "\u05D0\u05D1"

static Figure *set_indented(const StyledText *text, const Palette *palette) {
    return paragraph_set(text, &(Measure){.width = 80, .size = 4, .leading = 5, .indent = 6},
                         palette);
}

static double left_of(const Placed *line, const char *part) {
    const TextLine *shaped = line->shape->text;
    int start = (int)(strstr(shaped->text, part) - shaped->text);
    return text_line_extent(shaped, start, start + (int)strlen(part)).left;
}

static void a_paragraph_that_opens_in_hebrew_runs_from_the_right(void **state) {
    g_autoptr(StyledText) text = styled_new(HEBREW " one,\ntwo " HEBREW, TEXT_ROMAN);
    g_autoptr(Figure) figure = set_indented(text, *state);
    g_autoptr(GArray) lines = flatten(figure);
    const Placed *first = placed_at(lines, 0);
    const Placed *second = placed_at(lines, 1);
    assert_mm(first->box.right, 80 - 6);
    assert_mm(second->box.right, 80);
    assert_true(left_of(second, HEBREW) < left_of(second, "two"));
    /* The comma is between two English words, although a line ends there. */
    assert_true(left_of(first, "one") < left_of(first, ","));
}

static void a_line_that_opens_in_hebrew_follows_its_paragraph(void **state) {
    g_autoptr(StyledText) text = styled_new("one\n" HEBREW " two", TEXT_ROMAN);
    g_autoptr(Figure) figure = set_indented(text, *state);
    g_autoptr(GArray) lines = flatten(figure);
    const Placed *second = placed_at(lines, 1);
    assert_mm(second->box.left, 0);
    assert_true(left_of(second, HEBREW) < left_of(second, "two"));
}

static void a_link_lies_over_its_word_from_the_right(void **state) {
    const Palette *palette = *state;
    g_autoptr(StyledText) text = styled_new(HEBREW, TEXT_ROMAN);
    g_autoptr(TextLine) word = fonts_shape(palette->fonts, text);
    styled_link(text, 0, "#place");
    styled_append(text, " " HEBREW HEBREW, TEXT_ROMAN);
    g_autoptr(Figure) figure = set_indented(text, palette);
    g_autoptr(GArray) links = figure_find_anchors(figure);
    assert_mm(g_array_index(links, Anchor, 0).box.right, 80 - 6);
    assert_mm(box_width(g_array_index(links, Anchor, 0).box), 4 * word->width);
}

static void unicodes_separators_end_lines_even_empty_ones(void **state) {
    g_autoptr(StyledText) text = styled_new("a\u2028b\u2029\n", TEXT_ROMAN);
    g_autoptr(Figure) figure = set_indented(text, *state);
    g_autofree char *texts = texts_of(figure);
    assert_string_equal(texts, "a|b|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_paragraphs_fill_their_measure_and_lose_nothing),
        cmocka_unit_test(a_line_end_breaks_and_a_hard_space_does_not),
        cmocka_unit_test(a_paragraph_that_opens_in_hebrew_runs_from_the_right),
        cmocka_unit_test(a_line_that_opens_in_hebrew_follows_its_paragraph),
        cmocka_unit_test(a_link_lies_over_its_word_from_the_right),
        cmocka_unit_test(unicodes_separators_end_lines_even_empty_ones),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
