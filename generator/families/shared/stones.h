/* What games share in which two sides put stones on an empty board, and never move them. */
#pragma once

#include "game/family.h"

/* For `prepare`: fills in each side's piece, or else returns why this is no such game. */
char *stones_prepare(const Game *game, Piece piece[2]);

static inline void stones_add_move(MoveList *moves, Cell cell) {
    MoveToken token = move_token(MOVE_AT, cell);
    moves_add(moves, (Move){&token, 1});
}

/* The cell of a move that puts one stone down, whatever captures follow; otherwise NO_CELL. */
Cell stones_placed_on(Move move);

/* For `explain`: adds a problem, and returns true, if the move is no placement on an empty cell. */
bool stones_explain(const Game *game, const Position *position, Move move, GPtrArray *problems);

/* For `check_board`: no stones are counted in hand. */
void stones_check_hands(const Position *position, GPtrArray *problems);
