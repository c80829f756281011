/* Pours lines and figures into columns and pages. In millimetres. */
#pragma once

#include "draw/figure.h"

/* One line, or one row of figures, as wide as a column. */
typedef struct {
    Figure *figure;
    double space_above, space_below; /* neighbours take the larger; none at a column's ends */
    bool keep_with_next;
    bool opens_section; /* it waits for earlier floats, unless that would leave a large hole */
    bool floats;        /* if it does not fit, it opens the next column and the text goes on */
} Slab;

typedef struct {
    Size page;
    Box area;
    double first_top; /* where the columns start on the first page, under the title */
    int column_count;
    double column_width, gutter;
} PageFrame;

/* Takes the slabs' figures, and returns at least one page. The last page's columns are balanced,
 * and `last_share` is how full it is, from 0 to 1. */
GPtrArray *columns_pour(GArray *slabs, const PageFrame *frame, double *last_share);
