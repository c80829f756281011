#include "support/games.h"

#define BLACK_AT_HOME " B:k1 b:a4,b1,c8,g1,g10,k5"
#define WHITE_WITH_A_GUARD_ON(cell) "position: W:f6 w:e5,e6,f7,g5,g6," cell BLACK_AT_HOME

static void assert_holds(const Finding *finding) {
    assert_true(finding_passes(finding));
    assert_int_equal(finding->claim_holds, ANSWER_YES);
}

static void assert_false_claim(const Table *table, const Finding *finding) {
    assert_problem(table, finding, "claim", NULL);
    assert_int_equal(((Problem *)finding->problems->pdata[0])->subject, ABOUT_CLAIM);
    assert_int_equal(finding->claim_holds, ANSWER_NO);
    assert_false(finding_passes(finding));
}

static void start_is_true_only_of_the_start(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_holds(ask(agon, "claim: start, ongoing"));
    assert_problem(agon, ask(agon, "moves: a6-b6", "claim: start"), "claim", "a6 b6");
    assert_false_claim(agon, ask(agon, "turn: black", "claim: start"));
}

static void an_outcome_must_be_the_true_one(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const char *won = WHITE_WITH_A_GUARD_ON("f5");
    assert_holds(ask(agon, won, "claim: win white"));
    assert_holds(ask(agon, "position: W:a6 w:ring(1)" BLACK_AT_HOME, "claim: win black"));
    const char *const *untrue = WORDS("claim: win black", "claim: ongoing", "claim: draw",
                                      "claim: win white in 1", "claim: win white, win black");
    for (const char *const *claim = untrue; *claim; claim++)
        assert_false_claim(agon, ask(agon, won, *claim));
    assert_false_claim(agon, ask(agon, "claim: win white"));
}

static void a_forced_win_takes_exactly_its_moves(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_holds(ask(agon, WHITE_WITH_A_GUARD_ON("f4"), "turn: white", "claim: win white in 1"));
    assert_holds(ask(agon, WHITE_WITH_A_GUARD_ON("f4"), "turn: black", "claim: win white in 1"));
    const char *two_away = WHITE_WITH_A_GUARD_ON("f3");
    assert_holds(ask(agon, two_away, "turn: white", "claim: win white in 2", "time: 300"));
    assert_false_claim(agon, ask(agon, two_away, "claim: win white in 1", "time: 300"));
    assert_false_claim(agon, ask(agon, two_away, "claim: win white in 3", "time: 300"));
    assert_false_claim(agon, ask(agon, two_away, "claim: win black in 2", "time: 300"));
}

/* With the move, black traps the last guard by g2-g3. */
static void a_claim_can_settle_the_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const char *race = "position: W:f6 w:e5,e6,f7,g5,g6,f4 B:e4 b:a4,b1,c8,g2,g10,k5";
    assert_false_claim(agon, ask(agon, race, "turn: black", "claim: win white in 1"));
    const Finding *finding = ask(agon, race, "claim: win white in 1");
    assert_holds(finding);
    assert_int_equal(finding->position->turn, 0);
}

static void an_undecided_claim_is_a_warning(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, "claim: win white in 64", "time: 0.001");
    assert_verdict(finding, VERDICT_PROVED);
    assert_int_equal(finding->claim_holds, ANSWER_UNKNOWN);
    assert_int_equal(finding->warnings->len, 1);
}

static void a_fragment_may_lack_pieces(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, "position: W:f6 w:ring(1)", "claim: fragment, win white");
    assert_holds(finding);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_false_claim(agon, ask(agon, "position: W:f6", "claim: fragment, win white"));
}

static void illegal_is_true_only_of_what_the_rules_forbid(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, "position: w:f6", "claim: fragment, illegal");
    assert_problem(agon, finding, "throne", "f6");
    assert_holds(finding);
    assert_holds(ask(agon, "moves: a6-c6", "claim: illegal"));
    assert_false_claim(agon, ask(agon, "claim: illegal"));
    assert_false_claim(agon, ask(agon, "position: w:f5", "claim: fragment, illegal"));
    assert_false_claim(agon, ask(agon, "claim: illegal, win white"));
    assert_false(
        finding_passes(ask(agon, WHITE_WITH_A_GUARD_ON("f4"), "proof: a6-b6", "claim: illegal")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(start_is_true_only_of_the_start),
        cmocka_unit_test(an_outcome_must_be_the_true_one),
        cmocka_unit_test(a_forced_win_takes_exactly_its_moves),
        cmocka_unit_test(a_claim_can_settle_the_turn),
        cmocka_unit_test(an_undecided_claim_is_a_warning),
        cmocka_unit_test(a_fragment_may_lack_pieces),
        cmocka_unit_test(illegal_is_true_only_of_what_the_rules_forbid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
