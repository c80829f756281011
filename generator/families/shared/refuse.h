/* For `explain`: the reasons that many games give for refusing a move.
 *
 * Each refuse function returns whether it added a problem, so that || stops at the first. */
#pragma once

#include "game/family.h"

static inline const char *cell_name(const MoveAttempt *attempt, Cell cell) {
    return board_cell_name(attempt->game->board, cell);
}

/* These return the cell's name too. The first adds it to the cells that the problem will be about,
 * and the second makes it the only one. */
const char *mention(const MoveAttempt *attempt, Cell cell);
const char *mention_only(const MoveAttempt *attempt, Cell cell);

bool refuse(const MoveAttempt *attempt, const char *rule, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

bool refuse_if_pass(const MoveAttempt *attempt);
bool refuse_if_occupied(const MoveAttempt *attempt, Cell cell);

/* Unless a piece of the side to move is on top there. */
bool refuse_unless_own(const MoveAttempt *attempt, Cell cell);

/* Unless the move takes one such piece to one cell or more. `form` tells how that is written. */
bool refuse_unless_route(const MoveAttempt *attempt, const char *form);

/* Unless the move only names an empty cell, whatever captures follow. */
bool refuse_unless_placement(const MoveAttempt *attempt);
