/* A PDF's links and bookmarks as qpdf reads them, with the words that poppler finds under each.
 * Pages count from 1, and lengths are points from the top left. */
#pragma once

#include "support/cli_json.h"

typedef struct {
    int page;
    double left, top, right, bottom;
    int target;    /* a page, or 0 */
    double height; /* on that page, which the viewer scrolls to */
    char *address; /* or NULL */
    char *words;   /* under it, with spaces between */
} PdfLink;

/* A GArray of PdfLink, in order of their pages. */
GArray *pdf_links(const char *path);

/* A line for each bookmark, with two spaces for each above it: "  Agon=6". Caller frees. */
char *pdf_bookmarks(const char *path);

/* The text of every page, in the order of writing, with single spaces between words and divided
 * ones made whole. The first string is empty. Free with g_strfreev(). */
char **pdf_pages_text(const char *path);
