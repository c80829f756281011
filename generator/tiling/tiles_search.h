/* The search for a division into sheets, shared by the files behind tiles.h. */
#pragma once

#include "tiling/tiles.h"

typedef enum { AXIS_X, AXIS_Y } Axis;

/* In pitches. */
struct Tiler {
    const BoardView *view;
    const Board *board;
    Paper paper;
    Box extent;

    GArray *edges;   /* Segment: round all that is printed, clockwise */
    GArray *gaps[2]; /* double, ascending, by Axis: where seams may go; NULL for anywhere */

    Box *boxes;       /* each cell with its labels, if seams follow cells; otherwise NULL */
    GArray *order[2]; /* Cell, by Axis: sorted by where their boxes start */
};

/* One arrangement of the sheets, in millimetres. The search treats bands as rows; for columns, x
 * and y are swapped. */
typedef struct {
    const Tiler *tiler;
    double cell;
    bool columns;
    Size room; /* within the margins, swapped likewise */
    double half_overlap;
    double overhang; /* how far ink extends past the board's edges */
} SheetLayout;

static inline Point layout_point(const SheetLayout *layout, Point point) {
    return layout->columns ? (Point){point.y, point.x} : point;
}

static inline Box layout_box(const SheetLayout *layout, Box box) {
    return layout->columns ? (Box){box.top, box.left, box.bottom, box.right} : box;
}

/* Each returns the fewest sheets that it finds. Unless `tiles` is NULL, it appends that many Tiles,
 * with `band`, `place`, `core` and `window` set, and `own` if seams follow cells. */
int tiles_lay_straight(const SheetLayout *layout, GArray *tiles);
int tiles_lay_by_cells(const SheetLayout *layout, GArray *tiles);

/* Each fills in the fields of a new Tiler that its kind of seam needs. */
void tiles_prepare_straight(Tiler *tiler);
void tiles_prepare_by_cells(Tiler *tiler);

/* Complete a plan with its joins (tiles_joins.c) and what each tile shows (tiles_contents.c). */
void tiles_find_joins(TilePlan *plan, const SheetLayout *layout);
void tiles_find_contents(TilePlan *plan, const SheetLayout *layout);

/* Sets the plan's view to what its sheets can hold, and widens tiles for it (tiles_decoration.c).
 */
void tiles_fit_decoration(TilePlan *plan, const SheetLayout *layout);
