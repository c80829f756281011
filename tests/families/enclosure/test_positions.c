/* Positions given alone: what cannot arise, and what a picture leaves open. */
#include "support/games.h"

static void what_cannot_stand_is_named(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {"A:b2 D:c3", "piece-count", ""},
        {"A:b2 K:c3,e5", "piece-count", "c3 e5"},
        {"A:b2 D:b6,c6,d6,e6,f6 K:c3", "piece-count", "b6 c6 d6 e6 f6"},
        {"A:b2 K:c3 hand=1,0", "piece-count", ""},
        {"A:d4 K:c3", "throne", "d4"},
        {"A:b2 D:g7 K:c3", "corner", "g7"},
        {"A:b3 K:c3 king=taken", "king-capture", "c3"},
        {"A:c4,e4 K:d4 king=taken", "king-capture", "d4"},
        {"A:b1 K:a1 king=taken", "both-won", "a1"},
    };
    g_autoptr(Table) table = table_open("brandubh");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_problem(table, ask(table, table_format(table, "position: %s", rows[i][0])),
                       rows[i][1], rows[i][2]);
}

static void nobody_moves_after_the_end(G_GNUC_UNUSED void **state) {
    static const char *const rows[][4] = {
        /* position, the winner, the loser, the king */
        {"A:j9 K:a1", "defenders", "attackers", "a1"},
        {"A:j9 D:d1,e2,f2,g1 K:e1", "defenders", "attackers", "e1"},
        {"A:b3,c2,c4,d3 K:c3 king=taken", "attackers", "defenders", "c3"},
        {"A:b3,c2,c4,d2,d4,e3 K:c3", "attackers", "defenders", "c3"},
    };
    g_autoptr(Table) table = table_open("hnefatafl", "variant: copenhagen");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const char *position = table_format(table, "position: %s", rows[i][0]);
        assert_problem(table, ask(table, position, table_format(table, "turn: %s", rows[i][1])),
                       "play-after-end", rows[i][3]);
        const Finding *finding =
            ask(table, position, table_format(table, "claim: win %s", rows[i][1]));
        assert_verdict(finding, VERDICT_PLAUSIBLE);
        assert_string_equal(table->game->sides[finding->position->turn], rows[i][2]);
    }
}

static void a_king_between_two_may_be_free_or_taken(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("tablut");
    const char *position = "position: A:b3,d3 D:g7 K:c3";
    assert_int_equal(ask(table, position)->over, ANSWER_UNKNOWN);
    /* With no defender to have moved, he is free on the attackers' turn and taken on his own. */
    assert_int_equal(ask(table, "position: A:b3,d3 K:c3")->position->turn, NO_SIDE);
    assert_verdict(ask(table, position, "claim: ongoing"), VERDICT_PLAUSIBLE);
    assert_verdict(ask(table, position, "claim: win attackers"), VERDICT_PLAUSIBLE);
    assert_int_equal(ask(table, position, "turn: attackers")->over, ANSWER_NO);
}

static void a_king_among_four_has_been_taken(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("hnefatafl", "variant: fetlar");
    assert_int_equal(ask(table, "position: A:b3,c2,c4,d3 D:g7 K:c3")->over, ANSWER_YES);
    assert_problem(table,
                   ask(table, "position: A:b3,c2,c4,d3 D:g7 K:c3 king=free", "turn: defenders"),
                   "king-capture", "c3");
    /* Beside the throne, he may have stepped off it into the three. */
    assert_verdict(ask(table, "position: A:e5,f4,g5 D:j9 K:f5", "claim: ongoing"),
                   VERDICT_PLAUSIBLE);
}

static void a_king_who_cannot_return_has_not_moved(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) closed = table_open("tablut");
    assert_problem(closed, ask(closed, "position: A:b2 K:e5", "turn: attackers"), "last-move",
                   "e5");
    g_autoptr(Table) open = table_open("tablut", "variant: open-throne");
    assert_verdict(ask(open, "position: A:b2 K:e5", "turn: attackers"), VERDICT_PLAUSIBLE);
}

static void single_steps_tell_whose_turn_it_is(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("ard-ri");
    const char *one_step = "position: /1t1tt2/3t3/t1TTT1t/ttTKTtt/t1TTT1t/3t3/2ttt2/";
    assert_problem(table, ask(table, one_step, "turn: attackers"), "parity", NULL);
    assert_verdict(ask(table, one_step, "turn: defenders"), VERDICT_PLAUSIBLE);
}

static void a_fragment_without_the_king_is_not_lost(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("brandubh");
    assert_verdict(
        ask(table, "position: A:b3,d5 D:c3", "moves: d5-d3xc3", "claim: fragment, ongoing"),
        VERDICT_PLAUSIBLE);
}

static void a_fragment_is_not_ended_by_what_it_leaves_out(G_GNUC_UNUSED void **state) {
    static const char *const rows[][2] = {
        {"K:c3", "attackers"},                     /* none of them is shown */
        {"K:e1", "attackers"},                     /* no wall, so no fort */
        {"K:e1 D:d1,e2,f3,g1,g2", "attackers"},    /* f3 can be taken */
        {"K:e1 A:d1,e2,f1", "defenders"},          /* another defender may have a move */
        {"K:c3 A:b3,c2,c4,d2,d4,e3", "defenders"}, /* or stand outside the ring */
    };
    g_autoptr(Table) table = table_open("hnefatafl", "variant: copenhagen");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_verdict(ask(table, table_format(table, "position: %s", rows[i][0]),
                           table_format(table, "turn: %s", rows[i][1]), "claim: fragment, ongoing"),
                       VERDICT_PLAUSIBLE);
    assert_verdict(
        ask(table, "position: K:c3 A:b3,c2,c4,d2,d4,e3", "claim: fragment, win attackers"),
        VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: K:e1 D:d1,e2,f2,g1", "claim: fragment, ongoing"),
                   "claim", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cannot_stand_is_named),
        cmocka_unit_test(nobody_moves_after_the_end),
        cmocka_unit_test(a_king_between_two_may_be_free_or_taken),
        cmocka_unit_test(a_king_among_four_has_been_taken),
        cmocka_unit_test(a_king_who_cannot_return_has_not_moved),
        cmocka_unit_test(single_steps_tell_whose_turn_it_is),
        cmocka_unit_test(a_fragment_without_the_king_is_not_lost),
        cmocka_unit_test(a_fragment_is_not_ended_by_what_it_leaves_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
