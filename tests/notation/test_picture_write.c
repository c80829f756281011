#include "notation/position.h"
#include "support/every_game.h"

static void a_picture_has_its_labels(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("fox-and-hounds", "size: 4");
    g_autofree char *picture =
        position_write_picture(table->game, position_of(table, "F:c4 H:b1,d1", 0));
    assert_string_equal(picture, "4  . . F .\n3  . . . .\n2  . . . .\n1  . H . H\n   a b c d\n");
}

static void read_back(Table *table, const char *label) {
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(g_str_hash(label));
    g_autoptr(Position) position = position_copy(game->start);
    for (int ply = 0; ply < 40 && random_move(game, position, chance); ply++) {
        g_autofree char *picture = position_write_picture(game, position);
        assert_null(strchr(picture, ':'));
        assert_string_equal(list_form(table, position_of(table, picture, position->turn)),
                            list_form(table, position));
    }
}

static void every_games_picture_reads_back(G_GNUC_UNUSED void **state) {
    each_game_and_variant(read_back);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_has_its_labels),
        cmocka_unit_test(every_games_picture_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
