/* A guide to proofs: the positions from which a target is only a few moves away.
 *
 * A guess at the distance brings a search near its target, but knows nothing of whose turn it is or
 * of which move must come last. The last few moves are therefore worked out backwards. */
#pragma once

#include "game/family.h"

enum { NEAR_TARGET_SLOTS = 1 << 14, NEAR_TARGET_MOST_PLIES = 255 };

/* One flat block, to be freed with g_free(). */
typedef struct {
    guint64 slots[NEAR_TARGET_SLOTS]; /* a hash of board and turn, with the plies in its low byte */
    Stack cells[]; /* the board to reach: the target's or, if that ends a game, one before it */
} NearTarget;

/* The family's `each_predecessor` must allow any last move where a state word is UNKNOWN. */
PrepareTarget near_target_new;

/* The plies to the target, or -1 if the position is not among those near it. */
int near_target_plies(const NearTarget *near, const Position *position);

/* How many more such pieces the position has than `cells`. */
int near_target_surplus(const NearTarget *near, const Position *position, Piece piece);

/* How far pieces of one kind must travel, in straight lines and quarters of a cell, to stand as in
 * `cells`. There must be enough of them; any to spare go to `way_out`. */
int near_target_travel(const NearTarget *near, const Board *board, const Position *position,
                       Piece piece, Cell way_out);
