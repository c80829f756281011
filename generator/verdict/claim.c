#include "verdict/claim.h"

#include "search/solve.h"

static bool claims_an_outcome(const Claim *claim) {
    bool any = claim->ongoing || claim->over || claim->draw;
    for (int side = 0; side < LIMIT_SIDES; side++)
        any = any || claim->win[side].claimed;
    return any;
}

bool claim_is_empty(const Claim *claim) {
    return !claims_an_outcome(claim) && !claim->start && !claim->fragment && !claim->illegal;
}

static void check_start(const Game *game, const Position *position, GPtrArray *problems) {
    g_auto(MoveList) setup = {0};
    if (search_setup(game, position, &setup) == SETUP_COMPLETE)
        return;
    g_autoptr(GArray) differing = position_differences(position, game->start);
    g_autofree char *names = cells_describe(game->board, differing);
    if (differing->len > 0)
        problems_add(problems, "claim", differing, "this is not the start: it differs on %s",
                     names);
    else
        problems_add(problems, "claim", NULL, "at the start it is %s turn",
                     game->words[game->first].owning);
}

static char *describe_outcome(const Game *game, Outcome outcome) {
    if (!outcome.over)
        return g_strdup("the game is not over");
    if (outcome.unscored)
        return g_strdup("play has ended");
    if (outcome.winner == NO_SIDE)
        return g_strdup("the game is drawn");
    return g_strdup_printf("%s %s won", game->words[outcome.winner].name,
                           game_verb(game, outcome.winner, "has", "have"));
}

/* False if it could not be decided. */
static bool check_forced_win(const Game *game, const Position *position, int side, int moves,
                             Budget budget, GPtrArray *problems, GPtrArray *warnings) {
    const char *why_unsolvable = game->family->playing.why_unsolvable;
    if (!family_has_moves(game)) {
        problems_add(warnings, "claim", NULL,
                     "this game's moves are not checked, so a forced win cannot be decided");
        return false;
    }
    if (why_unsolvable) {
        problems_add(warnings, "claim", NULL, "a forced win is not judged in this game, where %s",
                     why_unsolvable);
        return false;
    }
    int fewest = 0;
    const char *name = game->words[side].name;
    g_auto(MoveList) first_moves = {0};
    Shortage shortage = {0};
    budget.shortage = &shortage;
    Answer answer = solve_forced_win(game, position, side, moves, budget, &fewest, &first_moves);
    g_autofree char *why = shortage_explain(shortage);
    g_autofree char *solutions = moves_write(game, &first_moves);
    if (answer == ANSWER_UNKNOWN)
        problems_add(warnings, "claim", NULL, "'win %s in %d' was not decided%s", game->sides[side],
                     moves, why);
    else if (answer == ANSWER_NO)
        problems_add(problems, "claim", NULL, "%s cannot force a win in %d", name, moves);
    else if (fewest < moves)
        problems_add(problems, "claim", NULL, "%s %s in %d, not %d%s%s", name,
                     game_verb(game, side, "wins", "win"), fewest, moves, *solutions ? ": " : "",
                     solutions);
    else if (first_moves.count > 1)
        problems_add_kind(warnings, PROBLEM_SEVERAL_SOLUTIONS, NULL, "%d first moves win in %d: %s",
                          first_moves.count, moves, solutions);
    else if (first_moves.count == 0 && position->turn == side)
        problems_add_kind(
            warnings, PROBLEM_SEVERAL_SOLUTIONS, NULL,
            "the win is forced, but time ran out before its first move was shown to be "
            "the only one");
    return answer != ANSWER_UNKNOWN;
}

static bool has_repeated(const GPtrArray *warnings) {
    for (guint i = 0; i < warnings->len; i++) {
        if (((const Problem *)warnings->pdata[i])->kind == PROBLEM_REPETITION)
            return true;
    }
    return false;
}

/* How many of the claims say that the game has ended with a result. */
static int count_results(const Claim *claim) {
    int results = claim->draw;
    for (int side = 0; side < LIMIT_SIDES; side++)
        results += claim->win[side].claimed && claim->win[side].in_moves == 0;
    return results;
}

/* If the position allows several outcomes, a claim of any of them passes. Returns false if a claim
 * could not be decided. */
static bool check_outcome(const Game *game, const Position *position, const Claim *claim,
                          Budget budget, GPtrArray *problems, GPtrArray *warnings) {
    PossibleOutcomes possible = family_possible_outcomes(game, position);
    Outcome outcome;
    g_autofree char *actual = family_known_outcome(game, position, &outcome)
                                  ? describe_outcome(game, outcome)
                                  : g_strdup("that is impossible in this position");
    if (claim->ongoing && !possible.ongoing)
        problems_add(problems, "claim", NULL, "the claim is 'ongoing', but %s", actual);
    if (claim->over && !possible.draw && !possible.winners)
        problems_add(problems, "claim", NULL, "the claim is 'over', but %s", actual);
    if (outcome.unscored && count_results(claim) > 0) {
        problems_add(warnings, "claim", NULL,
                     "the players settle who wins this game, so the claim is not judged");
        return false;
    }
    bool decided = true;
    if (claim->draw && !outcome.over && has_repeated(warnings)) {
        problems_add(warnings, "claim", NULL,
                     "the claim is 'draw', but only the repetition could make it one, and "
                     "repetition is not judged");
        decided = false;
    } else if (claim->draw && !possible.draw) {
        problems_add(problems, "claim", NULL, "the claim is 'draw', but %s", actual);
    }
    for (int side = 0; side < game->side_count; side++) {
        int moves = claim->win[side].in_moves;
        if (!claim->win[side].claimed)
            continue;
        if (moves > 0 && possible.ongoing)
            decided &= check_forced_win(game, position, side, moves, budget, problems, warnings);
        else if (moves > 0 || !(possible.winners >> side & 1))
            problems_add(problems, "claim", NULL, "the claim is a%s win for %s, but %s",
                         moves > 0 ? " future" : "", game->words[side].name, actual);
    }
    if (decided && problems->len == 0 &&
        claim->ongoing + MAX(claim->over, count_results(claim)) > 1)
        problems_add(problems, "claim", NULL, "these claims cannot all be true at once");
    return decided;
}

static void mark_as_about_claim(GPtrArray *problems, guint from) {
    for (guint i = from; i < problems->len; i++)
        ((Problem *)problems->pdata[i])->subject = ABOUT_CLAIM;
}

Answer claim_check(const Game *game, const Position *position, const Claim *claim, Budget budget,
                   GPtrArray *problems, GPtrArray *warnings) {
    guint problems_before = problems->len;
    guint warnings_before = warnings->len;
    if (claim->start)
        check_start(game, position, problems);
    bool decided = !claims_an_outcome(claim);
    if (game->rules)
        decided = check_outcome(game, position, claim, budget, problems, warnings);
    else if (!decided)
        problems_add(warnings, "claim", NULL, "this game has no rules to decide the claim by");
    mark_as_about_claim(problems, problems_before);
    mark_as_about_claim(warnings, warnings_before);
    return problems->len > problems_before ? ANSWER_NO : decided ? ANSWER_YES : ANSWER_UNKNOWN;
}
