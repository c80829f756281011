#include "print/paint.h"

#include <pango/pangocairo.h>

static void set_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgba(
        cairo, colour_channel(colour, CHANNEL_RED), colour_channel(colour, CHANNEL_GREEN),
        colour_channel(colour, CHANNEL_BLUE), colour_channel(colour, CHANNEL_ALPHA));
}

static void follow(cairo_t *cairo, const Path *path) {
    const PathStep *steps = (const PathStep *)path->steps->data;
    for (guint i = 0; i < path->steps->len; i++) {
        Point to = steps[i].to;
        if (steps[i].verb == PATH_MOVE)
            cairo_move_to(cairo, to.x, to.y);
        else if (steps[i].verb == PATH_LINE)
            cairo_line_to(cairo, to.x, to.y);
        else if (steps[i].verb == PATH_CURVE)
            cairo_curve_to(cairo, steps[i - 2].to.x, steps[i - 2].to.y, steps[i - 1].to.x,
                           steps[i - 1].to.y, to.x, to.y);
        else if (steps[i].verb == PATH_CLOSE)
            cairo_close_path(cairo);
    }
}

static void paint_path(cairo_t *cairo, const Path *path, Ink ink) {
    follow(cairo, path);
    if (ink.fill) {
        set_colour(cairo, ink.fill);
        cairo_fill_preserve(cairo);
    }
    if (ink.stroke) {
        set_colour(cairo, ink.stroke);
        cairo_set_line_width(cairo, ink.width);
        cairo_set_line_cap(cairo, ink.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        cairo_set_line_join(cairo, ink.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo_set_dash(cairo, (double[]){ink_drawn(ink), ink_skipped(ink)}, ink.dash > 0 ? 2 : 0,
                       0);
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
}

static void paint_text(cairo_t *cairo, const Shape *shape) {
    set_colour(cairo, shape->ink.fill);
    cairo_scale(cairo, shape->size / FONT_EM, shape->size / FONT_EM);
    double x = 0;
    for (const GSList *link = shape->text->runs; link; link = link->next) {
        PangoGlyphItem *run = link->data;
        cairo_move_to(cairo, x, 0);
        pango_cairo_show_glyph_item(cairo, shape->text->text, run);
        x += (double)pango_glyph_string_get_width(run->glyphs) / PANGO_SCALE;
    }
    cairo_new_path(cairo);
}

/* A shared figure, recorded so that a PDF holds it once. */
typedef struct {
    const Figure *figure;
    cairo_surface_t *surface;
    double scale; /* the page's, since cairo rounds to fixed parts of a unit */
} Recording;

/* cairo 1.16's PDF writer never frees a recording that has no bounds. Ink may pass a figure's box.
 */
static cairo_surface_t *recording_new(const Figure *figure, double scale) {
    Box box = box_scale(figure->box, scale);
    box = box_grow(box, 0.1 * fmax(box_width(box), box_height(box)) + 1);
    cairo_rectangle_t bounds = {floor(box.left), floor(box.top), ceil(box_width(box)),
                                ceil(box_height(box))};
    return cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds);
}

static void paint_shared(cairo_t *cairo, const Figure *figure, Recording *last) {
    if (last->figure != figure) {
        Point unit = {1, 0};
        cairo_user_to_device_distance(cairo, &unit.x, &unit.y);
        cairo_surface_destroy(last->surface);
        *last = (Recording){figure, recording_new(figure, point_length(unit)), point_length(unit)};
        cairo_t *recorder = cairo_create(last->surface);
        cairo_scale(recorder, last->scale, last->scale);
        paint_figure(recorder, figure);
        cairo_destroy(recorder);
    }
    cairo_scale(cairo, 1 / last->scale, 1 / last->scale);
    cairo_set_source_surface(cairo, last->surface, 0, 0);
    cairo_paint(cairo);
}

void paint_figure(cairo_t *cairo, const Figure *figure) {
    bool reuses = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF;
    Recording last = {0};
    if (figure->clip) {
        follow(cairo, figure->clip);
        cairo_clip(cairo);
    }
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        if (shape->path) {
            paint_path(cairo, shape->path, shape->ink);
            continue;
        }
        cairo_save(cairo);
        cairo_translate(cairo, shape->at.x, shape->at.y);
        if (shape->turn != 0)
            cairo_rotate(cairo, shape->turn);
        if (shape->text)
            paint_text(cairo, shape);
        else if (shape->artwork)
            artwork_paint(shape->artwork, cairo, shape->size);
        else if (reuses && shape->figure->extra_owners > 0)
            paint_shared(cairo, shape->figure, &last);
        else
            paint_figure(cairo, shape->figure);
        cairo_restore(cairo);
    }
    cairo_surface_destroy(last.surface);
}
