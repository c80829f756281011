/* Styled text into runs of glyphs. A PangoLayout would do this too, but it also looks for line
 * breaks and loads every glyph's outline to measure its ink, which doubles the time. */
#include <string.h>

#include "text/fonts_private.h"

static const int SMALL_CAPS_SPACING = (int)(0.05 * UNITS_PER_EM);

static void add(PangoAttrList *list, PangoAttribute *attribute, guint start, guint end) {
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

static void add_face(PangoAttrList *faces, const Typeface *typeface, unsigned style, guint start,
                     guint end) {
    if (style & TEXT_ITALIC)
        add(faces, pango_attr_style_new(PANGO_STYLE_ITALIC), start, end);
    if (style & TEXT_BOLD)
        add(faces, pango_attr_weight_new(PANGO_WEIGHT_BOLD), start, end);
    if (style & (TEXT_MONO | TEXT_SANS))
        add(faces, pango_attr_family_new(typeface_family(typeface, style)), start, end);
    /* This gives them runs of their own, with no ligatures. space_letters() adds the space. */
    if (style & TEXT_SMALL_CAPS)
        add(faces, pango_attr_letter_spacing_new(SMALL_CAPS_SPACING), start, end);
}

static void add_features(PangoAttrList *features, unsigned style, guint start, guint end) {
    const char *names = style & TEXT_SMALL_CAPS    ? "smcp,onum,pnum,-liga"
                        : style & TEXT_OLD_FIGURES ? "onum,pnum"
                        : style & TEXT_MONO        ? "-liga"
                                                   : NULL;
    if (names)
        add(features, pango_attr_font_features_new(names), start, end);
}

/* Libertine files these under private code points, which spoil text that is copied from a PDF. */
static void forbid_private_ligatures(PangoAttrList *features, const char *text) {
    static const char *const pairs[] = {"Th", "Qu", "tt", "ft", "fb", "fh", "fj", "fk"};
    for (guint at = 0; text[at]; at++) {
        for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
            if (text[at] == pairs[i][0] && text[at + 1] == pairs[i][1])
                add(features, pango_attr_font_features_new("-liga"), at, at + 2);
        }
    }
}

/* Half goes on each side of a letter, but none at the ends of the line. */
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

static PangoDirection direction_of(const char *text) {
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* it has no successor in Pango */
        PangoDirection direction = pango_find_base_dir(text, -1);
    G_GNUC_END_IGNORE_DEPRECATIONS
    return direction == PANGO_DIRECTION_NEUTRAL ? PANGO_DIRECTION_LTR : direction;
}

/* PangoItems, left to right. Features are added afterwards, so that kerning goes on across them. */
static GList *itemize(const Fonts *fonts, PangoContext *context, const char *text,
                      const guint8 *styles) {
    g_autoptr(PangoAttrList) faces = pango_attr_list_new();
    g_autoptr(PangoAttrList) features = pango_attr_list_new();
    guint end = 0;
    for (guint start = 0; text[start]; start = end) {
        while (text[end] && styles[end] == styles[start])
            end++;
        add_face(faces, fonts->typeface, styles[start] & ~(fonts->family ? TEXT_SANS : 0), start,
                 end);
        add_features(features, styles[start], start, end);
    }
    forbid_private_ligatures(features, text);
    g_autoptr(GList) items =
        pango_itemize_with_base_dir(context, direction_of(text), text, 0, (int)end, faces, NULL);
    PangoAttrIterator *feature = pango_attr_list_get_iterator(features);
    for (const GList *item = items; item; item = item->next)
        pango_item_apply_attrs(item->data, feature);
    pango_attr_iterator_destroy(feature);
    return pango_reorder_items(items);
}

GSList *runs_shape(const Fonts *fonts, PangoContext *context, const char *text,
                   const guint8 *styles) {
    g_autoptr(GList) items = itemize(fonts, context, text, styles);
    int length = (int)strlen(text);
    GSList *runs = NULL;
    for (const GList *link = items; link; link = link->next) {
        PangoGlyphItem *run = g_slice_new0(PangoGlyphItem);
        run->item = link->data;
        run->glyphs = pango_glyph_string_new();
        pango_shape_item(run->item, text, length, NULL, run->glyphs, PANGO_SHAPE_NONE);
        if (styles[run->item->offset] & TEXT_SMALL_CAPS)
            space_letters(run->glyphs, !link->prev, !link->next);
        runs = g_slist_prepend(runs, run);
    }
    return g_slist_reverse(runs);
}
