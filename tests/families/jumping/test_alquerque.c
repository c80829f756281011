#include "support/soundness.h"

static const Finding *try(Table *table, const char *position, const char *moves) {
    return ask(table, table_format(table, "position: %s", position), "claim: fragment",
               "turn: white", table_format(table, "moves: %s", moves));
}

/* The figures come from a separately written counter. */
static void the_usual_game_has_its_start_and_counts(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("alquerque");
    assert_verdict(ask(table, "position: XXXXX\nXXXXX\nXX.OO\nOOOOO\nOOOOO", "claim: start"),
                   VERDICT_PROVED);
    assert_sequences(table->game, table->game->start, SEQUENCES(4, 5, 6, 12, 29, 109, 541, 2730));
}

static void only_alfonso_lets_a_jump_be_declined(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("alquerque");
    g_autoptr(Table) alfonso = table_open("alquerque", "variant: alfonso");
    const char *position = "O:a1 X:b2,c4";
    assert_problem(usual, try(usual, position, "a1-a2"), "must-capture", "a1 a2 b2");
    assert_problem(usual, try(usual, position, "a1-c3"), "unfinished-chain", "a1 c3 c4");
    assert_verdict(try(alfonso, position, "a1-a2"), VERDICT_PLAUSIBLE);
    assert_problem(alfonso, try(alfonso, position, "a1-c3-c5"), "chain", "a1 c3 c5");
}

static void without_retreat_only_a_later_jump_goes_backward(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("alquerque", "variant: forward");
    assert_problem(table, try(table, "O:c3 X:c2", "c3-b2"), "direction", "b2 c3");
    assert_problem(table, try(table, "O:c3 X:c2", "c3-c1"), "direction", "c1 c3");
    assert_verdict(try(table, "O:c3 X:c2", "c3-c4"), VERDICT_PLAUSIBLE);
    assert_problem(table, try(table, "O:a3 X:b3,c2", "a3-c3"), "unfinished-chain", "a3 c2 c3");
    assert_int_equal(search_count_sequences(table->game, position_of(table, "O:c3 X:c2", 0), 1), 5);
    assert_string_equal(list_form(table, try(table, "O:a3 X:b3,c2", "a3-c3-c1")->position), "O:c1");
}

static void games_are_never_called_illegal(G_GNUC_UNUSED void **state) {
    const char *const variants[] = {"variant: default", "variant: alfonso", "variant: forward"};
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        g_autoptr(Table) table = table_open("alquerque", variants[i], "first: black");
        assert_true(assert_sound_games(table, PLAY_FOR_CAPTURES, 8, 300) > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_game_has_its_start_and_counts),
        cmocka_unit_test(only_alfonso_lets_a_jump_be_declined),
        cmocka_unit_test(without_retreat_only_a_later_jump_goes_backward),
        cmocka_unit_test(games_are_never_called_illegal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
