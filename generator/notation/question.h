/* A question for the validator, as a user writes it and then as it reads on one game's board.
 * Each part keeps where it was written, so that a problem can point at it. */
#pragma once

#include "notation/moves.h"
#include "notation/position.h"
#include "notation/sgf.h"
#include "options/options.h"
#include "verdict/verdict.h"

/* A claim before the game's sides are known. */
typedef struct {
    Span span;
    int count;   /* of the claims between its commas */
    Claim flags; /* without the wins */
    int win_count;
    struct {
        Phrase side;
        int in_moves;
    } wins[LIMIT_SIDES];
    Phrase unknown; /* a word that is not a claim; reported later, as the hint needs the sides */
} WrittenClaim;

typedef struct {
    Phrase position, turn, moves, proof;
    WrittenClaim claim;
    bool prove, find;
    Allowance allowance; /* 0 for the usual */
} WrittenQuestion;

WrittenClaim question_read_claim(Phrase phrase, Report *report);

/* Reads --time or --memory into its field. */
void question_read_allowance(const Setting *setting, Allowance *allowance, Report *report);

/* The moves and the proof, parsed, where they are SGF; otherwise NULL. */
typedef struct {
    Sgf *moves, *proof;
} QuestionSgf;

typedef struct {
    Question question; /* borrows from the fields below */
    PositionText *position;
    MovesText *moves, *proof;
    Span turn, claim;
} QuestionText;

/* NULL on failure. */
QuestionText *question_read(const Game *game, const WrittenQuestion *written, QuestionSgf sgf,
                            Report *report);
void question_text_free(QuestionText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuestionText, question_text_free)

/* Where a problem's cause was written; `fallback` if that part was left out. */
Span question_text_locate(const QuestionText *text, const Problem *problem, Span fallback);

/* False, and an error at `span`, if the game's moves are not checked. `name` is what to call it. */
bool game_require_moves(const Game *game, const char *name, Span span, Report *report);

/* NO_SIDE, and an error, if the game has no such side. */
int side_read(const Game *game, Phrase name, Report *report);
