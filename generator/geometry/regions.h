/* Sets of cells that are defined on a board of any size. Each GArray returned is a new list. */
#pragma once

#include "geometry/board.h"

int region_last_ring(const Board *board);

/* One ring, anticlockwise from the corner at the bottom right. Empty past the last ring. */
GArray *region_ring(const Board *board, int ring);

/* The cells at the edge of the board, in the same order. On a round board, the outer ring. */
GArray *region_rim(const Board *board);

/* The cells whose centres are corners of the convex hull of `cells`, clockwise. */
GArray *region_hull(const Board *board, const GArray *cells);

/* At each corner of the board, the cells fewer than `depth` away: on squares, a square block. */
GArray *region_corners(const Board *board, int depth);

/* The cells whose letters and numbers lie between those of two cells. */
GArray *region_block(const Board *board, Cell corner, Cell opposite);

GArray *region_tinted(const Board *board, Tint tint);

/* The cells within `steps` steps of one, nearest first. */
GArray *region_around(const Board *board, Cell centre, int steps);

/* For each cell, the fewest steps from any of `cells`, or STEPS_NEVER. Caller frees. */
enum { STEPS_NEVER = G_MAXINT };
int *region_steps(const Board *board, const GArray *cells);

/* The cells within `steps` steps of any of `cells`, nearest first. */
GArray *region_within(const Board *board, const GArray *cells, int steps);

/* The cells that are fewer steps from `cells` than from the centre, such as a star's tip. */
GArray *region_nearer(const Board *board, const GArray *cells);

GArray *region_all(const Board *board);
