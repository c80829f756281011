/* What the tests of the racing and Camelot families share. */
#pragma once

#include "support/games.h"

/* Of every arrangement of the pieces, or of some of them, with each side to move. */
typedef struct {
    int possible, impossible, caught;
} Tally;

/* Lists every position that can arise in a small game, and fails if a verdict is untrue. With
 * `whole`, only arrangements of all the pieces are tried. */
Tally tally_verdicts(Table *table, bool whole);

/* The position passes with its turn and state given, and with them left out. */
void assert_may_arise(Table *table, const Position *position);

/* Each listed move leads to a position of its own, and is accepted when it is written out. Returns
 * the hashes of those positions. */
GHashTable *assert_listed_moves_read(const Game *game, const Position *position);

/* Writes routes by chance. Any that is accepted must lead to one of `results`; returns how many. */
int count_accepted_routes(const Game *game, const Position *position, GHashTable *results,
                          GRand *chance);
