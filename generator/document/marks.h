/* What a diagram adds to a position: marks that its author wrote, and marks that the rules work
 * out. They all combine. */
#pragma once

#include "options/options.h"
#include "verdict/verdict.h"

typedef enum { MARK_CROSS, MARK_RING, MARK_DOT, MARK_SHADE, MARK_KINDS } MarkKind;

enum { LABEL_MOST_CHARACTERS = 3, MOST_UNPLAYED = 64 };

/* Pieces that are not there: they were, or might be. */
typedef struct {
    Cell cell;
    Stack stack;
} Ghost;

typedef struct {
    Cell cell;
    char text[16];
} Label;

/* A numbered move. A cell bears only the first number that comes to it; the others, and those with
 * no cell in view, are left to a note. */
typedef struct {
    int number;
    Cell cell;   /* where it ends; NO_CELL for a pass */
    Piece piece; /* that moved, or NO_PIECE */
    bool noted;
    int at; /* the number that its cell bears instead, or 0 */
} Numbered;

typedef struct {
    GArray *on_cells[MARK_KINDS];
    GArray *arrows;  /* cells in pairs: from, to */
    GArray *trails;  /* likewise, of numbered moves */
    GArray *refused; /* likewise, of a move that the rules forbid */
    GArray *ghosts;  /* Ghost */
    GArray *labels;  /* Label, at most one to a cell */
    GArray *numbers; /* Numbered, in order */
    GArray *crop;    /* the cells to draw, or NULL for all */
    int to_move;     /* the side to show beside the board, or NO_SIDE */

    Piece unplayed[MOST_UNPLAYED]; /* to show under the board */
    int unplayed_count;
} Marks;

/* A diagram of something forbidden gets its fault marked. NULL on failure. */
Marks *marks_read(const Game *game, const Options *options, const Finding *finding, Report *report);
void marks_free(Marks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Marks, marks_free)

/* Whether an option only suits the position that a strip ends in. */
bool marks_suit_only_the_end(const Setting *setting);
