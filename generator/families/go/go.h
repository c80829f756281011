/* What the files of the Go family share.
 *
 * A stone captures the enemy groups whose last liberty it fills, and may not leave its own with
 * none. A single stone that has just captured a single stone may not be retaken at once. Two passes
 * in a row end play. Who has won then depends on what the players agree is dead, on komi and on
 * their way of counting, so it is never said. */
#pragma once

#include "game/family.h"

enum { GO_KO, GO_PASSES }; /* the state words */
enum { GO_LAST_PASS = 2 };

typedef struct {
    Piece piece[2];
} Go;

/* Room for walking the groups of one position, which must not change meanwhile. */
typedef struct {
    const Board *board;
    const Position *position;
    GArray *stones; /* of the latest group that was walked */
    guint8 *known;  /* for each stone of any so far, one more than go_liberties() */
} Groups;

/* groups.c */
Groups go_groups_begin(const Game *game, const Position *position);
void go_groups_end(Groups *groups);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Groups, go_groups_end)
/* Of the group that holds this stone: 0, 1, or 2 for any more. Each group is walked only once. */
int go_liberties(Groups *groups, Cell stone);
/* Whether the side's stone on this empty point would have no liberty, and capture nothing. */
bool go_is_suicide(Groups *groups, Cell point, Piece own);
/* If this empty point is a ko that `taker` has just taken, the stone that took it; else NO_CELL. */
Cell go_ko_stone(Groups *groups, Cell point, Piece taker);

/* moves.c */
void go_generate(const Game *game, const Position *position, MoveList *moves);
void go_generate_written(const Game *game, const Position *position, Move written, MoveList *moves);
void go_play(const Game *game, Position *position, Move move);
Outcome go_outcome(const Game *game, const Position *position);
void go_explain(const Game *game, const Position *position, Move move, GPtrArray *problems);

/* check.c */
bool go_state_may_be(const Game *game, const Position *position, int word, int value);
void go_check_board(const Game *game, const Position *position, bool fragment, GPtrArray *problems);
void go_check_past(const Game *game, const Position *position, GPtrArray *problems);

/* build.c */
bool go_build_proof(const Game *game, const Position *target, MoveList *proof);
bool go_build_ending(const Game *game, int winner, MoveList *moves);
