#include "support/games.h"

#define START "position: W:a6 w:a2,e1,e10,i1,j7,k3 B:k1 b:a4,b1,c8,g1,g10,k5"
#define AFTER_A6_B6 "position: W:b6 w:a2,e1,e10,i1,j7,k3 B:k1 b:a4,b1,c8,g1,g10,k5"

static const Problem *first_problem(const Finding *finding) { return finding->problems->pdata[0]; }

static void the_start_is_proved(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, START);
    assert_verdict(finding, VERDICT_PROVED);
    assert_int_equal(finding->position->turn, 0);
    assert_int_equal(finding->over, ANSWER_NO);
    assert_int_equal(finding->outcome.winner, NO_SIDE);
    assert_int_equal(finding->claim_holds, ANSWER_UNKNOWN);
    assert_verdict(ask(agon, NULL), VERDICT_PROVED);
    assert_verdict(ask(agon, START, "turn: black"), VERDICT_PLAUSIBLE);

    g_autoptr(Table) black = table_open("agon", "first: black");
    assert_int_equal(ask(black, START)->position->turn, 1);
}

static void a_position_with_no_game_is_only_plausible(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, AFTER_A6_B6);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->position->turn, NO_SIDE);
    assert_true(finding_passes(finding));
    finding = ask(agon, AFTER_A6_B6, "moves: k1-j2");
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->position->turn, 0);
}

static void moves_from_the_start_prove_their_result(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, "moves: a6-b6 k1-j2", "turn: white");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(list_form(agon, finding->position),
                        "W:b6 w:a2,e1,e10,i1,j7,k3 B:j2 b:a4,b1,c8,g1,g10,k5");
    assert_problem(agon, ask(agon, "moves: a6-b6", "turn: white"), "turn", "");
}

static void play_stops_at_the_first_illegal_move(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, "moves: a6-b6 k1-j2 b6-a6 j2-k1");
    assert_problem(agon, finding, "no-step-outward", "a6 b6");
    assert_int_equal(first_problem(finding)->subject, ABOUT_MOVES);
    assert_int_equal(first_problem(finding)->move, 2);
    assert_true(g_str_has_prefix(first_problem(finding)->message, "move 3, b6-a6: "));
    assert_int_equal(finding->played.count, 2);
    assert_false(finding_passes(finding));
}

static void a_proof_must_end_in_the_position(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, AFTER_A6_B6, "proof: a6-b6", "moves: k1-j2");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(table_keep(agon, moves_write(agon->game, &finding->played)), "a6-b6 k1-j2");
    assert_problem(agon, ask(agon, AFTER_A6_B6, "proof: a6-b7"), "proof", "b6 b7");
    assert_problem(agon, ask(agon, AFTER_A6_B6, "proof: "), "proof", "a6 b6");
    assert_problem(agon, ask(agon, AFTER_A6_B6, "proof: a6-b6", "turn: white"), "proof", "");
    finding = ask(agon, AFTER_A6_B6, "proof: a6-c6");
    assert_problem(agon, finding, "one-step", "a6 c6");
    assert_int_equal(first_problem(finding)->subject, ABOUT_PROOF);
}

/* Black's queen closes the only gap in the court, and white's last guard, on a1, is hemmed in by
 * the black guards on a2, b1 and b2. */
static void a_forced_pass_may_be_left_off_the_end(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open(
        "format: 1\nname: Blocked\nboard: {shape: hexagon, size: 6, regions: {throne: centre}}\n"
        "sides: [white, black]\nrules: {family: agon}\n"
        "pieces: {W: {side: white, count: 1}, w: {side: white, count: 6},\n"
        "         B: {side: black, count: 1}, b: {side: black, count: 6}}\n"
        "start: W:f6 w:a1,e5,e6,f7,g5,g6 B:f4 b:a2,b1,b2,k1,k3,k5\n",
        "first: black");
    const char *after = "position: W:f6 w:a1,e5,e6,f7,g5,g6 B:f5 b:a2,b1,b2,k1,k3,k5";
    const Finding *finding = ask(agon, after, "proof: f4-f5", "turn: black");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(table_keep(agon, moves_write(agon->game, &finding->played)), "f4-f5 pass");
    assert_verdict(ask(agon, "moves: f4-f5", "turn: black"), VERDICT_PROVED);
    assert_verdict(ask(agon, "moves: f4-f5", "turn: white"), VERDICT_PROVED);
    assert_verdict(ask(agon, after, "turn: black"), VERDICT_PLAUSIBLE);
}

static void repetition_is_only_a_warning(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_int_equal(ask(agon, "moves: a6-a5 k1-k2 a5-a6 k2-k1")->warnings->len, 0);
    const Finding *finding = ask(agon, "moves: a6-b7 k1-j1 b7-a6 j1-k1 a6-b7 k1-j1 b7-a6 j1-k1");
    assert_verdict(finding, VERDICT_PROVED);
    assert_int_equal(finding->warnings->len, 1);
    assert_string_equal(((Problem *)finding->warnings->pdata[0])->rule, "repetition");
}

static void a_game_without_rules_has_its_pieces_counted(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) game = table_open("format: 1\nname: Plain\nboard: {shape: square, size: 3}\n"
                                       "sides: [x, o]\npieces: {X: {side: x, count: 2}}\n");
    const Finding *finding = ask(game, "position: X:a1,b2", "claim: win x", "prove: yes");
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->over, ANSWER_UNKNOWN);
    assert_int_equal(finding->claim_holds, ANSWER_UNKNOWN);
    assert_true(finding->warnings->len > 0);
    assert_problem(game, ask(game, "position: X:a1,b2,c3"), "piece-count", "a1 b2 c3");

    g_autoptr(Table) blank = table_open("blank-hexagon");
    assert_verdict(ask(blank, "position: ", "claim: start"), VERDICT_PROVED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_is_proved),
        cmocka_unit_test(a_position_with_no_game_is_only_plausible),
        cmocka_unit_test(moves_from_the_start_prove_their_result),
        cmocka_unit_test(play_stops_at_the_first_illegal_move),
        cmocka_unit_test(a_proof_must_end_in_the_position),
        cmocka_unit_test(a_forced_pass_may_be_left_off_the_end),
        cmocka_unit_test(repetition_is_only_a_warning),
        cmocka_unit_test(a_game_without_rules_has_its_pieces_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
