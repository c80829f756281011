/* Sets of cells found by where they lie in the plane. Each returns a new list. */
#pragma once

#include "geometry/board.h"

/* The cells farthest along a unit vector, such as the top row, in reading order. */
GArray *region_farthest(const Board *board, Point heading);

/* The cells strictly on the `heading` side of the middle of the board. */
GArray *region_half(const Board *board, Point heading);

/* Moves each cell by a fraction of its distance to the edge, rounded down; or, if `denominator` is
 * 0, by `numerator` steps. Cells that would leave the board are dropped. */
GArray *region_moved(const Board *board, const GArray *cells, int direction, int numerator,
                     int denominator);

/* The cells and their images under every reflection and rotation of a square or hexagon about the
 * middle of the board, in reading order. */
GArray *region_mirrored(const Board *board, const GArray *cells);
