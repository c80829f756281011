/* Web pages. Each is one self-contained file with no scripts, and is also well-formed XML. It is
 * styled by templates/web/page.css, in the colours of the theme.
 *
 * Generated ids contain a full stop and ids taken from a text never do, so they cannot collide. */
#pragma once

#include "draw/figure.h"

/* Appends text, escaped for use in an element or a quoted attribute. */
void html_text(GString *out, const char *text);

/* Appends markup in which each "%s" stands for a text, escaped, and each "%d" for an int. */
void html_write(GString *out, const char *markup, ...) G_GNUC_PRINTF(2, 3);

/* The URL, percent-encoded. NULL unless it is relative, http, https or mailto. Caller frees. */
char *html_address(const char *address);

/* Drawings as inline SVG. An outline is written once for the whole page, however many figures use
 * it and wherever they put it (html_drawings.c). */
typedef struct HtmlDrawings HtmlDrawings;

HtmlDrawings *html_drawings_new(void);
void html_drawings_free(HtmlDrawings *drawings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HtmlDrawings, html_drawings_free)

/* The pitch, in millimetres, to draw boards at. Using one lets figures share their pieces. */
#define HTML_CELL 10.0

/* Appends the figure's box as an image with this name and description. */
void html_drawings_add(HtmlDrawings *drawings, GString *out, const Figure *figure, const char *name,
                       const char *description);
void html_drawings_write_shared(const HtmlDrawings *drawings, GString *out);

typedef struct {
    const char *title;
    const char *summary, *author; /* each may be NULL */
    const Language *language;
    const Theme *theme;
    const char *style; /* the name of a second style sheet in templates/web/ */
    Size paper;        /* for printing, in millimetres; if zeroed, the browser chooses */
} HtmlHead;

/* The whole file. */
GBytes *html_page(const HtmlHead *head, const GString *body, const HtmlDrawings *drawings,
                  Report *report);
