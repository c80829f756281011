/* A guide to proofs, for games whose pieces stand one to a cell and can walk a step at a time.
 *
 * Each piece of the target that is not yet in place must be reached by a piece of its kind. */
#pragma once

#include "game/family.h"

enum { WALK_GUIDE_MOST_PIECES = 64 }; /* of one kind */

typedef struct WalkGuide WalkGuide;

PrepareTarget walk_guide_new;

/* The pieces of one kind that the target does not have where they stand. */
typedef struct {
    int count;
    int spare; /* how many of them must be captured; negative if there are too few */
    int steps; /* the fewest that bring the others to their places, on an empty board */
    Cell cells[WALK_GUIDE_MOST_PIECES];
} Misplaced;

void walk_guide_find_misplaced(const WalkGuide *guide, const Position *position, Piece piece,
                               Misplaced *misplaced);

/* The fewest plies in which each side makes at least its number of `moves`, and which end on the
 * target's turn. A side with nothing to do must go and come back, or else not move at all. */
int walk_guide_plies(const Game *game, const WalkGuide *guide, int turn, const int *moves);
