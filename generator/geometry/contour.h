/* A board's lines as paths, scaled so that one pitch has the length `pitch`. The contour_add_
 * functions append to a path; the others return a new one. Those that take a list of cells take
 * time proportional to the list, not to the board. */
#pragma once

#include "base/path.h"
#include "geometry/outline.h"

Path *contour_of_cells(const Board *board, const GArray *cells, OutlinePart part, double pitch);

/* The edge of the whole board: of its cells, or of the plate under its points or holes. */
Path *contour_of_board(const Board *board, double pitch);

/* A rounded convex loop, `reach` pitches outside the centres of the cells. */
Path *contour_round(const Board *board, const GArray *cells, double reach, double pitch);

/* One line for each step to or from the cells, other than a Curve. The cells must be in ascending
 * order. Each line stops `gap` pitches short of the centres. If `gap` is 0, steps in a straight
 * line become one stroke. */
Path *contour_of_steps(const Board *board, const GArray *cells, double gap, double pitch);

/* Adds one cell's outline, `inset` pitches inside its true one; outside, if negative. */
Path *contour_add_cell(Path *path, const Board *board, Cell cell, double inset, double pitch);

/* Adds one side of a cell, as a stroke of its own. */
Path *contour_add_side(Path *path, const Board *board, Cell cell, int side, double pitch);

/* Adds a line between two centres, `gap` pitches short of each. */
Path *contour_add_link(Path *path, const Board *board, Link link, double gap, double pitch);
