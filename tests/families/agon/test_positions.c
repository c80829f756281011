#include "support/games.h"

#define BLACK_AT_HOME " B:k1 b:a4,b1,c8,g1,g10,k5"
#define COURT "e5,e6,f5,f7,g5,g6"

static void every_piece_is_on_the_board_once(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_problem(agon, ask(agon, "position: W:a6 w:a2,e1,e10,i1,j7" BLACK_AT_HOME), "piece-count",
                   "a2 e1 e10 i1 j7");
    assert_problem(agon, ask(agon, "position: w:a2,e1,e10,i1,j7,k3" BLACK_AT_HOME), "piece-count",
                   "");
    assert_problem(agon, ask(agon, "position: W:a6,d4 w:a2,e1,e10,i1,j7,k3" BLACK_AT_HOME),
                   "piece-count", "a6 d4");
    assert_problem(agon, ask(agon, "position: W:a2 w:a2,e1,e10,i1,j7,k3" BLACK_AT_HOME), "stacking",
                   "a2");
    assert_problem(agon, ask(agon, "position: w:rim", "claim: fragment"), "piece-count", NULL);
    assert_false(ask(agon, "position: w:all b:all W:all B:all")->playable);
}

static void no_guard_stands_on_the_throne(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_problem(agon, ask(agon, "position: W:a6 w:f6,e1,e10,i1,j7,k3" BLACK_AT_HOME), "throne",
                   "f6");
    assert_problem(agon, ask(agon, "position: b:f6", "claim: fragment"), "throne", "f6");
}

static void both_sides_cannot_have_won(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = ask(agon, "position: W:f6 B:f6 w:" COURT " b:" COURT);
    assert_verdict(finding, VERDICT_ILLEGAL);
    const Problem *last = finding->problems->pdata[finding->problems->len - 1];
    assert_string_equal(last->rule, "both-won");
    assert_cells(agon->game->board, last->cells, "e5 e6 f5 f6 f7 g5 g6");
}

static void the_side_that_ended_the_game_moved_last(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const char *won = "position: W:f6 w:" COURT BLACK_AT_HOME;
    assert_problem(agon, ask(agon, won, "turn: white"), "play-after-end", "e5 e6 f5 f6 f7 g5 g6");
    const Finding *finding = ask(agon, won);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->position->turn, 1);
    assert_int_equal(finding->over, ANSWER_YES);
    assert_int_equal(finding->outcome.winner, 0);
}

/* White had to rescue its queen, and could not put her between enemies. */
static void a_queen_is_trapped_only_on_her_own_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const char *caught = "position: W:f4 w:a2,e1,e10,i1,j7,k3 B:k1 b:f3,f5,c8,g1,g10,k5";
    assert_problem(agon, ask(agon, caught, "turn: black"), "last-move", "a2 e1 e10 f4 i1 j7 k3");
    assert_verdict(ask(agon, caught, "turn: black", "claim: fragment"), VERDICT_PLAUSIBLE);
    const Finding *finding = ask(agon, caught);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->position->turn, 0);
}

/* A guard may be left waiting while another is rescued. */
static void a_guard_may_stay_trapped_after_a_rescue(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_verdict(
        ask(agon, "position: W:a6 w:f3,a2,e1,i1,j7,k3 B:k1 b:f2,f4,h4,g10,k5,c8", "turn: black"),
        VERDICT_PLAUSIBLE); /* the other came from g4 */
    assert_problem(
        agon,
        ask(agon, "position: W:a6 w:f3,a2,e1,i1,j7,k3 B:k1 b:f2,f4,a4,g10,k5,c8", "turn: black"),
        "last-move", NULL);
}

static void with_both_queens_trapped_nobody_can_be_to_move(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding =
        ask(agon, "position: W:f4 w:c2,c4,e10,i1,j7,k3 B:c3 b:f3,f5,c8,g1,g10,k5");
    assert_verdict(finding, VERDICT_ILLEGAL);
    assert_int_equal(finding->problems->len, 2);
    for (guint i = 0; i < 2; i++)
        assert_string_equal(((Problem *)finding->problems->pdata[i])->rule, "last-move");
    assert_int_equal(finding->position->turn, NO_SIDE);
}

/* Five guards round an enemy queen already trap her, and she must be rescued before a sixth comes.
 */
static void a_fault_two_moves_back_is_found(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding =
        ask(agon, "position: W:a1 w:ring(1) B:f6 b:k2,k3,k4,k5,k6,j1", "turn: black");
    assert_problem(agon, finding, "last-move", NULL);
    assert_non_null(
        strstr(((const Problem *)finding->problems->pdata[0])->message, "no 2 legal moves"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_two_moves_back_is_found),
        cmocka_unit_test(every_piece_is_on_the_board_once),
        cmocka_unit_test(no_guard_stands_on_the_throne),
        cmocka_unit_test(both_sides_cannot_have_won),
        cmocka_unit_test(the_side_that_ended_the_game_moved_last),
        cmocka_unit_test(a_queen_is_trapped_only_on_her_own_turn),
        cmocka_unit_test(a_guard_may_stay_trapped_after_a_rescue),
        cmocka_unit_test(with_both_queens_trapped_nobody_can_be_to_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
