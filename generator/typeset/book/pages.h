/* The pages that make games into a book. In millimetres.
 *
 * A page number that is not known yet is set as a reference to a place (figure.h), and filled in
 * from the finished pages, so that it cannot disagree with the link on it. */
#pragma once

#include "typeset/article.h"

typedef struct {
    Paper paper; /* of the text */
    const Palette *palette;
    Report *report;
    GArray *references; /* those still to be filled in */
} BookDesign;

/* A game, as the cover and the chapters show it. */
typedef struct {
    Diagram start;
    const char *place;
} Preview;

/* Where the first page of a part stands, and what it is called. */
typedef struct {
    const char *title;
    const char *above; /* small words over the title, or NULL */
    const char *place;
    int pages_before;
} BookPart;

/* ---- pages.c */

BookDesign book_design_begin(Paper paper, const Palette *palette, Report *report);
void book_design_end(BookDesign *design);

/* Prints the number of the place's page at `at`, later; with `worded`, as "page 7". The figure must
 * last until then. */
void book_refer(const BookDesign *design, Figure *figure, const char *place, Point at, Align align,
                Lettering lettering, bool worded);

/* `folios` gives a page number for each place's name. */
void book_fill_references(const BookDesign *design, GHashTable *folios);

void book_link(Figure *figure, Box box, const char *place);

/* A part's pages while they are being filled. They have the margins and heads of an article. */
typedef struct {
    BookPart part;
    PageFrame frame;
    double text_size;
    Figure *head;
    GArray *items;     /* ColumnItem, as wide as the frame's columns */
    double last_share; /* how full the last page is, once it is finished */
} BookFlow;

/* There are as many columns as fit, each at least `narrowest` ems wide; for 0, one. */
BookFlow book_flow_begin(const BookDesign *design, BookPart part, double narrowest);

/* Adds an article's text in one centred column. Returns its height. */
double book_flow_add_text(BookFlow *flow, const Article *article, const BookDesign *design);
GPtrArray *book_flow_finish(BookFlow *flow, const BookDesign *design);

/* A number for a sheet that is full to its margins, in the top one. */
void book_add_folio(Figure *page, int folio, double margin, const Palette *palette);

/* The drawing, as large as fits, in the middle of `room`. */
void book_add_preview(Figure *figure, const Preview *preview, Box room, const Palette *palette);

/* ---- cover.c */

typedef struct {
    const char *title, *subtitle;
    const Preview *previews;
    guint count; /* at least one */
} BookFront;

Figure *book_set_cover(const BookFront *front, const BookDesign *design);
Figure *book_set_title_page(const BookFront *front, const Article *imprint,
                            const BookDesign *design);

/* ---- contents.c */

enum { CONTENTS_PAGE, CONTENTS_BOARD, CONTENTS_PIECES, CONTENTS_COLUMNS };

typedef struct {
    const char *title;
    const char *number, *note; /* before and after it; each may be NULL */
    bool major;
    const char *places[CONTENTS_COLUMNS]; /* all but the first may be NULL */
} ContentsLine;

GPtrArray *book_set_contents(BookPart part, const GArray *lines, const BookDesign *design);

/* ---- chapter.c */

/* The opening, unless it is NULL, and then the chapter's games. */
GPtrArray *book_set_chapter(BookPart part, const Article *opening, const Preview *previews,
                            guint count, const BookDesign *design);
