/* Soundness on positions that play reaches. Each must pass, with its state given and left out, and
 * its predecessors must be just those positions from which a legal move leads to it. */
#pragma once

#include "support/games.h"

/* On every position of a small game. Returns how many of them end it. */
int assert_sound_throughout(Table *table);

/* On seeded games in which the sides take turns to be helped towards a win. Returns how many ended.
 */
int assert_sound_in_eager_games(Table *table, int games, int most_plies);

/* The proof of a position given alone, with these options beside it. */
#define assert_provable(table, ...)                                                                \
    assert_verdict(ask(table, "prove: yes", "time: 60", __VA_ARGS__), VERDICT_PROVED)
