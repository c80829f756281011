/* What the files of the Reversi family share.
 *
 * Two sides place discs so as to enclose runs of the other's along the board's lines, and those are
 * turned over. No disc moves or leaves. Play grows from a seed: the discs of the start, and any
 * opening cells that the first turns fill. Where each side has its own stock, that is its hand;
 * otherwise the hands are UNKNOWN, and the board and the turn are the whole state. */
#pragma once

#include "game/family.h"

typedef struct {
    Piece disc[2];
    bool own_stocks;
    int stock[2];    /* at the start, where each side has its own */
    GArray *opening; /* cells, perhaps none */
    GArray *seed;    /* cells */
    bool *in_seed;   /* by cell */
} Reversi;

static inline Piece reversi_at(const Position *position, Cell cell) {
    return cell == NO_CELL ? NO_PIECE : (Piece)position->cells[cell];
}

/* moves.c */
/* How many discs `side` would turn in one direction by placing on this cell. */
int reversi_run(const Game *game, const Position *position, int side, Cell cell, int direction);
bool reversi_in_opening(const Reversi *rules, const Position *position);
/* A cell where `side` could place if it were its turn, or NO_CELL. */
Cell reversi_some_move(const Game *game, const Position *position, int side);
void reversi_count(const Reversi *rules, const Position *position, int discs[2]);
GenerateMoves reversi_generate;
PlayMove reversi_play;
FindOutcome reversi_outcome;

/* explain.c */
ExplainMove reversi_explain;

/* growth.c */
/* What a disc must have had beside it to be placed. Each asks more than the one before. */
typedef enum {
    SUPPORT_TOUCH,  /* a disc */
    SUPPORT_LINE,   /* two in a line, one to turn and one to enclose it */
    SUPPORT_COLOUR, /* and they can have been of the colours that this takes */
} Support;

/* Whether the discs can be added to the seed, which is full, in an order that supports each.
 * If not, adds those that are left over to `stranded`, unless that is NULL. */
bool reversi_can_grow(const Game *game, const Position *position, Support support,
                      GArray *stranded);
/* Whether discs stand on both sides of this one in some line, so that it may have been turned. */
bool reversi_is_flanked(const Board *board, const Position *position, Cell cell);

/* check.c */
ListHands reversi_list_hands;
CheckBoard reversi_check_board;
CheckPast reversi_check_past;

/* past.c */
EachPredecessor reversi_each_predecessor;

/* distance.c */
DistanceFromStart reversi_distance_from_start;
DistanceToWin reversi_distance_to_win;
