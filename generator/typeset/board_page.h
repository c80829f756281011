/* The page that holds a board to play on, with its title and scale. In millimetres.
 * The title and scale go above and below the board, or in a panel beside it. */
#pragma once

#include "draw/board.h"
#include "options/paper.h"
#include "typeset/heading.h"

typedef struct {
    BoardView view;
    Heading heading;
    Paper paper;
} BoardPage;

/* The largest pitch at which the board fits on one sheet, either way up; 0 or less if none does. */
double board_page_largest_cell(const BoardPage *page, const Palette *palette);

/* `cell` must not exceed board_page_largest_cell() unless the paper is `fit`. Sets `*trim` to the
 * board's cutting rectangle on the page. */
Figure *board_page_set(const BoardPage *page, double cell, const Palette *palette, Box *trim);

/* The scale and the note on the board's size, for the foot of a page `width` wide. */
Figure *board_page_scale(const BoardPage *page, double cell, double width, const Palette *palette);
double board_page_scale_height(double width);

/* For a page that has a layout of its own: the largest pitch that fits `room`, and the board drawn
 * in the middle of it. The second returns the board's cutting rectangle. */
double board_page_cell_in(const BoardPage *page, Box room);
Box board_page_add_board(Figure *figure, const BoardPage *page, double cell, Box room,
                         const Palette *palette);
