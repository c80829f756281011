/* What a template may do to a board after its shape is built, and before anything else holds it. */
#pragma once

#include "geometry/board.h"

/* How far the plate under a board of points or holes reaches past the outermost, in pitches. */
#define PLATE_REACH 0.5

/* Removes the flagged cells, which must not be all of them, before any link is added. The rest keep
 * their names and places, and are numbered afresh. */
void board_cut(Board *board, const bool *cut);

/* Joins two different cells by a straight line, which stops at every cell that it passes through.
 * False if that would give the board more than LIMIT_DIRECTIONS. */
bool board_link(Board *board, Cell from, Cell to);

/* For what builds on a board. A step between two cells and back, along a unit vector, with no line
 * drawn for it. False past LIMIT_DIRECTIONS, or if either cell already has a step that way. */
bool board_add_step(Board *board, Link link, Point heading);

/* A board with no cells yet. */
Board *board_new(const BoardShape *shape, BoardSize size, BoardStyle style);

/* Adds a last cell, with no steps. Give it sides, or a round outline; then survey the board. */
Cell board_add_cell(Board *board, CellInfo info);
int32_t board_add_corner(Board *board, Point at);
void board_add_side(Board *board, Side side);
void board_add_round_outline(Board *board);

/* Works out the bounds, the size of a cell and the index of names. */
void board_recompute(Board *board);
