/* Pours lines and figures into columns and pages. In millimetres. */
#pragma once

#include "draw/figure.h"

/* One line, or one row of figures, as wide as a column. */
typedef struct {
    Figure *figure;
    double space_above, space_below; /* neighbours take the larger; none at a column's ends */
    bool keep_with_next;
    bool opens_section;  /* it waits for earlier floats, unless that would leave a large hole */
    bool floats;         /* if it does not fit, it opens the next column and the text goes on */
    bool follows_floats; /* it waits for earlier floats, whatever hole that leaves */
    Figure *compact;     /* a float's smaller form, for a column that has no room for it; or NULL */
    Figure *notes;       /* for the foot of its column, or NULL */
    Figure
        *repeated_head; /* goes above it if it opens a column, as a table's heading does; or NULL */
} ColumnItem;

/* Whether a paragraph's line stays with the next, so that none is alone at either end of a column.
 */
static inline bool line_keeps_with_next(guint line, guint lines) {
    return line + 1 < lines && (line == 0 || line + 2 == lines);
}

typedef struct {
    Size page;
    Box area;
    double first_top, first_bottom; /* of the columns on the first page, which has the title */
    int column_count;
    double column_width, gutter;
    Colour rule; /* above footnotes */
} PageFrame;

/* Takes the slabs' figures, and returns at least one page. The last page's columns are balanced,
 * and `last_share` is how full it is, from 0 to 1. */
GPtrArray *columns_paginate(GArray *items, const PageFrame *frame, double *last_share);
