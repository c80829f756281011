/* On four squares a side, every position that can arise is listed. The validator is tried on a
 * sample of them, and of the boards that differ from them in one cell. $ROUNDS takes more. */
#include "support/soundness.h"

static void compare(Table *table, guint32 samples, int percent) {
    g_auto(Census) census = census_new(table);
    g_autoptr(Position) position = position_copy(table->game->start);
    g_autoptr(GRand) chance = g_rand_new_with_seed(samples);
    samples *= test_rounds();
    guint32 count = position_set_count(census.reached);
    for (guint32 number = 0; number < count; number += count / samples + 1) {
        position_set_get(census.reached, number, position);
        census_judge(&census, position);
        Stack *cell = &position->cells[g_rand_int_range(chance, 0, position->cell_count)];
        *cell = (*cell + g_rand_int_range(chance, 1, 3)) % 3;
        census_judge(&census, position);
    }
    assert_census_catches(&census, percent);
}

static void the_modern_game(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi", "size: 4");
    compare(table, 600, 97);
}

static void the_game_of_the_1880s(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi", "size: 4", "variant: 1880s");
    compare(table, 100, 95);
}

static void play_out(const Game *game, const Position *position, int results[3]) {
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    if (legal.count == 0)
        results[family_outcome(game, position).winner + 1]++;
    for (int i = 0; i < legal.count; i++) {
        g_autoptr(Position) next = position_copy(position);
        family_play(game, next, moves_at(&legal, i));
        play_out(game, next, results);
    }
}

/* The figures come from a separately written counter. */
static void the_60060_games_end_as_counted(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi", "size: 4");
    int results[3] = {0};
    play_out(table->game, table->game->start, results);
    assert_memory_equal(results, ((int[]){5312, 24632, 30116}), sizeof results);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_modern_game),
        cmocka_unit_test(the_game_of_the_1880s),
        cmocka_unit_test(the_60060_games_end_as_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
