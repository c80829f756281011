/* Sets of cells found by where they lie in the plane. Each returns a new list. */
#pragma once

#include "geometry/board.h"

/* Those that lie farthest along a unit vector, such as the top row, in reading order. */
GArray *region_farthest(const Board *board, Point heading);

/* Those that lie that way from the middle of the board, and not level with it. */
GArray *region_half(const Board *board, Point heading);

/* Each cell moved `numerator` steps; or, if `denominator` is not 0, that fraction of its way to the
 * edge, rounded down. Those that would leave the board are dropped. */
GArray *region_moved(const Board *board, const GArray *cells, int direction, int numerator,
                     int denominator);

/* The cells and their images in every mirror and turn of a square, or of a hexagon, about the
 * middle of the board; in reading order. */
GArray *region_mirrored(const Board *board, const GArray *cells);
