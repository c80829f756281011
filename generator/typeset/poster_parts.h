/* What the files that set a poster share. In millimetres. */
#pragma once

#include "typeset/poster.h"

/* A sheet one way up, and what it is set with. */
typedef struct {
    const Poster *poster;
    const Palette *palette;
    Report *report;
    Size size;
    bool sideways;
    bool strip_at_side; /* the counters are at the right, not the foot */
    double scale;       /* of type and spaces: 1 on A4 */
    double surround;    /* in pitches: the room kept round the board for its own frame */
} PosterFrame;

/* Copies of the article's illustrations, made ready for narrow columns: they lose their own size,
 * and ask for one at which their type is legible. `owned` gets memory that they point to
 * (poster_diagrams.c). */
GArray *poster_adapt_illustrations(const Poster *poster, GPtrArray *owned, const Palette *palette);

/* The size of the smallest type in a figure; infinite if it has none (poster_diagrams.c). */
double poster_smallest_type(const Figure *figure);

/* The title, with the summary under it (poster_words.c). */
Figure *poster_set_head(const PosterFrame *frame, double width);

/* The players, the equipment and the origin, between two rules. */
Figure *poster_set_facts(const PosterFrame *frame, double width);

typedef struct {
    double size; /* of the type */
    int groups;  /* of diagrams, at most: see short_rules_new() */
} RulesStyle;

/* The short rules in balanced columns from the top left of `columns.area`, in a figure whose box
 * ends under the longest. NULL, with no error, if they do not fit. */
Figure *poster_set_rules(const PosterFrame *frame, RulesStyle style, PageFrame columns);

/* The counters for a pitch, along an edge of `length`. The depth is infinite if not even one fits
 * (poster_strip.c). */
double poster_strip_depth(const PosterFrame *frame, double cell, double length);
Figure *poster_set_strip(const PosterFrame *frame, double cell, double length);
