/* The plate that points and holes lie on: the convex hull of their centres, of long pits and of
 * curves, grown by Board.plate_reach. `cells` is a part of the board, whose plate leaves out the
 * curves, or NULL for all of it. A curved board's whole plate is a circle
 * instead (contour.h). Lengths are in pitches. */
#pragma once

#include "base/path.h"
#include "geometry/board.h"

Box plate_box(const Board *board, const GArray *cells);

/* Scaled so that one pitch has the length `pitch`. */
Path *plate_outline(const Board *board, const GArray *cells, double pitch);

/* Sets Board.plate_reach, unless that would make the plate smaller. */
void plate_widen(Board *board, double reach);

/* Moves labels off a plate that is larger than usual, each along the line that it names. */
void plate_clear_labels(Board *board);
