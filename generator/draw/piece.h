/* Draws pieces, the same in diagrams and on counters. */
#pragma once

#include "draw/figure.h"
#include "read/edition.h"

/* A piece's diameter in pitches: chess's rule of thumb, which leaves room for fingers. */
#define PIECE_SHARE 0.78

void draw_piece(Figure *figure, const Edition *edition, Piece piece, Point centre, double diameter,
                const Palette *palette);

/* Several pieces on one cell are fanned upward, so that each shows. */
void draw_stack(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                const Palette *palette);
