/* Extra cells beyond a board's edge, such as goals, each with a name of its own.
 *
 * Such a cell is one step from each cell that it is joined to. Each step has its true direction,
 * added to the board if necessary, so a straight line continues into the cell only if it points at
 * it. On a board of cells it is shaped like an arch; otherwise it is one more point or hole,
 * or a pit as long as the cells that it is joined to. */
#pragma once

#include "geometry/board.h"

/* Adds a cell joined to the `listed` ones. Call it after board_cut(). `name` must fit in
 * CELL_NAME_BYTES. Returns NULL on success, or a static string that says why it failed; the board
 * can then still be read to find further errors, but must not be played on or drawn. */
const char *board_add_beyond(Board *board, const char *name, const GArray *listed);
