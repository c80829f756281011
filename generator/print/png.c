#include <zlib.h>

#include "base/length.h"
#include "print/format.h"

enum { AFTER_HEADER_CHUNK = 33 };

static void append_number(GString *chunk, guint32 number) {
    guint32 big_endian = GUINT32_TO_BE(number);
    g_string_append_len(chunk, (const char *)&big_endian, sizeof big_endian);
}

/* cairo leaves out the pHYs chunk, without which an image has no true size. */
static void record_resolution(GString *png, double dpi) {
    guint32 per_metre = (guint32)lround(dpi * 1000 / MM_PER_INCH);
    g_autoptr(GString) chunk = g_string_new("");
    append_number(chunk, 9);
    g_string_append(chunk, "pHYs");
    append_number(chunk, per_metre);
    append_number(chunk, per_metre);
    g_string_append_c(chunk, 1);
    append_number(chunk, (guint32)crc32(0, (const Bytef *)chunk->str + 4, (uInt)chunk->len - 4));
    g_string_insert_len(png, AFTER_HEADER_CHUNK, chunk->str, (gssize)chunk->len);
}

static cairo_status_t write_png(const Printing *printing, GString *bytes) {
    const Page *page = pages_at(printing->pages, 0);
    Size size = page_size(page);
    report_set_progress(printing->report, (Progress){.doing = "making the image"});
    double scale = printing->dpi / MM_PER_INCH;
    cairo_surface_t *surface = cairo_image_surface_create(
        page->clear ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
        (int)MAX(1, lround(size.width * scale)), (int)MAX(1, lround(size.height * scale)));
    cairo_status_t status = format_paint_page(surface, page, scale, !page->clear);
    status = format_finish(
        surface,
        status ? status : cairo_surface_write_to_png_stream(surface, format_append, bytes));
    if (!status)
        record_resolution(bytes, printing->dpi);
    return status;
}

const Format format_png = {.name = "png", .image = true, .write = write_png};
