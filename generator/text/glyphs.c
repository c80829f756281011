#include "text/glyphs.h"

#include <pango/pangocairo.h>

GArray *text_line_glyphs(const TextLine *line) {
    GArray *glyphs = g_array_new(FALSE, FALSE, sizeof(PlacedGlyph));
    double x = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
            Point at = {x + info->geometry.x_offset, info->geometry.y_offset};
            PlacedGlyph placed = {run->item->analysis.font, info->glyph,
                                  point_scale(at, 1 / UNITS_PER_EM)};
            if (info->glyph != PANGO_GLYPH_EMPTY && placed.font)
                g_array_append_val(glyphs, placed);
            x += info->geometry.width;
        }
    }
    return glyphs;
}

Box text_line_ink(const TextLine *line) {
    g_autoptr(GArray) glyphs = text_line_glyphs(line);
    Box box = BOX_EMPTY;
    for (guint i = 0; i < glyphs->len; i++) {
        const PlacedGlyph *glyph = &g_array_index(glyphs, PlacedGlyph, i);
        PangoRectangle ink;
        pango_font_get_glyph_extents(glyph->font, glyph->glyph, &ink, NULL);
        Box own = {ink.x, ink.y, ink.x + ink.width, ink.y + ink.height};
        if (box_has_area(own))
            box = box_union(box, box_shift(box_scale(own, 1 / UNITS_PER_EM), glyph->at));
    }
    return box_has_area(box) ? box : box_at((Point){0, 0});
}

static Point in_ems(const cairo_path_data_t *data) {
    return (Point){data->point.x / FONT_EM, data->point.y / FONT_EM};
}

Path *glyph_outline(const PlacedGlyph *glyph) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cairo = cairo_create(surface);
    PangoGlyphInfo info = {.glyph = glyph->glyph, .geometry.width = FONT_EM * PANGO_SCALE / 2};
    int cluster = 0;
    pango_cairo_glyph_string_path(
        cairo, glyph->font,
        &(PangoGlyphString){.num_glyphs = 1, .glyphs = &info, .log_clusters = &cluster});
    cairo_path_t *traced = cairo_copy_path(cairo);
    Path *path = path_new();
    for (int i = 0; i < traced->num_data; i += traced->data[i].header.length) {
        const cairo_path_data_t *data = &traced->data[i];
        if (data->header.type == CAIRO_PATH_CURVE_TO)
            path_curve(path, in_ems(data + 1), in_ems(data + 2), in_ems(data + 3));
        else if (data->header.type == CAIRO_PATH_LINE_TO)
            path_line(path, in_ems(data + 1));
        else if (data->header.type == CAIRO_PATH_CLOSE_PATH)
            path_close(path);
        else if (i + 2 < traced->num_data && data[2].header.type != CAIRO_PATH_MOVE_TO)
            path_move(path, in_ems(data + 1));
    }
    cairo_path_destroy(traced);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return path;
}
