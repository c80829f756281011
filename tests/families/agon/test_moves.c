/* Rings on row f run 5 4 3 2 1 0 from f1 to f6. The court is e5 e6 f5 f7 g5 g6.
 * The three lines through f4 are f3-f5, e3-g4 and e4-g3. */
#include "support/games.h"

static const Finding *play(Table *agon, const char *position, const char *moves) {
    return ask(agon, "claim: fragment", "turn: white", table_format(agon, "position: %s", position),
               table_format(agon, "moves: %s", moves));
}

static void assert_allowed(const char *position, const char *moves, const char *result) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = play(agon, position, moves);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_string_equal(list_form(agon, finding->position), result);
}

static void assert_refused(const char *position, const char *moves, const char *rule,
                           const char *cells) {
    g_autoptr(Table) agon = table_open("agon");
    assert_problem(agon, play(agon, position, moves), rule, cells);
}

static int count_moves(const char *position) {
    g_autoptr(Table) agon = table_open("agon");
    return (int)search_count_sequences(agon->game, position_of(agon, position, 0), 1);
}

static void a_piece_steps_sideways_or_inward(G_GNUC_UNUSED void **state) {
    assert_allowed("w:f4", "f4-f5", "w:f5");
    assert_allowed("w:f4", "f4-g4", "w:g4");
    assert_allowed("w:f4", "f4-e4", "w:e4");
    assert_int_equal(count_moves("w:f4"), 3);
    assert_int_equal(count_moves("w:g4"), 4); /* off a ring's corner, two cells lie inward */
}

static void no_piece_steps_outward(G_GNUC_UNUSED void **state) {
    assert_refused("w:f4", "f4-f3", "no-step-outward", "f3 f4");
    assert_refused("W:f6 w:a1", "f6-f7", "no-step-outward", "f6 f7");
}

static void a_step_is_to_an_empty_neighbour(G_GNUC_UNUSED void **state) {
    assert_refused("w:f3", "f3-f5", "one-step", "f3 f5");
    assert_refused("w:f3", "f3-f4-f5", "one-step", "f3 f4 f5");
    assert_refused("w:f3", "f4", "one-step", "f4");
    assert_refused("w:f3", "swap", "one-step", "");
    assert_refused("w:f3 b:f4", "f3-f4", "occupied", "f3 f4");
    assert_refused("w:f3", "f2-f3", "no-piece", "f2 f3");
    assert_refused("w:a1 b:f3", "f3-f4", "turn", "f3 f4");
}

static void only_a_queen_enters_the_throne(G_GNUC_UNUSED void **state) {
    assert_allowed("W:f5", "f5-f6", "W:f6");
    assert_refused("w:f5", "f5-f6", "throne", "f5 f6");
}

static void no_piece_lands_between_enemies(G_GNUC_UNUSED void **state) {
    assert_refused("w:g4 b:f3,f5", "g4-f4", "between-enemies", "f3 f4 f5 g4");
    assert_refused("w:f3 b:e3 B:g4", "f3-f4", "between-enemies", "e3 f3 f4 g4");
    assert_refused("W:f3 b:e4,g3", "f3-f4", "between-enemies", "e4 f3 f4 g3");
    assert_allowed("w:f3 b:e4,g4", "f3-f4", "w:f4 b:e4,g4");
}

static void a_trap_does_not_excuse_landing_between_enemies(G_GNUC_UNUSED void **state) {
    assert_refused("W:f6 w:g4 b:f3,f5", "g4-f4", "between-enemies", "f3 f4 f5 g4");
}

static void one_step_traps_in_several_directions(G_GNUC_UNUSED void **state) {
    const char *before = "W:f6 w:f3,h4,d4 b:f5,g4,e4";
    assert_allowed(before, "f3-f4xf5xg4xe4", "W:f6 w:d4,f4,h4 b:e4,f5,g4");
    assert_allowed(before, "f3-f4xe4xf5xg4", "W:f6 w:d4,f4,h4 b:e4,f5,g4");
    assert_refused(before, "f3-f4xf5xg4", "captures", "f5 g4");
    assert_refused("w:f3 b:f5", "f3-f4xf5", "captures", "f5");
}

static void a_trapped_guard_must_go_to_the_rim(G_GNUC_UNUSED void **state) {
    const char *trapped = "w:f4,c3 b:f3,f5";
    assert_allowed(trapped, "f4-k6", "w:c3,k6 b:f3,f5");
    assert_refused(trapped, "c3-d4", "rescue", "c3 d4 f4");
    assert_refused(trapped, "f4-g4", "rescue-to-rim", "f4 g4");
    assert_refused(trapped, "pass", "pass", "");
    assert_int_equal(count_moves(trapped), 30);
    assert_int_equal(count_moves("w:f4,f8 b:f3,f5,f7,f9"), 2 * 30);
}

static void a_rescue_may_not_land_between_enemies(G_GNUC_UNUSED void **state) {
    assert_refused("w:f4 b:f3,f5,a1,a3", "f4-a2", "between-enemies", "a1 a2 a3 f4");
    assert_refused("w:f4 b:f3,f5,a1,a3", "f4-a1", "occupied", "a1 f4");
    assert_int_equal(count_moves("w:f4 b:f3,f5,a1,a3"), 30 - 2 - 1);
    assert_refused("W:f4 b:f3,f5,f7", "f4-f6", "between-enemies", "f4 f5 f6 f7");
}

static void the_queen_is_rescued_first_and_goes_anywhere(G_GNUC_UNUSED void **state) {
    const char *both = "W:f4 w:c3 b:f3,f5,c2,c4";
    assert_refused(both, "c3-a1", "queen-first", "a1 c3 f4");
    assert_allowed(both, "f4-f6", "W:f6 w:c3 b:c2,c4,f3,f5");
    assert_int_equal(count_moves(both), 91 - 6);
}

static void rescues_take_a_turn_each(G_GNUC_UNUSED void **state) {
    const char *both = "W:f4 w:c3 b:f3,f5,c2,c4,k1";
    assert_refused(both, "f4-h5 k1-k2 h5-g5", "rescue", "c3 g5 h5");
    assert_allowed(both, "f4-h5 k1-k2 c3-a1 k2-k3 h5-g5", "W:g5 w:a1 b:c2,c4,f3,f5,k3");
}

static void a_piece_is_free_once_its_trapper_leaves(G_GNUC_UNUSED void **state) {
    assert_allowed("W:f4 w:c3 b:f3,f5,c2,c4", "f4-h5 c4-d5 c3-d4", "W:h5 w:d4 b:c2,d5,f3,f5");
}

static void a_rescue_can_trap(G_GNUC_UNUSED void **state) {
    assert_refused("w:f4,a1 b:f3,f5,a2", "f4-a3 f3-f4", "rescue", "a2 f3 f4");
}

static void only_a_side_with_no_move_passes(G_GNUC_UNUSED void **state) {
    assert_int_equal(count_moves("W:f6 b:a1"), 1);
    assert_allowed("W:f6 b:a1", "pass a1-a2", "W:f6 b:a2");
    assert_allowed("W:f6 b:a1", "a1-a2 a2-a3", "W:f6 b:a3");
    assert_refused("W:f5 b:a1", "pass", "pass", "");
}

static void assert_winner(const char *position, const char *move, int winner) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *finding = play(agon, position, move);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->over, answer_of(winner != NO_SIDE));
    assert_int_equal(finding->outcome.winner, winner);
    if (winner == NO_SIDE)
        return;
    assert_int_equal(search_count_sequences(agon->game, finding->position, 1), 0);
    /* It is always White who closes the ring. */
    assert_string_equal(finding->outcome.ending, winner == 0 ? "court" : "no-queen");
}

static void ringing_the_throne_wins_only_with_ones_queen_on_it(G_GNUC_UNUSED void **state) {
    assert_winner("W:f6 w:e5,e6,f4,f7,g5,g6", "f4-f5", 0);
    assert_winner("W:a1 w:e5,e6,f4,f7,g5,g6", "f4-f5", 1);
    assert_winner("B:f6 w:e5,e6,f4,f7,g5,g6", "f4-f5", 1);
    assert_winner("W:f4 w:e5,e6,f7,g5,g6", "f4-f5", NO_SIDE);
    assert_winner("W:f6 w:e5,e6,f4,f7,g5 b:g6", "f4-f5", NO_SIDE);
    assert_refused("W:f6 w:e5,e6,f4,f7,g5,g6 b:a1", "f4-f5 a1-a2", "play-after-end", "a1 a2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_steps_sideways_or_inward),
        cmocka_unit_test(no_piece_steps_outward),
        cmocka_unit_test(a_step_is_to_an_empty_neighbour),
        cmocka_unit_test(only_a_queen_enters_the_throne),
        cmocka_unit_test(no_piece_lands_between_enemies),
        cmocka_unit_test(a_trap_does_not_excuse_landing_between_enemies),
        cmocka_unit_test(one_step_traps_in_several_directions),
        cmocka_unit_test(a_trapped_guard_must_go_to_the_rim),
        cmocka_unit_test(a_rescue_may_not_land_between_enemies),
        cmocka_unit_test(the_queen_is_rescued_first_and_goes_anywhere),
        cmocka_unit_test(rescues_take_a_turn_each),
        cmocka_unit_test(a_piece_is_free_once_its_trapper_leaves),
        cmocka_unit_test(a_rescue_can_trap),
        cmocka_unit_test(only_a_side_with_no_move_passes),
        cmocka_unit_test(ringing_the_throne_wins_only_with_ones_queen_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
