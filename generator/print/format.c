#include "print/format.h"

#include "base/length.h"
#include "base/words.h"

const Format format_html = {.name = "html"};
const Format format_text = {.name = "txt"};

static const Format *const formats[] = {&format_pdf, &format_svg, &format_png, &format_html,
                                        &format_text};

const Format *format_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_ascii_strcasecmp(name, formats[i]->name) == 0)
            return formats[i];
    }
    return g_ascii_strcasecmp(name, "text") == 0 ? &format_text : NULL;
}

const Format *format_read(Phrase name, Report *report) {
    const char *names[G_N_ELEMENTS(formats) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        names[i] = formats[i]->name;
    const Format *format = format_find(name.text);
    if (!format)
        report_unknown(report, "format", name, names);
    return format;
}

static const char *limit_passed(const Format *format, const Printing *printing) {
    if (printing->pages->len > LIMIT_PAGES)
        return "2,000 pages";
    for (guint i = 0; i < printing->pages->len; i++) {
        Box page = box_of_size(page_size(pages_at(printing->pages, i)));
        Box image = box_scale(page, format->image ? printing->dpi / MM_PER_INCH : 0);
        if (fmax(page.right, page.bottom) > LIMIT_PAGE_MM + 1e-9)
            return "5,080 mm a page side";
        if (round(fmax(image.right, image.bottom)) > LIMIT_IMAGE_SIDE)
            return "32,767 pixels a side";
        if (image.right * image.bottom > LIMIT_IMAGE_PIXELS)
            return "200 million pixels an image";
    }
    return NULL;
}

GBytes *format_render(const Format *format, const Printing *printing, Span blame) {
    Report *report = printing->report;
    const char *limit = limit_passed(format, printing);
    if (limit) {
        report_error(report, blame, "this would be over the limit of %s", limit);
        report_hint(report, "Ask for a smaller size%s.", format->image ? " or a lower --dpi" : "");
        return NULL;
    }
    if (printing->pages->len > 1 && !format->many_pages) {
        report_error(report, blame, "one %s file cannot hold %u pages", format->name,
                     printing->pages->len);
        report_hint(report,
                    "Write a PDF, put a board on one page with --paper fit, or give -o DIR/ "
                    "with --format %s for a file a page.",
                    format->name);
        return NULL;
    }
    g_autoptr(GString) bytes = g_string_new("");
    cairo_status_t status = format->write(printing, bytes);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    report_add(report, STATUS_FILE, blame, "the %s could not be made: %s", format->name,
               cairo_status_to_string(status));
    return NULL;
}

cairo_status_t format_append(void *bytes, const unsigned char *data, unsigned length) {
    g_string_append_len(bytes, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_status_t format_paint_page(cairo_surface_t *surface, const Page *page, double scale,
                                 bool white_ground) {
    cairo_t *cairo = cairo_create(surface);
    if (white_ground) {
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_paint(cairo);
    }
    cairo_scale(cairo, scale * page->stretch.x, scale * page->stretch.y);
    if (page->figure)
        paint_figure(cairo, page->figure);
    cairo_show_page(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return status;
}

cairo_status_t format_finish(cairo_surface_t *surface, cairo_status_t earlier) {
    cairo_surface_finish(surface);
    cairo_status_t status = earlier ? earlier : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}
