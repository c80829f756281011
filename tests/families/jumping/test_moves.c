#include "designs.h"

/* In a fragment, with the side to move that owns the first piece to move. */
static const Finding *try(Table *table, const char *position, const char *moves) {
    return ask(table, "claim: fragment", table_format(table, "position: %s", position),
               table_format(table, "moves: %s", moves));
}

static void assert_leads_to(Table *table, const char *position, const char *moves,
                            const char *expected) {
    const Finding *finding = try(table, position, moves);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_string_equal(list_form(table, finding->position), expected);
}

static void a_step_follows_a_line_to_an_empty_point(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) fox = table_open("fox-and-geese");
    assert_problem(fox, ask(fox, "moves: d4-d3"), "occupied", "d3 d4");
    assert_problem(fox, ask(fox, "moves: d4-d7"), "no-line", "d4 d7");
    assert_problem(fox, ask(fox, "moves: d4-d5 d3-c4"), "no-line", "c4 d3");
    assert_problem(fox, try(fox, "F:b5 G:d1", "b5-c6"), "no-line", "b5 c6");
    assert_problem(fox, ask(fox, "moves: d5-d6"), "no-piece", "d5 d6");
    assert_problem(fox, ask(fox, "moves: a3-a4"), "turn", "a3 a4");
    assert_problem(fox, ask(fox, "moves: pass"), "pass", "");
    assert_problem(fox, ask(fox, "moves: d4-d5-d6"), "chain", "d4 d5 d6");
    assert_problem(fox, ask(fox, "moves: d4-d5;a3-a4"), "one-piece", NULL);
}

static void each_flock_has_its_own_steps(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) thirteen = table_open("fox-and-geese");
    g_autoptr(Table) fifteen = table_open("fox-and-geese", "variant: 15");
    g_autoptr(Table) seventeen = table_open("fox-and-geese", "variant: 17");
    assert_leads_to(thirteen, "F:d7 G:d4", "d4-c3", "F:d7 G:c3");
    assert_leads_to(fifteen, "F:d7 G:d4", "d4-c5", "F:d7 G:c5");
    assert_problem(fifteen, try(fifteen, "F:d7 G:d4", "d4-c3"), "direction", "c3 d4");
    assert_problem(fifteen, try(fifteen, "F:d7 G:d4", "d4-d3"), "direction", "d3 d4");
    assert_leads_to(seventeen, "F:d7 G:d4", "d4-c4", "F:d7 G:c4");
    assert_problem(seventeen, try(seventeen, "F:d7 G:d4", "d4-c5"), "direction", "c5 d4");
}

static void soldiers_step_sideways_only_toward_the_fortress(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) asalto = table_open("asalto");
    assert_leads_to(asalto, "S:g5 O:c7", "g5-f5 c7-d7 f5-e5", "S:e5 O:d7");
    assert_problem(asalto, try(asalto, "S:b5 O:c7", "b5-a5"), "direction", "a5 b5");
    assert_problem(asalto, try(asalto, "S:b4 O:c7", "b4-c4"), "direction", "b4 c4");
    assert_problem(asalto, try(asalto, "S:c5 O:c7", "c5-d5"), "direction", "c5 d5");
    g_autoptr(Table) large = table_open("asalto", "variant: royal-garrison");
    assert_leads_to(large, "S:b7 O:g9", "b7-c7 g9-f9 c7-c8 f9-g9 c8-b9", "S:b9 O:g9");
    assert_problem(large, try(large, "S:b5 O:g9", "b5-c5"), "direction", "b5 c5");
}

static void only_an_enemy_is_jumped_and_only_by_a_jumper(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) fox = table_open("fox-and-geese");
    g_autoptr(Table) asalto = table_open("asalto");
    assert_problem(fox, ask(fox, "moves: d4-d2"), "occupied", "d2 d4");
    assert_problem(fox, ask(fox, "moves: d4-d6"), "nothing-to-jump", "d4 d5 d6");
    assert_problem(fox, try(fox, "F:d4 G:d3", "d3-d5"), "no-jumping", "d3 d5");
    assert_problem(asalto, try(asalto, "O:c5,d5 S:d1", "c5-e5"), "nothing-to-jump", "c5 d5 e5");
    g_autoptr(Table) onward =
        table_open(DESIGN("shape: points, size: 5", "jumps: forward", "O:bottom X:top"));
    assert_leads_to(onward, "O:c3 X:c2,c4", "c3-c5", "O:c5 X:c2");
    assert_problem(onward, try(onward, "O:c3 X:c2,c4", "c3-c1"), "direction", "c1 c3");
}

static void the_fox_may_stop_anywhere_in_a_chain(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) fox = table_open("fox-and-geese");
    const char *ring = "F:d4 G:d3,c3,c4,g5";
    assert_leads_to(fox, ring, "d4-d5", "F:d5 G:c3,c4,d3,g5");
    assert_leads_to(fox, ring, "d4-d2", "F:d2 G:c3,c4,g5");
    assert_leads_to(fox, ring, "d4-d2-b4xc3xd3", "F:b4 G:c4,g5");
    assert_leads_to(fox, ring, "d4xd2xb4", "F:b4 G:c4,g5");
    assert_leads_to(fox, ring, "d4-d2-b4-d4", "F:d4 G:g5");
    assert_problem(fox, try(fox, ring, "d4-d2-b4xd3"), "captures", "d3");
    assert_problem(fox, try(fox, ring, "d4-d2-d4"), "nothing-to-jump", NULL);
    assert_problem(fox, try(fox, ring, "d4-d2-d1"), "chain", "d1 d2 d4");
    g_autoptr(Table) halatafl = table_open("halatafl");
    assert_leads_to(halatafl, "F:d4 L:d3,c3", "d4-d2", "L:c3 F:d2");
    assert_problem(halatafl, try(halatafl, "F:d4 L:d3,c3", "d4-d2-b4"), "chain", "b4 d2 d4");
}

static void an_officer_must_capture_and_finish(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) asalto = table_open("asalto");
    const char *bait = "O:d4,d7 S:d3,c3,e4";
    assert_problem(asalto, try(asalto, "O:d4,d7 S:d3", "d7-c7"), "must-capture", "c7 d3 d4 d7");
    assert_problem(asalto, try(asalto, bait, "d4-d2"), "unfinished-chain", "c3 d2 d4");
    assert_leads_to(asalto, bait, "d4-d2-b4", "S:e4 O:b4,d7");
    assert_leads_to(asalto, bait, "d4-f4", "S:c3,d3 O:d7,f4");
}

/* Every line between the points of every other row and column holds a soldier. */
static void chains_too_many_to_list_are_still_judged(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) large = table_open("asalto", "variant: royal-garrison");
    const char *open = "O:e5,b9,h9 S:block(a4,i4),block(a6,i6),block(c2,g2),block(c8,g8),"
                       "b3,d3,f3,h3,b5,d5,f5,h5,b7,d7,f7,h7,d1,f1,d9,f9";
    Position *position = position_of(large, open, 1);
    g_auto(MoveList) legal = {0};
    family_legal_moves(large->game, position, &legal);
    assert_true(legal.cut_short);
    assert_true(search_count_sequences(large->game, position, 1) == COUNT_UNKNOWN);
    for (const char *const *chain =
             WORDS("e5-e3-e1-c1-c3-e1-g1-g3-e1", "e5-e7-e9-c9-c7-e9-g9-g7-e9",
                   "e5-c5-a5-a3-c3-a5-a7-c7-a5", "e5-g5-i5-i3-g3-i5-i7-g7-i5");
         *chain; chain++)
        assert_verdict(try(large, open, *chain), VERDICT_PLAUSIBLE);
    assert_problem(large, try(large, open, "e5-e3"), "unfinished-chain", NULL);
}

static void assert_ending(Table *table, const char *text, int turn, int winner,
                          const char *ending) {
    Outcome outcome = family_outcome(table->game, position_of(table, text, turn));
    assert_int_equal(outcome.over, winner != NO_SIDE);
    assert_int_equal(outcome.winner, winner);
    assert_string_equal(outcome.ending ? outcome.ending : "", ending);
}

static void the_fox_games_end_as_their_rules_say(G_GNUC_UNUSED void **state) {
    enum { FOX, GEESE };
    g_autoptr(Table) fox = table_open("fox-and-geese");
    assert_ending(fox, "F:d1 G:c1,e1,d2,d3", FOX, GEESE, "no-move");
    assert_ending(fox, "F:d1 G:c1,e1,d2,d3", GEESE, NO_SIDE, "");
    assert_ending(fox, "F:d1 G:c1,e1,d2,d4", FOX, NO_SIDE, "");
    assert_ending(fox, "F:d4 G:block(c3,e5)!d4,d2,d6,b4,f4", FOX, GEESE, "no-move");
    assert_ending(fox, "F:d1 G:d7", GEESE, NO_SIDE, "");
    assert_ending(fox, "F:d1", GEESE, FOX, "too-few");
    g_autoptr(Table) brief = table_open("fox-and-geese", "variant: short");
    assert_ending(brief, "F:d7 G:block(c1,e2)", GEESE, NO_SIDE, "");
    assert_ending(brief, "F:d7 G:block(c1,e2)!d1", GEESE, FOX, "too-few");
    g_autoptr(Table) fifteen = table_open("fox-and-geese", "variant: 15");
    assert_ending(fifteen, "F:d1 G:top", GEESE, FOX, "no-move");
    g_autoptr(Table) halatafl = table_open("halatafl");
    assert_ending(halatafl, "F:d7 L:block(c1,e2),d3", 0, NO_SIDE, "");
    assert_ending(halatafl, "F:d7 L:block(c1,e2)", 0, 1, "too-few");
}

static void asalto_ends_as_its_rules_say(G_GNUC_UNUSED void **state) {
    enum { SOLDIERS, OFFICERS };
    g_autoptr(Table) asalto = table_open("asalto");
    assert_ending(asalto, "S:fortress O:c1,e1", OFFICERS, SOLDIERS, "goal");
    assert_ending(asalto, "S:fortress!d5,d4 O:c1,e1", OFFICERS, NO_SIDE, "");
    assert_ending(asalto, "S:fortress!d5 O:c1,e1", SOLDIERS, OFFICERS, "too-few");
    assert_ending(asalto, "S:fortress!d5,d4 O:d5,e1", SOLDIERS, OFFICERS, "no-move");
    assert_ending(asalto, "S:fortress!c7!e7,a3,a4 O:c7,e7", OFFICERS, SOLDIERS, "no-move");
    g_autoptr(Table) large = table_open("asalto", "variant: royal-garrison");
    assert_ending(large, "S:block(c1,g3),a3,a4 O:c9,d9,e9", SOLDIERS, NO_SIDE, "");
    assert_ending(large, "S:block(c1,g3),a3 O:c9,d9,e9", SOLDIERS, OFFICERS, "too-few");
}

static void a_fragment_is_not_lost_for_what_it_leaves_out(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) asalto = table_open("asalto");
    assert_int_equal(try(asalto, "O:d5 S:d4", "d5-d3")->over, ANSWER_NO);
    g_autoptr(Table) fox = table_open("fox-and-geese");
    assert_verdict(ask(fox, "position: F:d5 G:d4", "moves: d5-d3", "claim: fragment, win fox"),
                   VERDICT_PLAUSIBLE);
    assert_verdict(ask(fox, "position: F:d1 G:c1,e1,d2,d3", "claim: fragment, win geese"),
                   VERDICT_PLAUSIBLE);
    assert_problem(fox, ask(fox, "position: F:d5 G:d4", "claim: fragment, win fox"), "claim", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_follows_a_line_to_an_empty_point),
        cmocka_unit_test(each_flock_has_its_own_steps),
        cmocka_unit_test(soldiers_step_sideways_only_toward_the_fortress),
        cmocka_unit_test(only_an_enemy_is_jumped_and_only_by_a_jumper),
        cmocka_unit_test(the_fox_may_stop_anywhere_in_a_chain),
        cmocka_unit_test(an_officer_must_capture_and_finish),
        cmocka_unit_test(chains_too_many_to_list_are_still_judged),
        cmocka_unit_test(the_fox_games_end_as_their_rules_say),
        cmocka_unit_test(asalto_ends_as_its_rules_say),
        cmocka_unit_test(a_fragment_is_not_lost_for_what_it_leaves_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
