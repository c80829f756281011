/* Draws a board, or part of one, with the board's middle at the figure's origin. */
#pragma once

#include "draw/figure.h"
#include "read/edition.h"

typedef enum { NAMES_NONE, NAMES_AT_EDGE, NAMES_IN_CELLS } CellNames;

typedef struct {
    const Edition *edition;
    const GArray *crop; /* the cells to draw, or NULL for all */
    CellNames names;
} BoardView;

/* Where --coordinates go. Pieces would hide names in a diagram's cells. */
CellNames board_choose_names(const Board *board, bool wanted, bool with_pieces, bool cropped);

/* In pitches: the cells, and any names beside them. */
Box board_view_extent(const BoardView *view);

/* `cell` is the pitch in millimetres. Half of the border's width lies outside the figure's box. */
Figure *draw_board(const BoardView *view, double cell, const Palette *palette);

double board_border_width(double cell);
