#include <cairo-svg.h>

#include "print/format.h"

/* cairo relabels the unit without converting, so the surface is sized in millimetres. */
static cairo_status_t write_svg(const Printing *printing, GString *bytes) {
    const Figure *page = printing->pages->pdata[0];
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        format_append, bytes, page->box.right, page->box.bottom);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_MM);
    return format_finish(surface, format_paint_page(surface, page, 1, false));
}

const Format format_svg = {.name = "svg", .write = write_svg};
