/* Petteia and Latrunculi: rows, corners, leaders and placing. */
#include "search/search.h"
#include "support/soundness.h"

#define HEAD "format: 1\nname: Mine\nsides: [black, white]\n"
#define MEN "pieces:\n  X: {side: black, count: 3}\n  O: {side: white, count: 3}\n"
#define LEADERS "  d: {side: black, count: 1}\n  D: {side: white, count: 1}\n"

static guint64 count(const Table *table, int depth) {
    return search_count_sequences(table->game, table->game->start, depth);
}

static void the_starts_and_their_counts(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) petteia = table_open("petteia");
    assert_int_equal(count(petteia, 2), 2136);
    assert_int_equal(count(petteia, 3), 112874);
    g_autoptr(Table) wide = table_open("petteia", "variant: wide");
    assert_int_equal(count(wide, 1), 12 * 6);
    g_autoptr(Table) piso = table_open("latrunculi", "variant: piso");
    assert_int_equal(count(piso, 3), 64 * 63 * 62);
    g_autoptr(Table) kowalski = table_open("latrunculi");
    assert_verdict(ask(kowalski, "position: X:top d:f7 O:bottom D:g2", "claim: start"),
                   VERDICT_PROVED);
    assert_int_equal(count(kowalski, 1), 81);
    assert_int_equal(count(kowalski, 2), 6285);
    /* A separate program counts 537,767, which fits an unarmed dux. Ours is armed: h8-h2 i1-i2
     * takes a man against him, and that man would have had six moves. */
    g_autoptr(Table) unarmed =
        table_open("format: 1\nname: Mine\nextends: latrunculi\nrules: {king-armed: no}\n");
    assert_int_equal(count(unarmed, 3), 537767);
    assert_int_equal(count(kowalski, 3), 537767 - 6);
    assert_verdict(ask(kowalski, "moves: h8-h2 i1-i2xh2"), VERDICT_PROVED);
}

static void each_game_takes_what_its_rules_say(G_GNUC_UNUSED void **state) {
    static const char *const rows[][5] = {
        {"petteia", "default", "X:a3,d4 O:b3,c3", "d4-d3", "X:a3,d3 O:b3,c3"},
        {"petteia", "default", "X:a2,c1 O:a1", "c1-b1", "X:a2,b1 O:a1"},
        {"petteia", "single-step", "X:a3,d4 O:b3,c3", "d4-d3", "X:a3,d3"},
        {"petteia", "single-step", "X:a3,e4 O:b3,d3", "e4-e3", "X:a3,e3 O:b3,d3"},
        {"petteia", "single-step", "X:c4 O:a3,b3", "c4-c3", "X:c3 O:a3,b3"},
        {"petteia", "single-step", "X:a2,c1 O:a1", "c1-b1", "X:a2,b1"},
        {"petteia", "single-step", "X:c1 O:a1,a2", "c1-b1", "X:b1 O:a1,a2"},
        {"latrunculi", "default", "X:a3,e5 O:b3,d3 D:c3", "e5-e3", "X:a3,e3 D:c3"},
        {"latrunculi", "default", "X:b3,d5 D:c3", "d5-d3", "X:b3,d3 D:c3"},
        {"latrunculi", "default", "X:b3 d:d5 O:c3", "d5-d3", "X:b3 d:d3"},
        {"latrunculi", "default", "X:c5 O:b3,d3", "c5-c3", "X:c3 O:b3,d3"},
        {"latrunculi", "piso", "X:a3,d4 O:b3,c3 hand=0,0", "d4-d3", "X:a3,d3 O:b3,c3 hand=0,0"},
        {"latrunculi", "piso", "X:b3 O:c3 hand=4,5", "d3", "X:b3,d3 O:c3 hand=4,4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *variant = g_strdup_printf("variant: %s", rows[i][1]);
        g_autoptr(Table) table = table_open(rows[i][0], variant);
        const Finding *finding =
            ask(table, table_format(table, "position: %s", rows[i][2]), "turn: black",
                table_format(table, "moves: %s", rows[i][3]), "claim: fragment");
        assert_verdict(finding, VERDICT_PLAUSIBLE);
        assert_string_equal(list_form(table, finding->position), rows[i][4]);
    }
}

static void a_dux_loses_when_an_enemy_helps_to_shut_him_in(G_GNUC_UNUSED void **state) {
    static const char *const rows[][4] = {
        {"X:c5 d:h8 O:a2 D:a1", "black", "c5-c1 a2-a3 c1-b1 a3-a2", "win black"},
        {"X:b5 d:h8 O:a2 D:a1", "black", "b5-b1", "win black"},
        {"X:c5 d:h8 O:a2,b4 D:a1", "white", "b4-b1", "ongoing"},
        {"X:a2,c1 d:b3 O:b5 D:a1", "black", "b3-b1", "win black"},
        /* The last gap beside both, filled by either. */
        {"X:b2 d:c1 O:a2,c2,d1 D:a1", "black", "b2-b1", "win black"},
        {"X:a2 d:c1 O:b2,c2,d1 D:a1", "white", "b2-b1", "win white"},
    };
    g_autoptr(Table) table = table_open("latrunculi");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_verdict(ask(table, table_format(table, "position: %s", rows[i][0]),
                           table_format(table, "turn: %s", rows[i][1]),
                           table_format(table, "moves: %s", rows[i][2]),
                           table_format(table, "claim: %s", rows[i][3])),
                       VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: X:a8 d:b8 O:a1"), "piece-count", "");
}

static void piso_is_placed_first_and_won_on_captures(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("latrunculi", "variant: piso");
    assert_problem(table, ask(table, "moves: d4 d4"), "occupied", "d4");
    assert_problem(table, ask(table, "moves: d4 e5 d4-d5"), "placing", "d4 d5");
    assert_problem(table, ask(table, "position: O:a1 X:b1,c1 hand=19,18"), "piece-count", "");
    assert_problem(table, ask(table, "position: O:a1 X:b1 hand=18,18"), "piece-count", "");
    assert_problem(table, ask(table, "position: O:a1 X:b1 hand=19,19", "turn: black"), "turn", "");
    assert_problem(table, ask(table, "position: O:a1 X:b1 hand=0,0"), "both-won", "");
    const Finding *won = ask(table, "position: O:b3,d4 X:c3,h8 hand=0,0", "moves: d4-d3");
    assert_int_equal(won->outcome.winner, 0);
    assert_string_equal(won->outcome.ending, "too-few");
    /* Black has no move either time, but is behind only in the first. */
    assert_verdict(
        ask(table, "position: O:a2,b2,d1 X:a1,b1 hand=0,0", "moves: d1-c1", "claim: win white"),
        VERDICT_PLAUSIBLE);
    assert_verdict(
        ask(table, "position: O:a3,b3,c2,d1 X:a1,a2,b1,b2 hand=0,0", "moves: d1-c1", "claim: draw"),
        VERDICT_PLAUSIBLE);
    assert_provable(table, "position: O:block(a1,d4),a6,c6 X:block(e5,h8),h1,h3,f1 hand=0,0");
}

static void no_position_that_is_reached_is_called_illegal(G_GNUC_UNUSED void **state) {
    static const char *const games[][2] = {{"petteia", "variant: single-step"},
                                           {"latrunculi", "variant: default"},
                                           {"latrunculi", "variant: piso"}};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Table) table = table_open(games[i][0], games[i][1]);
        assert_true(assert_sound_games(table, PLAY_FOR_WINS, 4, 400) > 0);
    }
    static const char *const tiny[] = {
        HEAD MEN LEADERS "board: {shape: square, size: 4x2}\nstart: X:a1,b1 d:a2 O:d2 D:d1\n"
                         "rules: {family: enclosure, leaders: yes, row-capture: yes, "
                         "corner-capture: yes}\n",
        HEAD MEN "board: {shape: square, size: 3}\n"
                 "rules: {family: enclosure, placing: yes, steps: 1, corner-capture: yes, "
                 "fewest: 2, no-move: counts}\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tiny); i++) {
        g_autoptr(Table) table = table_open(tiny[i]);
        assert_true(assert_sound_throughout(table) > 0);
    }
}

static void what_these_options_cannot_play_is_refused(G_GNUC_UNUSED void **state) {
    static const char *const rows[][2] = {
        {"leaders: yes", "a count of 1"},
        {"row-capture: yes, throne: centre", "games with no king"},
        {"placing: yes", "an empty start"},
        {"fewest: 2", "as many pieces as 'fewest'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text =
            g_strdup_printf(HEAD MEN "board: {shape: square, size: 5}\nstart: X:a1 O:e5\n"
                                     "rules: {family: enclosure, %s}\n",
                            rows[i][0]);
        assert_template_refused(text, rows[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_starts_and_their_counts),
        cmocka_unit_test(each_game_takes_what_its_rules_say),
        cmocka_unit_test(a_dux_loses_when_an_enemy_helps_to_shut_him_in),
        cmocka_unit_test(piso_is_placed_first_and_won_on_captures),
        cmocka_unit_test(no_position_that_is_reached_is_called_illegal),
        cmocka_unit_test(what_these_options_cannot_play_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
