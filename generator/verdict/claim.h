/* A claim about a position, such as "win white in 2", and its check. */
#pragma once

#include "search/search.h"

/* Claims combine, so each is a field. Zeroed, it claims nothing. */
typedef struct {
    bool start, ongoing, over, draw;
    bool fragment; /* an excerpt: pieces may be missing, and its history is not checked */
    bool illegal;  /* it shows what the rules forbid */
    struct {
        bool claimed;
        int in_moves; /* 0: has already won */
    } win[LIMIT_SIDES];
} Claim;

bool claim_is_empty(const Claim *claim);

/* Checks all but `fragment` and `illegal`, which are about the verdict itself. A false claim adds
 * a problem; one that cannot be decided adds a warning. */
Answer claim_check(const Game *game, const Position *position, const Claim *claim, Budget budget,
                   GPtrArray *problems, GPtrArray *warnings);
