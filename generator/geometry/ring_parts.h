/* Changes to the rings of a round board. Direction 0 runs clockwise round each ring. */
#pragma once

#include "geometry/board.h"

/* Divides each cell of the outer ring into `split` cells, all adjacent to the one cell inside them.
 * Straight lines do not continue across that boundary, because they would fork. Unless `letter` is
 * -1, the outer ring takes that letter and the others are lettered inward. The board must be newly
 * built, with at least two rings. */
void rings_remake_outer(Board *board, int split, int letter);

/* Makes these cells' rings turn on a pin. Each is a disc that covers all inside it, so this returns
 * false unless the cells are whole rings from the hub outward and one ring stays fixed. */
bool rings_let_turn(Board *board, const GArray *cells);

/* A new board for the disc that carries a ring: that ring and all inside it. Its cells are the last
 * cells of `board`, in the same order. It has outlines, but no steps. */
Board *rings_cut_disc(const Board *board, int ring);
