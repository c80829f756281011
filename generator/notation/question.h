/* A question for the validator, as a user writes it and then as it reads on one game's board.
 * Each part keeps where it was written, so that a problem can point at it. */
#pragma once

#include "notation/records/record_line.h"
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

/* The lines of play that a question's phrases or its file were read as. Each may be absent. */
typedef struct {
    RecordPart position; /* if it is a diagram that is read as a record */
    RecordPart moves, proof;
    const Position *board; /* borrowed: where the part before `moves` ended, if there is one */
    bool goes_on;          /* `moves` are those of the diagram before, which has read them */
} QuestionLines;

/* Reads the main line of each phrase. `game` says only how moves are written. False on failure. */
bool question_lines_read(const Game *game, const WrittenQuestion *written, QuestionLines *lines,
                         Report *report);
QuestionLines question_lines_copy(const QuestionLines *lines);
void question_lines_clear(QuestionLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QuestionLines, question_lines_clear)

typedef struct {
    Question question; /* borrows from the fields below */
    PositionText *position;
    MovesText *moves, *proof;
    Span turn, claim;
} QuestionText;

/* NULL on failure. */
QuestionText *question_read(const Game *game, const WrittenQuestion *written,
                            const QuestionLines *lines, Report *report);
void question_text_free(QuestionText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuestionText, question_text_free)

/* Where a problem's cause was written; `fallback` if that part was left out. */
Span question_text_locate(const QuestionText *text, const Problem *problem, Span fallback);

/* False, and an error at `span`, if the game's moves are not checked. `name` is what to call it. */
bool game_require_moves(const Game *game, const char *name, Span span, Report *report);

/* NO_SIDE, and an error, if the game has no such side. */
int side_read(const Game *game, Phrase name, Report *report);
