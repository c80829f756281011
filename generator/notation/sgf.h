/* The Smart Game Format: "(;GM[1]SZ[9];B[ee];W[cg])". Only the main line of a game is read, and of
 * its properties only those that bear on the board. */
#pragma once

#include "base/report.h"

typedef enum { SGF_BLACK, SGF_WHITE, SGF_EMPTY } SgfColour;

/* A value of B or W; or of AB, AW or AE. */
typedef struct {
    SgfColour colour;
    Extent value; /* between its brackets */
} SgfStone;

/* The extents are parts of `phrase`. An absent property has length 0. */
typedef struct {
    Phrase phrase;
    Extent game, size, player, result; /* GM, SZ, PL and RE */
    GArray *setup, *moves;             /* SgfStone */
    Extent next_game;                  /* where another begins */
} Sgf;

/* Whether the text opens as SGF does. */
bool sgf_begins(const char *text);

/* The first game of the text, or NULL. */
Sgf *sgf_read(Phrase phrase, Report *report);
void sgf_free(Sgf *sgf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sgf, sgf_free)

/* How far a text has got through one game. Zeroed, it is before the game. */
typedef struct {
    int depth;
    bool in_value, escaped;
} SgfProgress;

/* Where the game ends in this part of the text, just past its ")"; or NULL if it goes on. */
const char *sgf_find_end(SgfProgress *progress, const char *text);

/* SZ as --size takes it. */
Phrase sgf_size(const Sgf *sgf);
