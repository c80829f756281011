/* What the files that write an article as a web page share. */
#pragma once

#include "html/html_article.h"

/* Where a link within the page leads. */
typedef struct {
    char *id;
    int number; /* of a figure; otherwise 0 */
} HtmlPlace;

typedef struct {
    GString *out;
    const Article *article;
    const GArray *figures; /* HtmlFigure */
    guint next_figure;
    int figures_numbered;
    bool needs_page_width; /* in print, the figures being written are too wide for a column */
    GHashTable *places;    /* HtmlPlace by Block, for each that has a name; owns them */
    GHashTable *named;     /* the same by name, in lower case */
    int *note_references;  /* for each footnote, how often the text has referred to it so far */
    HtmlDrawings *drawings;
    const Palette *palette;
    Report *report;
} HtmlWriter;

/* html_inlines.c */
void html_find_places(HtmlWriter *writer);
void html_write_inlines(HtmlWriter *writer, const Block *block, const GArray *inlines);
void html_write_notes(HtmlWriter *writer);

/* html_figures.c */
static inline bool html_is_figure(const Block *block) {
    return block->kind == BLOCK_DIAGRAM || block->kind == BLOCK_BOARD ||
           block->kind == BLOCK_PICTURE;
}

/* The figure at `index` if it comes from this block; otherwise NULL. */
const HtmlFigure *html_figure_of(const HtmlWriter *writer, guint index, const Block *block);

/* Writes the figures of this block and of any beside it. Returns the number of blocks used. */
guint html_write_figures(HtmlWriter *writer, guint first_block);
