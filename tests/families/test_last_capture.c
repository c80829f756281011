/* Whoever made the last capture still has the pieces that it took to make it. */
#include "support/soundness.h"

static void too_few_pieces_are_left_to_have_captured(G_GNUC_UNUSED void **state) {
    static const char *const cases[][3] = {
        {"petteia", "position: X:a1 O:h8", "position: X:a1,c3 O:h8"},
        {"petteia", "position: X:a1", "position: X:d4,f4"},
        {"latrunculi", "position: d:a1 D:h8", "position: d:a1 X:c3 D:h8"},
        {"ard-ri", "position: K:d4 A:b2", "position: K:d4 A:b2,f6"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i][0]);
        assert_problem(table, ask(table, cases[i][1]), "piece-count", NULL);
        assert_verdict(ask(table, cases[i][1], "claim: fragment"), VERDICT_PLAUSIBLE);
        assert_verdict(ask(table, cases[i][2]), VERDICT_PLAUSIBLE);
    }
}

static void a_hostile_corner_stands_in_for_a_man(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) brandubh = table_open("brandubh");
    assert_verdict(ask(brandubh, "position: K:d4 A:b2"), VERDICT_PLAUSIBLE);
}

static Table *open_small(const char *board, const char *rules, int count, const char *start) {
    g_autofree char *text =
        g_strdup_printf("format: 1\nname: Small\nboard: {%s}\nsides: [black, white]\n"
                        "pieces: {X: {side: black, count: %d}, O: {side: white, count: %d}}\n"
                        "rules: {%s}\nstart: %s\n",
                        board, count, count, rules, start);
    return table_open(text);
}

static void small_games_agree_with_play(G_GNUC_UNUSED void **state) {
    static const char *const rules[] = {"family: enclosure",
                                        "family: enclosure, row-capture: yes, corner-capture: yes",
                                        "family: abalone, to-win: 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(Table) table =
            open_small("shape: square, size: 3", rules[i], 2, "X:a3,b3 O:b1,c1");
        g_auto(Census) census = census_new(table);
        census_judge_all(&census, NULL);
        assert_problem(table, ask(table, "position: X:a1 O:c3"), "piece-count", NULL);
    }
}

static void a_mill_takes_three_men(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) morris =
        open_small("shape: points, size: 3", "family: morris, loses-at: 1", 3, "''");
    g_auto(Census) census = census_new(morris);
    census_judge_all(&census, NULL);
    assert_problem(morris, ask(morris, "position: X:a1,b2 O:c1,a2 hand=0,0"), "piece-count", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_few_pieces_are_left_to_have_captured),
        cmocka_unit_test(a_hostile_corner_stands_in_for_a_man),
        cmocka_unit_test(small_games_agree_with_play),
        cmocka_unit_test(a_mill_takes_three_men),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
