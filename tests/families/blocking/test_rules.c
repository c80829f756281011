#include "search/search.h"
#include "support/every_game.h"

#define PIECES                                                                                     \
    "format: 1\nname: Test\nsides: [fox, hounds]\n"                                                \
    "pieces: {F: {side: fox, name: fox, count: 1}, H: {side: hounds, name: hound, count: "         \
    "start}}\n"
#define SQUARES PIECES "board: {shape: square, size: 6, diagonals: only}\n"

static void assert_ending(const Finding *finding, int winner, const char *ending) {
    assert_int_not_equal(finding->verdict, VERDICT_ILLEGAL);
    assert_int_equal(finding->outcome.winner, winner);
    assert_string_equal(finding->outcome.ending, ending);
}

static void the_starts_are_the_published_ones(G_GNUC_UNUSED void **state) {
    static const char *const starts[][2] = {{"size: 4", "F:c4 H:b1,d1"},
                                            {"size: 6", "F:c6 H:b1,d1,f1"},
                                            {"size: 8", "F:e8 H:b1,d1,f1,h1"},
                                            {"size: 10", "F:e10 H:b1,d1,f1,h1,j1"}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(starts); i++) {
        g_autoptr(Table) table = table_open("fox-and-hounds", starts[i / 2][0],
                                            i % 2 ? "variant: 4-gegen-1" : "variant: default");
        assert_string_equal(list_form(table, table->game->start), starts[i / 2][1]);
    }
    g_autoptr(Table) odd = table_try("fox-and-hounds", "size: 7");
    assert_says(odd->report, "even number");
}

/* The endings first part at the eighth ply. */
static void move_counts_match(G_GNUC_UNUSED void **state) {
    static const guint64 counts[] = {1, 2, 14, 56, 344, 1032, 6264, 23387, 141427, 442493};
    g_autoptr(Table) usual = table_open("fox-and-hounds");
    g_autoptr(Table) spots = table_open("fox-and-hounds", "variant: 4-gegen-1");
    g_autoptr(Table) escape = table_open("fox-and-hounds", "variant: escape");
    for (int depth = 1; depth <= 9; depth++)
        assert_int_equal(search_count_sequences(usual->game, usual->game->start, depth),
                         counts[depth]);
    assert_int_equal(search_count_sequences(spots->game, spots->game->start, 8), 141427);
    assert_int_equal(search_count_sequences(escape->game, escape->game->start, 8), 141412);
    assert_int_equal(search_count_sequences(escape->game, escape->game->start, 9), 442401);
}

/* Joe Leslie-Hurd's. */
static void the_published_positions_arise_and_end_as_he_says(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *position, *ending;
        int turn, winner;
    } cases[] = {{"position: F:d7 H:b1,d1,h1,g2", NULL, 0, NO_SIDE},
                 {"position: F:e4 H:b3,d3,f3,h3", NULL, 0, NO_SIDE},
                 {"position: F:a8 H:b1,c2,b7,e8", "shut-in", 0, 1},
                 {"position: F:a6 H:f3,h3,f5,c8", "escape", 1, 0},
                 {"position: F:g4 H:h3,a8,e8,g8", "no-move", 1, 0}};
    g_autoptr(Table) table = table_open("fox-and-hounds", "variant: escape");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Finding *finding = ask(table, cases[i].position, "prove: yes");
        assert_verdict(finding, VERDICT_PROVED);
        assert_int_equal(finding->position->turn, cases[i].turn);
        assert_int_equal(finding->outcome.winner, cases[i].winner);
        assert_true(g_strcmp0(finding->outcome.ending, cases[i].ending) == 0);
    }
}

static void the_far_rank_wins_only_in_the_usual_game(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("fox-and-hounds");
    g_autoptr(Table) escape = table_open("fox-and-hounds", "variant: escape");
    const char *position = "position: F:c2 H:b1,f1,h1,e2";
    assert_ending(ask(usual, position, "claim: fragment", "moves: c2-d1"), 0, "goal");
    /* No hound can come to d1, but b1 can come to c2 and one stands on e2. */
    assert_verdict(ask(escape, position, "claim: fragment, ongoing", "moves: c2-d1"),
                   VERDICT_PLAUSIBLE);
    assert_verdict(ask(usual, "position: F:a6 H:f3,h3,f5,c8", "claim: ongoing"), VERDICT_PLAUSIBLE);
}

static void a_fragment_is_not_lost_for_the_hounds_that_it_lacks(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("fox-and-hounds", "variant: escape");
    const Finding *finding = ask(table, "position: F:d5 H:a8", "turn: hounds", "claim: fragment");
    assert_int_equal(finding->over, ANSWER_NO);
    assert_ending(ask(table, "position: F:a8 H:b7", "turn: fox", "claim: fragment"), 1, "shut-in");
}

static void a_bad_move_names_its_rule(G_GNUC_UNUSED void **state) {
    static const char *const cases[][3] = {
        {"moves: d7-c6", "no-piece", "c6 d7"},
        {"moves: b1-a2", "turn", "a2 b1"},
        {"moves: e8-e7", "colour", "e7 e8"},
        {"moves: e8-c6", "one-step", "c6 e8"},
        {"moves: d7", "one-step", "d7"},
        {"moves: pass", "pass", ""},
        {"moves: e8-d7 b1-c2 d7-e8 c2-b1", "no-retreat", "b1 c2"},
        {"moves: e8-d7 b1-c2 d7-e8 d1-c2", "occupied", "c2 d1"},
    };
    g_autoptr(Table) table = table_open("fox-and-hounds");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(table, ask(table, cases[i][0]), cases[i][1], cases[i][2]);
}

static void a_bad_position_names_its_rule(G_GNUC_UNUSED void **state) {
    static const char *const cases[][4] = {
        {"position: F:e8 H:b1,d1,f1", "turn: fox", "piece-count", "b1 d1 f1"},
        {"position: F:e8 H:b1,d1,f1,h1 hand=0,1", "turn: fox", "piece-count", ""},
        {"position: F:d8 H:b1,d1,f1,g1", "turn: fox", "colour", "d8 g1"},
        {"position: F:e8 H:b1,d1,f1,h1", "turn: hounds", "parity", "b1 d1 e8 f1 h1"},
        /* Only the hound from b1 can get to a2. */
        {"position: F:d7 H:b1,a2,f1,h1", "turn: fox", "no-retreat", "a2 b1"},
        {"position: F:d5 H:b1,d1,f1,g2", "turn: fox", "too-far", "d5"},
        {"position: F:d1 H:a8,c8,g6,h3", "turn: fox", "play-after-end", "d1"},
        /* The fox's only way to a8 is from b7. */
        {"position: F:a8 H:b7,d1,f1,g2", "turn: hounds", "last-move", "a8"},
    };
    g_autoptr(Table) table = table_open("fox-and-hounds");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(table, ask(table, cases[i][0], cases[i][1]), cases[i][2], cases[i][3]);
}

static void the_opener_changes_the_parity(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("fox-and-hounds", "first: hounds");
    const Finding *finding = ask(table, "position: F:e8 H:b1,d1,f1,g2");
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->position->turn, 0);
    assert_problem(table, ask(table, "position: F:d7 H:b1,d1,f1,h1", "turn: fox"), "turn", "d7");
}

static void assert_games_pass(Table *table, int games) {
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1938);
    for (int i = 0; i < games; i++) {
        g_autoptr(Position) position = position_copy(game->start);
        for (int ply = 1; random_move(game, position, chance); ply++) {
            Question question = {.position = position, .turn = position->turn};
            g_autoptr(Finding) finding = verdict_find(game, &question);
            if (finding->verdict == VERDICT_ILLEGAL)
                fail_msg("%s is called illegal", list_form(table, position));
            g_auto(MoveList) proof = {0};
            if (ply == 20)
                assert_true(
                    search_proof(game, position, budget_from_now((Allowance){60, 0}), &proof));
        }
    }
}

static void games_on_other_boards_are_never_illegal(G_GNUC_UNUSED void **state) {
    static const char *const boards[] = {
        PIECES "board: {shape: hexagon, size: 4}\nstart: H:bottom F:centre\n"
               "rules: {family: blocking, escape: yes}\n",
        PIECES "board: {shape: hexagon, size: 3, orientation: flat}\nstart: H:left F:centre\n"
               "rules: {family: blocking, forward: right}\n",
        PIECES "board: {shape: hexagon, size: 3}\nstart: H:left F:right\n"
               "rules: {family: blocking, forward: right, goal: left}\n",
        PIECES "board: {shape: points, size: 7, diagonals: alternate, cut: corners(2)}\n"
               "start: H:top F:centre\nrules: {family: blocking, forward: down, goal: top}\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(Table) table = table_open(boards[i]);
        assert_games_pass(table, 10);
    }
    g_autoptr(Table) large = table_open("fox-and-hounds", "size: 12", "first: hounds");
    assert_games_pass(large, 4);
}

static void either_side_has_a_win_at_any_size(G_GNUC_UNUSED void **state) {
    static const char *const sizes[] = {"size: 4", "size: 6", "size: 10", "size: 40"};
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Table) table =
            table_open("fox-and-hounds", sizes[i / 4], i % 2 ? "first: hounds" : "first: fox",
                       i % 4 < 2 ? "variant: default" : "variant: escape");
        assert_verdict(ask(table, "claim: win fox", "find: yes"), VERDICT_PROVED);
        assert_verdict(ask(table, "claim: win hounds", "find: yes"), VERDICT_PROVED);
    }
}

static void a_template_that_cannot_be_played_says_why(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {SQUARES "start: H:b1,d1 F:d6\nrules: {family: blocking}\n", "all on one colour"},
        {SQUARES "start: H:b1,d1\nrules: {family: blocking}\n", "on the board at the start"},
        {SQUARES "start: H:b1,d1 F:f1\nrules: {family: blocking, goal: bottom}\n", "on its goal"},
        {PIECES "board: {shape: rings, size: 3}\nstart: H:a1,a2 F:c1\nrules: {family: blocking}\n",
         "straight lines"},
        {PIECES "board: {shape: square, size: 300x3}\nstart: H:bottom F:a3\n"
                "rules: {family: blocking}\n",
         "at most 256"},
        {"format: 1\nname: Test\nboard: {shape: square, size: 4}\nrules: {family: blocking}\n",
         "two sides"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_template_refused(cases[i][0], cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_starts_are_the_published_ones),
        cmocka_unit_test(move_counts_match),
        cmocka_unit_test(the_published_positions_arise_and_end_as_he_says),
        cmocka_unit_test(the_far_rank_wins_only_in_the_usual_game),
        cmocka_unit_test(a_fragment_is_not_lost_for_the_hounds_that_it_lacks),
        cmocka_unit_test(a_bad_move_names_its_rule),
        cmocka_unit_test(a_bad_position_names_its_rule),
        cmocka_unit_test(the_opener_changes_the_parity),
        cmocka_unit_test(games_on_other_boards_are_never_illegal),
        cmocka_unit_test(either_side_has_a_win_at_any_size),
        cmocka_unit_test(a_template_that_cannot_be_played_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
