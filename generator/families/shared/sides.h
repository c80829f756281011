/* For games whose sides take turns in order, or have one kind of piece each. */
#pragma once

#include "game/family.h"

static inline int sides_next(const Game *game, int side) { return (side + 1) % game->side_count; }

/* Serves as `last_mover`. */
int sides_previous(const Game *game, const Position *position);

/* For `prepare`: fills in each side's one kind of piece, or else returns why the game does not have
 * such sides. The first needs just two sides, and the second two or more. */
char *sides_read_two(const Game *game, Piece piece[2]);
char *sides_read_many(const Game *game, Piece piece[LIMIT_SIDES]);

/* For `prepare`, where a game ends once so many of one side's pieces have left the board: why the
 * option 'to-win' does not suit the numbers that the sides start with, or NULL. */
char *sides_object_to_win(const Game *game, const int *at_start, int to_win);
