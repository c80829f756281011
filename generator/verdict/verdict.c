#include "verdict/verdict.h"

#include "verdict/judging.h"

const char *verdict_name(Verdict verdict) {
    return (const char *[]){"illegal", "plausible", "proved"}[verdict];
}

Finding *finding_new(const Position *position) {
    Finding *finding = g_new0(Finding, 1);
    finding->position = position_copy(position);
    finding->origin = position_copy(position);
    finding->outcome.winner = NO_SIDE;
    finding->problems = problems_new();
    finding->warnings = problems_new();
    return finding;
}

void finding_free(Finding *finding) {
    if (!finding)
        return;
    g_free(finding->position);
    g_free(finding->origin);
    moves_clear(&finding->played);
    g_ptr_array_unref(finding->problems);
    g_ptr_array_unref(finding->warnings);
    g_free(finding);
}

bool finding_passes(const Finding *finding) {
    return finding->verdict != VERDICT_ILLEGAL || finding->claim_holds == ANSWER_YES;
}

/* The claim 'illegal' holds only if a rule is broken, not merely a proof or another claim. */
static void judge_claim_of_illegality(Finding *finding) {
    bool forbidden = finding->problems->len > 0;
    bool otherwise_false = false;
    for (guint i = 0; i < finding->problems->len; i++) {
        Subject subject = ((const Problem *)finding->problems->pdata[i])->subject;
        otherwise_false = otherwise_false || subject == ABOUT_PROOF || subject == ABOUT_CLAIM;
    }
    finding->claim_holds = answer_of(forbidden && !otherwise_false);
    if (!forbidden)
        problems_add(finding->problems, "claim", NULL, "the claim is 'illegal', but %s",
                     finding->verdict == VERDICT_PROVED ? "a legal game leads to this position"
                                                        : "it breaks no rule that is checked")
            ->subject = ABOUT_CLAIM;
    finding->verdict = VERDICT_ILLEGAL;
}

static char *explain_none_found(const Game *game, int winner) {
    const char *why_unsolvable = game->family->playing.why_unsolvable;
    if (!family_has_moves(game))
        return g_strdup("this game's moves are not checked, so no game can be found");
    if (why_unsolvable && !game->family->proving.distance_to_win)
        return g_strdup_printf("in this game %s, so 'find' needs the claim 'over'", why_unsolvable);
    return g_strdup(winner == NO_SIDE
                        ? "'find' needs a claim of a win"
                        : "no game with that result was found in time; allow more with --time");
}

static Finding *find_claimed_win(const Game *game, const Question *question, Budget budget) {
    int side = 0;
    while (side < game->side_count && !question->claim.win[side].claimed)
        side++;
    g_auto(MoveList) found = {0};
    int winner = side < game->side_count ? side : NO_SIDE;
    const Proving *proving = &game->family->proving;
    bool built = proving->build_ending && (winner != NO_SIDE || question->claim.over) &&
                 proving->build_ending(game, winner, &found);
    if (built || (winner != NO_SIDE && search_any_win(game, side, budget, &found))) {
        Question with_game = *question;
        with_game.moves = &found;
        return judge_every_reading(game, &with_game, budget);
    }
    Finding *finding = finding_new(game->start);
    g_autofree char *why = explain_none_found(game, winner);
    problems_add(finding->problems, "claim", NULL, "%s", why)->subject = ABOUT_CLAIM;
    return finding;
}

Finding *verdict_find(const Game *game, const Question *question) {
    Budget budget = budget_from_now(question->allowance);
    bool finding_a_win =
        question->find && !question->position && !question->moves && !question->proof;
    Finding *finding = (question->before ? judge_continuation
                        : finding_a_win  ? find_claimed_win
                                         : judge_every_reading)(game, question, budget);
    if (question->claim.illegal)
        judge_claim_of_illegality(finding);
    else if (finding->verdict == VERDICT_ILLEGAL && !claim_is_empty(&question->claim))
        finding->claim_holds = ANSWER_NO;
    if (question->prove && finding->verdict == VERDICT_PLAUSIBLE && !question->claim.fragment)
        problems_add(finding->warnings, "proof", NULL,
                     family_has_moves(game)
                         ? "no game that leads here was found in time; allow more with --time"
                         : "this game's moves are not checked, so only its start can be proved");
    return finding;
}
