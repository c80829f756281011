/* The keys that a family takes under `rules:` in a template, and their values. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/limits.h"

typedef enum {
    RULE_CELLS,
    RULE_FLAG,    /* 1 for yes */
    RULE_NUMBER,  /* whole, and 0 or more */
    RULE_CHOICE,  /* an index into `choices` */
    RULE_CHOICES, /* a bit for each of `choices` that is listed */
} RuleKind;

typedef struct {
    const char *name;
    RuleKind kind;
    bool per_side;              /* it takes a map by side, or one value for all */
    bool per_piece;             /* with `per_side`: that map may also have pieces' codes as keys */
    bool lists_pieces;          /* for RULE_CHOICES: pieces' codes may be listed too */
    const char *const *choices; /* NULL-terminated */
    int usual;                  /* its number when it is left out */
} RuleOption;

/* By side; an option that is not per side has the same in each. Cells are NULL where not given. */
typedef struct {
    int number[LIMIT_SIDES];
    const GArray *cells[LIMIT_SIDES];
    guint64 pieces[LIMIT_SIDES];     /* with `lists_pieces`: a bit for each of Game.pieces */
    int of_piece[LIMIT_PIECE_KINDS]; /* with `per_piece`: its own number, or else its side's */
} RuleValue;
