/* Follows a line of a record through any stones that it sets up in mid-game. No move does that, so
 * each later part is judged as a position of its own. */
#include "base/words.h"
#include "check/checked_private.h"

static bool judge(Checked *checked, const Checked *before, Report *report) {
    checked->asked = question_read(checked->edition->game, &checked->description.question,
                                   &checked->lines, report);
    if (!checked->asked || checked->description.has_errors)
        return false;
    checked->asked->question.before = before ? before->finding : NULL;
    return checked_judge(checked, before, &checked->asked->question, report);
}

static bool has_moves_left(const Checked *checked, const Checked *before) {
    const RecordPart *part = &checked->lines.moves;
    return checked->lines.goes_on ? before && before->rest.count > 0
                                  : record_part_find_move(part, part->from) < part->to;
}

/* All of the part, which is not the last, with nothing claimed of it. NULL on failure. */
static Checked *judge_whole_part(const Checked *checked, const Checked *before, Report *report) {
    g_autoptr(Checked) whole = g_new(Checked, 1);
    *whole = (Checked){.template = checked->template,
                       .edition = checked->edition,
                       .description = description_copy(&checked->description),
                       .lines = question_lines_copy(&checked->lines),
                       .plays_rest = checked->plays_rest,
                       .moves_before_part = checked->moves_before_part};
    Description *description = &whole->description;
    whole->lines.board = checked->lines.board;
    description->question.claim =
        (WrittenClaim){.flags.fragment = description->question.claim.flags.fragment};
    description->question.prove = false;
    description->after = (Phrase){0};
    description->marks.skipped = MARKS_OF_ONE_POSITION;
    if (!has_moves_left(checked, before))
        description->every.text = NULL;
    return judge(whole, before, report) ? g_steal_pointer(&whole) : NULL;
}

static bool stops_in_part(const Checked *checked, const Checked *whole) {
    int after = G_MAXINT;
    Phrase written = checked->description.after;
    return (written.text && !words_read_count(written.text, &after)) ||
           after <= finding_last_move(whole->finding) || whole->finding->verdict == VERDICT_ILLEGAL;
}

/* Takes the side to move from the record; if that names none, any side that fits. */
static void begin_next_part(Checked *checked, const Checked *whole) {
    const Game *game = checked->edition->game;
    QuestionLines *lines = &checked->lines;
    RecordPart next = record_part_at(&lines->moves, lines->moves.to);
    record_part_clear(&lines->moves);
    lines->moves = next;
    lines->board = whole->finding->position;
    lines->goes_on = false;
    checked->moves_before_part = finding_last_move(whole->finding);
    Span span = NOWHERE;
    int side = record_first_mover(game, &next, &span);
    checked->description.question.turn = (Phrase){side == NO_SIDE ? NULL : game->sides[side], span};
}

bool checked_follow_line(Checked *checked, const Checked *before, Report *report) {
    Description *description = &checked->description;
    bool stays = checked->lines.goes_on && !checked->plays_rest;
    g_autoptr(GPtrArray) strip = g_ptr_array_new_with_free_func((GDestroyNotify)checked_free);
    g_autoptr(Position) board = NULL;
    while (!stays && !record_part_is_last(&checked->lines.moves)) {
        g_autoptr(Checked) whole = judge_whole_part(checked, before, report);
        if (!whole || !report_spend(report, checked->where, whole->finding->position->cell_count))
            return false;
        if (stops_in_part(checked, whole))
            break;
        begin_next_part(checked, whole);
        g_free(board);
        checked->lines.board = board = position_copy(whole->finding->position);
        before = NULL;
        if (whole->description.every.text) {
            whole->marks = checked_read_marks(whole, &whole->asked->question, report);
            g_clear_pointer(&whole->asked, question_text_free);
            checked_append_strip(g_steal_pointer(&whole), strip);
            description->heading = NOWHERE;
        }
    }
    if (strip->len > 0) {
        ((Checked *)strip->pdata[0])->caption = g_steal_pointer(&checked->caption);
        if (!has_moves_left(checked, before))
            description->every.text = NULL;
    }
    bool judged = judge(checked, before, report);
    checked->lines.board = NULL;
    if (judged && strip->len > 0) {
        if (checked->earlier)
            g_ptr_array_extend_and_steal(strip, g_steal_pointer(&checked->earlier));
        checked->earlier = g_steal_pointer(&strip);
    }
    return judged;
}
