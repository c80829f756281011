/* Draws pieces, the same in diagrams and on counters. */
#pragma once

#include "draw/figure.h"
#include "read/edition.h"

const PieceColours *piece_colours(const Edition *edition, Piece piece, const Theme *theme);

void draw_piece(Figure *figure, const Edition *edition, Piece piece, Point centre, double diameter,
                const Palette *palette);

/* The same without the disc and its edge, for a counter that is cut to shape. */
void draw_piece_face(Figure *figure, const Edition *edition, Piece piece, Point centre,
                     double diameter, const Palette *palette);

/* Several pieces on one cell are fanned upward, so that each shows. `on_dark` sets them off from
 * the cell with a white line. */
void draw_stack(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                bool on_dark, const Palette *palette);

/* A piece or stack that is not there: pale, or striped where the theme has no tints, and with a
 * broken edge. */
void draw_ghost(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                const Palette *palette);

/* Whether its middle has no emblem, code or height, and so may be written over. */
bool piece_face_is_blank(const Edition *edition, Stack stack);
