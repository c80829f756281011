/* The rules of Halma and Chinese Checkers, one at a time. */
#include "search/search.h"
#include "support/games.h"

#define FAR_CAMP_BUT_B12 "block(a15,e16),block(a14,d14),block(a13,c13),a12"

static void assert_counts(Table *table, const guint64 *counts, int depth) {
    for (int i = 0; i < depth; i++)
        assert_int_equal(search_count_sequences(table->game, table->game->start, i + 1), counts[i]);
    table_free(table);
}

static void moves_are_counted_by_their_ends(G_GNUC_UNUSED void **state) {
    assert_counts(table_open("halma"), (guint64[]){40, 1600, 85440}, 3);
    assert_counts(table_open("halma", "players: 4"), (guint64[]){32, 1024, 32768}, 3);
    assert_counts(table_open("chinese-checkers"), (guint64[]){14, 196, 4760, 115600}, 4);
}

/* OpenSpiel's list. */
static void the_star_has_its_fourteen_first_moves(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) star = table_open("chinese-checkers");
    g_auto(GStrv) moves = g_strsplit("C1-E5 C1-E7 C2-E6 C2-E8 C3-E7 C3-E9 D1-E5 D1-E6 D2-E6 D2-E7 "
                                     "D3-E7 D3-E8 D4-E8 D4-E9",
                                     " ", -1);
    for (char **move = moves; *move; move++)
        assert_verdict(ask(star, table_format(star, "moves: %s", *move)), VERDICT_PROVED);
}

static void each_side_starts_in_its_camp(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *game, *option;
        Piece piece;
        const char *cells;
    } cases[] = {
        {"halma", "players: 2", 1, "l1 l2 m1 m2 m3 n1 n2 n3 n4 o1 o2 o3 o4 o5 p1 p2 p3 p4 p5"},
        {"halma", "size: 8", 2, "a4 a5 a6 a7 a8 b4 b5 b6 b7 b8 c5 c6 c7 c8 d6 d7 d8 e7 e8"},
        {"halma", "players: 4", 1, "a1 a2 a3 a4 b1 b2 b3 b4 c1 c2 c3 d1 d2"},
        {"halma", "players: 4", 3, "m15 m16 n14 n15 n16 o13 o14 o15 o16 p13 p14 p15 p16"},
        {"chinese-checkers", "players: 3", 2, "j10 k10 k11 l10 l11 l12 m10 m11 m12 m13"},
        {"chinese-checkers", "players: 3", 3, "j1 k1 k2 l1 l2 l3 m1 m2 m3 m4"},
        {"chinese-checkers", "players: 4", 3, "e10 e11 e12 e13 f10 f11 f12 g10 g11 h10"},
        {"chinese-checkers", "players: 6", 6, "e1 e2 e3 e4 f1 f2 f3 g1 g2 h1"},
        {"chinese-checkers", "variant: fifteen", 2, "m5 m6 m7 m8 m9 n1 n2 n3 n4 o1 o2 o3 p1 p2 q1"},
        {"chinese-checkers", "size: 3", 1, "a1 b1 b2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i].game, cases[i].option);
        g_autoptr(GArray) cells = position_find(table->game->start, cases[i].piece);
        assert_cells(table->game->board, cells, cases[i].cells);
    }
}

static const Finding *try_move(Table *table, const char *position, const char *move) {
    return ask(table, "claim: fragment", "turn: white",
               table_format(table, "position: %s", position),
               table_format(table, "moves: %s", move));
}

static void a_move_keeps_its_written_route_or_takes_a_shortest(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {"h8-l8", "h8-j8-l8"}, {"h8-j8-l8", "h8-j8-l8"}, {"h8-h10-j10-l8", "h8-h10-j10-l8"}};
    g_autoptr(Table) halma = table_open("halma");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Finding *finding = try_move(halma, "W:h8 B:i8,k8,h9,i10,k9", cases[i][0]);
        assert_verdict(finding, VERDICT_PLAUSIBLE);
        assert_string_equal(table_keep(halma, moves_write(halma->game, &finding->played)),
                            cases[i][1]);
        assert_string_equal(list_form(halma, finding->position), "W:l8 B:h9,i8,i10,k8,k9");
    }
}

static void each_bad_move_is_named(G_GNUC_UNUSED void **state) {
    static const char *const cases[][4] = {
        {"W:h8 B:i8", "h8-i8", "occupied", "h8 i8"},
        {"W:h8 B:i8,j8", "h8-j8", "occupied", "h8 j8"},
        {"W:h8", "h8-j8", "nothing-to-hop", "h8 i8 j8"},
        {"W:h8 B:i8,k8", "h8-j10-l8", "nothing-to-hop", "h8 i9 j10"},
        {"W:h8 B:i8", "h8-l8", "no-route", "h8 l8"},
        {"W:h8 B:i8", "h8-j8-k10", "no-route", "j8 k10"},
        {"W:h8 B:i8", "h8-j8-j9", "step-and-hop", "j8 j9"},
        {"W:h8 B:j8", "h8-i8-k8", "step-and-hop", "h8 i8"},
        {"W:h8 B:i8", "h8-j8-h8", "revisit", "h8 j8"},
        {"W:h8 B:i8,k8", "h8-j8-l8-j8", "revisit", "j8 l8"},
        {"W:c14", "c14-d13", "leave-goal", "c14 d13"},
        {"W:h8 B:i8", "i8-j8", "turn", "i8 j8"},
        {"W:h8", "g8-g9", "no-piece", "g8 g9"},
        {"W:h8", "pass", "pass", ""},
        {"W:h8", "h9", "one-piece", "h9"},
        {"W:h8 B:i8", "h8-j8xi8", "captures", "i8"},
        {"W:h8 B:i8", "h8xj8", "captures", "h8"},
    };
    g_autoptr(Table) halma = table_open("halma");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(halma, try_move(halma, cases[i][0], cases[i][1]), cases[i][2], cases[i][3]);
}

static void a_chain_may_leave_the_goal_and_return(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) halma = table_open("halma");
    assert_verdict(try_move(halma, "W:c13 B:d13,e14", "c13-e13-e15"), VERDICT_PLAUSIBLE);
    assert_problem(halma, try_move(halma, "W:c13 B:d13,e14", "c13-e13"), "leave-goal", "c13 e13");
}

static void a_side_that_is_shut_in_passes(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) halma = table_open("halma");
    const char *shut_in = "W:a1 B:a2,a3,b1,c1,b2,c3";
    assert_verdict(try_move(halma, shut_in, "pass c3-d4"), VERDICT_PLAUSIBLE);
    assert_verdict(try_move(halma, shut_in, "c3-d4 a1-c3"), VERDICT_PLAUSIBLE);
    assert_verdict(try_move(halma, "W:a1 B:a2,a3,b1,c1,b2,c3,d4,f6", "c3-g7"), VERDICT_PLAUSIBLE);
}

static void a_stranger_blocks_a_goal_unless_the_remedy_applies(G_GNUC_UNUSED void **state) {
    const char *position = "position: W:" FAR_CAMP_BUT_B12 ",h8 B:b11,near-camp!p1";
    g_autoptr(Table) usual = table_open("halma");
    g_autoptr(Table) remedied = table_open("halma", "variant: no-blocking");
    assert_int_equal(ask(usual, position, "moves: b11-b12")->over, ANSWER_NO);
    const Finding *finding = ask(remedied, position, "moves: b11-b12");
    assert_int_equal(finding->outcome.winner, 0);
    assert_string_equal(finding->outcome.ending, "full-goal");
    assert_int_equal(ask(remedied, "claim: start")->over, ANSWER_NO);
}

static void impossible_positions_are_named(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) halma = table_open("halma");
    const char *won = "position: W:far-camp B:h8,near-camp!p1";
    assert_string_equal(ask(halma, won, "turn: black")->outcome.ending, "goal");
    assert_problem(halma, ask(halma, won, "turn: white"), "play-after-end", NULL);
    assert_problem(halma, ask(halma, won, "turn: black", "moves: h8-h7"), "play-after-end", NULL);
    assert_problem(halma, ask(halma, "position: W:far-camp B:near-camp"), "both-won", NULL);
    assert_problem(halma, ask(halma, "position: W:near-camp!p1 B:far-camp"), "piece-count", NULL);
    assert_problem(halma, ask(halma, "position: W:near-camp,h8 B:far-camp"), "piece-count", NULL);
}

#define DESIGN(board, rules, start)                                                                \
    "format: 1\nname: Test\nboard: {" board "}\nsides: [white, black]\n"                           \
    "pieces: {W: {side: white, count: start}, B: {side: black, count: start}}\n"                   \
    "rules: {family: racing, " rules "}\nstart: " start "\n"
#define ENDS "goal: {white: top, black: bottom}"

static void a_designer_may_free_the_goal_and_split_the_board(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(
        DESIGN("shape: square, size: 6, diagonals: only",
               "stay-in-goal: no, goal: {white: top&dark, black: bottom&dark}", "W:a1,c1 B:b6,d6"));
    assert_verdict(try_move(table, "W:b6", "b6-a5"), VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: W:a1,b1 B:b6,d6"), "out-of-reach", "b1");
    assert_int_equal(ask(table, "position: W:b6,f6 B:a1,d4")->outcome.winner, 0);
}

static void games_that_cannot_be_played_are_refused(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {DESIGN("shape: square, size: 4", "goal: {white: top}", "W:a1 B:a4"), "needs a goal"},
        {DESIGN("shape: square, size: 4", "goal: centre", "W:a1 B:a4"), "is in two"},
        {DESIGN("shape: square, size: 4", ENDS, "W:a4 B:b4"), "filled before a move"},
        {DESIGN("shape: square, size: 4", ENDS, "W:a1"), "each side needs a piece"},
        {DESIGN("shape: square, size: 65", ENDS, "W:a1 B:b2"), "4,096 cells"},
        {DESIGN("shape: square, size: 20", ENDS, "W:rim B:b2"), "64 pieces"},
        {DESIGN("shape: square, size: 3, cut: a2 b2 c2", ENDS, "W:a1 B:a3"), "no line leads"},
        {"format: 1\nname: Test\nboard: {shape: square, size: 4}\nrules: {family: racing}\n",
         "two sides or more"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_template_refused(cases[i][0], cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_counted_by_their_ends),
        cmocka_unit_test(the_star_has_its_fourteen_first_moves),
        cmocka_unit_test(each_side_starts_in_its_camp),
        cmocka_unit_test(a_move_keeps_its_written_route_or_takes_a_shortest),
        cmocka_unit_test(each_bad_move_is_named),
        cmocka_unit_test(a_chain_may_leave_the_goal_and_return),
        cmocka_unit_test(a_side_that_is_shut_in_passes),
        cmocka_unit_test(a_stranger_blocks_a_goal_unless_the_remedy_applies),
        cmocka_unit_test(impossible_positions_are_named),
        cmocka_unit_test(a_designer_may_free_the_goal_and_split_the_board),
        cmocka_unit_test(games_that_cannot_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
