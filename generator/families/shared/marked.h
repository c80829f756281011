/* Cells for a diagram to mark, as many games have them. */
#pragma once

#include "game/family.h"

/* The pieces of the side to move, and those that stand next to them. */
void marked_blockade(const Game *game, const Position *position, GArray *cells);

/* For a game in which pieces change or leave a cell, but none is ever captured. */
FindCaptures marked_no_captures;
