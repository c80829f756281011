/* Quits: its moves, their faults, its endings and what cannot arise. */
#include "document/marks_shown.h"
#include "notation/position.h"
#include "search/search.h"
#include "support/soundness.h"

#define HEAD "format: 1\nname: Mine\nsides: [black, white]\n"
#define MARBLES "pieces: {X: {side: black, count: start}, O: {side: white, count: start}}\n"

static void the_starts_and_their_counts(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) two = table_open("quits");
    assert_string_equal(list_form(two, two->game->start), "X:a2,a3,b1,b2,c1 O:c5,d4,d5,e3,e4");
    assert_int_equal(search_count_sequences(two->game, two->game->start, 1), 11);
    assert_int_equal(search_count_sequences(two->game, two->game->start, 2), 120);
    g_autoptr(Table) four = table_open("quits", "players: 4");
    assert_string_equal(list_form(four, four->game->start),
                        "X:a2,b1,b2 O:d4,d5,e4 R:a4,b4,b5 B:d1,d2,e2");
    assert_verdict(ask(four, "moves: b2-c3 b4-a3 d4-e3 d2-c1", "turn: black"), VERDICT_PROVED);
    g_autoptr(Table) brief = table_open("quits", "variant: short", "size: 7");
    assert_string_equal(list_form(brief, brief->game->start), "X:a2,b1,b2 O:f6,f7,g6");
}

/* These counts are those of a separate program, written from the rules alone. */
static void five_moves_deep_agrees_with_another_count(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) two = table_open("quits");
    g_autoptr(Table) brief = table_open("quits", "variant: short");
    g_autoptr(Table) four = table_open("quits", "players: 4");
    assert_int_equal(search_count_sequences(two->game, two->game->start, 5), 278542);
    assert_int_equal(search_count_sequences(brief->game, brief->game->start, 5), 222662);
    assert_int_equal(search_count_sequences(four->game, four->game->start, 5), 39573);
}

static const Finding *play(Table *table, const char *position, const char *moves) {
    return ask(table, table_format(table, "position: %s", position), "turn: black",
               table_format(table, "moves: %s", moves), "claim: fragment");
}

static void a_slide_carries_every_marble_however_it_is_written(G_GNUC_UNUSED void **state) {
    static const char *const spellings[] = {"a3:e3-b3", "a3:e3", "a3:d3-b3", "d3:a3-e3",
                                            "e3:a3-b3"};
    g_autoptr(Table) table = table_open("quits");
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        const Finding *finding = play(table, "X:a3,b3,b2 O:d3", spellings[i]);
        assert_string_equal(list_form(table, finding->position), "X:b2,b3,c3 O:e3 slid=a3-b3");
        assert_string_equal(table_keep(table, moves_write(table->game, &finding->played)),
                            "a3:e3-b3");
    }
}

static void a_bad_move_names_its_rule(G_GNUC_UNUSED void **state) {
    static const char *const rows[][4] = {
        {"X:c3", "c3-b2", "backward", "b2 c3"},
        {"X:c3", "c3-c4", "diagonal", "c3 c4"},
        {"X:c3 O:d4", "c3-d4", "occupied", "c3 d4"},
        {"X:c3", "b3-c4", "no-piece", "b3 c4"},
        {"X:c3 O:d4", "d4-e3", "turn", "d4 e3"},
        {"X:c3 O:d4", "a4:e4", "own-line", "a4 e4"},
        {"X:c3 O:e3", "a3:e3", "end-tile", "e3"},
        {"X:c3 O:d3", "a3:e3 e3:a3", "reversal", "a3 e3"},
        {"X:c3 O:d3 slid=a3-b3", "e3:a3", "reversal", "a3 e3"},
        {"X:c3", "b3:c3-c3", "whole-line", "b3 c3"},
        {"X:c3", "a3:e3-a4", "whole-line", "a3 a4 e3"},
        {"X:c3", "c3", "one-move", "c3"},
        {"X:c3", "pass", "pass", ""},
    };
    g_autoptr(Table) table = table_open("quits");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_problem(table, play(table, rows[i][0], rows[i][1]), rows[i][2], rows[i][3]);
}

static void the_ban_lasts_for_one_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("quits");
    assert_verdict(play(table, "X:b3,b1 O:c3,e4", "a3:e3 e4-d5 b1-c2 e3:a3"), VERDICT_PLAUSIBLE);
    assert_verdict(play(table, "X:b3 O:c3", "a3:e3 a3:e3"), VERDICT_PLAUSIBLE);
}

static void a_marble_leaves_by_its_own_goal_whoever_brings_it(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("quits");
    assert_string_equal(list_form(table, play(table, "X:b2,d4", "d4-e5")->position), "X:b2");
    assert_string_equal(list_form(table, play(table, "X:b5 O:d5", "a5:e5")->position),
                        "X:c5 O:e5 slid=a5-b5");
    const Finding *gift =
        ask(table, "position: X:c1,b3,c3 O:b1,d4,e3", "turn: black", "moves: e1:a1");
    assert_int_equal(gift->outcome.winner, 1);
    assert_string_equal(gift->outcome.ending, "home");
}

static void what_cannot_arise_is_illegal(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {"X:e5,a2,b2 O:c3,d4,e3", "goal", "e5"},
        {"X:a2 O:c3,d4,e3", "piece-count", "a2"},
        {"X:a2,b2 O:c3,d4", "both-won", ""},
        {"X:a2,b2 O:c3,d4,e5", "play-after-end", "e5"},
        {"X:a2,b2,c2 O:c3,d4,e3 slid=a2-b2", "last-slide", "a2"},
        {"X:a2,b2,c2 O:c3,d4,e3 slid=b4-c4", "last-slide", "b4"},
        {"X:a2,b2,c2 O:c3,d4,e3 slid=a4-b4", "last-slide", "a4"},
    };
    g_autoptr(Table) table = table_open("quits");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_problem(table,
                       ask(table, table_format(table, "position: %s", rows[i][0]), "turn: white"),
                       rows[i][1], rows[i][2]);
}

static void the_last_slide_is_written_as_a_step(G_GNUC_UNUSED void **state) {
    for (const char *const *word = WORDS("slid=a3", "slid=a3-c3", "slid=z9-a1", "slid=-"); *word;
         word++) {
        g_autoptr(Table) table = table_open("quits");
        g_autoptr(PositionText) text =
            position_read(table->game, phrase_of(table->report, *word), table->report);
        assert_null(text);
        assert_says(table->report, "two neighbouring cells");
    }
}

static void a_slide_is_drawn_as_an_arrow_for_each_tile(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("quits");
    g_autoptr(GArray) arrows = cells_new();
    marks_add_arrows(table->game->board, arrows, moves_at(&ask(table, "moves: a2:e2")->played, 0));
    assert_cells_in_order(table->game->board, arrows, "a2 b2 b2 c2 c2 d2 d2 e2");
}

static void a_side_with_no_move_passes(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) stuck =
        table_open(HEAD MARBLES "board: {shape: square, size: 3}\n"
                                "rules: {family: quits, goal: {black: c3, white: c3}, to-win: 1}\n"
                                "start: X:a1 O:a3,b2,c1\n");
    assert_verdict(ask(stuck, "moves: pass b2-c3", "claim: win white"), VERDICT_PROVED);
    assert_verdict(ask(stuck, "moves: b2-c3", "claim: win white"), VERDICT_PROVED);
}

static void no_position_that_is_reached_is_called_illegal(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) two = table_open("quits");
    assert_true(assert_sound_games(two, PLAY_FOR_WINS, 10, 200) > 0);
    g_autoptr(Table) four = table_open("quits", "players: 4");
    assert_true(assert_sound_games(four, PLAY_FOR_WINS, 12, 200) > 0);
    g_autoptr(Table) tiny =
        table_open(HEAD MARBLES "board: {shape: square, size: 3}\n"
                                "rules: {family: quits, goal: {black: c3, white: a1}, to-win: 2}\n"
                                "start: X:a2,b1 O:b3,c2\n");
    assert_true(assert_sound_throughout(tiny) > 0);
}

static void a_proof_ends_with_the_slide_that_is_given(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("quits");
    assert_provable(table, "position: X:b3,c3,d2,b1 O:e3,c4,d5 slid=a3-b3", "turn: white");
    assert_provable(table, "position: X:b3,c3 O:e3,c4,d5");
}

static void what_these_rules_cannot_play_is_refused(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {"square", "to-win: 1", "'goal'"},
        {"square", "to-win: 1, goal: {black: c2, white: a1}", "one corner"},
        {"square", "goal: {black: c3, white: a1}", "'to-win' is 3"},
        {"square", "to-win: 1, goal: {black: c3, white: c1}", "leaves the board"},
        {"hexagon", "to-win: 1", "ranks and files"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text =
            g_strdup_printf(HEAD MARBLES "board: {shape: %s, size: 3}\nrules: {family: quits, %s}\n"
                                         "start: X:a2 O:c1\n",
                            rows[i][0], rows[i][1]);
        assert_template_refused(text, rows[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_starts_and_their_counts),
        cmocka_unit_test(five_moves_deep_agrees_with_another_count),
        cmocka_unit_test(a_slide_carries_every_marble_however_it_is_written),
        cmocka_unit_test(a_bad_move_names_its_rule),
        cmocka_unit_test(the_ban_lasts_for_one_turn),
        cmocka_unit_test(a_marble_leaves_by_its_own_goal_whoever_brings_it),
        cmocka_unit_test(what_cannot_arise_is_illegal),
        cmocka_unit_test(the_last_slide_is_written_as_a_step),
        cmocka_unit_test(a_slide_is_drawn_as_an_arrow_for_each_tile),
        cmocka_unit_test(a_side_with_no_move_passes),
        cmocka_unit_test(no_position_that_is_reached_is_called_illegal),
        cmocka_unit_test(a_proof_ends_with_the_slide_that_is_given),
        cmocka_unit_test(what_these_rules_cannot_play_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
