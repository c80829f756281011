#include "search/position_set.h"
#include "support/games.h"

static void fill_at_random(Position *position, int number, GRand *chance) {
    for (Cell cell = 0; cell < position->cell_count; cell++)
        position->cells[cell] = g_rand_int_range(chance, 0, 200) == 0 ? g_rand_int(chance) : 0;
    position->cells[0] = number + 1;
    position->turn = number % 2;
    position->state[0] = number % 3 - 1;
    position->hand[1] = number % 5 ? UNKNOWN : number;
}

static void positions_come_back_as_they_went_in(G_GNUC_UNUSED void **state) {
    enum { COUNT = 3000 };
    g_autoptr(Table) agon = table_open("agon", "size: 12");
    g_autoptr(PositionSet) set = position_set_new(agon->game);
    g_autoptr(Position) position = position_new(agon->game->board);
    g_autoptr(Position) copy = position_new(agon->game->board);
    for (int pass = 0; pass < 2; pass++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(7);
        for (int number = 0; number < COUNT; number++) {
            fill_at_random(position, number, chance);
            assert_int_equal(position_set_find(set, position, false),
                             pass ? (guint32)number : NOT_IN_SET);
            assert_int_equal(position_set_find(set, position, true), number);
            position_set_get(set, number, copy);
            assert_memory_equal(copy, position,
                                sizeof(Position) + position->cell_count * sizeof(Stack));
        }
        assert_int_equal(position_set_count(set), COUNT);
    }
    position->turn = 1 - position->turn;
    assert_int_equal(position_set_find(set, position, false), NOT_IN_SET);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(positions_come_back_as_they_went_in)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
