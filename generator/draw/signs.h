/* A theme without colours gives a sign to each coloured set: a heart for red, and so on. A side
 * that is named for its colour then bears that sign on its plain pieces, and is called by it. */
#pragma once

#include "draw/figure.h"
#include "template/edition.h"

/* Within `radius` of `centre`. SIGN_NONE gives a flag, which marks a place for any side. */
Path *sign_trace(Sign sign, Point centre, double radius);

/* SIGN_NONE if it bears none. */
Sign sign_of_piece(const Edition *edition, Piece piece, const Theme *theme);
Sign sign_of_side(const Edition *edition, int side, const Theme *theme);

/* Like edition_side_name() and edition_side_title(), but true to how the side prints. Caller
 * frees. */
char *side_printed_name(const Edition *edition, int side, const Palette *palette);
char *side_printed_title(const Edition *edition, int side, const Palette *palette);
