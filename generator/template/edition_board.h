/* The parts of reading `board:`, for edition_board.c. A board that is returned is the caller's;
 * NULL comes with an error. `asked` is the --size, if there is one. */
#pragma once

#include "geometry/own_points.h"
#include "template/edition.h"

/* A board of one of the shapes (edition_board_shape.c). */
Board *edition_read_shape(Edition *edition, const Template *template, const Node *board,
                          Phrase asked, Report *report);

/* A board of the template's own `points`, as yet without lines (edition_board_points.c). */
Board *edition_read_points(Edition *edition, const Node *board, Phrase asked, OwnScale *scale,
                           Report *report);

/* [x, y] with y upward, or [distance, 72deg] clockwise from the top (edition_board_points.c). */
bool edition_read_place(const Node *place, Point *at, Report *report);

/* `unlink`, `links`, `bends` and `arcs` (edition_board_lines.c). */
void edition_read_lines(Edition *edition, const Node *board, OwnScale scale, Span size,
                        Report *report);

/* `form` under `coordinates`, false on failure; and then its `names` and `inside`
 * (edition_board_names.c). */
bool edition_read_name_form(Board *board, const Node *coordinates, Span size, Report *report);
void edition_read_names(Edition *edition, const Node *board, Span size, Report *report);

/* False, with an error at `size`, if the list names particular cells and the board is resized. */
bool edition_fits_size(const Edition *edition, const Node *board, const Node *list, Span size,
                       Report *report);

/* Whether a cell can be called this, so that lists and moves still read. */
bool edition_check_own_name(Phrase name, Report *report);
