/* What the files that divide a board share. */
#pragma once

#include "tiling/tiles.h"

typedef enum { AXIS_X, AXIS_Y } Axis;

/* In pitches. */
struct Tiler {
    const BoardView *view;
    const Board *board;
    Paper paper;
    Box extent;

    GArray *edges; /* Segment: round all that is printed, clockwise */
    GArray
        *gaps[2]; /* double, ascending, by Axis: where straight seams may go; NULL for anywhere */

    Box *boxes;       /* where seams follow cells: each cell with its labels; otherwise NULL */
    GArray *order[2]; /* Cell, by Axis: as their boxes begin */
};

/* One way to lay the sheets. The search works as if bands were rows: for columns, x and y swap. */
typedef struct {
    const Tiler *tiler;
    double cell;
    bool columns;
    Size room;           /* within the margins, swapped likewise */
    double half_overlap; /* half of the overlap */
    double overhang;     /* of ink past the edges */
} SheetLayout;

static inline Point layout_point(const SheetLayout *layout, Point point) {
    return layout->columns ? (Point){point.y, point.x} : point;
}

static inline Box layout_box(const SheetLayout *layout, Box box) {
    return layout->columns ? (Box){box.top, box.left, box.bottom, box.right} : box;
}

/* Each returns its least count. Unless `tiles` is NULL, it appends that many, with their band,
 * place, core and window, and with their own cells if seams follow those. */
int tiles_lay_straight(const SheetLayout *layout, GArray *tiles);
int tiles_lay_by_cells(const SheetLayout *layout, GArray *tiles);

/* Fill in their parts of a new tiler. */
void tiles_prepare_straight(Tiler *tiler);
void tiles_prepare_by_cells(Tiler *tiler);

/* Finds the joins between a plan's tiles, and what shows on each (tiles_joins.c, tiles_contents.c).
 */
void tiles_find_joins(TilePlan *plan, const SheetLayout *layout);
void tiles_find_contents(TilePlan *plan, const SheetLayout *layout);
