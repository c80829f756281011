/* Names in place of a shape's usual ones. A cell keeps its `letter` and `number`, which still say
 * where it is. */
#pragma once

#include "geometry/board.h"

/* The largest letter or number of any cell, as it would be written in digits. */
int board_highest_half(const Board *board);

/* Writes every name and label again. Call it before any cell is added beyond the rows. */
void board_set_name_form(Board *board, NameForm form);

/* Gives each of `cells` the name at its index, which must fit in CELL_NAME_BYTES, and labels those
 * at the edge. Returns a cell that now shares its name with another, or NO_CELL. */
Cell board_list_names(Board *board, const GArray *cells, const char *const *names);

/* A new GArray of EdgeLabel, one outside each listed cell at the edge of the ascending `cells`. */
GArray *board_label_listed(const Board *board, const GArray *cells);
