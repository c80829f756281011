/* OpenTafl's kinds of piece, and the start in a rules string, which shows those that a game has. */
#pragma once

#include "base/report.h"

enum { OPENTAFL_KINDS = 12, OPENTAFL_LARGEST_BOARD = 26 }; /* a column is one letter */

typedef struct {
    const char *letter;
    const char *code; /* in a template; NULL for a piece that these rules do not have */
    const char *name, *plural;
    const char *role; /* a value of the option `roles`, or NULL */
    const char *emblem;
} OpentaflKind;

/* In OpenTafl's order: tcnkmg for the attackers, and then TCNKMG. */
extern const OpentaflKind opentafl_kinds[OPENTAFL_KINDS];

/* By kind. */
typedef struct {
    bool in_play[OPENTAFL_KINDS];
    int most[OPENTAFL_KINDS]; /* that can be on the board at once */
} OpentaflStart;

/* The start as a template lists it, whole only if there was no error. `inverted` ranks come top
 * first. Caller frees. */
char *opentafl_read_start(Phrase ranks, bool inverted, int size, OpentaflStart *start,
                          Report *report);
