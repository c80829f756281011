/* The validator against the truth on a board small enough to list, and on whole games. */
#include "support/soundness.h"

enum { GAMES = 12, MOST_PLIES = 1500 };

static void compare_with_truth(const char *variant) {
    g_autoptr(Table) table = table_open("gadis", "size: 2x3", variant);
    g_auto(Census) census = census_new(table);
    g_autoptr(Position) board = position_new(table->game->board);
    for (int number = 0; number < 19683; number++) {
        for (int cell = 0, rest = number; cell < 9; cell++, rest /= 3)
            board->cells[cell] = rest % 3;
        census_judge(&census, board);
    }
    assert_census_catches(&census, 95);
}

static void on_nine_cells_it_is_sound_and_catches_most(G_GNUC_UNUSED void **state) {
    compare_with_truth("variant: default");
    compare_with_truth("variant: long-way");
}

static void random_games_end_and_each_last_position_passes(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    assert_int_equal(assert_sound_games(table, PLAY_AT_RANDOM, GAMES, MOST_PLIES), GAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_nine_cells_it_is_sound_and_catches_most),
        cmocka_unit_test(random_games_end_and_each_last_position_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
