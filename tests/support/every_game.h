/* Every built-in game that has rules, in every variant and for every number of players, and seeded
 * games of them. */
#pragma once

#include "support/games.h"

typedef void GameVisitor(Table *table, const char *label);

/* With $GAME set, only the games whose id begins so; the test fails if there is none. */
void each_game_and_variant(GameVisitor *visit);

/* $ROUNDS, by which a test multiplies its random trials; by default 1. */
int test_rounds(void);

/* Makes a random set-up of a start, where the players choose it. */
void random_set_up(const Game *game, Position *position, GRand *chance);

/* Plays one random legal move. False if the game is over. */
bool random_move(const Game *game, Position *position, GRand *chance);
