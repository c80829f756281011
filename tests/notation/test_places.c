/* Sets of cells that are written without naming any. */
#include "notation/cells.h"
#include "support/games.h"

static void each_place_is_where_arithmetic_puts_it(G_GNUC_UNUSED void **state) {
    static const char *const cases[][4] = {
        {"blank-square", "size: 4", "top", "a4 b4 c4 d4"},
        {"blank-square", "size: 4", "left right", "a1 a2 a3 a4 d1 d2 d3 d4"},
        {"blank-square", "size: 8", "bottom&light", "b1 d1 f1 h1"},
        {"blank-square", "size: 6", "top&light@middle", "c6"},
        {"blank-square", "size: 11", "top@middle", "f11"},
        {"blank-square", "size: 3", "rim!corners", "a2 b1 b3 c2"},
        {"blank-square", "size: 7", "centre>n2>w1", "c6"},
        {"blank-square", "size: 9", "centre>s*", "e1"},
        {"blank-square", "size: 3", "all>s*", "a1 a1 a1 b1 b1 b1 c1 c1 c1"},
        {"blank-square", "size: 3", "top>n1 centre", NULL},
        {"blank-square", "size: 7", "mirror(centre>n2>e1)", "b3 b5 c2 c6 e2 e6 f3 f5"},
        {"blank-square", "size: 7", "MIRROR(a4, centre)!top", "a4 d1 d4 g4"},
        {"blank-hexagon", "size: 7", "centre>w1/2 centre>e1/2", "g4 g10"},
        {"blank-hexagon", "size: 7", "centre>w1/2>nw2", "i2"},
        {"blank-hexagon", "size: 3", "mirror(centre>e*)", "a1 a3 c1 c5 e1 e3"},
        {"blank-square", "size: 8", "around(top&left,1)", "a7 a8 b8"},
        {"blank-star", "size: 5", "nearer(top)", "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4"},
        {"blank-star", "size: 3", "nearer(top>sw*)", "f1 g1 g2"},
        {"blank-star", "size: 3", "nearer()", NULL},
        {"blank-hexagon", "size: 3", "centre>n1", NULL},
        {"blank-square", "size: 3", "centre>n", NULL},
        {"blank-square", "size: 3", "centre>n3/2", NULL},
        {"blank-square", "size: 3", "centre&", NULL},
        {"blank-square", "size: 3", "mirror(mirror(top))", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i][0], cases[i][1]);
        g_autoptr(GArray) cells =
            cells_read(table->game, phrase_of(table->report, cases[i][2]), table->report);
        assert_int_equal(report_status(table->report),
                         cases[i][3] ? STATUS_DONE : STATUS_UNREADABLE);
        if (cases[i][3])
            assert_cells(table->game->board, cells, cases[i][3]);
    }
}

static void only_a_cells_name_ties_a_list_to_one_size(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("blank-square");
    assert_false(cells_named_in(table->game, "A1:mirror(centre>n1>e2) B:ring(2)@1/3"));
    assert_true(cells_named_in(table->game, "A:mirror(d1)"));
    assert_true(cells_named_in(table->game, "rim!Z99"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_place_is_where_arithmetic_puts_it),
        cmocka_unit_test(only_a_cells_name_ties_a_list_to_one_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
