/* A record that states its rules is played by them. Where the game that was named plays it the same
 * way, that game is kept, since its pieces and board are the ones to draw. */
#include "check/checked_private.h"

/* NULL if it cannot be read in this edition. */
static Finding *play_line(const Edition *edition, const QuestionLines *lines, Report *report) {
    Attempt attempt = report_begin_attempt(report);
    g_autoptr(QuestionText) text =
        question_read(edition->game, &(WrittenQuestion){0}, lines, report);
    g_free(report_withdraw(report, attempt));
    return text ? verdict_find(edition->game, &text->question) : NULL;
}

static bool play_alike(const Edition *named, const Edition *own, const QuestionLines *lines,
                       Report *report) {
    g_autoptr(Finding) a = play_line(named, lines, report);
    g_autoptr(Finding) b = play_line(own, lines, report);
    if (!a || !b || a->verdict == VERDICT_ILLEGAL || a->verdict != b->verdict ||
        a->over != b->over || a->position->cell_count != b->position->cell_count ||
        (a->outcome.winner == named->game->first) != (b->outcome.winner == own->game->first))
        return false;
    for (Cell cell = 0; cell < a->position->cell_count; cell++) {
        if (!a->position->cells[cell] != !b->position->cells[cell])
            return false;
    }
    return true;
}

bool checked_follow_rules_tag(GameCache *cache, Checked *checked, const Checked *before,
                              Report *report) {
    Description *description = &checked->description;
    const Record *record = checked->lines.goes_on ? NULL : checked->lines.moves.record;
    Phrase rules = record ? record_tag(record, "rules") : (Phrase){0};
    /* In PGN, the tag is free text. */
    if (!rules.text || !record_is_opentafl(record))
        return true;
    if (before || (!description->record.read && description->question.position.text)) {
        report_warning(report, rules.span,
                       "the record's rules tag is ignored: it is played by the game named here");
        return true;
    }
    const Template *template = game_cache_template_of_rules(cache, rules, report);
    const Edition *own =
        template ? game_cache_edition(cache, template, (GameChoice){0}, report) : NULL;
    if (!own ||
        (!description->record.read && play_alike(checked->edition, own, &checked->lines, report)))
        return own != NULL;
    checked->template = template;
    checked->edition = own;
    description->game = (GameChoice){0};
    return true;
}
