/* The published values are Joe Leslie-Hurd's, for Fox and Hounds with the fox free once it has
 * escaped. */
#include "search/solve.h"
#include "search/solve_methods.h"
#include "support/every_game.h"

enum { FOX, HOUNDS };

static Budget plenty(void) { return budget_from_now((Allowance){600, 0}); }

static void assert_line_wins(const Game *game, const Position *from, const Solution *solution) {
    g_autoptr(Position) position = position_copy(from);
    assert_int_equal(solution->line.count, solution->plies);
    for (int i = 0; i < solution->line.count; i++) {
        assert_false(family_outcome(game, position).over);
        family_play(game, position, moves_at(&solution->line, i));
    }
    assert_int_equal(family_outcome(game, position).winner, solution->winner);
}

static void fox_and_hounds_has_its_published_values(G_GNUC_UNUSED void **state) {
    static const struct {
        int size;
        const char *position;
        int turn, winner, plies;
        guint32 positions;
    } cases[] = {
        {4, "F:c4 H:b1,d1", FOX, HOUNDS, 8, 83},
        {6, "F:c6 H:b1,d1,f1", FOX, FOX, 21, 8175},
        {8, "F:e8 H:b1,d1,f1,h1", FOX, HOUNDS, 44, 709868},
        {8, "F:d7 H:b1,d1,h1,g2", FOX, FOX, 29, 0},
        {8, "F:e4 H:b3,d3,f3,h3", FOX, HOUNDS, 28, 0},
        {8, "F:a8 H:b1,c2,b7,e8", FOX, HOUNDS, 0, 1},
        {8, "F:a6 H:f3,h3,f5,c8", HOUNDS, FOX, 0, 1},
        {8, "F:g4 H:h3,a8,e8,g8", HOUNDS, FOX, 0, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *size = g_strdup_printf("size: %d", cases[i].size);
        g_autoptr(Table) table = table_open("fox-and-hounds", "variant: escape", size);
        const Position *position = position_of(table, cases[i].position, cases[i].turn);
        g_auto(Solution) solution = solve_position(table->game, position, plenty());
        assert_true(solution.solved);
        assert_int_equal(solution.winner, cases[i].winner);
        assert_int_equal(solution.plies, cases[i].plies);
        if (cases[i].positions)
            assert_int_equal(solution.positions, cases[i].positions);
        assert_line_wins(table->game, position, &solution);
    }
}

/* The definition, with nothing remembered. */
static bool plainly_wins(const Game *game, const Position *position, int side, int plies) {
    Outcome outcome = family_outcome(game, position);
    if (outcome.over || plies == 0)
        return outcome.winner == side;
    g_auto(MoveList) legal = {0};
    family_generate(game, position, &legal);
    int wins = 0;
    for (int i = 0; i < legal.count; i++) {
        g_autoptr(Position) next = position_copy(position);
        family_play(game, next, moves_at(&legal, i));
        wins += plainly_wins(game, next, side, plies - 1);
    }
    return position->turn == side ? wins > 0 : wins == legal.count;
}

static void both_methods_keep_to_the_definition(G_GNUC_UNUSED void **state) {
    enum { GAMES = 12, PLIES = 6 };
    g_autoptr(Table) table = table_open("fox-and-hounds", "size: 6");
    const Game *game = table->game;
    Tablebase *tablebase = tablebase_new(game, game->start, NO_SIDE, plenty(), &(bool){false});
    /* The second has no room to remember anything. */
    Lookahead *searches[] = {lookahead_new(game, NO_SIDE, 1 << 24),
                             lookahead_new(game, NO_SIDE, 1)};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1938);
    int wins = 0;
    for (int round = 0; round < GAMES; round++) {
        g_autoptr(Position) position = position_copy(game->start);
        do {
            int side = g_rand_int_range(chance, 0, 2);
            int plies = g_rand_int_range(chance, 0, PLIES + 1);
            bool truth = plainly_wins(game, position, side, plies);
            wins += truth;
            assert_int_equal(tablebase_distance(tablebase, position, side) <= plies, truth);
            for (int i = 0; i < 2; i++) {
                lookahead_allow(searches[i], G_MAXINT64, G_MAXINT64);
                assert_int_equal(lookahead_wins(searches[i], position, side, plies),
                                 answer_of(truth));
            }
        } while (random_move(game, position, chance));
    }
    assert_true(wins >= GAMES);
    lookahead_free(searches[0]);
    lookahead_free(searches[1]);
    tablebase_free(tablebase);
}

static void a_search_that_runs_out_says_so(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    g_auto(Solution) hurried =
        solve_position(agon->game, agon->game->start, budget_from_now((Allowance){0.02, 0}));
    assert_false(hurried.solved);
    assert_int_equal(hurried.winner, NO_SIDE);
    assert_int_equal(hurried.best.count, 0);

    g_autoptr(Table) hounds = table_open("fox-and-hounds");
    bool out_of_memory = false;
    assert_null(tablebase_new(hounds->game, hounds->game->start, NO_SIDE,
                              budget_from_now((Allowance){600, 1}), &out_of_memory));
    assert_true(out_of_memory);
}

#define LAST_GUARD_ON(cell) ("position: W:f6 w:e5,e6,f7,g5,g6," cell " B:k1 b:a4,b1,c8,g1,g10,k5")

/* From e3 the guard reaches f5 by way of e4 or of f4; from f3, only by way of f4. */
static void a_puzzle_with_two_keys_says_so(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    const Finding *two =
        ask(agon, LAST_GUARD_ON("e3"), "turn: white", "claim: win white in 2", "time: 600");
    assert_int_equal(two->claim_holds, ANSWER_YES);
    assert_int_equal(two->warnings->len, 1);
    const Problem *warning = two->warnings->pdata[0];
    assert_string_equal(warning->rule, "several-solutions");
    assert_true(strstr(warning->message, "e3-e4") && strstr(warning->message, "e3-f4"));

    const Finding *one =
        ask(agon, LAST_GUARD_ON("f3"), "turn: white", "claim: win white in 2", "time: 600");
    assert_int_equal(one->claim_holds, ANSWER_YES);
    assert_int_equal(one->warnings->len, 0);
}

/* The fox opens and wins on the 21st ply, which is its 11th move. */
static void a_long_claim_counts_the_winners_moves(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("fox-and-hounds", "variant: escape", "size: 6");
    assert_int_equal(ask(table, "claim: win fox in 11", "time: 600")->claim_holds, ANSWER_YES);
    assert_int_equal(ask(table, "claim: win fox in 10", "time: 600")->claim_holds, ANSWER_NO);
    assert_int_equal(ask(table, "claim: win fox in 12", "time: 600")->claim_holds, ANSWER_NO);
    assert_int_equal(ask(table, "claim: win hounds in 30", "time: 600")->claim_holds, ANSWER_NO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fox_and_hounds_has_its_published_values),
        cmocka_unit_test(both_methods_keep_to_the_definition),
        cmocka_unit_test(a_search_that_runs_out_says_so),
        cmocka_unit_test(a_puzzle_with_two_keys_says_so),
        cmocka_unit_test(a_long_claim_counts_the_winners_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
