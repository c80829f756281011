/* A set-up that puts named pieces on cells, written as one turn: "3@a1;2@b1". Every other cell
 * stays as in Game.start. For families with `setup.find`, which says what arrangements may be. */
#pragma once

#include "game/family.h"

bool arrangement_is_setup(Move move);

/* If the move is an arrangement, makes it, leaves the turn alone, and returns true. */
bool arrangement_play(Position *position, Move move);

/* Appends the arrangement that turns Game.start into this board, unless they are the same. */
void arrangement_find(const Game *game, const Position *position, MoveList *moves);

/* Appends `written` if it is an arrangement that may be made now. */
GenerateWritten arrangement_accept;
