/* Sets of cells that mean the same on a board of any size. Each returns a new list of cells. */
#pragma once

#include "geometry/board.h"

/* The number of the outermost ring. */
int region_last_ring(const Board *board);

/* One ring, anticlockwise from the corner at the bottom right. Empty past the last ring. */
GArray *region_ring(const Board *board, int ring);

/* The cells at the corners of the board: those with the fewest neighbours. */
GArray *region_corners(const Board *board);

/* The cells within `steps` steps of one, nearest first. */
GArray *region_around(const Board *board, Cell centre, int steps);

GArray *region_all(const Board *board);
