/* What the files of the Hex family share.
 *
 * Stones are placed and never move, and the first side to join its two edges wins. The opening
 * stone may be swapped in one of two ways. To swap sides changes only who plays which colour, so it
 * may be written in a game but is not among the moves that are listed, counted and searched. */
#pragma once

#include "game/family.h"

typedef enum { SWAP_NONE, SWAP_SIDES, SWAP_PIECES } SwapRule;

enum { HEX_SWAPPED };                 /* the state word: sides were swapped on the last turn */
enum { NEAR_EDGE = 1, FAR_EDGE = 2 }; /* bits, shifted left by twice the side */

typedef struct {
    Piece piece[2];
    SwapRule swap;
    guint8 edges[]; /* for each cell */
} Hex;

static inline int hex_edges(const Hex *hex, Cell cell, int side) {
    return hex->edges[cell] >> (2 * side) & (NEAR_EDGE | FAR_EDGE);
}

/* Under SWAP_PIECES, the cell with its row and column exchanged. */
static inline Cell hex_mirror(const Board *board, Cell cell) {
    return cell % board->row_count * board->row_count + cell / board->row_count;
}

/* chains.c */
bool hex_is_joined(const Game *game, const Position *position, int side);
/* A shortest chain from the side's far edge to its near one. Empty if there is none. */
GArray *hex_find_chain(const Game *game, const Position *position, int side);
/* A stone that every such chain needs, or NO_CELL. */
Cell hex_find_critical(const Game *game, const Position *position, int side);

/* ending.c */
BuildEnding hex_build_ending;

/* moves.c */
GenerateMoves hex_generate;
GenerateWritten hex_generate_written;
PlayMove hex_play;
FindOutcome hex_outcome;
ExplainMove hex_explain;
/* The opener's stone, if nothing else has been played; otherwise NO_CELL. */
Cell hex_opening_stone(const Game *game, const Position *position);

/* check.c */
CheckBoard hex_check_board;
CheckPast hex_check_past;
BuildProof hex_build_proof;
