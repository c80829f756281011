/* A designer's own boards and options. */
#include "search/search.h"
#include "support/games.h"

#define HEAD "format: 1\nname: Mine\nsides: [red, blue]\n"
#define MEN "pieces:\n  A: {side: red, count: start}\n  D: {side: blue, count: start}\n"
#define KING "  K: {side: blue, name: king, count: 1}\n"
#define SQUARE "board: {shape: square, size: 5}\n"

static void a_game_needs_no_king(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(HEAD MEN "board: {shape: square, size: 8}\n"
                                                 "rules: {family: enclosure}\n"
                                                 "start: 'A:top D:bottom'\n");
    /* Eight stones, each with six squares before it. */
    assert_int_equal(search_count_sequences(table->game, table->game->start, 1), 48);
    assert_verdict(ask(table, "position: A:b3,d5 D:c3", "moves: d5-d3xc3", "claim: win red"),
                   VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: A:b3 D:c3 king=taken"), "king-capture", "");
}

static void having_no_move_may_draw(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table =
        table_open(HEAD MEN SQUARE "rules: {family: enclosure, no-move: draws}\n"
                                   "start: 'A:a2,b4 D:a1'\n");
    assert_verdict(ask(table, "moves: b4-b1", "claim: draw"), VERDICT_PROVED);
}

static void each_side_may_have_its_own_pace(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table =
        table_open(HEAD MEN SQUARE "rules: {family: enclosure, steps: {red: 2}}\n"
                                   "start: 'A:a1 D:e5'\n");
    assert_int_equal(search_count_sequences(table->game, table->game->start, 2), 4 * 8);
}

static void on_hexagons_the_king_has_six_sides(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(HEAD MEN KING "board: {shape: hexagon, size: 4}\n"
                                                      "rules: {family: enclosure, escape: rim}\n"
                                                      "start: 'A:c3,c4,d3,e3,e4,d7 D:a1 K:d4'\n");
    assert_verdict(ask(table, "moves: d7-d5", "claim: win red"), VERDICT_PROVED);
    assert_verdict(ask(table, "moves: c3-b2 a1-a2 d7-d5", "claim: ongoing"), VERDICT_PROVED);
}

static void a_set_may_hold_more_than_can_be_in_play(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table =
        table_open(HEAD SQUARE "pieces:\n  A: {side: red, count: 9}\n  D: {side: blue, count: 9}\n"
                               "rules: {family: enclosure}\nstart: 'A:a1 D:e5'\n");
    assert_problem(table, ask(table, "position: A:a1,a2 D:e5", "turn: red"), "piece-count",
                   "a1 a2");
}

static void what_these_rules_cannot_play_is_refused(G_GNUC_UNUSED void **state) {
    static const char *const rows[][2] = {
        {HEAD SQUARE
         "pieces: {A: {side: red, count: 1}}\nrules: {family: enclosure}\nstart: 'A:a1'",
         "one kind of piece each"},
        {HEAD SQUARE MEN "  K: {side: blue, count: 2}\nrules: {family: enclosure}\nstart: 'A:a1'",
         "a count of 1"},
        {HEAD SQUARE MEN "rules: {family: enclosure, escape: rim}\nstart: 'A:a1 D:b2'",
         "need a king"},
        {HEAD SQUARE MEN KING "rules: {family: enclosure}\nstart: 'A:a1 D:b2'", "king is missing"},
        {HEAD SQUARE MEN "rules: {family: enclosure, corners: corners}\nstart: 'A:a1 D:b2'",
         "may not stand on the corner"},
        {HEAD SQUARE MEN "rules: {family: enclosure, throne: a1, corners: a1}\nstart: 'A:c1 D:b2'",
         "both the throne and a corner"},
        {HEAD MEN "board: {shape: hexagon, size: 4}\n"
                  "rules: {family: enclosure, shieldwall: yes}\nstart: 'A:a1 D:b2'",
         "four directions"},
        {HEAD MEN "board: {shape: rings, size: 3}\nrules: {family: enclosure}\nstart: 'A:a1 D:b2'",
         "runs in a ring"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_template_refused(rows[i][0], rows[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_needs_no_king),
        cmocka_unit_test(having_no_move_may_draw),
        cmocka_unit_test(each_side_may_have_its_own_pace),
        cmocka_unit_test(on_hexagons_the_king_has_six_sides),
        cmocka_unit_test(a_set_may_hold_more_than_can_be_in_play),
        cmocka_unit_test(what_these_rules_cannot_play_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
