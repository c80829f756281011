/* Turns a finding's problems into messages. */
#include "check/checked_private.h"

/* A hint is not worth a long wait, and a game may have many options to try. */
static bool passes(const Game *game, Question question) {
    enum { SHARES_OF_TIME = 8 };
    question.allowance.seconds /= SHARES_OF_TIME;
    question.prove = question.find = false;
    g_autoptr(Finding) finding = verdict_find(game, &question);
    return finding->verdict != VERDICT_ILLEGAL &&
           (finding->claim_holds == ANSWER_YES || claim_is_empty(&question.claim));
}

/* Errors are withdrawn, since the changed game may lack the question's cells or pieces. */
static bool passes_with(GameCache *cache, const Checked *checked, GameChoice change,
                        Report *report) {
    GameChoice choice = game_choice_merge(change, checked->description.game);
    Attempt attempt = report_begin_attempt(report);
    const Edition *edition = game_cache_edition(cache, checked->template, choice, report);
    g_autoptr(QuestionText) text =
        edition
            ? question_read(edition->game, &checked->description.question, &checked->lines, report)
            : NULL;
    g_free(report_withdraw(report, attempt));
    return text && passes(edition->game, text->question);
}

/* The option under which an illegal position would pass, or NULL. Caller frees. */
static char *find_allowing_option(GameCache *cache, const Checked *checked, Report *report) {
    const Game *game = checked->edition->game;
    const char *own_variant = checked->edition->variant;
    for (int side = 0; side < game->side_count; side++) {
        GameChoice other = {.first.text = game->sides[side]};
        if (side != game->first && passes_with(cache, checked, other, report))
            return g_strconcat("--first ", game->sides[side], NULL);
    }
    if (own_variant && passes_with(cache, checked, (GameChoice){.variant.text = "default"}, report))
        return g_strdup("--variant default");
    g_autofree const char **counts = template_players(checked->template);
    for (const char **count = counts; *count; count++) {
        GameChoice other = {.players.text = *count};
        if (passes_with(cache, checked, other, report))
            return g_strconcat("--players ", *count, NULL);
    }
    g_autofree const char **variants = template_variants(checked->template);
    for (const char **variant = variants; *variant; variant++) {
        GameChoice other = {.variant.text = *variant};
        if (g_strcmp0(*variant, own_variant) != 0 && passes_with(cache, checked, other, report))
            return g_strconcat("--variant ", *variant, NULL);
    }
    return NULL;
}

static void report_each(const Checked *checked, const GPtrArray *problems, Status status,
                        Report *report) {
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        report_add(report, status, question_text_locate(checked->asked, problem, checked->where),
                   "%s [%s]", problem->message, problem->rule);
    }
}

static void report_failure(GameCache *cache, const Checked *checked, Report *report) {
    Question question = checked->asked->question;
    bool whole =
        !question.before && !checked->description.after.text && checked->lines.moves.from == 0;
    g_autofree char *option =
        whole && !question.claim.illegal ? find_allowing_option(cache, checked, report) : NULL;
    Problem *first = checked->finding->problems->pdata[0];
    if (option) {
        g_autofree char *reason = first->message;
        first->message = g_strdup_printf("%s; %s would allow it", reason, option);
    }
    report_each(checked, checked->finding->problems, STATUS_ILLEGAL, report);
    if (first->kind != PROBLEM_PIECE_COUNT || option || question.claim.fragment)
        return;
    question.claim = (Claim){.fragment = true};
    if (passes(checked->edition->game, question))
        report_hint(report, "If it is an excerpt with pieces left out, claim 'fragment'.");
}

void checked_report_problems(GameCache *cache, const Checked *checked, Report *report) {
    if (checked->finding->verdict == VERDICT_NONE)
        report_each(checked, checked->finding->problems, STATUS_UNREADABLE, report);
    else if (!finding_passes(checked->finding))
        report_failure(cache, checked, report);
    report_each(checked, checked->finding->warnings, STATUS_DONE, report);
}
