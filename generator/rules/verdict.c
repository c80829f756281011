#include "rules/verdict.h"

#include "rules/faults.h"
#include "rules/replay.h"

const char *verdict_name(Verdict verdict) {
    return (const char *[]){"illegal", "plausible", "proved"}[verdict];
}

static Finding *finding_new(const Position *position) {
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

static void check_proof_as_written(const Game *game, const MoveList *proof, Finding *finding) {
    g_autoptr(Position) end = position_copy(game->start);
    if (!replay(game, end, proof, ABOUT_PROOF, &finding->played, finding->problems,
                finding->warnings))
        return;
    g_autoptr(GArray) differing = position_differences(end, finding->position);
    g_autofree char *names = cells_describe(game->board, differing);
    if (differing->len > 0)
        problems_add(finding->problems, "proof", differing,
                     "the proof does not end in this position: they differ on %s", names)
            ->subject = ABOUT_PROOF;
    else if (finding->position->turn != NO_SIDE &&
             !replay_passes_until(game, end, finding->position->turn, &finding->played))
        problems_add(finding->problems, "proof", NULL, "the proof ends with %s to move, not %s",
                     game->words[end->turn].name, game->words[finding->position->turn].name)
            ->subject = ABOUT_PROOF;
    else if (!position_fits(end, finding->position))
        problems_add(finding->problems, "proof", NULL,
                     "the proof ends on this board, but not in the state given")
            ->subject = ABOUT_PROOF;
    else
        position_assign(finding->position, end);
}

/* A proof may leave out which of several set-ups it begins from. */
static void check_proof(const Game *game, const MoveList *proof, Finding *finding) {
    check_proof_as_written(game, proof, finding);
    g_auto(MoveList) setups = {0};
    if (finding->problems->len > 0 && game->family->generate_setups)
        game->family->generate_setups(game, &setups);
    for (int i = 0; i < setups.count; i++) {
        g_auto(MoveList) whole = {0};
        moves_add(&whole, moves_at(&setups, i));
        moves_append(&whole, proof);
        g_autoptr(Finding) trial = finding_new(finding->position);
        check_proof_as_written(game, &whole, trial);
        if (trial->problems->len == 0) {
            Finding failed = *finding;
            *finding = *trial;
            finding->playable = true;
            *trial = failed;
            return;
        }
    }
}

/* Whether the position can arise, and whether that is known. */
static void judge_origin(const Game *game, const Question *question, Finding *finding) {
    bool proved = question->proof;
    if (question->proof)
        check_proof(game, question->proof, finding);
    else
        proved = search_setup(game, finding->position, &finding->played) != SETUP_NONE;
    if (!proved && game->family && !question->claim.fragment)
        faults_in_past(game, finding->position, finding->problems);
    finding->verdict = proved ? VERDICT_PROVED : VERDICT_PLAUSIBLE;
    position_assign(finding->origin, proved ? game->start : finding->position);
}

static void judge_result(const Game *game, const Question *question, int result_turn, Budget budget,
                         Finding *finding) {
    Position *position = finding->position;
    if (question->moves && finding->problems->len == 0)
        replay(game, position, question->moves, ABOUT_MOVES, &finding->played, finding->problems,
               finding->warnings);
    if (result_turn != NO_SIDE && finding->problems->len == 0 &&
        !replay_passes_until(game, position, result_turn, &finding->played))
        problems_add(finding->problems, "turn", NULL, "after these moves it is %s turn, not %s",
                     game->words[position->turn].owning, game->words[result_turn].owning)
            ->subject = ABOUT_TURN;
    if (game->family) {
        finding->outcome = game->family->outcome(game, position);
        finding->over = answer_of(finding->outcome.over);
    }
    if (finding->problems->len == 0 && !claim_is_empty(&question->claim))
        finding->claim_holds = claim_check(game, position, &question->claim, budget,
                                           finding->problems, finding->warnings);
}

static Finding *judge_for_turn(const Game *game, const Question *question, int turn,
                               Budget budget) {
    Finding *finding = finding_new(question->position ? question->position : game->start);
    finding->playable = true;
    int result_turn = NO_SIDE;
    if (question->position || !(question->proof || (question->moves && question->moves->count))) {
        finding->position->turn = turn;
        judge_origin(game, question, finding);
    } else {
        result_turn = turn;
        finding->verdict = VERDICT_PROVED;
        if (question->proof)
            replay(game, finding->position, question->proof, ABOUT_PROOF, &finding->played,
                   finding->problems, finding->warnings);
    }
    judge_result(game, question, result_turn, budget, finding);
    if (finding->problems->len > 0)
        finding->verdict = VERDICT_ILLEGAL;
    return finding;
}

/* A proof that a search finds is judged like any other before it counts. */
static Finding *prove_if_asked(const Game *game, const Question *question, int turn,
                               Finding *finding, Budget budget) {
    if (!question->prove || finding->verdict != VERDICT_PLAUSIBLE || question->claim.fragment ||
        !game->family)
        return finding;
    g_autoptr(Position) target =
        position_copy(question->position ? question->position : game->start);
    target->turn = turn;
    g_auto(MoveList) proof = {0};
    if (!search_proof(game, target, budget, &proof))
        return finding;
    Question with_proof = *question;
    with_proof.position = target;
    with_proof.proof = &proof;
    Finding *proved = judge_for_turn(game, &with_proof, turn, budget);
    bool sound = proved->verdict == VERDICT_PROVED;
    finding_free(sound ? finding : proved);
    return sound ? proved : finding;
}

/* Of two failures, the one that got further says more about what the writer meant. */
static int merit(const Finding *finding) {
    if (finding->verdict != VERDICT_ILLEGAL)
        return G_MAXINT - 8 + 2 * (int)finding->verdict + (finding->claim_holds == ANSWER_YES);
    const Problem *first = finding->problems->pdata[0];
    if (first->subject == ABOUT_CLAIM)
        return G_MAXINT - 9;
    if (first->subject == ABOUT_MOVES)
        return 2 + 2 * MIN(first->move, G_MAXINT / 4) + !g_str_equal(first->rule, "turn");
    return first->subject != ABOUT_TURN;
}

static int best_finding(Finding *const *findings, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = merit(findings[i]) > merit(findings[best]) ? i : best;
    return best;
}

static Budget share_of(Budget budget, int parts) {
    gint64 now = g_get_monotonic_time();
    return (Budget){now + (budget.deadline - now) / parts, budget.bytes};
}

/* Where every turn passes, one search serves them all, so none waits on a turn that has no game. */
static void prove_some_turn(const Game *game, const Question *question, Finding **findings,
                            int passing, Budget budget) {
    int best = best_finding(findings, game->side_count);
    if (passing == game->side_count || findings[best]->verdict == VERDICT_PROVED) {
        findings[best] = prove_if_asked(game, question, NO_SIDE, findings[best], budget);
        return;
    }
    for (int i = 0; i < game->side_count && passing > 0; i++) {
        if (findings[i]->verdict == VERDICT_ILLEGAL)
            continue;
        findings[i] = prove_if_asked(game, question, (game->first + i) % game->side_count,
                                     findings[i], share_of(budget, passing--));
        if (findings[i]->verdict == VERDICT_PROVED)
            return;
    }
}

/* Where readings that pass disagree on how the game stands, the position does not tell. */
static void forget_disputed_outcome(Finding *best, Finding *const *others, int count) {
    for (int i = 0; i < count && best->verdict == VERDICT_PLAUSIBLE; i++) {
        const Finding *other = others[i];
        if (other && other->verdict != VERDICT_ILLEGAL &&
            (other->over != best->over || other->outcome.winner != best->outcome.winner)) {
            best->over = ANSWER_UNKNOWN;
            best->outcome = (Outcome){.winner = NO_SIDE};
        }
    }
}

/* With no turn given, a position passes if it passes for some side. */
static Finding *judge_every_turn(const Game *game, const Question *question, Budget budget) {
    Finding *findings[LIMIT_SIDES] = {NULL};
    int passing = 0;
    for (int i = 0; i < game->side_count; i++) {
        findings[i] = judge_for_turn(game, question, (game->first + i) % game->side_count, budget);
        passing += findings[i]->verdict != VERDICT_ILLEGAL;
    }
    prove_some_turn(game, question, findings, passing, budget);
    int best = best_finding(findings, game->side_count);
    Finding *finding = g_steal_pointer(&findings[best]);
    forget_disputed_outcome(finding, findings, game->side_count);
    bool turn_unknown =
        passing != 1 && finding->verdict != VERDICT_PROVED && !finding->played.count;
    if (passing == 0 && merit(finding) == 0) {
        /* No side can be to move, so every side's reason is part of the answer. */
        for (int i = 1; i < game->side_count; i++)
            g_ptr_array_add(finding->problems, g_ptr_array_steal_index(findings[i]->problems, 0));
    }
    if (turn_unknown)
        finding->position->turn = NO_SIDE;
    for (int i = 0; i < game->side_count; i++)
        finding_free(findings[i]);
    return finding;
}

static Finding *judge(const Game *game, const Question *question, Budget budget) {
    if (question->position) {
        g_autoptr(Finding) finding = finding_new(question->position);
        finding->position->turn = question->turn;
        faults_in_board(game, question->position, question->claim.fragment, finding->problems);
        if (finding->problems->len > 0)
            return g_steal_pointer(&finding);
    }
    bool turn_follows =
        question->proof || (!question->position && question->moves && question->moves->count);
    int turn = question->turn;
    if (turn == NO_SIDE && !turn_follows) {
        if (question->position && game->side_count > 0)
            return judge_every_turn(game, question, budget);
        turn = game->start->turn;
    }
    return prove_if_asked(game, question, turn, judge_for_turn(game, question, turn, budget),
                          budget);
}

/* Every way to fill in the state words that a position leaves out; the start's come first. */
static GPtrArray *list_readings(const Game *game, const Position *position) {
    GPtrArray *readings = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(readings, position_copy(position));
    for (int word = 0; word < POSITION_STATES && game->family->states[word].name; word++) {
        for (guint i = 0, count = readings->len; i < count && position->state[word] == UNKNOWN;
             i++) {
            ((Position *)readings->pdata[i])->state[word] = 0;
            for (int value = 1; game->family->states[word].values[value]; value++) {
                Position *reading = position_copy(readings->pdata[i]);
                reading->state[word] = value;
                g_ptr_array_add(readings, reading);
            }
        }
    }
    return readings;
}

static Finding *judge_every_state(const Game *game, const Question *question, Budget budget) {
    if (!question->position || !game->family || !game->family->states[0].name)
        return judge(game, question, budget);
    g_autoptr(GPtrArray) readings = list_readings(game, question->position);
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    Question reading = *question;
    reading.prove = false;
    int passing = 0;
    for (guint i = 0; i < readings->len; i++) {
        reading.position = readings->pdata[i];
        g_ptr_array_add(owned, judge(game, &reading, budget));
        passing += ((Finding *)owned->pdata[i])->verdict != VERDICT_ILLEGAL;
    }
    Finding **findings = (Finding **)owned->pdata;
    int count = (int)owned->len;
    reading.prove = true;
    for (int i = 0; i < count && question->prove &&
                    findings[best_finding(findings, count)]->verdict != VERDICT_PROVED;
         i++) {
        if (findings[i]->verdict == VERDICT_ILLEGAL)
            continue;
        reading.position = readings->pdata[i];
        finding_free(findings[i]);
        findings[i] = judge(game, &reading, share_of(budget, MAX(passing, 1)));
        passing--;
    }
    /* A fault in a state that nobody wrote is not the news. */
    int best = best_finding(findings, count);
    Finding *finding = g_steal_pointer(&findings[merit(findings[best]) > 1 ? best : 0]);
    forget_disputed_outcome(finding, findings, count);
    return finding;
}

/* Where pieces begin in hand, those that a fragment lacks may be there still, or only not shown. */
static Finding *judge_every_hand(const Game *game, const Question *question, Budget budget) {
    Finding *as_written = judge_every_state(game, question, budget);
    bool begins_empty = position_next_occupied(game->start, 0) == game->start->cell_count;
    if (!question->claim.fragment || !question->position || question->proof || !begins_empty ||
        question->position->hand[0] != UNKNOWN)
        return as_written;
    g_autoptr(Position) position = position_copy(question->position);
    for (int side = 0; side < game->side_count; side++)
        position->hand[side] = 0;
    Question with_none_in_hand = *question;
    with_none_in_hand.position = position;
    Finding *findings[] = {judge_every_state(game, &with_none_in_hand, budget), as_written};
    int best = best_finding(findings, 2);
    finding_free(findings[1 - best]);
    return findings[best];
}

/* A fragment is not lost for the pieces that it lacks, unless its claim needs it to lack none. */
static Finding *judge_shown_or_whole(const Game *game, const Question *question, Budget budget) {
    if (!question->claim.fragment || !question->position || question->proof)
        return judge_every_hand(game, question, budget);
    g_autoptr(Position) position = position_copy(question->position);
    position->partial = true;
    Question in_part = *question;
    in_part.position = position;
    Finding *findings[] = {judge_every_hand(game, &in_part, budget), NULL};
    const GPtrArray *problems = findings[0]->problems;
    if (problems->len == 0 || ((const Problem *)problems->pdata[0])->subject != ABOUT_CLAIM)
        return findings[0];
    findings[1] = judge_every_hand(game, question, budget);
    int best = best_finding(findings, 2);
    finding_free(findings[1 - best]);
    return findings[best];
}

/* A false proof or claim does not make the position a forbidden one. */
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

static Finding *find_claimed_win(const Game *game, const Question *question, Budget budget) {
    int side = 0;
    while (side < game->side_count && !question->claim.win[side].claimed)
        side++;
    g_auto(MoveList) found = {0};
    if (side < game->side_count && game->family && search_any_win(game, side, budget, &found)) {
        Question with_game = *question;
        with_game.moves = &found;
        return judge(game, &with_game, budget);
    }
    Finding *finding = finding_new(game->start);
    problems_add(finding->problems, "claim", NULL,
                 side < game->side_count
                     ? "no game that ends so was found in time; allow more with --time"
                     : "'find' needs a claim of a win")
        ->subject = ABOUT_CLAIM;
    return finding;
}

Finding *verdict_find(const Game *game, const Question *question) {
    Budget budget = budget_from_now(question->allowance);
    bool finding_a_win =
        question->find && !question->position && !question->moves && !question->proof;
    Finding *finding =
        (finding_a_win ? find_claimed_win : judge_shown_or_whole)(game, question, budget);
    if (question->claim.illegal)
        judge_claim_of_illegality(finding);
    else if (finding->verdict == VERDICT_ILLEGAL && !claim_is_empty(&question->claim))
        finding->claim_holds = ANSWER_NO;
    if (question->prove && finding->verdict == VERDICT_PLAUSIBLE && !question->claim.fragment)
        problems_add(finding->warnings, "proof", NULL,
                     "no game that leads here was found in time; allow more with --time");
    return finding;
}
