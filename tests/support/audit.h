/* Holds the validator against the truth, for games whose state is the board, the turn and hands. */
#pragma once

#include "search/position_set.h"
#include "support/every_game.h"

typedef struct {
    int possible, impossible, caught;
} Audit;

/* Every position that can arise. */
PositionSet *audit_reach(const Game *game);

/* Judges the board with each pair of hands and each turn, and counts the verdicts. Fails the test
 * if one that can arise is called illegal. */
void audit_board(Table *table, PositionSet *reached, const Position *board, Audit *audit);

/* Prints the counts. At least this share of the impossible positions must have been caught. */
void audit_close(const Audit *audit, int percent);

/* Plays seeded games that favour captures, and returns how many ended. No position may be called
 * illegal, with or without its hands and turn, and each must list the one before it among its
 * predecessors. */
int audit_games(Table *table, int games, int most_plies);

/* A game is found to a position so many random plies deep, whose hands and turn are left out. */
void audit_proof(Table *table, int plies, guint32 seed);

/* `counts` are of the sequences of one move, two and so on, and end with 0. */
void audit_sequences(const Game *game, const Position *from, const guint64 *counts);
#define SEQUENCES(...) ((const guint64[]){__VA_ARGS__, 0})
