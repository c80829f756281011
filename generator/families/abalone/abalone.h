/* What the files of the Abalone family share.
 *
 * Two sides move short lines of marbles one step, and a line that moves along itself pushes a
 * shorter one of the enemy's. The board is the whole state: the marbles that are out are those of
 * the start that it no longer shows.
 *
 * A line that moves along itself is written from its tail, and one that moves sideways from the end
 * whose name sorts first. */
#pragma once

#include "game/family.h"
#include "game/group.h"

typedef struct {
    const Board *board;
    Piece marble[2]; /* by side */
    int at_start[2]; /* how many each side begins with */
    int longest;     /* the most that move together */
    int to_win;      /* how many must be pushed off */
    bool
        rising[LIMIT_DIRECTIONS]; /* of each two opposite directions, the one in which names rise */
} Abalone;

/* What stands in line from a marble on: its own side's run, and then the enemy's. */
typedef struct {
    int own, enemy;
    Cell head;   /* the last of its own */
    Cell ahead;  /* the cell after that, or NO_CELL */
    Cell far;    /* the last of the enemy's, or else `head` */
    Cell beyond; /* the cell after that, or NO_CELL */
} Column;

/* Neither run is counted farther than one past the most that can move. */
static inline Column abalone_column(const Abalone *rules, const Position *position, Cell tail,
                                    int way) {
    const Stack own = position->cells[tail];
    Column column = {.ahead = tail};
    do {
        column.head = column.ahead;
        column.ahead = board_step(rules->board, column.head, way);
    } while (++column.own <= rules->longest && column.ahead != NO_CELL &&
             position->cells[column.ahead] == own);
    column.far = column.head;
    for (column.beyond = column.ahead;
         column.enemy <= rules->longest && column.beyond != NO_CELL &&
         position->cells[column.beyond] && position->cells[column.beyond] != own;
         column.enemy++) {
        column.far = column.beyond;
        column.beyond = board_step(rules->board, column.far, way);
    }
    return column;
}

/* moves.c */
/* How many of a side's marbles are out. */
int abalone_lost(const Abalone *rules, const Position *position, int side);
void abalone_generate(const Game *game, const Position *position, MoveList *moves);
void abalone_generate_from(const Game *game, const Position *position, Cell from, MoveList *moves);
void abalone_play(const Game *game, Position *position, Move move);
GArray *abalone_captures(const Game *game, const Position *before, const Position *after,
                         Move move);
Outcome abalone_outcome(const Game *game, const Position *position);

/* explain.c */
void abalone_generate_written(const Game *game, const Position *position, Move written,
                              MoveList *moves);
void abalone_explain(const Game *game, const Position *position, Move move, GPtrArray *problems);

/* past.c */
void abalone_check_board(const Game *game, const Position *position, bool fragment,
                         GPtrArray *problems);
void abalone_check_past(const Game *game, const Position *position, GPtrArray *problems);
bool abalone_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                              void *data);

/* distance.c */
int abalone_distance(const Game *game, const void *aim, const Position *position);
int abalone_distance_to_win(const Game *game, const Position *position, int side);
