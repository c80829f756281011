#include "support/games.h"

/* White's guard on a2 is left between black's on a1 and a3. */
#define ALL_PLACED "k1 k6 a2 a1 f1 a3 g1 f11 h1 g10 i1 h9 j1 i8"

static Table *free_start(void) { return table_open("agon", "variant: free-start"); }

static void queens_are_placed_first(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = free_start();
    const Finding *finding = ask(agon, "moves: a1 k1 a4 k4");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(list_form(agon, finding->position), "W:a1 w:a4 B:k1 b:k4");
    assert_verdict(ask(agon, "moves: W@a1 B@k1 w@a4"), VERDICT_PROVED);
    assert_problem(agon, ask(agon, "moves: w@a1"), "placing", "a1");
    assert_problem(agon, ask(agon, "position: w:a1"), "placing", "a1");
}

static void pieces_are_placed_on_free_cells_of_the_rim(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = free_start();
    assert_problem(agon, ask(agon, "moves: b2"), "placing", "b2");
    assert_problem(agon, ask(agon, "moves: a1 a1"), "occupied", "a1");
    assert_problem(agon, ask(agon, "moves: a1 k1 a3 a2"), "between-enemies", "a1 a2 a3");
    assert_problem(agon, ask(agon, "moves: a1 k1 a1-a2"), "placing", "a1 a2");
    assert_problem(agon, ask(agon, "position: W:b2", "turn: black"), "placing", "b2");
}

static void traps_wait_until_all_are_placed(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = free_start();
    assert_verdict(ask(agon, "moves: " ALL_PLACED, "claim: start"), VERDICT_PROVED);
    assert_problem(agon, ask(agon, "moves: " ALL_PLACED " f1-f2"), "rescue", "a2 f1 f2");
    assert_verdict(ask(agon, "moves: " ALL_PLACED " a2-a6"), VERDICT_PROVED);
}

static void the_count_of_pieces_tells_the_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = free_start();
    const Finding *finding = ask(agon, "position: W:a1 B:k1 w:a4");
    assert_verdict(finding, VERDICT_PROVED);
    assert_int_equal(finding->position->turn, 1);
    assert_string_equal(table_keep(agon, moves_write(agon->game, &finding->played)), "a1 k1 a4");
    assert_problem(agon, ask(agon, "position: W:a1", "turn: white"), "turn", "a1");
    assert_problem(agon, ask(agon, "position: W:a1 w:a4"), "piece-count", "a1 a4");
    assert_problem(agon, ask(agon, "position: B:a1"), "piece-count", "a1");

    g_autoptr(Table) black = table_open("agon", "variant: free-start", "first: black");
    assert_verdict(ask(black, "position: B:a1"), VERDICT_PROVED);
}

static void some_order_of_placing_must_be_legal(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = free_start();
    assert_problem(agon, ask(agon, "position: W:a1 w:a3 B:k1 b:a2", "turn: white"),
                   "between-enemies", "a1 a2 a3 k1");
    assert_verdict(ask(agon, "position: W:a1 w:a3,f1 B:k1 b:a2"), VERDICT_PROVED);
}

static void a_hand_must_match_the_board(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = free_start();
    assert_verdict(ask(agon, "position: W:a1 hand=6,7", "moves: k1 a4"), VERDICT_PROVED);
    assert_problem(agon, ask(agon, "position: W:a1 hand=6,6"), "piece-count", "");
}

static void a_fragment_may_show_placing_or_later_play(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = free_start();
    const char *fragment = "claim: fragment";
    assert_verdict(ask(agon, fragment, "position: w:f4", "moves: f4-f5"), VERDICT_PLAUSIBLE);
    assert_verdict(ask(agon, fragment, "position: W:a1 w:a4", "moves: a6"), VERDICT_PLAUSIBLE);
    assert_problem(agon, ask(agon, fragment, "position: w:f4", "turn: white", "moves: f4-f3"),
                   "no-step-outward", "f3 f4");

    /* Placing leads to this board, but no game has the step follow at once. */
    assert_verdict(ask(agon, fragment, "position: W:a1 B:k1", "moves: a1-a2"), VERDICT_PLAUSIBLE);
    assert_problem(
        agon, ask(agon, fragment, "position: W:a1 B:k1 hand=0,0", "proof: a1 k1", "moves: a1-a2"),
        "placing", "a1 a2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queens_are_placed_first),
        cmocka_unit_test(pieces_are_placed_on_free_cells_of_the_rim),
        cmocka_unit_test(traps_wait_until_all_are_placed),
        cmocka_unit_test(the_count_of_pieces_tells_the_turn),
        cmocka_unit_test(some_order_of_placing_must_be_legal),
        cmocka_unit_test(a_hand_must_match_the_board),
        cmocka_unit_test(a_fragment_may_show_placing_or_later_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
