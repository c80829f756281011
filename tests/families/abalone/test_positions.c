/* Abalone's endings, what cannot arise, and a designer's own games. */
#include "support/soundness.h"

#define HEAD "format: 1\nname: Mine\nsides: [black, white]\n"
#define MARBLES "pieces: {X: {side: black, count: start}, O: {side: white, count: start}}\n"
#define EIGHT_WHITE "O:g5,g6,g7,h5,h6,h7,i6,i7"
#define SEVEN_BLACK "X:a2,a3,a4,b2,b3,b4,b5"

static void the_sixth_marble_out_ends_the_game(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("abalone");
    const char *before = "position: " SEVEN_BLACK ",e7,e8 " EIGHT_WHITE ",e9";
    assert_verdict(ask(table, before, "claim: ongoing"), VERDICT_PLAUSIBLE);
    const Finding *won = ask(table, before, "moves: e7-e8", "claim: win black");
    assert_verdict(won, VERDICT_PLAUSIBLE);
    assert_string_equal(won->outcome.ending, "pushed-off");
    assert_problem(table, ask(table, before, "moves: e7-e8 g5-f5"), "play-after-end", "f5 g5");
}

static void what_cannot_arise_is_illegal(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {SEVEN_BLACK " " EIGHT_WHITE ",e5", "black", "piece-count"},
        {SEVEN_BLACK ",e5 " EIGHT_WHITE, "black", "both-won"},
        {SEVEN_BLACK ",e8,e9 " EIGHT_WHITE, "black", "play-after-end"},
        /* No line of black's ends at the edge with room behind it, so none has just pushed. */
        {"X:c3,c5,d3,d5,d7,e3,e5,e7,f5 " EIGHT_WHITE, "white", "last-move"},
        {SEVEN_BLACK ",e8,e9 " EIGHT_WHITE ",e5 hand=1,0", "black", "piece-count"},
    };
    g_autoptr(Table) table = table_open("abalone");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Finding *finding = ask(table, table_format(table, "position: %s", rows[i][0]),
                                     table_format(table, "turn: %s", rows[i][1]));
        assert_problem(table, finding, rows[i][2], NULL);
    }
    assert_verdict(ask(table, "position: X:e5 O:e6", "claim: fragment, ongoing"),
                   VERDICT_PLAUSIBLE);
}

static void having_no_move_loses(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(HEAD MARBLES "board: {shape: square, size: 4}\n"
                                                     "rules: {family: abalone, to-win: 1}\n"
                                                     "start: X:a2,c1 O:a1\n");
    const Finding *finding = ask(table, "moves: c1-b1", "claim: win black");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(finding->outcome.ending, "no-move");
}

static void no_position_that_is_reached_is_called_illegal(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("abalone");
    assert_true(assert_sound_games(usual, PLAY_FOR_WINS, 6, 300) > 0);
    g_autoptr(Table) tiny = table_open(HEAD MARBLES "board: {shape: hexagon, size: 2}\n"
                                                    "rules: {family: abalone, to-win: 2}\n"
                                                    "start: X:a1,a2,b1 O:c1,c2,b3\n");
    assert_true(assert_sound_throughout(tiny) > 0);
    g_autoptr(Table) odd =
        table_open(HEAD MARBLES "board: {shape: points, size: 7, diagonals: alternate, cut: 'd4'}\n"
                                "rules: {family: abalone, longest: 4, to-win: 3}\n"
                                "start: X:around(bottom,1) O:around(top,1)\n");
    assert_true(assert_sound_games(odd, PLAY_FOR_WINS, 4, 200) > 0);
}

static void a_finished_game_is_proved_from_its_board(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("abalone");
    assert_provable(table, "position: " SEVEN_BLACK ",c3,c4,c5,d5,e8,e9 " EIGHT_WHITE);
}

static void other_sizes_have_three_rows_and_a_win(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("abalone", "size: 7", "first: white");
    assert_int_equal(table->game->pieces[0].count, 7 + 8 + 5);
    assert_verdict(ask(table, "claim: win black", "find: yes", "time: 60"), VERDICT_PROVED);
}

static void what_these_rules_cannot_play_is_refused(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {"hexagon", "to-win: 2", "'to-win' is 2"},
        {"hexagon", "to-win: 0", "'to-win' is 0"},
        {"hexagon", "to-win: 1, longest: 1", "at least 2"},
        {"rings", "to-win: 1", "straight lines"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = g_strdup_printf(
            HEAD MARBLES "board: {shape: %s, size: 3}\nrules: {family: abalone, %s}\n"
                         "start: X:a1 O:b2\n",
            rows[i][0], rows[i][1]);
        assert_template_refused(text, rows[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sixth_marble_out_ends_the_game),
        cmocka_unit_test(what_cannot_arise_is_illegal),
        cmocka_unit_test(having_no_move_loses),
        cmocka_unit_test(no_position_that_is_reached_is_called_illegal),
        cmocka_unit_test(a_finished_game_is_proved_from_its_board),
        cmocka_unit_test(other_sizes_have_three_rows_and_a_win),
        cmocka_unit_test(what_these_rules_cannot_play_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
