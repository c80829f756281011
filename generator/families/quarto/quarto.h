/* What the files of the Quarto family share.
 *
 * Sixteen pieces that nobody owns have four two-way features, which are the bits of their places in
 * the template's list. A turn is the piece that a side is handed and the cell where it puts it.
 * Whoever completes a group of four cells whose pieces agree in a feature wins. The board is the
 * whole state, and it tells the turn. */
#pragma once

#include "game/family.h"

enum { QUARTO_PIECES = 16, QUARTO_GROUP = 4, QUARTO_MOST_CELLS = 256 };

typedef struct {
    Cell cells[QUARTO_GROUP];
} Foursome;

typedef struct {
    unsigned features; /* a bit for each that counts */
    int group_count;
    Foursome *groups;
} Quarto;

static inline bool quarto_group_wins(const Quarto *quarto, const Position *position, int group) {
    unsigned all = quarto->features, none = quarto->features;
    for (int i = 0; i < QUARTO_GROUP; i++) {
        Stack stack = position->cells[quarto->groups[group].cells[i]];
        if (!stack)
            return false;
        all &= stack - 1;
        none &= ~(stack - 1);
    }
    return (all | none) != 0;
}

static inline int quarto_count_placed(const Position *position) {
    return position->cell_count - position_count(position, NO_PIECE);
}

/* moves.c */
GenerateMoves quarto_generate;
PlayMove quarto_play;
FindOutcome quarto_outcome;
FindWinningCells quarto_winning_cells;
ExplainMove quarto_explain;

/* check.c */
CheckBoard quarto_check_board;
CheckPast quarto_check_past;
EachPredecessor quarto_each_predecessor;
