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
