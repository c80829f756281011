/* Plays written moves under the rules. */
#pragma once

#include "game/family.h"

/* Plays `written` on `position`, and appends each move, as the rules spell it, to `played`. A
 * forced pass that was left out is supplied. At the first move that is not legal it adds a problem
 * about `subject`, leaves the position as it stood before that move, and returns false. A position
 * that comes up a third time adds a warning. */
bool replay(const Game *game, Position *position, const MoveList *written, Subject subject,
            MoveList *played, GPtrArray *problems, GPtrArray *warnings);

/* Plays forced passes, which may be left out at the end of a game too, until `side` is to move.
 * Returns whether it then is. */
bool replay_passes_until(const Game *game, Position *position, int side, MoveList *played);
