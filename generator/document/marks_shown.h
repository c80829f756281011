/* The marks that the rules work out, or a record gives. For marks.c alone. */
#pragma once

#include "document/marks.h"

typedef struct {
    const Game *game;
    const Question *question;
    const Finding *finding;
    Marks *marks;
    Report *report;
} MarksReader;

static inline bool marks_has_winner(const Finding *finding) {
    return finding->over == ANSWER_YES && finding->outcome.winner != NO_SIDE;
}

/* Adds an arrow for each leg of a move, unless it is there already. */
void marks_add_arrows(const Board *board, GArray *arrows, Move move);

/* Adds the marks and the view of the diagram's record (marks_recorded.c). */
void marks_add_recorded(const MarksReader *reader, const WrittenMarks *written);

/* These need a game that has moves and a position that makes sense. Messages point at `span`. */

/* From these cells, or with NULL from all. */
void marks_show_moves(const MarksReader *reader, const GArray *from, Span span);
void marks_show_win(const MarksReader *reader, Span span);

/* These two need a move to have been played. Captures are those of the last move or, with `all`,
 * of every move that is numbered. */
void marks_show_numbers(const MarksReader *reader);
void marks_show_captures(const MarksReader *reader, bool all);
