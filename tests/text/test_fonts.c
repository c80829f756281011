#include "support/cli_assert.h"
#include "support/drawing.h"
#include "text/typeface.h"

static void markup_and_broken_bytes_stay_text(void **state) {
    const Palette *palette = *state;
    g_autoptr(TextLine) line = fonts_shape_plain(palette->fonts, "<b>&amp;\t\xff", TEXT_ROMAN);
    assert_string_equal(line->text, "<b>&amp; \uFFFD");
}

static void widths_add_up_and_justifying_changes_only_spaces(void **state) {
    const Palette *palette = *state;
    g_autoptr(TextLine) one = fonts_shape_plain(palette->fonts, "mm", TEXT_ROMAN);
    g_autoptr(TextLine) line = fonts_shape_plain(palette->fonts, "mm mm", TEXT_ROMAN);
    text_line_justify(line, 10);
    g_autofree double *offsets = text_line_offsets(line);
    assert_mm(offsets[2], one->width);
    assert_mm(offsets[3], 10 - one->width);
    assert_mm(offsets[5], 10);
}

static void only_a_character_that_no_font_has_is_a_warning(void **state) {
    const Palette *palette = *state;
    text_line_free(fonts_shape_plain(palette->fonts, "Ἀγών Агон é", TEXT_ITALIC));
    g_autofree char *before = report_format(palette_report());
    assert_null(strstr(before, "U+0"));
    assert_null(strstr(before, "U+1F08"));
    text_line_free(fonts_shape_plain(palette->fonts, "\U000ABCDE", TEXT_ROMAN)); /* unassigned */
    assert_says(palette_report(), "U+ABCDE");
    assert_int_equal(report_status(palette_report()), STATUS_DONE);
}

static void the_typeface_comes_with_no_other_font(G_GNUC_UNUSED void **state) {
    const Typeface *typeface;
    FcConfig *config = typeface_find(&typeface);
    const FcFontSet *fonts = FcConfigGetFonts(config, FcSetSystem);
    assert_true(fonts->nfont > 0);
    for (int i = 0; i < fonts->nfont; i++) {
        FcChar8 *family;
        FcPatternGetString(fonts->fonts[i], FC_FAMILY, 0, &family);
        assert_matches((const char *)family, "Libertin|Biolinum");
    }
    FcConfigDestroy(config);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_and_broken_bytes_stay_text),
        cmocka_unit_test(widths_add_up_and_justifying_changes_only_spaces),
        cmocka_unit_test(only_a_character_that_no_font_has_is_a_warning),
        cmocka_unit_test(the_typeface_comes_with_no_other_font),
    };
    return cmocka_run_group_tests(tests, palette_set_up, palette_tear_down);
}
