/* Shapes text, turning to the system's fonts for characters that the usual ones lack. */
#include <pango/pangofc-font.h>

#include "base/words.h"
#include "text/fonts_private.h"
#include "text/layout.h"

static gboolean lacks_glyphs(const void *line, const void *unused G_GNUC_UNUSED) {
    for (const GSList *run = ((const TextLine *)line)->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++) {
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return true;
        }
    }
    return false;
}

static void warn_of_missing_glyphs(const Fonts *fonts, const TextLine *line) {
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++) {
            PangoGlyph glyph = glyphs->glyphs[i].glyph;
            if (!(glyph & PANGO_GLYPH_UNKNOWN_FLAG))
                continue;
            report_warning(fonts->report, NOWHERE,
                           "no installed font has the character U+%04X, so it prints as a box",
                           glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
            report_hint(fonts->report,
                        "Install a font that has it, such as Noto Color Emoji or Noto Serif CJK.");
        }
    }
}

static bool is_of_family(PangoFont *font, const char *family) {
    FcChar8 *name;
    for (int n = 0; FcPatternGetString(pango_fc_font_get_pattern(PANGO_FC_FONT(font)), FC_FAMILY, n,
                                       &name) == FcResultMatch;
         n++) {
        if (g_str_equal(name, family))
            return true;
    }
    return false;
}

static void warn_of_stand_in(Fonts *fonts, const TextLine *line) {
    for (const GSList *run = line->runs; run && !fonts->warned_of_stand_in; run = run->next) {
        const PangoItem *item = ((const PangoGlyphItem *)run->data)->item;
        const char *at = words_skip_spaces(line->text + item->offset);
        if (at >= line->text + item->offset + item->length || !item->analysis.font ||
            is_of_family(item->analysis.font, fonts->family) ||
            is_of_family(item->analysis.font, fonts->typeface->mono))
            continue;
        fonts->warned_of_stand_in = true;
        report_warning(
            fonts->report, fonts->chosen_at,
            "%s lacks some characters, such as '%.*s', so another font stands in for them",
            fonts->family, (int)(g_utf8_next_char(at) - at), at);
    }
}

GPtrArray *fonts_shape_lines(Fonts *fonts, const StyledText *const *lines, guint count) {
    Typeface typeface = *fonts->typeface;
    if (fonts->family)
        typeface.sans = NULL;
    GPtrArray *shaped = layout_lines(fonts->own, &typeface, lines, count);
    if (g_ptr_array_find_with_equal_func(shaped, NULL, lacks_glyphs, NULL)) {
        g_ptr_array_unref(shaped);
        shaped = layout_lines(fonts_system_context(fonts), &typeface, lines, count);
    }
    for (guint i = 0; i < count; i++) {
        warn_of_missing_glyphs(fonts, shaped->pdata[i]);
        if (fonts->family)
            warn_of_stand_in(fonts, shaped->pdata[i]);
    }
    return shaped;
}

TextLine *fonts_shape(Fonts *fonts, const StyledText *styled) {
    g_autoptr(GPtrArray) lines = fonts_shape_lines(fonts, &styled, 1);
    return g_ptr_array_steal_index(lines, 0);
}

TextLine *fonts_shape_plain(Fonts *fonts, const char *text, unsigned style) {
    g_autoptr(StyledText) styled = styled_new(text, style);
    return fonts_shape(fonts, styled);
}
