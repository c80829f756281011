#include "text/layout.h"

#include <stdlib.h>
#include <string.h>

/* Ends a line without ending its paragraph, so that directions are resolved across it. */
#define LINE_SEPARATOR "\u2028"

/* Of raised and lowered text, in ems. */
#define SMALL_SIZE 0.78
#define RAISED_BY 0.33
#define LOWERED_BY 0.14

enum { SMALL_CAPS_SPACING = FONT_EM * PANGO_SCALE / 20 };

static void add(PangoAttrList *list, PangoAttribute *attribute, guint start, guint end) {
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

static void add_style(PangoAttrList *list, const Typeface *typeface, unsigned style, guint start,
                      guint end) {
    const char *family = typeface_family(typeface, style);
    const char *features = style & TEXT_SMALL_CAPS    ? "smcp,onum,pnum,-liga"
                           : style & TEXT_OLD_FIGURES ? "onum,pnum"
                           : style & TEXT_MONO        ? "-liga"
                                                      : NULL;
    if (style & TEXT_ITALIC)
        add(list, pango_attr_style_new(PANGO_STYLE_ITALIC), start, end);
    if (style & TEXT_BOLD)
        add(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD), start, end);
    if (style & (TEXT_MONO | TEXT_SANS) && family)
        add(list, pango_attr_family_new(family), start, end);
    if (style & (TEXT_RAISED | TEXT_LOWERED)) { /* The rise parts the two; shift() applies it. */
        add(list, pango_attr_scale_new(SMALL_SIZE), start, end);
        add(list, pango_attr_rise_new(style & TEXT_RAISED ? 1 : -1), start, end);
    }
    /* This gives them runs of their own, with no ligatures. space_letters() adds the space. */
    if (style & TEXT_SMALL_CAPS)
        add(list, pango_attr_letter_spacing_new(0), start, end);
    if (features)
        add(list, pango_attr_font_features_new(features), start, end);
}

/* Libertine files these under private code points, which spoil text that is copied from a PDF. */
static bool begins_private_ligature(const char *text) {
    static const char *const pairs[] = {"Th", "Qu", "tt", "ft", "fb", "fh", "fj", "fk"};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (strncmp(text, pairs[i], 2) == 0)
            return true;
    }
    return false;
}

static void append_line(GString *text, PangoAttrList *list, const Typeface *typeface,
                        const StyledText *line) {
    guint shift = text->len;
    for (guint start = 0, end = 0; start < line->text->len; start = end) {
        while (end < line->text->len && styled_style_at(line, end) == styled_style_at(line, start))
            end++;
        add_style(list, typeface, styled_style_at(line, start), shift + start, shift + end);
        for (guint at = start; at < end; at++) {
            if (begins_private_ligature(line->text->str + at))
                add(list, pango_attr_font_features_new("-liga"), shift + at, shift + at + 2);
        }
    }
    g_string_append(text, line->text->str);
}

/* Half goes on each side of a letter, but none at the ends of the line. Pango's own spacing rounds
 * the halves unevenly, and leaves one before a line separator. */
static void space_letters(PangoGlyphString *glyphs, bool opens_line, bool ends_line) {
    int last = glyphs->num_glyphs - 1;
    const int *clusters = glyphs->log_clusters;
    for (int i = 0; i <= last; i++) {
        PangoGlyphGeometry *geometry = &glyphs->glyphs[i].geometry;
        if (i == 0 ? !opens_line : clusters[i] != clusters[i - 1]) {
            geometry->width += SMALL_CAPS_SPACING / 2;
            geometry->x_offset += SMALL_CAPS_SPACING / 2;
        }
        if (i == last ? !ends_line : clusters[i] != clusters[i + 1])
            geometry->width += SMALL_CAPS_SPACING / 2;
    }
}

/* Leaves out the separator, and counts offsets from the start of the line. */
static GSList *copy_runs(const PangoLayoutLine *from, int length) {
    GSList *runs = NULL;
    for (const GSList *link = from->runs; link; link = link->next) {
        PangoGlyphItem *run = pango_glyph_item_copy(link->data);
        run->item->offset -= from->start_index;
        if (run->item->offset < length)
            runs = g_slist_prepend(runs, run);
        else
            pango_glyph_item_free(run);
    }
    return g_slist_reverse(runs);
}

static void shift(PangoGlyphString *glyphs, double down) {
    for (int i = 0; i < glyphs->num_glyphs; i++)
        glyphs->glyphs[i].geometry.y_offset += (int)(down * UNITS_PER_EM);
}

static int compare_inset(const void *at, const void *inset) {
    return compare_doubles(*(const int *)at, (double)((const TextInset *)inset)->at);
}

static void make_room_for_insets(const PangoGlyphItem *run, const GArray *insets) {
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        int at = run->item->offset + run->glyphs->log_clusters[i];
        const TextInset *inset =
            bsearch(&at, insets->data, insets->len, sizeof *inset, compare_inset);
        if (inset)
            run->glyphs->glyphs[i].geometry.width = (int)(inset->size.width * UNITS_PER_EM);
    }
}

static TextLine *copy_line(const PangoLayoutLine *from, const StyledText *styled) {
    TextLine *line = g_new0(TextLine, 1);
    line->text =
        g_strndup(pango_layout_get_text(from->layout) + from->start_index, styled->text->len);
    line->runs = copy_runs(from, (int)styled->text->len);
    line->right_to_left = from->resolved_dir == PANGO_DIRECTION_RTL;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        unsigned style = styled_style_at(styled, run->item->offset);
        if (style & TEXT_SMALL_CAPS)
            space_letters(run->glyphs, link == line->runs, !link->next);
        if (style & (TEXT_RAISED | TEXT_LOWERED))
            shift(run->glyphs, style & TEXT_RAISED ? -RAISED_BY : LOWERED_BY);
        if (styled->insets)
            make_room_for_insets(run, styled->insets);
        for (int i = 0; i < run->glyphs->num_glyphs; i++)
            line->width += run->glyphs->glyphs[i].geometry.width / UNITS_PER_EM;
    }
    return line;
}

GPtrArray *layout_lines(PangoContext *context, const Typeface *typeface,
                        const StyledText *const *lines, guint count) {
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (guint i = 0; i < count; i++) {
        append_line(text, attributes, typeface, lines[i]);
        /* Pango makes no line of an empty end. */
        if (i + 1 < count || lines[i]->text->len == 0)
            g_string_append(text, LINE_SEPARATOR);
    }
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    pango_layout_set_text(layout, g_strdelimit(text->str, "\n", ' '), (int)text->len);
    pango_layout_set_attributes(layout, attributes);
    GPtrArray *shaped = g_ptr_array_new_with_free_func((GDestroyNotify)text_line_free);
    const GSList *link = pango_layout_get_lines_readonly(layout);
    for (guint i = 0; i < count; i++, link = link->next)
        g_ptr_array_add(shaped, copy_line(link->data, lines[i]));
    return shaped;
}
