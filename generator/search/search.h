/* Searches of the game tree, for games that have moves. None of them guesses: each that has a
 * deadline (in g_get_monotonic_time() microseconds) says so when it runs out. */
#pragma once

#include "game/family.h"

typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

static inline Answer answer_of(bool yes) { return yes ? ANSWER_YES : ANSWER_NO; }

/* What a user allows for searching. */
typedef struct {
    double seconds;
    int megabytes; /* 0 for the usual cap */
} Allowance;

enum { USUAL_MEGABYTES = 200 };

typedef struct {
    gint64 deadline;
    size_t bytes; /* for any one search's tables */
} Budget;

static inline Budget budget_from_now(Allowance allowance) {
    return (Budget){g_get_monotonic_time() + (gint64)(allowance.seconds * G_USEC_PER_SEC),
                    (size_t)(allowance.megabytes ? allowance.megabytes : USUAL_MEGABYTES) *
                        1000000};
}

/* The number of sequences of exactly `depth` moves. COUNT_UNKNOWN if a list of moves on the way was
 * cut short. */
#define COUNT_UNKNOWN G_MAXUINT64
guint64 search_count_sequences(const Game *game, const Position *position, int depth);

/* Appends a game from the start to `target`, if it finds one; a target whose turn is NO_SIDE may
 * have any side to move. It is seeded, so a game that is found in time is always the same game. */
bool search_proof(const Game *game, const Position *target, Budget budget, MoveList *proof);

/* The same by taking moves back, for a family with `distance_from_start`. The hands may be UNKNOWN
 * too. */
bool search_proof_backward(const Game *game, const Position *target, Budget budget,
                           MoveList *proof);

/* Likewise, any game from the start that `side` wins. */
bool search_any_win(const Game *game, int side, Budget budget, MoveList *proof);

/* Whether the position is a start. Appends the set-up moves, if any, that lead to it. */
Setup search_setup(const Game *game, const Position *position, MoveList *moves);

/* Takes moves back. Returns the least n for which no n moves in a row lead to the position, so that
 * it cannot arise. Returns 0 if it finds no such n. */
int search_impossible_past(const Game *game, const Position *position);
