#include "search/search.h"
#include "support/games.h"

#define HEAD "format: 1\nname: A\nsides: [south, north]\n"
#define PIECES "pieces: {1: {count: start}, 2: {count: start}, 3: {count: start}}\n"
#define BOARD "board: {shape: square, size: 4, beyond: {GN: top, GS: bottom}}\n"
#define RULES "rules: {family: gyges, behind: {south: GS, north: GN}}\n"

static const Finding *play(Table *table, const char *position, const char *move) {
    return ask(table, table_format(table, "position: %s", position), "claim: fragment",
               "turn: south", table_format(table, "moves: %s", move));
}

static void assert_leads_to(Table *table, const char *position, const char *move,
                            const char *after) {
    const Finding *finding = play(table, position, move);
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_string_equal(list_form(table, finding->position), after);
}

static void the_first_moves_and_starts_are_counted(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    g_auto(MoveList) moves = {0};
    family_legal_moves(gyges->game, gyges->game->start, &moves);
    int plain = 0;
    for (int i = 0; i < moves.count; i++)
        plain += !strchr(table_keep(gyges, move_write(gyges->game, moves_at(&moves, i))), ';');
    assert_int_equal(moves.count, 210);
    assert_int_equal(plain, 24);
    moves_truncate(&moves, 0);
    gyges->game->family->setup.generate(gyges->game, &moves);
    assert_int_equal(moves.count, 90 * 90);
}

static void any_order_of_each_first_row_is_a_start(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    const char *other = "position: 1:a1,b1,a6,f6 2:c1,d1,b6,e6 3:e1,f1,c6,d6";
    const char *uneven = "position: 1:a1,b1,c1,f6 2:a6,d1,b6,e6 3:e1,f1,c6,d6";
    assert_verdict(ask(gyges, other, "claim: start"), VERDICT_PROVED);
    assert_verdict(ask(gyges, uneven, "claim: start"), VERDICT_ILLEGAL);
    assert_verdict(ask(gyges, "moves: 1@a1;3@c1 a1-a2"), VERDICT_PROVED);
    assert_problem(gyges, ask(gyges, "moves: 1@a1 a1-a2"), "set-up", "");
    assert_problem(gyges, ask(gyges, "moves: c1-c2 1@a6;3@c6"), "set-up", "");
    assert_verdict(
        ask(gyges, "position: 1:a2,b1,a6,f6 2:c1,d1,b6,e6 3:e1,f1,c6,d6", "proof: a1-a2"),
        VERDICT_PROVED);
}

static void pieces_bounce_and_replace(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    const char *chain = "1:a1 2:a2 3:c2,f5";
    assert_leads_to(gyges, chain, "a1-a2-c2-d4", "1:d4 2:a2 3:c2,f5");
    assert_leads_to(gyges, chain, "a1-d4", "1:d4 2:a2 3:c2,f5");
    assert_leads_to(gyges, chain, "a1-a2-c2;c2-a5", "1:c2 2:a2 3:a5,f5");
    assert_leads_to(gyges, chain, "a1-a2;a2-a1", "1:a2 2:a1 3:c2,f5");
    /* The cell that it left counts as empty. */
    assert_leads_to(gyges, "2:b2 3:c3", "b2-c3-b1", "2:b1 3:c3");
}

static void a_row_that_is_stuck_gives_way_to_the_next(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    const char *shut = "3:a1,b1,c1,d1 2:e1,f1,a2,b2 1:c2,d2,e2,f2";
    assert_leads_to(gyges, shut, "f2-f3", "1:c2,d2,e2,f3 2:a2,b2,e1,f1 3:a1,b1,c1,d1");
    assert_problem(gyges, play(gyges, shut, "pass"), "pass", "");
}

static void each_bad_move_names_its_rule(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    static const char *const cases[][4] = {{"1:a1", "b1-b2", "no-piece", "b1"},
                                           {"1:a1,a3", "a3-a4", "nearest-row", "a3"},
                                           {"2:a1", "a1-a2", "distance", "a1 a2"},
                                           {"2:a1 1:a2", "a1-a3", "distance", "a1 a3"},
                                           {"1:a1", "a1-a2-a3", "bounce", "a2"},
                                           {"2:b2 1:d2", "b2-d2-c2", "retracing", "c2 d2"},
                                           {"1:a1,a2 3:b2", "a1-a2-b2-a2-a3", "bounce", "a2"},
                                           {"1:a1", "a1-GS", "own-goal", "gs"},
                                           {"1:a6", "a6-GN-c6", "bounce", "gn"},
                                           {"2:b2,c3", "b2-c3-b2", "no-change", "b2"},
                                           {"1:a1,a2", "a1-a2;a2-a1", "no-change", "a1"},
                                           {"1:a1 2:a2", "a1-a2", "replacement", "a2"},
                                           {"1:a1", "a1-a2;a2-a3", "replacement", "a2"},
                                           {"1:a1 2:a2,c4", "a1-a2;a2-c4", "replacement", "c4"},
                                           {"1:a1 2:a2,c6", "a1-a2;a2-GN", "replacement", "gn"},
                                           {"1:a1 2:a2,c4", "a1-a2;a2-c5", "behind-row", "c5"},
                                           {"1:a1", "a2", "notation", "a2"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(gyges, play(gyges, cases[i][0], cases[i][1]), cases[i][2], cases[i][3]);
}

static void only_a_last_step_enters_the_goal(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    const Finding *won = play(gyges, "2:a5", "a5-GN");
    assert_int_equal(won->outcome.winner, 0);
    assert_string_equal(won->outcome.ending, "goal");
    assert_problem(gyges, play(gyges, "2:a4", "a4-GN"), "distance", "a4 gn");
    assert_problem(gyges, play(gyges, "2:a6 1:b6", "a6-GN"), "distance", "a6 gn");
}

static void impossible_positions_are_caught(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) gyges = table_open("gyges");
    assert_problem(gyges, ask(gyges, "position: 1:c1,d1,c6 2:b1,e1,b6,e6 3:a1,f1,a6,f6"),
                   "piece-count", "c1 c6 d1");
    assert_problem(gyges, ask(gyges, "position: 1:c1,d1,GN,GS 2:b1,e1,b6,e6 3:a1,f1,a6,f6"),
                   "both-won", "gn gs");
    const char *no_bridge = "position: 1:c1,d1,c6,GN 2:b1,e1,b6,e6 3:a1,f1,a6,f6";
    assert_problem(gyges, ask(gyges, no_bridge, "turn: south"), "play-after-end", "gn");
    assert_problem(gyges, ask(gyges, no_bridge, "turn: north"), "last-move", NULL);
}

static void unfit_templates_are_refused(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {HEAD BOARD RULES "pieces: {1: {count: 2}}\n", "three kinds"},
        {HEAD BOARD PIECES "rules: {family: gyges}\n", "'behind'"},
        {HEAD BOARD PIECES RULES "start: 1:a1,a4 2:b2\n", "beside one goal"},
        {HEAD BOARD PIECES RULES "start: 1:top,bottom\n", "four of a kind"},
        {HEAD BOARD PIECES RULES "start: 1:top\n", "from one to six"},
        {HEAD PIECES RULES "board: {shape: square, size: 8, beyond: {GN: top, GS: bottom}}\n",
         "at most 64"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_try(cases[i][0]);
        assert_says(table->report, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_moves_and_starts_are_counted),
        cmocka_unit_test(any_order_of_each_first_row_is_a_start),
        cmocka_unit_test(pieces_bounce_and_replace),
        cmocka_unit_test(a_row_that_is_stuck_gives_way_to_the_next),
        cmocka_unit_test(each_bad_move_names_its_rule),
        cmocka_unit_test(only_a_last_step_enters_the_goal),
        cmocka_unit_test(impossible_positions_are_caught),
        cmocka_unit_test(unfit_templates_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
