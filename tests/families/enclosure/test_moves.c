/* Starts, move counts and refused moves. */
#include "search/search.h"
#include "support/games.h"

static void move_counts_match_other_programs(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *game, *variant;
        guint64 counts[6];
    } rows[] = {
        {"hnefatafl", "variant: default", {124, 7276, 920688}},
        {"hnefatafl", "variant: fetlar", {116, 6788, 806344}},
        {"hnefatafl", "variant: copenhagen", {116, 6788, 806344, 50456804}},
        {"tablut", "variant: default", {80, 4400, 353200, 19913864}},
        {"brandubh", "variant: default", {40, 960, 39512, 1007392, 41843336}},
        {"brandubh", "variant: ballinderry", {40, 960, 39512}},
        {"tawlbwrdd", "variant: default", {136, 7620, 1042016}},
        {"ard-ri", "variant: default", {24, 184, 4208, 41368, 974560}},
        /* The throne's hostility first counts at the sixth ply. */
        {"ard-ri", "variant: hostile-throne", {24, 184, 4208, 41368, 974560, 10976032}},
        {"alea-evangelii", "variant: default", {580, 107492}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Table) table = table_open(rows[i].game, rows[i].variant);
        for (int depth = 1; depth <= 6 && rows[i].counts[depth - 1]; depth++)
            assert_int_equal(search_count_sequences(table->game, table->game->start, depth),
                             rows[i].counts[depth - 1]);
    }
}

static void starts_are_the_published_ones(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {"hnefatafl", "variant: default",
         "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/"},
        {"tablut", "variant: default", "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/"},
        {"brandubh", "variant: default", "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"},
        {"brandubh", "size: 9", "/4t4/4t4/9/4T4/tt1TKT1tt/4T4/9/4t4/4t4/"},
        {"ard-ri", "variant: default", "/2ttt2/3t3/t1TTT1t/ttTKTtt/t1TTT1t/3t3/2ttt2/"},
        {"tawlbwrdd", "variant: default",
         "/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/"},
        {"tawlbwrdd", "variant: cross",
         "/3ttttt3/5t5/5T5/t4T4t/t4T4t/ttTTTKTTTtt/t4T4t/t4T4t/5T5/5t5/3ttttt3/"},
        {"tawlbwrdd", "variant: lewis",
         "/4ttt4/4ttt4/5T5/5T5/tt3T3tt/ttTTTKTTTtt/tt3T3tt/5T5/5T5/4ttt4/4ttt4/"},
        {"alea-evangelii", "variant: default",
         "/2t2t7t2t2/19/t4t7t4t/7t1t1t7/6t1T1T1t6/t1t2t7t2t1t/4t4T4t4/3t4T1T4t3/4T2T1T1T2T4"
         "/3t2T1TKT1T2t3/4T2T1T1T2T4/3t4T1T4t3/4t4T4t4/t1t2t7t2t1t/6t1T1T1t6/7t1t1t7/t4t7t4t/19"
         "/2t2t7t2t2/"},
        {"alea-evangelii", "variant: layout-b",
         "/2t2t7t2t2/19/t4t7t4t/7t1T1t7/6t1t1t1t6/t1t2T7T2t1t/4t4T4t4/3t4T1T4t3/4t2T1T1T2t4"
         "/3T2T1TKT1T2T3/4t2T1T1T2t4/3t4T1T4t3/4t4T4t4/t1t2T7T2t1t/6t1t1t1t6/7t1T1t7/t4t7t4t/19"
         "/2t2t7t2t2/"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Table) table = table_open(rows[i][0], rows[i][1]);
        assert_string_equal(list_form(table, table->game->start),
                            list_form(table, position_of(table, rows[i][2], 0)));
    }
}

static void sizes_that_do_not_suit_are_refused(G_GNUC_UNUSED void **state) {
    static const char *const rows[][3] = {
        {"hnefatafl", "size: 12", "The king begins on the middle square."},
        {"tablut", "size: 7", "cannot hold Tablut"},
        {"alea-evangelii", "size: 21", "drawn from the manuscript’s diagram of 19 lines"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Table) table = table_try(rows[i][0], rows[i][1]);
        assert_null(table->game);
        assert_says(table->report, rows[i][2]);
    }
}

static void a_refused_move_names_its_rule_and_cells(G_GNUC_UNUSED void **state) {
    static const char *const rows[][6] = {
        /* game, variant, position, move, rule, cells */
        {"brandubh", "default", "A:b2 K:f6", "c2-c3", "no-piece", "c2 c3"},
        {"brandubh", "default", "A:b2 K:f6", "f6-f5", "turn", "f5 f6"},
        {"brandubh", "default", "A:b2 K:f6", "b2-c3", "straight-line", "b2 c3"},
        {"brandubh", "default", "A:b2 D:d2 K:f6", "b2-e2", "blocked", "b2 d2 e2"},
        {"brandubh", "default", "A:b2 D:d2 K:f6", "b2-d2", "occupied", "b2 d2"},
        {"brandubh", "default", "A:d2 K:f6", "d2-d4", "throne", "d2 d4"},
        {"brandubh", "default", "A:a3 K:f6", "a3-a1", "corner", "a1 a3"},
        {"brandubh", "default", "A:b2 K:f6", "pass", "pass", ""},
        {"brandubh", "default", "A:b2 K:f6", "b2-b3-c3", "one-move", "b2 b3 c3"},
        {"brandubh", "default", "A:b2 K:f6", "b3", "one-move", "b3"},
        {"brandubh", "default", "A:b2 D:c3 K:f6", "b2-c2xc3", "captures", "c3"},
        {"brandubh", "default", "A:b2 K:g7", "b2-b3", "play-after-end", "b2 b3"},
        {"ard-ri", "default", "A:b2 K:f6", "b2-d2", "too-far", "b2 d2"},
        {"tablut", "default", "A:b2 K:e4", "b2-b3 e4-e5", "throne", "e4 e5"},
        {"tablut", "closed-throne", "A:e3 K:c3", "e3-e7", "throne", "e3 e5 e7"},
        {"tablut", "corner-escape", "A:a3 K:c3", "a3-a1", "corner", "a1 a3"},
        {"alea-evangelii", "default", "A:e2 K:j9", "e2-a2", "corner", "a2 b2 e2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *variant = g_strconcat("variant: ", rows[i][1], NULL);
        g_autoptr(Table) table = table_open(rows[i][0], variant);
        const Finding *finding = ask(table, "claim: fragment", "turn: attackers",
                                     table_format(table, "position: %s", rows[i][2]),
                                     table_format(table, "moves: %s", rows[i][3]));
        assert_problem(table, finding, rows[i][4], rows[i][5]);
    }
}

static void the_defenders_may_open(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("brandubh", "first: defenders");
    /* Each of four defenders has three squares to either side. */
    assert_int_equal(search_count_sequences(table->game, table->game->start, 1), 24);
    assert_problem(table, ask(table, "moves: d2-c2"), "turn", "c2 d2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_counts_match_other_programs),
        cmocka_unit_test(starts_are_the_published_ones),
        cmocka_unit_test(sizes_that_do_not_suit_are_refused),
        cmocka_unit_test(a_refused_move_names_its_rule_and_cells),
        cmocka_unit_test(the_defenders_may_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
