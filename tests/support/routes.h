/* For families whose moves have several routes: reading a move agrees with listing them. */
#pragma once

#include "support/games.h"

/* Each listed move leads to a position of its own, and is accepted when it is written out. Returns
 * the hashes of those positions. */
GHashTable *assert_listed_moves_read(const Game *game, const Position *position);

/* Writes routes by chance. Any that is accepted must lead to one of `results`; returns how many. */
int count_accepted_routes(const Game *game, const Position *position, GHashTable *results,
                          GRand *chance);
