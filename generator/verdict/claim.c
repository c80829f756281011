#include "verdict/claim.h"

#include "game/inspector.h"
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
    if (game->family && game->family->unscored)
        return g_strdup("play has ended");
    if (outcome.winner == NO_SIDE)
        return g_strdup("the game is drawn");
    return g_strdup_printf("%s %s won", game->words[outcome.winner].name,
                           game_verb(game, outcome.winner, "has", "have"));
}

static void check_forced_win(const Game *game, const Position *position, int side, int moves,
                             Budget budget, GPtrArray *problems, GPtrArray *warnings) {
    if (game->family->unsolvable) {
        problems_add(warnings, "claim", NULL, "a forced win is not judged in this game, where %s",
                     game->family->unsolvable);
        return;
    }
    int fewest = 0;
    const char *name = game->words[side].name;
    g_auto(MoveList) first_moves = {0};
    Answer answer = solve_forced_win(game, position, side, moves, budget, &fewest, &first_moves);
    g_autofree char *keys = moves_write(game, &first_moves);
    if (answer == ANSWER_UNKNOWN)
        problems_add(warnings, "claim", NULL,
                     "time ran out before 'win %s in %d' was decided; allow more with --time",
                     game->sides[side], moves);
    else if (answer == ANSWER_NO)
        problems_add(problems, "claim", NULL, "%s cannot force a win in %d", name, moves);
    else if (fewest < moves)
        problems_add(problems, "claim", NULL, "%s %s in %d, not %d%s%s", name,
                     game_verb(game, side, "wins", "win"), fewest, moves, *keys ? ": " : "", keys);
    else if (first_moves.count > 1)
        problems_add(warnings, "several-solutions", NULL, "%d first moves win in %d: %s",
                     first_moves.count, moves, keys);
    else if (first_moves.count == 0 && position->turn == side)
        problems_add(warnings, "several-solutions", NULL,
                     "the win is forced, but time ran out before its first move was shown to be "
                     "the only one");
}

static bool has_repeated(const GPtrArray *warnings) {
    for (guint i = 0; i < warnings->len; i++) {
        if (g_str_equal(((const Problem *)warnings->pdata[i])->rule, "repetition"))
            return true;
    }
    return false;
}

static bool needs_a_score(const Claim *claim, Outcome outcome) {
    bool needs = claim->draw && outcome.over;
    for (int side = 0; side < LIMIT_SIDES; side++)
        needs =
            needs || (claim->win[side].claimed && outcome.over == (claim->win[side].in_moves == 0));
    return needs;
}

static void check_outcome(const Game *game, const Position *position, const Claim *claim,
                          Budget budget, GPtrArray *problems, GPtrArray *warnings) {
    Outcome outcome = game->family->outcome(game, position);
    g_autofree char *truth = describe_outcome(game, outcome);
    if (claim->ongoing && outcome.over)
        problems_add(problems, "claim", NULL, "the claim is 'ongoing', but %s", truth);
    if (claim->over && !outcome.over)
        problems_add(problems, "claim", NULL, "the claim is 'over', but %s", truth);
    if (game->family->unscored && needs_a_score(claim, outcome)) {
        problems_add(warnings, "claim", NULL,
                     "the players settle who wins this game, so the claim is not judged");
        return;
    }
    if (claim->draw && !outcome.over && has_repeated(warnings))
        problems_add(warnings, "claim", NULL,
                     "the claim is 'draw', but only the repetition could make it one, and "
                     "repetition is not judged");
    else if (claim->draw && !(outcome.over && outcome.winner == NO_SIDE))
        problems_add(problems, "claim", NULL, "the claim is 'draw', but %s", truth);
    for (int side = 0; side < game->side_count; side++) {
        int moves = claim->win[side].in_moves;
        if (!claim->win[side].claimed)
            continue;
        if (moves > 0 && !outcome.over)
            check_forced_win(game, position, side, moves, budget, problems, warnings);
        else if (moves > 0 || outcome.winner != side)
            problems_add(problems, "claim", NULL, "the claim is a%s win for %s, but %s",
                         moves > 0 ? " coming" : "", game->words[side].name, truth);
    }
}

/* As with a state word that is left out, a claim passes if the game may stand so. */
static void check_prospects(const Game *game, const Position *position, const Claim *claim,
                            GPtrArray *problems, GPtrArray *warnings) {
    Prospects prospects = inspector_prospects(game, position);
    Outcome outcome;
    g_autofree char *truth = inspector_outcome(game, position, &outcome)
                                 ? describe_outcome(game, outcome)
                                 : g_strdup("the game cannot stand so in this position");
    int claimed = claim->ongoing + claim->draw;
    if ((claim->ongoing && !prospects.ongoing) || (claim->draw && !prospects.draw))
        problems_add(problems, "claim", NULL, "the claim is '%s', but %s",
                     claim->draw && !prospects.draw ? "draw" : "ongoing", truth);
    if (claim->over && (claim->ongoing || !(prospects.draw || prospects.winners)))
        problems_add(problems, "claim", NULL, "the claim is 'over', but %s", truth);
    for (int side = 0; side < game->side_count; side++) {
        int moves = claim->win[side].in_moves;
        if (!claim->win[side].claimed)
            continue;
        claimed += moves == 0;
        if (moves > 0 && prospects.ongoing)
            problems_add(warnings, "claim", NULL,
                         "this game's moves are not checked, so a coming win cannot be decided");
        else if (moves > 0 || !(prospects.winners >> side & 1))
            problems_add(problems, "claim", NULL, "the claim is a%s win for %s, but %s",
                         moves > 0 ? " coming" : "", game->words[side].name, truth);
    }
    if (claimed > 1 && problems->len == 0)
        problems_add(problems, "claim", NULL, "these claims cannot all be true at once");
}

static void blame_claim(GPtrArray *problems, guint from) {
    for (guint i = from; i < problems->len; i++)
        ((Problem *)problems->pdata[i])->subject = ABOUT_CLAIM;
}

Answer claim_check(const Game *game, const Position *position, const Claim *claim, Budget budget,
                   GPtrArray *problems, GPtrArray *warnings) {
    guint problems_before = problems->len;
    guint warnings_before = warnings->len;
    if (claim->start)
        check_start(game, position, problems);
    if (game->family)
        check_outcome(game, position, claim, budget, problems, warnings);
    else if (game->inspector)
        check_prospects(game, position, claim, problems, warnings);
    else if (claims_an_outcome(claim))
        problems_add(warnings, "claim", NULL, "this game has no rules to decide the claim by");
    blame_claim(problems, problems_before);
    blame_claim(warnings, warnings_before);
    if (problems->len > problems_before)
        return ANSWER_NO;
    for (guint i = warnings_before; i < warnings->len; i++) {
        if (g_str_equal(((const Problem *)warnings->pdata[i])->rule, "claim"))
            return ANSWER_UNKNOWN;
    }
    return ANSWER_YES;
}
