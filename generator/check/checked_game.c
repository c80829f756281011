#include "check/checked_game.h"

#include "notation/record_file.h"

static bool same_value(const Options *a, const Options *b, OptionId id) {
    return g_strcmp0(options_get(a, id).text, options_get(b, id).text) == 0;
}

bool checked_fetch_moves(Checked *checked, const Checked *before, Report *report) {
    Options *options = checked->options;
    Phrase record = options_get(options, OPTION_RECORD);
    Phrase pick = options_get(options, OPTION_RECORD_GAME);
    if (!before && options_flag(options, OPTION_CONTINUE)) {
        report_error(report, options_get(options, OPTION_CONTINUE).span,
                     "there is no diagram or score before this one to continue");
        return false;
    }
    if (!record.text && pick.text) {
        report_error(report, pick.span, "'record-game' needs a 'record' to choose from");
        return false;
    }
    if (record.text && options_has(options, OPTION_MOVES)) {
        report_error(report, record.span, "'record' and 'moves' both give the moves");
        report_hint(report, "Keep one of them.");
        return false;
    }
    /* Naming the same record again only goes further in it. */
    if (!record.text || (before && same_value(options, before->options, OPTION_RECORD) &&
                         same_value(options, before->options, OPTION_RECORD_GAME)))
        return true;
    Phrase moves =
        record_file_moves(options, (const char *const *)checked->edition->game->sides, report);
    if (moves.text)
        options_add(options, (Setting){OPTION_MOVES, record.span, moves}, report);
    return moves.text != NULL;
}

/* A legal game, and the moves of it that are to be drawn, by their numbers. */
typedef struct {
    const Game *game;
    const Finding *whole;
    int begun, last; /* the number before its own first move, and that of its last */
    int after, every;
} Stretch;

static void append_moves(const Stretch *stretch, int from, int to, MoveList *moves) {
    for (int number = from; number < to; number++)
        moves_add(moves, moves_at(&stretch->whole->played,
                                  stretch->whole->first_move + number - stretch->begun));
}

static bool read_stretch(Stretch *stretch, const Options *options, Report *report) {
    stretch->after = stretch->last;
    if (!options_count(options, OPTION_AFTER, stretch->begun, stretch->last, &stretch->after,
                       report)) {
        report_hint(report, "The game has %d move%s, counting every side's.", stretch->last,
                    stretch->last == 1 ? "" : "s");
        return false;
    }
    if (!options_count(options, OPTION_EVERY, 1, LIMIT_FILE_BYTES, &stretch->every, report))
        return false;
    int count = stretch->after - stretch->begun;
    Span every = options_get(options, OPTION_EVERY).span;
    if (stretch->every && count == 0) {
        report_error(report, every, "there are no moves to make a strip of");
        report_hint(report, "Give 'moves' or a 'record'.");
        return false;
    }
    if (stretch->every && (count - 1) / stretch->every >= LIMIT_PAGES) {
        report_error(report, every, "this strip would pass the limit of 2,000 diagrams");
        return false;
    }
    /* Each diagram of a strip keeps all the moves that lead to it. */
    gint64 each = COST_OF_DIAGRAM + stretch->game->board->cell_count + stretch->after / 2;
    return !stretch->every ||
           report_spend(report, every,
                        count / stretch->every * each + (gint64)COST_OF_ARROW * count);
}

static Checked *earlier_in_strip(const Checked *last, Finding *finding, Report *report) {
    Checked *checked = g_new(Checked, 1);
    *checked = (Checked){.template = last->template,
                         .edition = last->edition,
                         .options = options_new(),
                         .scale = last->scale,
                         .finding = finding,
                         .in_strip = true};
    for (guint i = 0; i < last->options->settings->len; i++) {
        if (!marks_suit_only_the_end(options_at(last->options, i)))
            g_array_append_vals(checked->options->settings, options_at(last->options, i), 1);
    }
    checked->marks = marks_read(checked->edition->game, checked->options, finding, report);
    return checked;
}

static void begin_strip(Checked *checked, Report *report) {
    Span every = options_get(checked->options, OPTION_EVERY).span;
    options_add(checked->options, (Setting){OPTION_SHOW, every, {"numbers", every}}, report);
    options_add(checked->options, (Setting){OPTION_SHOW, every, {"captures", every}}, report);
    checked->in_strip = true;
    checked->earlier = g_ptr_array_new_with_free_func((GDestroyNotify)checked_free);
}

static void play_stretch(Checked *checked, const Stretch *stretch, const Question *question,
                         Report *report) {
    g_autoptr(Finding) start = finding_rewind(stretch->game, stretch->whole);
    Question step = {.turn = NO_SIDE, .allowance = question->allowance, .before = start};
    g_auto(MoveList) moves = {0};
    step.moves = &moves;
    int at = stretch->begun;
    if (stretch->every)
        begin_strip(checked, report);
    for (; stretch->every && at + stretch->every < stretch->after; at += stretch->every) {
        append_moves(stretch, at, at + stretch->every, &moves);
        Checked *earlier = earlier_in_strip(checked, verdict_find(stretch->game, &step), report);
        if (checked->earlier->len == 0)
            earlier->caption = g_steal_pointer(&checked->caption);
        g_ptr_array_add(checked->earlier, earlier);
        step.before = earlier->finding;
        moves_truncate(&moves, 0);
    }
    append_moves(stretch, at, stretch->after, &moves);
    step.claim = question->claim;
    step.turn = question->position ? NO_SIDE : question->turn;
    checked->finding = verdict_find(stretch->game, &step);
    append_moves(stretch, stretch->after, stretch->last, &checked->rest);
}

/* The whole game's warnings point at the moves as they were written; a stretch's would not. */
static void take_warnings(Finding *finding, Finding *whole) {
    for (guint i = finding->warnings->len; i > 0; i--) {
        if (((const Problem *)finding->warnings->pdata[i - 1])->subject == ABOUT_MOVES)
            g_ptr_array_remove_index(finding->warnings, i - 1);
    }
    while (whole->warnings->len > 0)
        g_ptr_array_add(finding->warnings, g_ptr_array_steal_index(whole->warnings, 0));
}

bool checked_find(Checked *checked, const Checked *before, const Question *question,
                  Report *report) {
    const Game *game = checked->edition->game;
    const Options *options = checked->options;
    bool same_game = before && !question->moves;
    bool in_part = options_has(options, OPTION_AFTER) || options_has(options, OPTION_EVERY);
    Question all = *question;
    if (same_game && (in_part || options_has(options, OPTION_RECORD)))
        all.moves = &before->rest;
    else if (same_game)
        moves_append(&checked->rest, &before->rest);
    if (same_game && !options_has(options, OPTION_RECORD)) {
        options_adopt(checked->options, before->options, OPTION_RECORD);
        options_adopt(checked->options, before->options, OPTION_RECORD_GAME);
    }
    if (!in_part) {
        checked->finding = verdict_find(game, &all);
        return true;
    }
    /* A search for a win needs its claim. */
    if (!question->find || all.moves)
        all.claim = (Claim){.fragment = question->claim.fragment};
    all.turn = question->position ? question->turn : NO_SIDE;
    g_autoptr(Finding) whole = verdict_find(game, &all);
    if (whole->verdict == VERDICT_ILLEGAL) {
        checked->finding = g_steal_pointer(&whole);
        return true;
    }
    /* A game that is given only as a proof is drawn like any other. */
    if (!all.moves && question->proof)
        whole->first_move = 0;
    Stretch stretch = {game, whole, whole->moves_before,
                       .last = whole->moves_before + whole->played.count - whole->first_move};
    if (!read_stretch(&stretch, options, report))
        return false;
    play_stretch(checked, &stretch, question, report);
    take_warnings(checked->finding, whole);
    return true;
}
