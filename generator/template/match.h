/* A match: rounds are scored until one side has enough points, and is far enough ahead.
 * Its strings borrow from the report. */
#pragma once

#include "game/game.h"
#include "input/yaml.h"
#include "options/options.h"

enum { MATCH_MOST_POINTS = 200, MATCH_MOST_SCORES = 8 };

typedef struct {
    const char *label;
    int points;
} MatchScore;

typedef struct {
    int target; /* 0: the game is not played as a match */
    int lead;
    int score_count;
    MatchScore scores[MATCH_MOST_SCORES]; /* what a round can be worth */
    Span span;                            /* of the target */
} Match;

/* Reads a template's `match:`, which may be NULL. */
Match match_read(const Node *node, Report *report);

/* Applies --target and --lead; the first makes a match of any game. False on failure. */
bool match_adjust(Match *match, const Game *game, const Options *options, Report *report);

/* The last number on a score track. If a side goes beyond it without winning, its lead is small, so
 * both scores can be lowered equally until it is on match_winning_score(). */
int match_track_end(const Match *match);

/* The fewest points that can win. */
static inline int match_winning_score(const Match *match) {
    return MAX(match->target, match->lead);
}
