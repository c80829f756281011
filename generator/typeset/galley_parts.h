/* What the files that fill a galley share. In millimetres. */
#pragma once

#include "typeset/galley.h"
#include "typeset/paragraph.h"

typedef struct {
    const Article *article;
    const Palette *palette;
    Size column; /* the shortest that there is */
    Measure body;
    GArray *items;
    GHashTable *figure_numbers; /* by a diagram's name, in lower case */
    guint next_illustration, next_score, figures, boards;
    Figure **notes; /* each set and not yet placed, or NULL */
    Report *report;
} Galley;

/* Takes its figures. It gets the footnotes that it is the first to refer to. One taller than a
 * column is an error at the block. */
void galley_add(Galley *galley, const Block *block, ColumnItem item);

/* A name for a place in this article. Caller frees. */
char *galley_place(const Galley *galley, const char *name);

/* galley_inlines.c */
StyledText *galley_style(const Galley *galley, const GArray *inlines, unsigned base);

/* Adds the diagrams of the blocks from `first` on that have nothing else between them, in rows.
 * Returns how many blocks it took (galley_figures.c). */
guint galley_add_diagrams(Galley *galley, guint first, bool floats);
void galley_add_picture(Galley *galley, const Block *block, bool floats);
void galley_number_figures(Galley *galley);

/* galley_table.c */
void galley_add_table(Galley *galley, const Block *block);

/* Sets every footnote. If one is too long for the foot of a column, all wait for the end, where
 * galley_finish_notes() adds any that have no place yet (galley_notes.c). */
void galley_begin_notes(Galley *galley);
Figure *galley_take_notes(Galley *galley, const Figure *referring);
void galley_finish_notes(Galley *galley);
