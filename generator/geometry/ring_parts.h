/* What may be done with the rings of a round board. Direction 0 runs clockwise round each. */
#pragma once

#include "geometry/board.h"

/* On a board just built, with two rings or more: divides each outer cell into `split`, which all
 * touch the one cell within. No line runs on across that edge, as it would have to fork. Unless
 * `letter` is -1, the outer ring takes it, and the rest are lettered inward from there. */
void rings_remake_outer(Board *board, int split, int letter);

/* False unless the cells are whole rings from the hub outward, as a disc covers all within it, and
 * leave a ring that is fixed. */
bool rings_let_turn(Board *board, const GArray *cells);

/* The disc that carries a ring, as a board of its own: that ring and all within it. They are the
 * last cells of the whole board, in the same order. It has outlines, but no steps. */
Board *rings_cut_disc(const Board *board, int ring);
