/* Straight lines of the board, and groups of pieces that move together along or across one.
 *
 * "c3:c5-d4" is the group from c3 to c5, moving so that c3 comes to d4. */
#pragma once

#include "game/move.h"

typedef struct {
    Cell first, last;
    int along; /* the direction from first to last */
    int length;
    int way; /* the direction in which it moves */
} Group;

/* The steps from one cell to another along a line, and their direction; 0 if none joins them. */
int line_measure(const Board *board, Cell from, Cell to, int *direction);

/* The cell between two that are two steps apart on a line, or NO_CELL. Where several lines join
 * them, one with a piece to leap is preferred. */
Cell line_between(const Board *board, const Position *position, Cell from, Cell to);

/* The direction of a step between two cells, or -1. */
int line_step_between(const Board *board, Cell from, Cell to);

/* Such a line would bring a piece to one cell by two ways, and round behind itself. */
bool line_runs_in_a_ring(const Board *board);

/* Whether the move has the form FIRST:LAST-TO, whatever captures follow. */
bool group_is_written(Move move);

/* False unless such a move names a line of two cells or more, and a neighbour of the first of them
 * or, failing that, of the last. */
bool group_read(const Board *board, Move move, Group *group);

/* A pair that moves in line names its head twice. Takes the second out of its move_cells(). */
void group_drop_repeated_cell(Move move, GArray *cells);

/* The same pieces and the same move, from the other end. */
Group group_reversed(const Board *board, Group group);

/* Appends the group's move, written from its first cell, if `legal` has it so. */
void group_add_if_listed(const Board *board, Group group, const MoveList *legal, MoveList *moves);

/* A group of one is an ordinary step. The first cell must have somewhere to go. */
static inline void group_add_move(MoveList *list, Cell first, Cell last, Cell to) {
    if (first == last)
        moves_add_step(list, first, to);
    else
        moves_add(list,
                  (Move){(MoveToken[]){move_token(MOVE_AT, first), move_token(MOVE_THROUGH, last),
                                       move_token(MOVE_TO, to)},
                         3});
}
