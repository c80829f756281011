/* Gadis: its board, each rule by name, and its endings. */
#include "support/boards.h"

#define PLAY(table, position, moves)                                                               \
    ask(table, "claim: fragment", "turn: white", "position: " position, "moves: " moves)

static void assert_leads_to(Table *table, const Finding *finding, const char *expected) {
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_true(position_same_board(finding->position, position_of(table, expected, NO_SIDE)));
}

static void the_board_has_60_cells_and_each_a_cell_touches_two_outer(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    const Board *board = table->game->board;
    assert_int_equal(board->cell_count, 60);
    assert_int_equal(count_links(board), 60 + 24 + 12 + 12);
    assert_neighbours_are(board, "O1", "a1 o2 o24");
    assert_neighbours_are(board, "A12", "a1 a11 b12 o23 o24");
    assert_neighbours_are(board, "C5", "b5 c4 c6");
    assert_true(position_same_board(table->game->start,
                                    position_of(table, "W:block(o1,o12) B:block(o13,o24)", 0)));
}

/* Twelve steps inward, each turned either way; neither end of the enemy's home is empty yet. */
static void each_side_has_24_first_moves(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    assert_int_equal(search_count_sequences(table->game, table->game->start, 1), 24);
    /* Of White's 24, those from O1, O2 back and from O11, O12 on end before two black guards, who
     * must capture: 2 guards by 2 ways. Those from O1 and O12 otherwise open a 25th step. */
    assert_int_equal(search_count_sequences(table->game, table->game->start, 2),
                     4 * 4 + 2 * 25 + 18 * 24);
}

/* These counts are those of a separate program, written from the rules alone. */
static void four_moves_deep_agrees_with_another_count(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("gadis");
    g_autoptr(Table) longer = table_open("gadis", "variant: long-way");
    assert_int_equal(search_count_sequences(usual->game, usual->game->start, 4), 170190);
    assert_int_equal(search_count_sequences(longer->game, longer->game->start, 4), 167392);
}

static void a_ring_carries_every_pawn_on_it(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    assert_leads_to(table, PLAY(table, "W:a2,b8,c1 B:b12,a7", "a2-b2;b2-b3"), "W:b3,b9,c1 B:b1,a7");
    assert_leads_to(table, PLAY(table, "W:b1 B:a1,a5", "b1-a1xa1;a1-a12"), "W:a12 B:a4");
    assert_leads_to(table, PLAY(table, "W:a9 B:a1", "a9-o17"), "W:o17 B:a1");
    assert_leads_to(table, PLAY(table, "W:c12 B:c5", "c12-c1"), "W:c1 B:c5");
}

static void each_bad_turn_breaks_one_named_rule(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    assert_problem(table, PLAY(table, "W:a2", "a3-a4"), "no-piece", "a3");
    assert_problem(table, PLAY(table, "W:a2 B:c7", "c7-c8"), "turn", "c7");
    assert_problem(table, PLAY(table, "W:c1", "c1-c7"), "distance", "c1 c7");
    assert_problem(table, PLAY(table, "W:o14,b1", "o14-o15"), "arrived", "o14 o15");
    assert_problem(table, PLAY(table, "W:a2,a3", "a2-a3"), "occupied", "a2 a3");
    assert_problem(table, PLAY(table, "W:a7 B:o13", "a7-o13"), "safe", "a7 o13");
    assert_problem(table, PLAY(table, "W:o3", "o3-o4"), "own-home", "o3 o4");
    assert_problem(table, PLAY(table, "W:a2", "a2-o4"), "own-home", "a2 o4");
    assert_problem(table, PLAY(table, "W:o3,c9 B:a2", "c9-c8"), "must-capture", "a2 o3");
    assert_problem(table, PLAY(table, "W:a2", "a2-b2"), "ring-turn", "a2 b2");
    assert_problem(table, PLAY(table, "W:a2", "a2-b2;b2-b4"), "ring-turn", "a2 b2");
    assert_problem(table, PLAY(table, "W:a2", "a2-a3;a3-a4"), "one-step", "a2 a3");
    assert_problem(table, PLAY(table, "W:a2", "a3"), "one-step", "a3");
    assert_problem(table, PLAY(table, "W:a2", "pass"), "pass", NULL);
}

static void the_short_cut_is_a_variants_choice(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("gadis");
    g_autoptr(Table) long_way = table_open("gadis", "variant: long-way");
    assert_leads_to(usual, PLAY(usual, "W:o12,c1", "o12-o13"), "W:o13,c1");
    assert_problem(long_way, PLAY(long_way, "W:o12,c1", "o12-o13"), "short-cut", "o12 o13");
}

static void with_no_move_the_side_with_more_arrived_wins(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    assert_verdict(ask(table, "position: W:o15,o16 B:o3,c4", "turn: white", "claim: win white"),
                   VERDICT_PLAUSIBLE);
    assert_verdict(ask(table, "position: W:o15 B:o3,o4,c4", "turn: white", "claim: win black"),
                   VERDICT_PLAUSIBLE);
    assert_verdict(ask(table, "position: B:c4", "turn: white", "claim: draw"), VERDICT_PLAUSIBLE);
    assert_verdict(ask(table, "position: W:o15,o16 B:o3,c4", "turn: black", "claim: ongoing"),
                   VERDICT_PLAUSIBLE);
}

static void a_side_all_at_home_has_not_moved(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("gadis");
    assert_problem(table,
                   ask(table, "position: W:white-home B:black-home!o15!o16,c1,c2", "turn: white"),
                   "move-count", "o15 o16");
    assert_problem(table, ask(table, "position: W:o1 B:o13", "turn: white"), "last-move", NULL);
}

static void assert_objects(const char *board, const char *homes, const char *start,
                           const char *message) {
    g_autofree char *text =
        g_strdup_printf("format: 1\nname: G\nboard: {%s}\nsides: [w, b]\n"
                        "pieces: {W: {side: w, count: 4}, B: {side: b, count: 4}}\n"
                        "rules: {family: gadis, home: {%s}}\nstart: '%s'\n",
                        board, homes, start);
    g_autoptr(Table) table = table_try(text);
    assert_null(table->edition);
    assert_says(table->report, message);
}

static void templates_that_cannot_be_played_are_refused(G_GNUC_UNUSED void **state) {
    const char *rings = "shape: rings, size: 2x4, turning: ring(0)";
    assert_objects("shape: square, size: 4", "w: top, b: bottom", "W:top B:bottom", "'rings'");
    assert_objects(rings, "w: b1, b: a1", "W:b1 B:a1", "on the outer ring");
    assert_objects(rings, "w: b1, b: b1", "W:b1", "of its own");
    assert_objects(rings, "w: b1, b: b3", "W:b1,a1 B:b3", "its own home");
    assert_objects(rings, "w: b1, b: b3", "W:b1", "must start with pawns");
    assert_objects("shape: rings, size: 2x4, turning: all", "w: b1, b: b3", "W:b1 B:b3",
                   "not the outermost");
    assert_objects("shape: rings, size: 2x4, turning: a1", "w: b1, b: b3", "W:b1 B:b3",
                   "only whole rings");
    assert_objects("shape: rings, size: 3x4, outer: {letter: b}", "w: b1, b: b3", "W:b1 B:b3",
                   "need that letter");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_has_60_cells_and_each_a_cell_touches_two_outer),
        cmocka_unit_test(each_side_has_24_first_moves),
        cmocka_unit_test(four_moves_deep_agrees_with_another_count),
        cmocka_unit_test(a_ring_carries_every_pawn_on_it),
        cmocka_unit_test(each_bad_turn_breaks_one_named_rule),
        cmocka_unit_test(the_short_cut_is_a_variants_choice),
        cmocka_unit_test(with_no_move_the_side_with_more_arrived_wins),
        cmocka_unit_test(a_side_all_at_home_has_not_moved),
        cmocka_unit_test(templates_that_cannot_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
