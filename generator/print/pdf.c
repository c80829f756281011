#include <cairo-pdf.h>
#include <string.h>

#include "base/length.h"
#include "print/format.h"

/* Compressed streams hold NULs, so the string functions cannot search a PDF. */
static const char *find_last(const GString *pdf, const char *text) {
    size_t length = strlen(text);
    for (size_t end = pdf->len; end >= length; end--) {
        if (memcmp(pdf->str + end - length, text, length) == 0)
            return pdf->str + end - length;
    }
    return NULL;
}

/* cairo cannot ask viewers to print at actual size, so an incremental update restates the
 * catalogue. */
static bool forbid_scaling(GString *pdf) {
    const char *trailer = find_last(pdf, "trailer\n<<");
    const char *trailer_end = trailer ? strstr(trailer, ">>\nstartxref\n") : NULL;
    const char *root = trailer ? strstr(trailer, "/Root ") : NULL;
    const char *catalogue = find_last(pdf, "<< /Type /Catalog");
    const char *catalogue_end = catalogue ? strstr(catalogue, ">>\nendobj") : NULL;
    if (!trailer_end || !root || !catalogue_end)
        return false;
    unsigned object = (unsigned)g_ascii_strtoull(root + strlen("/Root "), NULL, 10);
    unsigned long long previous =
        g_ascii_strtoull(trailer_end + strlen(">>\nstartxref\n"), NULL, 10);
    g_autofree char *restated = g_strdup_printf(
        "%u 0 obj\n%.*s   /ViewerPreferences << /PrintScaling /None >>\n>>\nendobj\n", object,
        (int)(catalogue_end - catalogue), catalogue);
    g_autofree char *entries = g_strndup(trailer, trailer_end - trailer);
    size_t offset = pdf->len;
    g_string_append_printf(pdf,
                           "%sxref\n0 1\n0000000000 65535 f \n%u 1\n%010zu 00000 n \n%s   /Prev "
                           "%llu\n>>\nstartxref\n%zu\n%%%%EOF\n",
                           restated, object, offset, entries, previous, offset + strlen(restated));
    return true;
}

static cairo_status_t write_pdf(const Printing *printing, GString *bytes) {
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(format_append, bytes, 1, 1);
    /* PDF 1.5 spells ligatures out for searching, but from 1.17 on cairo also packs its objects
     * into streams, where forbid_scaling() cannot reach. */
    bool packs_objects = cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 0);
    cairo_pdf_surface_restrict_to_version(surface, packs_objects ? CAIRO_PDF_VERSION_1_4
                                                                 : CAIRO_PDF_VERSION_1_5);
    g_autofree char *title = g_utf8_make_valid(printing->title, -1);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "boardpress");
    /* An empty date is left out, which keeps runs identical. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (guint i = 0; i < printing->pages->len && !status; i++) {
        const Figure *page = printing->pages->pdata[i];
        cairo_pdf_surface_set_size(surface, page->box.right / MM_PER_POINT,
                                   page->box.bottom / MM_PER_POINT);
        status = format_paint_page(surface, page, 1 / MM_PER_POINT, false);
    }
    status = format_finish(surface, status);
    return status || forbid_scaling(bytes) ? status : CAIRO_STATUS_WRITE_ERROR;
}

const Format format_pdf = {.name = "pdf", .many_pages = true, .write = write_pdf};
