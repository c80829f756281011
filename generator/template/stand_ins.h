/* Which of a player's own chessmen, coins or stones stands for each of a game's pieces. */
#pragma once

#include "options/scale.h"
#include "template/edition.h"

typedef struct {
    char *words;        /* "6 white pawns" */
    const char *emblem; /* that pictures them, or NULL */
} StandIn;

/* A GArray with a StandIn for each kind of piece. `lighter` is the side that is printed lighter, in
 * a game of two. */
GArray *stand_ins_choose(const Edition *edition, const OwnPieces *own, int lighter,
                         const Language *language);

/* A sentence on which household pieces can replace counters `width` across, on a board of pitch
 * `cell` (both in millimetres). NULL if the game's pieces have forms or colours of their own.
 * Caller frees. */
char *stand_ins_advise(const Edition *edition, double cell, double width, const Language *language);
