/* What the rules object to. Lists of problems are GPtrArrays that own them. */
#pragma once

#include "geometry/board.h"

/* The part of the question that a problem is about, so that a message can point at it. */
typedef enum { ABOUT_POSITION, ABOUT_TURN, ABOUT_MOVES, ABOUT_PROOF, ABOUT_CLAIM } Subject;

/* The problems that the validator treats specially, whichever family finds them. */
typedef enum {
    PROBLEM_OTHER,
    PROBLEM_TURN, /* the move is not this side's to make */
    PROBLEM_PIECE_COUNT,
    PROBLEM_REPETITION,
    PROBLEM_SEVERAL_SOLUTIONS,
} ProblemKind;

typedef struct {
    ProblemKind kind;
    const char *rule; /* a fixed name, such as "throne"; scripts rely on it */
    GArray *cells;
    char *message;
    Subject subject;
    int move; /* for ABOUT_MOVES and ABOUT_PROOF, the index of the move, or -1 */
} Problem;

GPtrArray *problems_new(void);

/* Adds a problem about the position and returns it. `cells` is copied, and may be NULL. */
Problem *problems_add(GPtrArray *problems, const char *rule, const GArray *cells,
                      const char *format, ...) G_GNUC_PRINTF(4, 5);
/* The same about one cell. */
Problem *problems_add_at(GPtrArray *problems, const char *rule, Cell cell, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* The same for one of the kinds, which gives the rule's name. PROBLEM_TURN is ABOUT_TURN. */
Problem *problems_add_kind(GPtrArray *problems, ProblemKind kind, const GArray *cells,
                           const char *format, ...) G_GNUC_PRINTF(4, 5);
