/* Changes to a board after its shape is built. They may renumber cells and directions, so make them
 * before anything else refers to the board. Lengths are in pitches (board.h). */
#pragma once

#include "geometry/board.h"

/* A board of points or holes lies on a plate. This is the usual Board.plate_reach. */
#define PLATE_REACH 0.5

/* Removes the flagged cells; at least one must remain. Call it before adding links. The other cells
 * keep their names and positions, and are renumbered. */
void board_cut(Board *board, const bool *cut);

/* Joins two different cells by a straight line, with a step between each pair of cells along it.
 * False if the board would then have more than LIMIT_DIRECTIONS. */
bool board_link(Board *board, Cell from, Cell to);

/* Adds a two-way step along a unit vector, without recording it in Board.links. False if that would
 * exceed LIMIT_DIRECTIONS, or if either cell already has a step in that direction. */
bool board_add_step(Board *board, Link link, Point heading);

/* Adds a direction and its opposite, whose headings are zero. They come last in each half of the
 * directions. False if that would exceed LIMIT_DIRECTIONS. */
bool board_add_bent_direction(Board *board);

/* Takes out the steps of the shortest line from one cell to the other. False if none joins them. */
bool board_unlink(Board *board, Cell from, Cell to);

/* Sets the columns and rows of a square grid this far apart. Call it after every other change.
 * Directions keep their headings, so a diagonal is still one to the rules. */
void board_stretch(Board *board, Point stretch);

/* A board with no cells yet. */
Board *board_new(const BoardShape *shape, BoardSize size, BoardStyle style);

/* Appends a cell with no steps. Then add its sides or a round outline, and recompute the board. */
Cell board_add_cell(Board *board, CellInfo info);
int32_t board_add_corner(Board *board, Point at);
void board_add_side(Board *board, Side side);
void board_add_round_outline(Board *board);

/* Updates the bounds, the cell size and the index of names after cells have changed. */
void board_recompute(Board *board);
