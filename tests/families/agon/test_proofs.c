#include "support/games.h"

/* The game is replayed as a user's would be, so the search's own word counts for nothing. */
static void assert_replays(Table *agon, const Finding *found) {
    assert_verdict(found, VERDICT_PROVED);
    g_autofree char *game = moves_write(agon->game, &found->played);
    const Finding *replayed = ask(agon, table_format(agon, "moves: %s", game));
    assert_verdict(replayed, VERDICT_PROVED);
    assert_string_equal(list_form(agon, replayed->position), list_form(agon, found->position));
    assert_int_equal(replayed->position->turn, found->position->turn);
}

static void assert_win_is_proved(const char *variant, int size) {
    g_autofree char *sized = g_strdup_printf("size: %d", size);
    for (int first = 0; first < 2; first++) {
        g_autoptr(Table) agon =
            table_open("agon", variant, sized, first ? "first: black" : "first: white");
        const NamedDiagram *win = &g_array_index(agon->edition->diagrams, NamedDiagram, 1);
        assert_string_equal(win->name.text, "win");
        g_autoptr(Options) options = options_copy(win->options);
        g_autoptr(Options) patient = options_of(agon->report, WORDS("prove: yes", "time: 300"));
        options_remove(options, OPTION_PROOF);
        options_set(options, OPTION_PROVE, options_get(patient, OPTION_PROVE));
        options_set(options, OPTION_TIME, options_get(patient, OPTION_TIME));
        const Finding *found = ask_options(agon, options);
        assert_replays(agon, found);
        assert_int_equal(found->outcome.winner, 0);
        assert_int_equal(found->claim_holds, ANSWER_YES);
    }
}

static void the_stored_game_proves_the_win(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Options *win = g_array_index(agon->edition->diagrams, NamedDiagram, 1).options;
    assert_true(options_has(win, OPTION_PROOF));
    const Finding *found = ask_options(agon, win);
    assert_replays(agon, found);
    assert_int_equal(found->claim_holds, ANSWER_YES);
}

static void the_win_is_proved_at_each_size(G_GNUC_UNUSED void **state) {
    for (int size = 5; size <= 12; size++)
        assert_win_is_proved("variant: default", size);
    assert_win_is_proved("variant: default", 20);
}

static void the_win_is_proved_from_the_free_start(G_GNUC_UNUSED void **state) {
    for (int size = 4; size <= 8; size++)
        assert_win_is_proved("variant: free-start", size);
}

#define AFTER_A6_B6 "position: W:b6 w:a2,e1,e10,i1,j7,k3 B:k1 b:a4,b1,c8,g1,g10,k5"
#define MIDDLE_GAME "position: W:d6 w:c3,e3,e9,h2,i6,j3 B:h3 b:b4,c1,d8,g3,g8,j5"

static void a_turn_left_out_is_found_with_the_game(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    assert_verdict(ask(agon, AFTER_A6_B6), VERDICT_PLAUSIBLE);
    const Finding *found = ask(agon, AFTER_A6_B6, "prove: yes", "time: 300");
    assert_replays(agon, found);
    assert_int_equal(found->played.count, 1);
    assert_int_equal(found->position->turn, 1);
}

static void the_same_game_is_found_each_time(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *first = ask(agon, MIDDLE_GAME, "prove: yes", "time: 300");
    const Finding *second = ask(agon, MIDDLE_GAME, "prove: yes", "time: 200");
    assert_replays(agon, first);
    assert_string_equal(table_keep(agon, moves_write(agon->game, &first->played)),
                        table_keep(agon, moves_write(agon->game, &second->played)));
}

static void a_search_out_of_time_is_a_warning(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *found = ask(agon, MIDDLE_GAME, "prove: yes", "time: 0.0000001");
    assert_verdict(found, VERDICT_PLAUSIBLE);
    assert_int_equal(found->warnings->len, 1);
    assert_string_equal(((Problem *)found->warnings->pdata[0])->rule, "proof");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_game_proves_the_win),
        cmocka_unit_test(the_win_is_proved_at_each_size),
        cmocka_unit_test(the_win_is_proved_from_the_free_start),
        cmocka_unit_test(a_turn_left_out_is_found_with_the_game),
        cmocka_unit_test(the_same_game_is_found_each_time),
        cmocka_unit_test(a_search_out_of_time_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
