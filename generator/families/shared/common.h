/* Rules and checks that many families share. */
#pragma once

#include "game/family.h"

/* For `check_past` with two sides, when the side to move has already won. `cells` may be NULL. */
void common_refuse_turn_after_win(const Game *game, int winner, const GArray *cells,
                                  GPtrArray *problems);

/* For `check_board`, in a game where no piece is ever taken, or ever in hand. */
void common_check_none_missing(const Game *game, const Position *position, Piece piece,
                               GPtrArray *problems);
void common_check_none_in_hand(const Game *game, const Position *position, GPtrArray *problems);

/* For `winning_cells`: adds the pieces of the side to move, and those that stand next to them. */
void common_add_blockade(const Game *game, const Position *position, GArray *cells);
