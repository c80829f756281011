/* A theme: the colours of everything printed, from templates/themes/ or a user's file. */
#pragma once

#include "base/report.h"
#include "rules/game.h"

/* 0xAARRGGBB, opaque or else NO_COLOUR. */
typedef guint32 Colour;
#define NO_COLOUR 0U
#define COLOUR_WHITE 0xFFFFFFFFU

typedef struct {
    const char *name; /* borrowed from the report */
    Colour fill, edge, trim, emblem;
} PieceColours;

typedef struct {
    Colour ink, faint, accent;
    Colour light_cell, dark_cell, line, marked_cell, marked_emblem;
    Colour mark;
    int piece_set_count;
    PieceColours piece_sets[LIMIT_SIDES];
} Theme;

/* `name` is a built-in theme or a path; if absent, "classic". */
bool theme_read(Phrase name, Theme *theme, Report *report);

/* A side takes the set of its own name if there is one, and otherwise the first that is free.
 * Pieces that nobody owns come after the sides. */
const PieceColours *theme_piece_colours(const Theme *theme, const Game *game, int side);
