/* Whole games of Camelot: seeded ones on crowded boards, and every one on small boards. */
#include "designs.h"
#include "support/routes.h"
#include "support/soundness.h"

/* Adds each ending that is reached to `endings`. */
static void play_games(Table *table, int plies, GHashTable *endings) {
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1930);
    g_autoptr(Position) position = position_copy(game->start);
    int accepted = 0;
    for (int ply = 0; ply < plies; ply++) {
        g_autoptr(GHashTable) results = assert_listed_moves_read(game, position);
        accepted += count_accepted_routes(game, position, results, chance);
        random_move(game, position, chance);
        assert_may_arise(table, position);
        Outcome outcome = family_outcome(game, position);
        if (outcome.over) {
            g_hash_table_add(endings, (char *)outcome.ending);
            position_assign(position, game->start);
        }
    }
    assert_true(accepted > 0);
}

static void listing_and_reading_moves_agree_to_every_ending(G_GNUC_UNUSED void **state) {
    static const char *const games[][2] = {
        {"camelot"},
        {"camelot", "variant: free-canter"},
        {DESIGN("shape: square, size: 4x7, diagonals: all, cut: corners", ENDS,
                "K:a2,d2 M:b2,c2,b3 k:a6,d6 m:b6,c6,c5")},
        {DESIGN("shape: square, size: 5, diagonals: all", "{white: c1, black: c5}",
                "K:a1,e1 M:b1,d1,c2 k:a5,e5 m:b5,d5,c4")},
        {DESIGN("shape: hexagon, size: 3", "{white: a1 a2, black: e2 e3}",
                "K:b1,b4 M:b2,b3 k:d1,d4 m:d2,d3")},
    };
    g_autoptr(GHashTable) endings = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Table) table = table_open(games[i][0], games[i][1]);
        play_games(table, table->game->board->cell_count > 100 ? 600 : 4000, endings);
    }
    for (const char *const *name = WORDS("castle", "all-taken", "no-move", "too-few"); *name;
         name++)
        assert_true(g_hash_table_contains(endings, *name));
}

static void positions_with_captures_behind_them_are_proved(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("camelot");
    g_autoptr(GRand) chance = g_rand_new_with_seed(1887);
    for (int games = 0; games < 8; games++) {
        g_autoptr(Position) position = position_copy(table->game->start);
        for (int ply = 0; ply < 20; ply++)
            random_move(table->game, position, chance);
        Question question = {
            .position = position, .turn = position->turn, .prove = true, .allowance.seconds = 600};
        g_autoptr(Finding) finding = verdict_find(table->game, &question);
        assert_verdict(finding, VERDICT_PROVED);
    }
}

/* The share is the one that the manual states. */
static void a_small_board_is_judged_truly(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(DESIGN(
        "shape: square, size: 4x5, diagonals: all, cut: corners", ENDS, "K:a2 M:b2 k:d4 m:c4"));
    g_auto(Census) census = census_new(table);
    census_judge_all(&census, NULL);
    assert_census_catches(&census, 86);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listing_and_reading_moves_agree_to_every_ending),
        cmocka_unit_test(positions_with_captures_behind_them_are_proved),
        cmocka_unit_test(a_small_board_is_judged_truly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
