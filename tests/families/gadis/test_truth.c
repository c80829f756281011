/* The validator against the truth on a board small enough to list, and on whole games. */
#include "support/every_game.h"

enum { GAMES = 12, MOST_PLIES = 1500 };

static void *key_of(const Position *position) {
    gsize key = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        key = 3 * key + position->cells[cell];
    return GSIZE_TO_POINTER(2 * key + position->turn);
}

static GHashTable *list_reachable(const Game *game) {
    GHashTable *seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(queue, position_copy(game->start));
    g_hash_table_add(seen, key_of(game->start));
    g_auto(MoveList) legal = {0};
    for (guint at = 0; at < queue->len; at++) {
        family_legal_moves(game, queue->pdata[at], &legal);
        for (int i = 0; i < legal.count; i++) {
            g_autoptr(Position) next = position_copy(queue->pdata[at]);
            family_play(game, next, moves_at(&legal, i));
            if (g_hash_table_add(seen, key_of(next)))
                g_ptr_array_add(queue, g_steal_pointer(&next));
        }
    }
    return seen;
}

static void compare_with_truth(const char *variant) {
    g_autoptr(Table) table = table_open("gadis", "size: 2x3", variant);
    const Game *game = table->game;
    g_autoptr(GHashTable) reachable = list_reachable(game);
    g_autoptr(Position) position = position_copy(game->start);
    int unreachable = 0;
    int missed = 0;
    for (int number = 0; number < 2 * 19683; number++) {
        position->turn = number % 2;
        for (int cell = 0, rest = number / 2; cell < 9; cell++, rest /= 3)
            position->cells[cell] = rest % 3;
        g_autoptr(Finding) finding =
            verdict_find(game, &(Question){.position = position, .turn = position->turn});
        bool arises = g_hash_table_contains(reachable, key_of(position));
        if (arises && finding->verdict == VERDICT_ILLEGAL)
            fail_msg("'%s' can arise", list_form(table, position));
        unreachable += !arises;
        missed += !arises && finding->verdict != VERDICT_ILLEGAL;
    }
    print_message("%u arise; of %d that do not, %d pass\n", g_hash_table_size(reachable),
                  unreachable, missed);
    assert_true(missed * 20 < unreachable);
}

static void on_nine_cells_it_is_sound_and_catches_most(G_GNUC_UNUSED void **state) {
    compare_with_truth("variant: default");
    compare_with_truth("variant: long-way");
}

static void random_games_end_and_each_last_position_passes(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1987);
    for (int i = 0; i < GAMES; i++) {
        g_autoptr(Position) position = position_copy(game->start);
        for (int ply = 0; ply < MOST_PLIES && random_move(game, position, chance); ply++) {
            g_autoptr(Finding) finding =
                verdict_find(game, &(Question){.position = position, .turn = position->turn});
            if (finding->verdict == VERDICT_ILLEGAL)
                fail_msg("'%s' was reached", list_form(table, position));
        }
        assert_true(family_outcome(game, position).over);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_nine_cells_it_is_sound_and_catches_most),
        cmocka_unit_test(random_games_end_and_each_last_position_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
