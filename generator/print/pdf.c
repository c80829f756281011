#include <cairo-pdf.h>

#include "base/length.h"
#include "print/pdf_update.h"

static void describe(cairo_surface_t *surface, cairo_pdf_metadata_t key, const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    if (valid)
        cairo_pdf_surface_set_metadata(surface, key, valid);
}

static cairo_status_t write_pdf(const Printing *printing, GString *bytes) {
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(format_append, bytes, 1, 1);
    /* PDF 1.5 spells ligatures out for searching, but from 1.17 on cairo also packs its objects
     * into streams, where pdf_update() cannot reach. */
    bool packs_objects = cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 0);
    cairo_pdf_surface_restrict_to_version(surface, packs_objects ? CAIRO_PDF_VERSION_1_4
                                                                 : CAIRO_PDF_VERSION_1_5);
    describe(surface, CAIRO_PDF_METADATA_TITLE, printing->title);
    describe(surface, CAIRO_PDF_METADATA_AUTHOR, printing->author);
    describe(surface, CAIRO_PDF_METADATA_SUBJECT, printing->subject);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "boardpress");
    /* An empty date is left out, which keeps runs identical. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (guint i = 0; i < printing->pages->len && !status; i++) {
        const Page *page = pages_at(printing->pages, i);
        report_set_progress(printing->report,
                            (Progress){"writing page", (int)i + 1, (int)printing->pages->len});
        cairo_pdf_surface_set_size(surface, page_size(page).width / MM_PER_POINT,
                                   page_size(page).height / MM_PER_POINT);
        status = format_paint_page(surface, page, 1 / MM_PER_POINT, false);
    }
    status = format_finish(surface, status);
    return status || pdf_update(bytes, printing) ? status : CAIRO_STATUS_WRITE_ERROR;
}

const Format format_pdf = {.name = "pdf", .many_pages = true, .write = write_pdf};
