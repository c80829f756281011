/* The pages' anchors (figure.h) as PDF objects: live links, named places and bookmarks.
 * They are written here because cairo's own tags lose links that lead forward. */
#pragma once

#include "typeset/page.h"

typedef struct {
    unsigned first;     /* the number of the first new object */
    GPtrArray *objects; /* GString: what each one holds */
    GPtrArray *annots;  /* GString: for each page, the keys that it gains */
    GString *catalogue; /* likewise */
} PdfLinks;

/* `numbers` holds each page's object. A link stays within its own copy, and only the first copy has
 * names and bookmarks. Of two places with one name the first counts. */
PdfLinks pdf_links_write(const GArray *pages, const unsigned *numbers, unsigned first);
void pdf_links_clear(PdfLinks *links);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PdfLinks, pdf_links_clear)

/* Appends a box of a page's figure as a PDF rectangle. */
void pdf_append_box(GString *out, const Page *page, Box box);

/* Appends any bytes as a PDF string. */
void pdf_append_string(GString *out, const char *bytes);
