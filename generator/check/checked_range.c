/* Judges a diagram, which with `after` or `every` shows only part of its game. */
#include "check/checked_private.h"

/* A legal game, and the range of its move numbers to draw. */
typedef struct {
    const Game *game;
    const Finding *whole;
    int before_first, last; /* the move numbers that `whole` itself covers */
    int after, every;
} MoveRange;

static void append_moves(const MoveRange *range, int from, int to, MoveList *moves) {
    for (int number = from; number < to; number++)
        moves_add(moves, moves_at(&range->whole->played,
                                  range->whole->first_move + number - range->before_first));
}

static bool read_range(MoveRange *range, const Description *description, Report *report) {
    range->after = range->last;
    if (!count_read(description->after, "after", range->before_first, range->last, &range->after,
                    report)) {
        report_hint(report, "The game has %d move%s, counting every side's.", range->last,
                    range->last == 1 ? "" : "s");
        return false;
    }
    if (!count_read(description->every, "every", 1, LIMIT_FILE_BYTES, &range->every, report))
        return false;
    int count = range->after - range->before_first;
    Span every = description->every.span;
    if (range->every && count == 0) {
        report_error(report, every, "there are no moves to make a strip of");
        report_hint(report, "Give 'moves' or a 'record'.");
        return false;
    }
    if (range->every && (count - 1) / range->every >= LIMIT_PAGES) {
        report_error(report, every, "this strip would be over the limit of 2,000 diagrams");
        return false;
    }
    /* Each diagram of a strip keeps all the moves that lead to it. */
    gint64 each = COST_OF_DIAGRAM + range->game->board->cell_count + range->after / 2;
    return !range->every ||
           report_spend(report, every, count / range->every * each + (gint64)COST_OF_ARROW * count);
}

static Checked *new_strip_diagram(const Checked *last, const Question *step, Report *report) {
    const Game *game = last->edition->game;
    Checked *checked = g_new(Checked, 1);
    *checked = (Checked){.template = last->template,
                         .edition = last->edition,
                         .description = description_copy(&last->description),
                         .lines = question_lines_copy(&last->lines),
                         .moves_before_part = last->moves_before_part,
                         .finding = verdict_find(game, step)};
    checked->description.marks.skipped = MARKS_OF_ONE_POSITION;
    checked->marks = checked_read_marks(checked, step, report);
    return checked;
}

static void play_range(Checked *checked, const MoveRange *range, const Question *question,
                       Report *report) {
    g_autoptr(Finding) start = finding_rewind(range->game, range->whole);
    Question step = {.turn = NO_SIDE, .allowance = question->allowance, .before = start};
    g_auto(MoveList) moves = {0};
    step.moves = &moves;
    int at = range->before_first;
    checked->description.marks.in_strip = range->every > 0;
    checked->earlier = g_ptr_array_new_with_free_func((GDestroyNotify)checked_free);
    for (; range->every && at + range->every < range->after; at += range->every) {
        append_moves(range, at, at + range->every, &moves);
        Checked *earlier = new_strip_diagram(checked, &step, report);
        if (checked->earlier->len == 0)
            earlier->caption = g_steal_pointer(&checked->caption);
        checked->description.heading = NOWHERE;
        g_ptr_array_add(checked->earlier, earlier);
        step.before = earlier->finding;
        moves_truncate(&moves, 0);
    }
    append_moves(range, at, range->after, &moves);
    /* With `find`, the claim is about the end of the game that was found. */
    if (!question_finds_a_game(question) || range->after == range->last)
        step.claim = question->claim;
    step.turn = question->position ? NO_SIDE : question->turn;
    checked->finding = verdict_find(range->game, &step);
    append_moves(range, range->after, range->last, &checked->rest);
}

/* Uses the whole game's warnings about moves, since only those point at the written moves. */
static void take_warnings(Finding *finding, Finding *whole) {
    for (guint i = finding->warnings->len; i > 0; i--) {
        if (((const Problem *)finding->warnings->pdata[i - 1])->subject == ABOUT_MOVES)
            g_ptr_array_remove_index(finding->warnings, i - 1);
    }
    while (whole->warnings->len > 0)
        g_ptr_array_add(finding->warnings, g_ptr_array_steal_index(whole->warnings, 0));
}

/* Its moves are numbered on from any earlier parts of the record. */
static Finding *judge_part(const Checked *checked, const Question *question) {
    Finding *finding = verdict_find(checked->edition->game, question);
    if (!question->before)
        finding->moves_before = checked->moves_before_part;
    return finding;
}

bool checked_judge(Checked *checked, const Checked *before, const Question *question,
                   Report *report) {
    const Game *game = checked->edition->game;
    Description *description = &checked->description;
    bool same_game = before && !question->moves;
    bool in_part = description->after.text || description->every.text;
    Question all = *question;
    if (same_game && checked->plays_rest)
        all.moves = &before->rest;
    else if (same_game)
        moves_append(&checked->rest, &before->rest);
    if (!in_part) {
        checked->finding = judge_part(checked, &all);
        return true;
    }
    /* A search for a win needs its claim. */
    if (!question->find || all.moves)
        all.claim = (Claim){.fragment = question->claim.fragment};
    all.turn = question->position ? question->turn : NO_SIDE;
    g_autoptr(Finding) whole = judge_part(checked, &all);
    if (whole->verdict <= VERDICT_ILLEGAL) {
        checked->finding = g_steal_pointer(&whole);
        return true;
    }
    /* A game that is given only as a proof is drawn like any other. */
    if (!all.moves && question->proof)
        whole->first_move = 0;
    MoveRange range = {game, whole, whole->moves_before, .last = finding_last_move(whole)};
    if (!read_range(&range, description, report))
        return false;
    play_range(checked, &range, question, report);
    take_warnings(checked->finding, whole);
    return true;
}
