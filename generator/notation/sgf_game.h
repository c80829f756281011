/* A game in SGF (sgf.h), as the moves and options of one of ours. */
#pragma once

#include "notation/moves.h"
#include "options/options.h"

/* As moves_read(), which calls it for SGF. */
MovesText *sgf_read_moves(const Game *game, Phrase phrase, Report *report);

/* Where the moves or the proof are SGF: adds its size, unless one is given. */
void sgf_adopt_size(Options *options);

/* Likewise adds the stones that it sets up, as a position, and who moves first. `game` is of that
 * size, and `turn` is the side to move where the moves continue a game, or else NO_SIDE. */
bool sgf_adopt_start(const Game *game, int turn, Options *options, Report *report);
