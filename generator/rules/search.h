/* Searches of the game tree, for games that have a family. None of them guesses: each that has a
 * deadline (in g_get_monotonic_time() microseconds) says so when it runs out. */
#pragma once

#include "rules/family.h"

typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

static inline Answer answer_of(bool yes) { return yes ? ANSWER_YES : ANSWER_NO; }

/* The number of sequences of exactly `depth` moves. A finished game has no continuation.
 * COUNT_UNKNOWN if a list of moves on the way was cut short. */
#define COUNT_UNKNOWN G_MAXUINT64
guint64 search_count_sequences(const Game *game, const Position *position, int depth);

/* The fewest of its own moves, up to `most`, in which `side` wins whatever the others do. */
Answer search_forced_win(const Game *game, const Position *position, int side, int most,
                         gint64 deadline, int *fewest);

/* Appends a game from the start to `target`, if it finds one; a target whose turn is NO_SIDE may
 * have any side to move. It is seeded, so a game that is found in time is always the same game. */
bool search_proof(const Game *game, const Position *target, gint64 deadline, MoveList *proof);

/* Likewise, any game from the start that `side` wins. */
bool search_any_win(const Game *game, int side, gint64 deadline, MoveList *proof);

/* Whether the position is a start. Appends the set-up moves, if any, that lead to it. */
Setup search_setup(const Game *game, const Position *position, MoveList *moves);

/* Takes moves back. Returns n if every line runs into a position with no possible last move after
 * fewer than n of them, so that it cannot arise; 0 if some line goes on, or if that is not known.
 */
int search_dead_past(const Game *game, const Position *position);
