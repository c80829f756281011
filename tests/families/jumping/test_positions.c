#include "designs.h"

static void pieces_that_cannot_be_taken_are_all_there(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) fox = table_open("fox-and-geese");
    assert_problem(fox, ask(fox, "position: G:c1,d1"), "piece-count", "");
    assert_problem(fox, ask(fox, "position: F:d4,d5 G:c1"), "piece-count", "d4 d5");
    assert_problem(fox, ask(fox, "position: F:d4 G:c1 hand=0,1"), "piece-count", "");
    assert_verdict(ask(fox, "position: F:d4 G:c1 hand=0,0"), VERDICT_PLAUSIBLE);
    assert_false(ask(fox, "position: F:all G:all")->playable);
    g_autoptr(Table) asalto = table_open("asalto");
    assert_problem(asalto, ask(asalto, "position: S:all!fortress O:d6"), "piece-count", "d6");
}

static void only_a_chain_can_pass_the_losing_count(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) halatafl = table_open("halatafl");
    g_autoptr(Table) brief = table_open("fox-and-geese", "variant: short");
    assert_problem(halatafl, ask(halatafl, "position: F:d4 L:bottom,c2,e2"), "piece-count",
                   "c1 c2 d1 e1 e2");
    assert_verdict(ask(brief, "position: F:d4 G:bottom,c2", "claim: win fox"), VERDICT_PLAUSIBLE);
}

static void the_winner_moved_last(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) halatafl = table_open("halatafl");
    assert_problem(halatafl, ask(halatafl, "position: F:d5 L:block(c1,e2)", "turn: fox"),
                   "play-after-end", "c1 c2 d1 d2 e1 e2");
    /* The winning move was a jump, and none can have ended on d1 with a lamb on d2. */
    assert_problem(halatafl, ask(halatafl, "position: F:d1 L:d2,top,a3,g3", "turn: lambs"),
                   "last-move", "d1");
    g_autoptr(Table) asalto = table_open("asalto");
    assert_problem(asalto, ask(asalto, "position: S:fortress O:c1,e1", "turn: soldiers"),
                   "play-after-end", "c5 c6 c7 d5 d6 d7 e5 e6 e7");
}

static void pieces_that_never_retreat_are_matched_to_the_start(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) onward = table_open(
        DESIGN("shape: points, size: 4", "steps: forward, jumps: {black: all}", "O:a1,b1,c2 X:d4"));
    assert_problem(onward, ask(onward, "position: O:c1 X:d4", "turn: white"), "no-way-back", "c1");
    assert_problem(onward, ask(onward, "position: O:a2,a3 X:d4", "turn: white"), "no-way-back",
                   "a2 a3");
    g_autoptr(Table) asalto = table_open("asalto");
    assert_verdict(ask(asalto, "position: S:block(a3,g4) O:c7,d7"), VERDICT_PLAUSIBLE);
}

static void a_soldiers_progress_limits_the_officers_moves(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) asalto = table_open("asalto");
    assert_problem(asalto, ask(asalto, "position: S:all!fortress O:c6,e6", "turn: officers"),
                   "turn", "c6 e6");
    /* The soldiers have made two steps, so the officers one; a5 is two from the fortress. */
    assert_problem(asalto, ask(asalto, "position: S:all!fortress!a5,c5 O:a5,e7", "turn: officers"),
                   "move-count", "a5 e7");
}

static void a_capture_that_was_due_cannot_have_been_passed_over(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) asalto = table_open("asalto");
    /* Each officer can still jump, and could before the other's step; nor is a chain finished. */
    const char *passed_over = "position: O:c7,e7 S:c6,e6,block(c1,e2),a3,g3";
    assert_problem(asalto, ask(asalto, passed_over, "turn: soldiers"), "last-move", "c7 e7");
    assert_verdict(ask(asalto, passed_over, "turn: officers"), VERDICT_PLAUSIBLE);
}

static void a_capture_must_have_been_possible(G_GNUC_UNUSED void **state) {
    /* A black piece is gone, but no white one has left home to take it. */
    g_autoptr(Table) onward = table_open(
        DESIGN("shape: points, size: 5", "steps: forward, jumps: forward", "O:bottom X:top"));
    assert_verdict(ask(onward, "position: O:bottom X:top!c5"), VERDICT_ILLEGAL);
    assert_verdict(ask(onward, "position: O:bottom!c1,c5 X:top!c5!a5,a4", "prove: yes"),
                   VERDICT_PROVED);
}

static void without_diagonals_the_steps_tell_the_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) plain =
        table_open(DESIGN("shape: points, size: 5", "jumps: all", "O:a1,b1 X:d5,e5"));
    const char *five_steps = "position: O:a3,b2 X:d3,e5";
    assert_problem(plain, ask(plain, five_steps, "turn: white"), "turn", "");
    assert_int_equal(ask(plain, five_steps)->position->turn, 1);
    assert_verdict(ask(plain, five_steps, "prove: yes"), VERDICT_PROVED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_that_cannot_be_taken_are_all_there),
        cmocka_unit_test(only_a_chain_can_pass_the_losing_count),
        cmocka_unit_test(the_winner_moved_last),
        cmocka_unit_test(pieces_that_never_retreat_are_matched_to_the_start),
        cmocka_unit_test(a_soldiers_progress_limits_the_officers_moves),
        cmocka_unit_test(a_capture_that_was_due_cannot_have_been_passed_over),
        cmocka_unit_test(a_capture_must_have_been_possible),
        cmocka_unit_test(without_diagonals_the_steps_tell_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
