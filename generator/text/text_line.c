#include "text/text_line.h"

#include <math.h>
#include <string.h>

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

TextExtent text_line_extent(const TextLine *line, int start, int end) {
    TextExtent extent = {line->width, 0};
    double run_left = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        PangoItem *item = run->item;
        const int edges[] = {MAX(start - item->offset, 0), MIN(end - item->offset, item->length)};
        for (int i = 0; i < 2 && edges[0] < edges[1]; i++) {
            int x;
            pango_glyph_string_index_to_x(run->glyphs, line->text + item->offset, item->length,
                                          &item->analysis, edges[i], FALSE, &x);
            extent.left = MIN(extent.left, run_left + x / UNITS_PER_EM);
            extent.right = MAX(extent.right, run_left + x / UNITS_PER_EM);
        }
        run_left += pango_glyph_string_get_width(run->glyphs) / UNITS_PER_EM;
    }
    return extent;
}

static int places_of(gunichar character) {
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

int text_count_places(const char *text) {
    int count = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        count += places_of(g_utf8_get_char(at));
    return count;
}

void text_line_set_pitch(TextLine *line, double pitch) {
    line->width = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            PangoGlyphGeometry *geometry = &run->glyphs->glyphs[i].geometry;
            const char *at = line->text + run->item->offset + run->glyphs->log_clusters[i];
            double width = geometry->width ? pitch * places_of(g_utf8_get_char(at)) : 0;
            int change = (int)lround(width * UNITS_PER_EM) - geometry->width;
            geometry->x_offset += change / 2;
            geometry->width += change;
            line->width += width;
        }
    }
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
