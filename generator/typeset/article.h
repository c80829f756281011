/* Sets a rules text or article as pages: a title, columns of text, numbered figures and footers. */
#pragma once

#include "document/markdown.h"
#include "draw/diagram.h"
#include "options/paper.h"
#include "options/scale.h"
#include "typeset/columns.h"
#include "typeset/heading.h"

/* A checked diagram. */
typedef struct {
    Diagram diagram;
    const char *name, *caption; /* each may be NULL */
    Scale scale;                /* zeroed, the column decides */
    const Block *block;         /* that it comes from; a strip's diagrams share one. May be NULL */
} Illustration;

/* The checked moves of a `moves` block, numbered and ready to print. */
typedef struct {
    const Block *block;
    const char *text;
} Score;

typedef struct {
    char *label, *value;
} Fact;

/* Where an article stands in a book. Zeroed, it stands alone. */
typedef struct {
    int pages_before;
    const char *chapter;      /* for the running head of left-hand pages */
    const char *place_prefix; /* names its title, and begins the names of its other places */
    int bookmarks_above;      /* the levels of bookmark that its title lies under */
} BookContext;

typedef struct {
    const Document *document;
    GArray *illustrations; /* Illustration, in order */
    GArray *scores;        /* Score, in order */
    Heading heading;
    const char *summary;  /* under the title, or NULL */
    GArray *facts;        /* Fact, in a band under the title; may be empty */
    bool title_from_text; /* the first block is the heading that gave the title */
    int columns;          /* 1 or 2; 0 leaves it to the paper */
    Paper paper;
    BookContext in_book;
} Article;

/* Its pages. Each has a place (figure.h) for every heading and named diagram on it, and for the
 * n-th `board` block one named "board:n". NULL, with errors, if the text holds something that
 * cannot be set or the paper is too small. */
GPtrArray *article_set(const Article *article, const Palette *palette, Report *report);

/* For pages that stand among articles: their frame under no title and the size of their text,
 * whether that is room enough (with an error if not), and their running heads. */
PageFrame article_frame(Paper paper, double *text_size);
bool article_has_room(Paper paper, Report *report);
void article_add_running_heads(GPtrArray *pages, const Article *article, const PageFrame *frame,
                               const Palette *palette);

/* Reports a block that can be set neither on paper nor on the web. */
void article_report_unsupported(const Block *block, Report *report);

/* A diagram with its caption centred under it, in a figure `width` wide (galley_figures.c).
 * `number` is 0 for a figure that has none. */
Figure *article_set_illustration(const Illustration *illustration, int number, double cell,
                                 double width, double caption_size, const Palette *palette);
