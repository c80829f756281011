/* Whole races, and small ones of which every position can be listed. */
#include "search/search.h"
#include "support/routes.h"
#include "support/soundness.h"

#define RACE(board, sides, rules, start)                                                           \
    "format: 1\nname: Test\nboard: {" board "}\n" sides "rules: {family: racing, " rules "}\n"     \
    "start: " start "\n"
#define PIECES "pieces: {W: {side: white, count: start}, B: {side: black, count: start}"
#define TWO "sides: [white, black]\n" PIECES "}\n"
#define THREE "sides: [white, black, red]\n" PIECES ", R: {side: red, count: start}}\n"

static const Allowance ample = {.seconds = 600};

static void follow_race(Table *table, int winner, GRand *chance) {
    const Game *game = table->game;
    g_auto(MoveList) race = {0};
    assert_true(search_any_win(game, winner, budget_from_now(ample), &race));
    g_autoptr(Position) position = position_copy(game->start);
    int accepted = 0;
    for (int i = 0; i < race.count; i++) {
        g_autoptr(GHashTable) results = assert_listed_moves_read(game, position);
        accepted += count_accepted_routes(game, position, results, chance);
        family_play(game, position, moves_at(&race, i));
        assert_may_arise(table, position);
    }
    assert_true(accepted > 0);
    assert_int_equal(family_outcome(game, position).winner, winner);
}

static void every_position_of_a_race_passes(G_GNUC_UNUSED void **state) {
    static const char *const games[][3] = {
        {"halma", "size: 8", "players: 4"},
        {"halma", "size: 10", "first: black"},
        {"halma", "size: 9", "variant: no-blocking"},
        {"chinese-checkers", "size: 4", "players: 6"},
        {"chinese-checkers", "players: 3", "variant: no-blocking"},
        {"chinese-checkers", "size: 4", "variant: fifteen"},
        {RACE("shape: rings, size: 3x6", TWO, "goal: {white: c4 c5, black: c1 c2}",
              "W:c1,c2 B:c4,c5")},
        {RACE("shape: points, size: 5, diagonals: alternate", TWO,
              "goal: {white: top, black: bottom}", "W:bottom B:top")},
    };
    g_autoptr(GRand) chance = g_rand_new_with_seed(1884);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Table) table = table_open(games[i][0], games[i][1], games[i][2]);
        follow_race(table, (int)i % table->game->side_count, chance);
    }
}

static void random_positions_are_proved_for_their_turn(G_GNUC_UNUSED void **state) {
    static const char *const games[][2] = {{"halma", "players: 2"},
                                           {"halma", "players: 4"},
                                           {"chinese-checkers", "players: 3"},
                                           {"chinese-checkers", "players: 6"}};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1892);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Table) table = table_open(games[i][0], games[i][1]);
        g_autoptr(Position) position = position_copy(table->game->start);
        for (int ply = 1; ply <= 42; ply++) {
            random_move(table->game, position, chance);
            Question question = {
                .position = position, .turn = position->turn, .prove = true, .allowance = ample};
            g_autoptr(Finding) finding = ply % 7 ? NULL : verdict_find(table->game, &question);
            if (finding)
                assert_verdict(finding, VERDICT_PROVED);
        }
    }
}

/* The shares are those that the manual states. */
static void small_races_are_judged_truly(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *template;
        int percent;
    } cases[] = {
        {RACE("shape: square, size: 3x4, diagonals: all", TWO, "goal: {white: top, black: bottom}",
              "W:bottom B:top"),
         100},
        {RACE("shape: square, size: 3, diagonals: all", TWO,
              "goal: {white: top, black: bottom}, full-goal-wins: yes", "W:bottom B:top"),
         100},
        {RACE("shape: hexagon, size: 2", THREE, "goal: {white: c1 c2, black: a1 b1, red: a2 b3}",
              "W:a1,a2 B:c2,b3 R:c1,b1"),
         50},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i].template);
        g_auto(Census) census = census_new(table);
        census_judge_all(&census, has_every_piece);
        assert_census_catches(&census, cases[i].percent);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_of_a_race_passes),
        cmocka_unit_test(random_positions_are_proved_for_their_turn),
        cmocka_unit_test(small_races_are_judged_truly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
