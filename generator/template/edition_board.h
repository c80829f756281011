/* The parts of reading `board:`, for edition_board.c. A board that is returned is the caller's;
 * NULL comes with an error. `asked` is the --size, if there is one. */
#pragma once

#include "template/edition.h"

/* A board of one of the shapes (edition_board_shape.c). */
Board *edition_read_shape(Edition *edition, const Template *template, const Node *board,
                          Phrase asked, Report *report);

/* A board of the template's own `points`, as yet without lines (edition_board_points.c). */
Board *edition_read_points(Edition *edition, const Node *board, Phrase asked, Report *report);

/* Whether a cell can be called this, so that lists and moves still read. */
bool edition_check_own_name(Phrase name, Report *report);
