/* Reading the route of one piece, for games in which pieces step and leap. */
#pragma once

#include "game/family.h"

/* The cell between two that are two steps apart on a line, or NO_CELL. Where several lines join
 * them, one with a piece to leap is preferred. */
Cell route_between(const Board *board, const Position *position, Cell from, Cell to);

/* Whether the move is one piece's route, and that piece belongs to the side to move. If not, adds
 * the problem: `pass`, `one-piece`, `no-piece` or `turn`. `form` tells how a turn is written. */
bool route_check_mover(const Game *game, const Position *position, Move move, const char *form,
                       GPtrArray *problems);
