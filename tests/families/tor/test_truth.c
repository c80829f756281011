/* Every position of some small games, which are crowded enough for discs to find no room. */
#include "support/soundness.h"

#define GAME                                                                                       \
    "format: 1\nname: A\nsides: [white, black]\n"                                                  \
    "board: {shape: square, size: %s, diagonals: all}\nrules: {family: tor%s}\nstart: '%s'\n"      \
    "pieces: {O: {count: start}, P: {count: start}, Y: {count: start},\n"                          \
    "  w: {side: white, count: 1}, b: {side: black, count: 1}}\n"

/* How many moves leave the disc in hand unplaced. */
static int count_discards(const char *size, const char *rules, const char *start) {
    g_autofree char *text = g_strdup_printf(GAME, size, rules, start);
    g_autoptr(Table) table = table_open(text);
    assert_sound_throughout(table);
    g_autoptr(PositionSet) reached = list_reachable(table->game);
    assert_true(position_set_count(reached) > 100);
    g_autoptr(Position) position = position_copy(table->game->start);
    g_auto(MoveList) legal = {0};
    int discards = 0;
    for (guint32 number = 0; number < position_set_count(reached); number++) {
        position_set_get(reached, number, position);
        family_legal_moves(table->game, position, &legal);
        for (int i = 0; i < legal.count; i++)
            discards += position->state[0] > 0 && moves_at(&legal, i).length == 2;
    }
    return discards;
}

static void nothing_that_arises_is_called_illegal(G_GNUC_UNUSED void **state) {
    const char *six = "O:a1,c2 P:b1,a2 Y:c1,b2";
    const char *eight = "O:a1,c2,d1,b2 P:b1,a2 Y:c1,d2";
    assert_true(count_discards("3x2", "", six) > 0);
    assert_true(count_discards("4x2", "", eight) > 0);
    assert_true(count_discards("3x2", ", dealt: yes", six) > 0);
    assert_int_equal(count_discards("4x2", ", dealt: yes, discards: yes", eight), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_that_arises_is_called_illegal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
