/* What games share in which two sides put stones on an empty board, and never move them. */
#pragma once

#include "game/family.h"

/* For `prepare`: fills in each side's piece, or else returns why this is no such game. */
char *stones_prepare(const Game *game, Piece piece[2]);

/* The cell of a move that puts one stone down, whatever captures follow; otherwise NO_CELL. */
Cell stones_placed_on(Move move);
