/* What the files of the Ra family share.
 *
 * A group of one, two or three pieces goes from the top of a stack along a line, the fewer the
 * farther, and the first to enter the enemy's home wins the round. A stack is all of one side, so
 * it is known by its owner and height. The board and the turn are the whole state. */
#pragma once

#include "game/family.h"

enum { RA_TALLEST = 3, RA_MOST_PIECES = 24, RA_POINTS_FOR_ALL = 3 };

typedef struct {
    Piece piece[2];
    Cell home[2];     /* the Ra cell that each side defends */
    bool short_merge; /* a friendly stack may cut a move short */
} Ra;

/* Some pieces from the top of a stack, and the way that they set out. */
typedef struct {
    Cell from;
    int count, direction;
} Departure;

typedef enum { END_CLEAR, END_NO_ROOM, END_TALLER_ENEMY, END_FULL_FRIEND, END_NEAR_FRIEND } EndKind;

/* Where a group's move ends; or, unless it is END_CLEAR, what forbids that line. */
typedef struct {
    EndKind kind;
    Cell cell;
    int steps;
} LineEnd;

static inline int ra_range(int count) { return RA_TALLEST + 1 - count; }

static inline int ra_owner(const Ra *ra, Stack stack) {
    return !stack ? NO_SIDE : (Piece)stack == ra->piece[1];
}

static inline Stack ra_stack(const Ra *ra, int side, int height) {
    return (0x010101U >> (8 * (RA_TALLEST - height))) * ra->piece[side];
}

/* Whether the side stands on the enemy's home. */
static inline bool ra_has_entered(const Ra *ra, const Position *position, int side) {
    return ra_owner(ra, position->cells[ra->home[1 - side]]) == side;
}

/* moves.c */
LineEnd ra_follow(const Game *game, const Position *position, Departure group);
int ra_count_pieces(const Ra *ra, const Position *position, int side);
GenerateMoves ra_generate;
PlayMove ra_play;
FindOutcome ra_outcome;

/* explain.c */
ExplainMove ra_explain;

/* check.c */
CheckBoard ra_check_board;
CheckPast ra_check_past;

/* past.c */
EachPredecessor ra_each_predecessor;

/* distance.c */
PrepareTarget ra_prepare_target;
DistanceToTarget ra_distance_to_target;
DistanceToWin ra_distance_to_win;
