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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_paragraphs_fill_their_measure_and_lose_nothing),
        cmocka_unit_test(a_line_end_breaks_and_a_hard_space_does_not),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
