/* Reads the Position and Checking options as a question for the validator, and keeps where each
 * part was written, so that a problem can point at it. */
#pragma once

#include "notation/moves.h"
#include "notation/position.h"
#include "options/options.h"
#include "verdict/verdict.h"

typedef struct {
    Question question; /* borrows from the fields below */
    PositionText *position;
    MovesText *moves, *proof;
    Span turn, claim;
} QuestionText;

/* NULL on failure. */
QuestionText *question_read(const Game *game, const Options *options, Report *report);
void question_text_free(QuestionText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuestionText, question_text_free)

/* Where a problem's cause was written; `fallback` if that part was left out. */
Span question_text_locate(const QuestionText *text, const Problem *problem, Span fallback);

/* NO_SIDE, and an error, if the game has no such side. */
int side_read(const Game *game, Phrase name, Report *report);

/* --time and --memory. */
Allowance question_read_allowance(const Options *options, Report *report);
