/* Styled text into a line of glyphs. */
#include <pango/pangofc-font.h>
#include <string.h>

#include "base/words.h"
#include "text/fonts_private.h"

static bool lacks_glyphs(const GSList *runs) {
    for (; runs; runs = runs->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)runs->data)->glyphs;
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
            if (glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                report_warning(fonts->report, NOWHERE,
                               "no installed font has the character U+%04X, so it prints as a box",
                               glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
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

TextLine *fonts_shape(Fonts *fonts, const StyledText *styled) {
    TextLine *line = g_new0(TextLine, 1);
    line->text = g_strdelimit(g_strdup(styled->text->str), "\n\t", ' ');
    const guint8 *styles = styled->styles->data;
    line->runs = runs_shape(fonts, fonts->own, line->text, styles);
    if (lacks_glyphs(line->runs)) {
        g_slist_free_full(line->runs, (GDestroyNotify)pango_glyph_item_free);
        line->runs = runs_shape(fonts, fonts_system_context(fonts), line->text, styles);
    }
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++)
            line->width += glyphs->glyphs[i].geometry.width / UNITS_PER_EM;
    }
    warn_of_missing_glyphs(fonts, line);
    if (fonts->family)
        warn_of_stand_in(fonts, line);
    return line;
}

TextLine *fonts_shape_plain(Fonts *fonts, const char *text, unsigned style) {
    g_autoptr(StyledText) styled = styled_new(text, style);
    return fonts_shape(fonts, styled);
}

void text_line_free(TextLine *line) {
    if (!line)
        return;
    g_slist_free_full(line->runs, (GDestroyNotify)pango_glyph_item_free);
    g_free(line->text);
    g_free(line);
}

double *text_line_offsets(const TextLine *line) {
    size_t length = strlen(line->text);
    double *offsets = g_new0(double, length + 1);
    for (const GSList *link = line->runs; link; link = link->next) {
        PangoGlyphItem *run = link->data;
        g_autofree int *widths = g_new0(int, run->item->num_chars);
        pango_glyph_item_get_logical_widths(run, line->text, widths);
        const char *at = line->text + run->item->offset;
        for (int i = 0; i < run->item->num_chars; i++, at = g_utf8_next_char(at))
            offsets[at - line->text + 1] = widths[i] / UNITS_PER_EM;
    }
    for (size_t i = 1; i <= length; i++)
        offsets[i] += offsets[i - 1];
    return offsets;
}

void text_line_justify(TextLine *line, double width) {
    g_autoptr(GPtrArray) spaces = g_ptr_array_new();
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            if (line->text[run->item->offset + run->glyphs->log_clusters[i]] == ' ')
                g_ptr_array_add(spaces, &run->glyphs->glyphs[i].geometry);
        }
    }
    for (guint i = 0; i < spaces->len; i++)
        ((PangoGlyphGeometry *)spaces->pdata[i])->width +=
            (int)((width - line->width) * UNITS_PER_EM / spaces->len);
    line->width = spaces->len > 0 ? width : line->width;
}
