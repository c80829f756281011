/* An edition: one template at one variant, size and opener, read into a game and how it looks.
 * Its phrases and strings borrow from the report; it owns the rest. */
#pragma once

#include "read/emblem.h"
#include "read/options.h"
#include "read/template.h"
#include "rules/game.h"

typedef enum { SHADING_PLAIN, SHADING_RINGS, SHADING_CHEQUERED } Shading;

/* A region that is printed in the theme's accent, with an emblem on each cell. */
typedef struct {
    const GArray *cells;
    Emblem *emblem; /* or NULL */
} MarkedRegion;

typedef struct {
    Phrase name;
    Options *options;
} NamedDiagram;

typedef struct {
    Game *game;
    const char *name;
    const char *variant;                     /* NULL for the default */
    const char *subtitle, *summary, *origin; /* each may be NULL */
    bool resized;                            /* not the size that the template is written for */

    Shading shading;
    GArray *marked;                           /* MarkedRegion */
    Emblem *piece_emblems[LIMIT_PIECE_KINDS]; /* as Game.pieces; each may be NULL */

    GArray *diagrams; /* NamedDiagram; "start" is always there, and first */
} Edition;

/* Uses the Game options of `choice`. NULL on failure. */
Edition *edition_read(const Template *template, const Options *choice, Report *report);
void edition_free(Edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edition, edition_free)

/* NULL-terminated. Free the list with g_free(). */
const char **edition_diagram_names(const Edition *edition);

/* Reads `board:` into a new game in `edition`, unless it fails (edition_board.c). */
void edition_read_board(Edition *edition, const Template *template, const Node *root, Phrase asked,
                        Report *report);
