/* Converts parsed SGF (sgf.h) into the moves and positions of a game. */
#pragma once

#include "notation/moves.h"
#include "notation/position.h"
#include "notation/sgf.h"

/* False, and an error, if it is a record of another game or size. */
bool sgf_suits_game(const Game *game, const Sgf *sgf, Report *report);

/* The side that moves first in it, and where that is written; NO_SIDE if it does not say. */
int sgf_first_mover(const Game *game, const Sgf *sgf, Span *where);

/* The start, with the stones that it sets up. NULL on failure. */
PositionText *sgf_read_setup(const Game *game, const Sgf *sgf, Report *report);

/* NULL on failure. */
MovesText *sgf_read_moves(const Game *game, const Sgf *sgf, Report *report);

/* The name of the side that wins by a result such as "B+3.5", or NULL. */
const char *sgf_winner(const char *result);
