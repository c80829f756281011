/* Draws pieces, the same in diagrams and on counters.
 * `diameter` is that of a usual disc, whose square holds a piece of any form or size. */
#pragma once

#include "draw/figure.h"
#include "template/edition.h"

static inline const PieceLook *piece_look(const Edition *edition, Piece piece) {
    return &edition->piece_looks[piece - 1];
}

const PieceColours *piece_colours(const Edition *edition, Piece piece, const Theme *theme);

/* Whether an earlier kind would otherwise look just the same. */
bool piece_shows_its_code(const Edition *edition, Piece piece);

double piece_edge_width(double diameter);

/* In pitches: the diameter at which a tile covers its cell. */
double piece_tile_span(const Board *board);

/* Its outer edge, moved out by `grow`; and the same with a ring's inner edge, to be filled. */
Path *piece_outline(const Edition *edition, Piece piece, Point centre, double diameter,
                    double grow);
Path *piece_body(const Edition *edition, Piece piece, Point centre, double diameter, double grow);

/* Of a ring or a hollow piece; otherwise 0. */
double piece_hole_radius(const Edition *edition, Piece piece, double diameter);

void draw_piece(Figure *figure, const Edition *edition, Piece piece, Point centre, double diameter,
                const Palette *palette);

/* Its parts: a counter that is cut to shape needs only the face, which includes the rim. */
void draw_piece_body(Figure *figure, const Edition *edition, Piece piece, Point centre,
                     double diameter, const Theme *theme);
void draw_piece_rim(Figure *figure, const Edition *edition, Piece piece, Point centre,
                    double diameter, const Theme *theme);
void draw_piece_face(Figure *figure, const Edition *edition, Piece piece, Point centre,
                     double diameter, const Palette *palette);

/* A disc in a set's colours and with its rim, which is no game's piece. */
void draw_plain_disc(Figure *figure, const PieceColours *colours, Point centre, double diameter);

/* The pieces on one cell, set out so that each shows. `on_dark` sets them off from the cell with a
 * white line. This and the rest are in stack.c. */
void draw_stack(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                bool on_dark, const Palette *palette);

/* A piece or stack that is not there: pale, or striped where the theme has no tints, and with a
 * broken edge. */
void draw_ghost(Figure *figure, const Edition *edition, Stack stack, Point centre, double cell,
                const Palette *palette);

/* Whether its middle has no emblem, code or height, and so may be written over. */
bool piece_face_is_blank(const Edition *edition, Stack stack);
