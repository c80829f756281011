/* Cells beyond a board's edge, such as goals, each with a name of its own.
 *
 * One is a step from every cell that it is joined to, in a direction that the board gains for the
 * purpose, so a line runs on into it only where it truly lies ahead. Among outlined cells it is an
 * arch that stands on their sides; among points or holes it is one more, with a line to each. */
#pragma once

#include "geometry/board.h"

/* Adds one, after any cut. The name must fit a cell's. Returns NULL, or else why it cannot be done;
 * the board is then whole, but only fit to be read for further faults. */
const char *board_add_beyond(Board *board, const char *name, const GArray *listed);
