/* What a diagram adds to a position: marks that its author wrote, and marks that the rules work
 * out. They all combine. */
#pragma once

#include "notation/records/record_line.h"
#include "options/options.h"
#include "verdict/verdict.h"

typedef enum {
    MARK_CROSS,
    MARK_RING,
    MARK_DOT,
    MARK_SHADE,
    MARK_TRIANGLE,
    MARK_SQUARE,
    MARK_BAR, /* a forbidden place; a cross is for a capture */
    MARK_KINDS
} MarkKind;

enum { LABEL_MOST_CHARACTERS = 3, MOST_UNPLAYED = 64 };

/* Pieces drawn faintly where they were, or might be. */
typedef struct {
    Cell cell;
    Stack stack;
} Ghost;

typedef struct {
    Cell cell;
    char text[16];
} Label;

/* A numbered move. A cell shows only the first number that lands on it. Later numbers, and those
 * with no visible cell, go in a note. */
typedef struct {
    int number;
    Cell cell;   /* where it ends; NO_CELL for a pass */
    Piece piece; /* that moved, or NO_PIECE */
    bool noted;
    int at; /* the number that its cell shows instead, or 0 */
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

/* One `show`, `arrow` or `mark`. */
typedef enum {
    SHOW_MOVES,
    SHOW_LAST,
    SHOW_CAPTURES,
    SHOW_NUMBERS,
    SHOW_WIN,
    SHOW_UNPLAYED,
    SHOW_NONE,
    SHOW_UNKNOWN,
    DRAW_ARROW,
    DRAW_MARK,
} MarkRequestKind;

typedef struct {
    MarkRequestKind kind;
    Setting setting;
    Phrase keyword, rest; /* of a `show` */
} MarkRequest;

/* The marks that a diagram asks for, before its board is known. */
typedef struct {
    GArray *requests; /* MarkRequest, in the order written; or NULL. Shared, and never changed */
    unsigned skipped; /* a bit for each MarkRequestKind to leave out */
    Phrase crop, to_move;
    bool shows_its_win; /* with no requests, a position that is won shows what won it */
    bool in_strip;      /* which always shows numbers and captures */
    /* Borrowed: a line whose own marks and view are added, as they stand at `place`; or NULL. */
    const RecordPart *part;
    guint place;
} WrittenMarks;

/* The kinds that are about one position, and so suit only the last diagram of a strip. */
enum {
    MARKS_OF_ONE_POSITION =
        1 << SHOW_MOVES | 1 << SHOW_WIN | 1 << SHOW_UNPLAYED | 1 << DRAW_ARROW | 1 << DRAW_MARK
};

/* Replaces the requests of each of `show`, `arrow` and `mark` that the options give. */
void marks_override(WrittenMarks *written, const Options *options);

/* Whether they may suit only one size of board. */
bool marks_name_cells(const WrittenMarks *written);

/* In an illegal diagram, the broken rule is marked too. NULL on failure. */
Marks *marks_read(const Game *game, const WrittenMarks *written, const Question *question,
                  const Finding *finding, Report *report);
void marks_free(Marks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Marks, marks_free)
