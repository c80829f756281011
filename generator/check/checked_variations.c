/* Checks the lines of a record that a diagram does not follow. Each is played from the start. */
#include "check/checked_private.h"

/* Cells times moves. Over a million moves of Go fit. */
enum { MOST_WORK = 1000000000, COST_OF_MOVE = 500 };

/* Each is kept until its text has been printed. */
enum { MOST_PRINTED = 5000 };

typedef struct {
    GameCache *cache;
    Checked *checked; /* the line that is followed */
    const Description *description;
    const Checked *before;
    bool strict;          /* a fault is an error */
    GHashTable *reported; /* the places of faults, which the lines below them share */
    Report *report;
} VariationChecker;

/* It has no finding if it cannot be read. */
static Checked *play_line(const VariationChecker *checker, int number) {
    const Checked *followed = checker->checked;
    const WrittenQuestion *question = &checker->description->question;
    Checked *line = g_new(Checked, 1);
    *line = (Checked){
        .template = followed->template,
        .edition = followed->edition,
        .description = {.game = followed->description.game,
                        .question = {question->position, .proof = question->proof,
                                     .claim.flags.fragment = question->claim.flags.fragment,
                                     .allowance = question->allowance}},
        .lines = question_lines_copy(&followed->lines),
        .moves_before_part = checker->before ? finding_last_move(checker->before->finding) : 0,
        .where = followed->where};
    line->description.question.turn = question->position.text ? question->turn : (Phrase){0};
    /* An opener that came from the first move of one line need not open another. */
    if (!checker->before && !checker->description->game.first.text)
        line->description.game.first = (Phrase){0};
    record_part_clear(&line->lines.moves);
    line->lines.moves = record_part_new(followed->lines.moves.record, number);
    if (checked_choose_start(checker->cache, line, checker->before, checker->report))
        checked_follow_line(line, checker->before, checker->report);
    return line;
}

/* A line that cannot be read makes no verdict illegal. */
static void report_fault(const VariationChecker *checker, int number, Status status, Span span,
                         const Problem *problem) {
    if (!g_hash_table_add(checker->reported, GSIZE_TO_POINTER(span.offset + 1)))
        return;
    Finding *finding = checker->checked->finding;
    g_autofree char *line =
        number ? g_strdup_printf("variation %d", number) : g_strdup("the main line");
    const Problem *added = problems_add(checker->strict ? finding->problems : finding->warnings,
                                        problem->rule, NULL, "in %s, %s", line, problem->message);
    report_add(checker->report, checker->strict ? status : STATUS_DONE, span, "%s [%s]",
               added->message, added->rule);
    if (checker->strict && finding->verdict != VERDICT_ILLEGAL)
        finding->verdict = status == STATUS_ILLEGAL ? VERDICT_ILLEGAL : VERDICT_NONE;
}

static Span locate_first_error(const Report *report, Attempt attempt, Span fallback) {
    for (guint i = attempt.messages; i < report_message_count(report); i++) {
        if (report_message_at(report, i)->status != STATUS_DONE)
            return report_message_at(report, i)->span;
    }
    return fallback;
}

/* NULL if it has a fault. */
static Checked *check_line(const VariationChecker *checker, int number) {
    Attempt attempt = report_begin_attempt(checker->report);
    g_autoptr(Checked) line = play_line(checker, number);
    Span span = locate_first_error(checker->report, attempt, line->where);
    g_autofree char *error = report_withdraw(checker->report, attempt);
    if (!line->finding) {
        report_fault(checker, number, STATUS_UNREADABLE, span,
                     &(Problem){.rule = "unreadable", .message = error});
    } else if (line->finding->verdict == VERDICT_ILLEGAL) {
        const Problem *problem = line->finding->problems->pdata[0];
        report_fault(checker, number, STATUS_ILLEGAL,
                     question_text_locate(line->asked, problem, line->where), problem);
    } else {
        return g_steal_pointer(&line);
    }
    return NULL;
}

/* Every line's moves, with an eighth for each other item. An item comes after its parent. */
static gint64 count_work(const Record *record) {
    enum { SHARES = 8 };
    g_autofree gint64 *depths = g_new0(gint64, record->items->len);
    gint64 total = 0;
    for (int i = 1; i < (int)record->items->len; i++) {
        const RecordItem *item = record_item(record, i);
        depths[i] = depths[item->parent] + (item_is_move(item) ? SHARES : 1);
        total += item->next ? 0 : depths[i] + SHARES;
    }
    return total / SHARES;
}

static bool within_limit(const VariationChecker *checker, gint64 work) {
    gint64 each = checker->checked->edition->game->board->cell_count + COST_OF_MOVE;
    if (work <= MOST_WORK / each)
        return true;
    Finding *finding = checker->checked->finding;
    const Problem *warning =
        problems_add(finding->warnings, "variations", NULL,
                     "the variations are not checked: from the start, they come to over %d moves",
                     (int)(MOST_WORK / each));
    report_warning(checker->report, checker->checked->where, "%s [%s]", warning->message,
                   warning->rule);
    report_hint(checker->report, "Check one at a time with 'variation'.");
    return false;
}

void checked_check_variations(GameCache *cache, Checked *checked, const Description *description,
                              const Checked *before, Report *report) {
    const Record *record = checked->lines.moves.record;
    if (checked->lines.goes_on && before && before->variations)
        checked->variations = g_ptr_array_ref(before->variations);
    if (!record || record->variations->len == 0 || checked->lines.goes_on ||
        checked->finding->verdict <= VERDICT_ILLEGAL)
        return;
    bool printed = record_is_for_reading(record) && description->purpose != FOR_VERDICT;
    bool chosen = description->record.variation.text != NULL;
    g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);
    VariationChecker checker = {cache,
                                checked,
                                description,
                                before,
                                description->purpose == FOR_VERDICT
                                    ? !chosen
                                    : description->purpose == FOR_SCORE && printed,
                                reported,
                                report};
    gint64 work = count_work(record);
    if (!within_limit(&checker, work) || !report_spend(report, checked->where, work))
        return;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)checked_free);
    for (int number = !chosen;
         number <= (int)record->variations->len && g_hash_table_size(reported) < LIMIT_MESSAGES;
         number++) {
        g_autoptr(Checked) line = check_line(&checker, number);
        if (printed && number > 0 && number <= MOST_PRINTED)
            g_ptr_array_add(lines, g_steal_pointer(&line));
    }
    if (finding_passes(checked->finding))
        checked->variations = g_steal_pointer(&lines);
    else
        g_clear_pointer(&checked->marks, marks_free);
}
