/* What the files that fill a galley share. In millimetres. */
#pragma once

#include "typeset/galley.h"
#include "typeset/paragraph.h"

typedef struct {
    const Article *article;
    const Palette *palette;
    Size column; /* the size of the shortest column */
    Measure body;
    GArray *items;
    GHashTable *figure_numbers; /* by a diagram's name, in lower case */
    guint next_illustration, next_score, figures, boards;
    Figure **notes; /* footnotes not yet placed; NULL if they are all endnotes */
    Report *report;
} Galley;

/* Appends the item, taking ownership of its figures, and attaches the footnotes that it is the
 * first to refer to. Reports an error at `block` if the item is taller than a column. */
void galley_add(Galley *galley, const Block *block, ColumnItem item);

/* A name for a place in this article. Caller frees. */
char *galley_place(const Galley *galley, const char *name);

/* galley_inlines.c */
StyledText *galley_style(const Galley *galley, const GArray *inlines, unsigned base);

/* Adds the diagrams of consecutive diagram blocks from `first` on, in rows. Returns the number of
 * blocks used (galley_figures.c). */
guint galley_add_diagrams(Galley *galley, guint first, bool floats);
void galley_add_picture(Galley *galley, const Block *block, bool floats);
void galley_number_figures(Galley *galley);

/* galley_table.c */
void galley_add_table(Galley *galley, const Block *block);

/* Typesets every footnote. If any is too long for the foot of a column, all become endnotes.
 * galley_finish_notes() appends those not yet placed (galley_notes.c). */
void galley_begin_notes(Galley *galley);
Figure *galley_take_notes(Galley *galley, const Figure *referring);
void galley_finish_notes(Galley *galley);
