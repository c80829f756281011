/* Plays written moves under the rules. */
#pragma once

#include "game/family.h"

/* Plays `written` on `position`, and appends each move, as the rules spell it, to `played`. A
 * forced pass that was left out is supplied. At the first move that is not legal it adds a problem
 * about `subject`, leaves the position as it stood before that move, and returns false. A position
 * that comes up a third time adds a warning. A `deadline`, unless it is 0, ends it with a problem
 * too. */
bool replay(const Game *game, Position *position, const MoveList *written, Subject subject,
            gint64 deadline, MoveList *played, GPtrArray *problems, GPtrArray *warnings);

/* Plays forced passes until `side` is to move, since a record may omit them even at its end.
 * Returns whether it is then that side's turn. */
bool replay_passes_until(const Game *game, Position *position, int side, MoveList *played);
