/* Rules and checks that many families share. */
#pragma once

#include "game/family.h"

/* ---- For sides that take turns in order */

static inline int common_next_side(const Game *game, int side) {
    return (side + 1) % game->side_count;
}

/* Serves as `last_mover`. */
int common_previous_side(const Game *game, const Position *position);

/* For `check_past` with two sides, when the side to move has already won. `cells` may be NULL. */
void common_refuse_turn_after_win(const Game *game, int winner, const GArray *cells,
                                  GPtrArray *problems);

/* ---- For any */

/* For `prepare`: why this is not a game of two sides with one kind of piece each, or NULL. */
char *common_require_two_colours(const Game *game);

/* For `check_board`, in a game where no piece is ever taken, or ever in hand. */
void common_check_none_missing(const Game *game, const Position *position, Piece piece,
                               GPtrArray *problems);
void common_check_none_in_hand(const Game *game, const Position *position, GPtrArray *problems);

/* For `winning_cells`: adds the pieces of the side to move, and those that stand next to them. */
void common_add_blockade(const Game *game, const Position *position, GArray *cells);
