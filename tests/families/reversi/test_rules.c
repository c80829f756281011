#include "search/solve.h"
#include "support/soundness.h"

#define DESIGN(board, count, rules, start)                                                         \
    "format: 1\nname: Design\nboard: {" board "}\nsides: [black, white]\n"                         \
    "pieces: {X: {side: black, count: " count "}, O: {side: white, count: " count "}}\n"           \
    "rules: {family: reversi, " rules "}\nstart: '" start "'\n"

/* Aart Bik's table, in which a pass is a turn; and a separately written counter's. */
static void move_sequences_are_counted_as_published(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) modern = table_open("reversi");
    g_autoptr(Table) old = table_open("reversi", "variant: 1880s");
    assert_sequences(modern->game, modern->game->start,
                     SEQUENCES(4, 12, 56, 244, 1396, 8200, 55092, 390216));
    assert_sequences(old->game, old->game->start, SEQUENCES(4, 12, 24, 24));
    assert_sequences(old->game, ask(old, "moves: d4 d5 e4 e5")->position,
                     SEQUENCES(4, 14, 68, 292, 1690, 9696, 64794));
}

/* No game on four squares a side lasts 24 turns, and there are 60,060 of them. */
static void a_game_that_ends_early_counts_once(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi", "size: 4");
    assert_int_equal(search_count_sequences(table->game, table->game->start, 24), 60060);
    g_autoptr(Table) usual = table_open("reversi");
    const Position *over = ask(usual, "moves: d3c3b3d2e1d6d7e3f4")->position;
    assert_int_equal(search_count_sequences(usual->game, over, 1), 0);
}

static void the_start_is_crossed_at_every_size(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("reversi");
    g_autoptr(Table) large = table_open("reversi", "size: 10");
    assert_string_equal(list_form(usual, usual->game->start), "X:d5,e4 O:d4,e5");
    assert_string_equal(list_form(large, large->game->start), "X:e6,f5 O:e5,f6");
    assert_int_equal(large->game->pieces[0].count, 50);
    g_autoptr(Table) odd = table_try("reversi", "size: 7");
    assert_says(odd->report, "even number");
}

static void a_transcript_reads_however_it_is_spaced(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi");
    const char *const spellings[] = {"moves: f5d6c3", "moves: F5D6C3", "moves: 1. f5D6 2. c3",
                                     "moves: f5xe5 d6xd5 c3"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_string_equal(list_form(table, ask(table, spellings[i])->position),
                            "X:c3,d4,e4,e5,f5 O:d5,d6");
    assert_null(moves_read(table->game, phrase_of(table->report, "f5d9c3"), table->report));
    assert_says(table->report, "input:1:3: error: there is no cell 'd9'");
}

static void every_enclosed_run_is_turned_and_no_other(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi");
    const Finding *turned = ask(table, "position: X:g4,c6,f2,e6 O:d4,e4,f4,c5,d5,b3,e3",
                                "claim: fragment", "turn: black", "moves: c4");
    assert_string_equal(list_form(table, turned->position),
                        "X:c4,c5,c6,d4,d5,e4,e6,f2,f4,g4 O:b3,e3");
}

static void a_bad_move_is_told_its_rule(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi");
    assert_problem(table, ask(table, "moves: d4"), "occupied", "d4");
    assert_problem(table, ask(table, "moves: e3"), "no-enclosure", "e3");
    assert_problem(table, ask(table, "moves: pass"), "pass", "d3");
    assert_problem(table, ask(table, "moves: e4-e3"), "placement", "e3 e4");
    assert_problem(table, ask(table, "moves: f5xd4"), "captures", "d4");
    assert_problem(table, ask(table, "moves: d3c3b3d2e1d6d7e3f4a1"), "play-after-end", "a1");
    g_autoptr(Table) old = table_open("reversi", "variant: 1880s");
    assert_problem(old, ask(old, "moves: d4 e4 f4"), "opening", "f4");
}

static void assert_ends(Table *table, const char *moves, int black, int white, int points,
                        const char *ending) {
    const Finding *finding = ask(table, table_format(table, "moves: %s", moves));
    assert_verdict(finding, VERDICT_PROVED);
    g_autoptr(GArray) blacks = position_find(finding->position, 1);
    g_autoptr(GArray) whites = position_find(finding->position, 2);
    assert_int_equal(blacks->len, black);
    assert_int_equal(whites->len, white);
    assert_int_equal(finding->outcome.winner, black == white ? NO_SIDE : white > black);
    assert_int_equal(finding->outcome.points, points);
    assert_string_equal(finding->outcome.ending, ending);
    Question alone = {.position = finding->position, .turn = finding->position->turn};
    g_autoptr(Finding) unproved = verdict_find(table->game, &alone);
    assert_verdict(unproved, VERDICT_PLAUSIBLE);
}

/* Credited to Maruo, Warren D. Smith and Nyanyan. The last has 23 passes, none of them written. */
static void the_short_and_odd_games_end_as_published(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi");
    assert_ends(table, "e6f4e3f6g5d6e7f5c5", 13, 0, 64, "wipe-out");
    assert_ends(table, "f5f4c3e6f7g6g4e8g8g5h5", 14, 1, 63, "no-move");
    assert_ends(table, "f5f4c3f6g7f7f3h7f8b2h6e7h8g3d7e3f2f1a1c5", 12, 12, 0, "no-move");
    assert_ends(table, "f5f4c3f6g7f7f3h7f8b2h6e7h8e3d7g3f2f1a1c5", 12, 12, 0, "no-move");
    assert_ends(table, "f5f4c3f6g7f7f3h7f8b2h6e7h8e3d7g2f2f1a1c5", 12, 12, 0, "no-move");
    assert_ends(table, "f5f4c3f6g7f7f3h7f8b2h6e3a1e7f2f1h8e2d7c5", 12, 12, 0, "no-move");
    assert_ends(table,
                "f5d6c4g5d7c7h5d8b8b7b6a7b5a6a5b4b3c6e8f8c8a8e7a4b2a2c2d2d1e2f2c5c3a1a3e6d3f6f7f1"
                "g2h2e3f4b1g1c1e1g8g7f3h1h3h4h6",
                0, 59, 64, "wipe-out");
}

/* His line was written on the middle of the full board, a row and a column farther in. */
static void feinsteins_line_on_six_squares_ends_16_to_20(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi", "size: 6");
    char line[] = "d3c5d6e3f5f4e2d2c2e6e7g5c4c3g4g3f3c7b5d7b7b3c6b6f7f6b4b2g6g7f2g2";
    for (char *at = line; *at; at++)
        --*at;
    assert_ends(table, line, 16, 20, 20, "full-board");
}

/* A margin of ten, with the empty squares, is 13 to 3. */
static void the_second_player_wins_on_four_squares(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi", "size: 4");
    Budget budget = budget_from_now((Allowance){.seconds = 60});
    g_auto(Solution) solution = solve_position(table->game, table->game->start, budget);
    solve_points(table->game, table->game->start, budget, &solution);
    assert_true(solution.solved);
    assert_int_equal(solution.winner, 1);
    assert_int_equal(solution.points, 13);
}

static void assert_fault(Table *table, const char *position, const char *rule, const char *cells) {
    assert_problem(table, ask(table, table_format(table, "position: %s", position), "turn: white"),
                   rule, cells);
}

static void an_impossible_board_is_told_its_rule(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi");
    assert_fault(table, "X:d5,e4 O:d4", "centre", "e5");
    assert_fault(table, "X:d5,e4,a1,a2,a3 O:d4,e5", "not-joined", "a1 a2 a3");
    assert_fault(table, "X:d5,e4,e5,f5,g4 O:d4", "no-enclosure", "g4");
    assert_fault(table, "X:d5,e4,f5 O:d4,e5", "unturned", "f5");
    assert_fault(table, "X:d4,e5 O:d5,e4", "start-colour", "d4 d5 e4 e5");
    assert_fault(table, "X:d5,e4 O:d4,e5", "last-move", NULL);
    assert_fault(table, "X:d5,e4 O:d4,e5 hand=30,30", "piece-count", NULL);
    assert_fault(table, "XO:d5 X:e4 O:d4,e5", "stacking", "d5");
}

static void the_old_opening_is_filled_in_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) old = table_open("reversi", "variant: 1880s");
    assert_verdict(ask(old, "position: X:d4,e5 O:d5,e4", "turn: black"), VERDICT_PLAUSIBLE);
    assert_fault(old, "X:d4,e4", "opening", NULL);
    assert_fault(old, "X:d4 O:e4", "turn", NULL);
    assert_fault(old, "X:d4,c4 O:e4", "centre", "d5 e5");
    assert_fault(old, "X:d4 hand=32,31", "piece-count", NULL);
    assert_fault(old, "X:d4 hand=31,31", "piece-count", NULL);
}

/* With three discs each, the two that follow the opening are the last. */
static void a_side_with_no_discs_left_plays_no_more(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(DESIGN("shape: square, size: 6, diagonals: all", "3",
                                               "opening: centre, own-stocks: yes", ""));
    const Finding *finding = ask(table, "moves: c3 c4 d3 d4 c5 b4", "claim: draw");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(list_form(table, finding->position), "X:c3,c5,d3 O:b4,c4,d4 hand=0,0");
}

static void games_that_cannot_be_played_are_refused(G_GNUC_UNUSED void **state) {
    assert_template_refused(DESIGN("shape: rings, size: 3x6", "half", "", "X:a1 O:a2"),
                            "straight lines");
    assert_template_refused(DESIGN("shape: square, size: 4", "half", "", ""), "'opening'");
    assert_template_refused(DESIGN("shape: square, size: 4", "half", "opening: centre", "X:a1"),
                            "'opening'");
    assert_template_refused(DESIGN("shape: square, size: 4", "7", "", "X:a1 O:a2"),
                            "14 discs cannot fill 16");
    assert_template_refused(
        DESIGN("shape: square, size: 4", "1", "opening: centre, own-stocks: yes", ""),
        "enough discs");
}

static void games_on_other_boards_are_never_called_illegal(G_GNUC_UNUSED void **state) {
    const char *const *const tables[] = {
        WORDS("reversi", "first: white"),
        WORDS("reversi", "size: 10"),
        WORDS("reversi", "variant: 1880s", "size: 6", "first: white"),
        WORDS(DESIGN("shape: hexagon, size: 4", "half", "opening: ring(1)", "")),
        WORDS(DESIGN("shape: square, size: 5x4", "8", "own-stocks: yes", "X:b2,c3,d2 O:c2,b3")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(Table) table = table_open_words(tables[i]);
        assert_int_equal(assert_sound_games(table, PLAY_FOR_CAPTURES, 3, 200), 3);
        assert_random_position_provable(table, 14, i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_sequences_are_counted_as_published),
        cmocka_unit_test(a_game_that_ends_early_counts_once),
        cmocka_unit_test(the_start_is_crossed_at_every_size),
        cmocka_unit_test(a_transcript_reads_however_it_is_spaced),
        cmocka_unit_test(every_enclosed_run_is_turned_and_no_other),
        cmocka_unit_test(a_bad_move_is_told_its_rule),
        cmocka_unit_test(the_short_and_odd_games_end_as_published),
        cmocka_unit_test(feinsteins_line_on_six_squares_ends_16_to_20),
        cmocka_unit_test(the_second_player_wins_on_four_squares),
        cmocka_unit_test(an_impossible_board_is_told_its_rule),
        cmocka_unit_test(the_old_opening_is_filled_in_turn),
        cmocka_unit_test(a_side_with_no_discs_left_plays_no_more),
        cmocka_unit_test(games_that_cannot_be_played_are_refused),
        cmocka_unit_test(games_on_other_boards_are_never_called_illegal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
