/* What the files of the Gygès family share.
 *
 * Nobody owns the pieces. A side moves one from the occupied row nearest to it, in a run of as many
 * steps as it has rings. On another piece it bounces into a new run, or stays and puts that piece
 * elsewhere. The first to end on the far goal wins. The board and the turn are the whole state.
 *
 * A Piece's number is its rings. A row is all the cells at one distance from a side's own goal. A
 * move is its start, each piece that it bounces on and its end; a second part moves the piece that
 * it replaces. Sets of cells are bits, so the board is small. */
#pragma once

#include "families/shared/arrangement.h"

enum {
    GYGES_KINDS = 3,
    GYGES_MOST_OF_A_KIND = 4,
    GYGES_MOST_PIECES = GYGES_KINDS * GYGES_MOST_OF_A_KIND,
    GYGES_MOST_CELLS = 64,
    GYGES_MOST_BORDERS = 6, /* of a cell, apart from those with goals */
};

typedef guint64 CellBits;

static inline CellBits gyges_bit(Cell cell) { return (CellBits)1 << cell; }

/* Removes the first cell of a set that has one, and returns it. */
static inline Cell gyges_take(CellBits *cells) {
    Cell cell = __builtin_ctzll(*cells);
    *cells &= *cells - 1;
    return cell;
}

typedef struct {
    Cell goal[2];                    /* behind each side; the other side wins by reaching it */
    CellBits field;                  /* all but the goals */
    CellBits next[GYGES_MOST_CELLS]; /* each cell's neighbours in the field */
    int row_of[2][GYGES_MOST_CELLS]; /* from 0, beside that side's goal */
    CellBits rows[2][GYGES_MOST_CELLS];
    CellBits home[2]; /* the cells that each side sets up */
} Gyges;

/* The cells on which a move lands, after the one that it starts from. */
typedef struct {
    int length;
    guint8 cells[GYGES_MOST_PIECES + 1];
} Route;

/* routes.c. `stacks` is a position's cells, and these never end on `from`. */
CellBits gyges_occupied(const Gyges *gyges, const Stack *stacks);

/* Where the piece on `from` can end its first run. */
CellBits gyges_first_ends(const Gyges *gyges, const Stack *stacks, CellBits occupied, int side,
                          Cell from);

/* Where the piece on `from` can end any run. If `routes` is given, it gets one for each such cell,
 * with as few bounces as can be. */
CellBits gyges_ends(const Gyges *gyges, const Stack *stacks, int side, Cell from, Route *routes);

/* How many of the route's landings can be made, in order. Unless `strict`, borders may be crossed
 * again. */
int gyges_follow(const Gyges *gyges, const Stack *stacks, int side, const Route *route,
                 bool strict);

/* moves.c */
/* The side's nearest row that has a piece of `occupied`, which must not be empty. */
int gyges_nearest_row(const Gyges *gyges, CellBits occupied, int side);

/* Where a piece may be put when it is replaced by the one from `from`. */
CellBits gyges_drops(const Gyges *gyges, CellBits occupied, int side, Cell from);

/* The row that the side must move from; -1 if it must pass. */
int gyges_active_row(const Gyges *gyges, const Stack *stacks, int side);

GenerateMoves gyges_generate;
PlayMove gyges_play;
FindOutcome gyges_outcome;

/* written.c */
GenerateWritten gyges_generate_written;
ExplainMove gyges_explain;

/* setup.c */
void gyges_generate_setups(const Game *game, MoveList *moves);
FindSetup gyges_find_setup;

/* past.c */
CheckBoard gyges_check_board;
CheckPast gyges_check_past;
EachPredecessor gyges_each_predecessor;
