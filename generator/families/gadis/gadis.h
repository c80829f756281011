/* What the files of the Gadis family share.
 *
 * A pawn steps to a neighbouring cell, and must capture if it can. One that enters a turning ring
 * turns it a cell, which is written as that pawn's move with the ring: "o1-a1;a1-a2". When the side
 * to move cannot, the one with more pawns in the enemy's home wins. The board and the turn are the
 * whole state. */
#pragma once

#include "game/family.h"

typedef struct {
    Piece pawn[2];
    int starting[2]; /* how many */
    int outer;       /* the ring on which nothing is captured */
    bool short_cut;  /* a pawn may step from its own home straight into the enemy's */
    int8_t home[];   /* for each cell, the side whose home it is, or NO_SIDE */
} Gadis;

/* A pawn's step to a neighbouring cell. */
typedef struct {
    Cell from, to;
} Step;

typedef enum {
    STEP_QUIET,
    STEP_CAPTURES,
    STEP_FROM_GOAL,
    STEP_ONTO_FRIEND,
    STEP_ONTO_SAFE_ENEMY,
    STEP_INTO_HOME,
    STEP_SHORT_CUT,
} StepKind;

static inline int gadis_ring(const Game *game, Cell cell) { return game->board->cells[cell].ring; }

static inline bool gadis_step_turns(const Game *game, Step step) {
    int ring = gadis_ring(game, step.to);
    return ring != gadis_ring(game, step.from) && board_ring_turns(game->board, ring);
}

/* The next cell round its ring: `way` is 0 for clockwise, and 1 for back. */
static inline Cell gadis_round(const Game *game, Cell cell, int way) {
    return board_step(game->board, cell, way * game->board->direction_count / 2);
}

/* moves.c. The steps are those of the side to move. */
StepKind gadis_judge_step(const Game *game, const Position *position, Step step);
bool gadis_find_step(const Game *game, const Position *position, StepKind kind, Step *found);
void gadis_turn_ring(const Game *game, Position *position, Cell on, int way);
int gadis_count_arrived(const Gadis *gadis, const Position *position, int side);
GenerateMoves gadis_generate;
PlayMove gadis_play;
FindOutcome gadis_outcome;

/* explain.c */
ExplainMove gadis_explain;

/* past.c */
CheckBoard gadis_check_board;
CheckPast gadis_check_past;
EachPredecessor gadis_each_predecessor;

/* distance.c */
DistanceFromStart gadis_distance_from_start;
DistanceToWin gadis_distance_to_win;
