#include "support/soundness.h"

#define DESIGN(board, count, rules)                                                                \
    "format: 1\nname: Design\nboard: {" board "}\nsides: [white, black]\n"                         \
    "pieces: {W: {side: white, count: " count "}, B: {side: black, count: " count "}}\n"           \
    "rules: {family: morris, " rules "}\n"

#define SIX_MEN                                                                                    \
    DESIGN("shape: points, size: 5, cut: b1 d1 a2 e2 c3 a4 e4 b5 d5, links: a1-e1-e5-a5-a1", "6",  \
           "flies-at: 0")
#define TWELVE_MEN                                                                                 \
    DESIGN("shape: points, size: 7, "                                                              \
           "cut: b1 c1 e1 f1 a2 c2 e2 g2 a3 b3 f3 g3 d4 a5 b5 f5 g5 a6 c6 e6 g6 b7 c7 e7 f7, "     \
           "links: a1-g1-g7-a7-a1 b2-f2-f6-b6-b2 a1-c3 g1-e3 g7-e5 a7-c5",                         \
           "12", "")

static const Finding *try(Table *table, const char *position, const char *moves) {
    return ask(table, table_format(table, "position: %s", position), "turn: white",
               table_format(table, "moves: %s", moves));
}

static int count_moves(Table *table, const char *position) {
    return (int)search_count_sequences(table->game, position_of(table, position, 0), 1);
}

/* With m mills on n points, the fifth turn adds 6m(n - 3)(n - 4) choices of a second victim. */
static void move_sequences_are_counted_as_published(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) nine = table_open("nine-mens-morris");
    g_autoptr(Table) six = table_open(SIX_MEN);
    g_autoptr(Table) twelve = table_open(TWELVE_MEN);
    assert_sequences(nine->game, nine->game->start, SEQUENCES(24, 552, 12144, 255024, 5140800));
    assert_sequences(six->game, six->game->start,
                     SEQUENCES(16, 240, 3360, 43680, 43680 * 12 + 6 * 8 * 13 * 12));
    assert_int_equal(search_count_sequences(twelve->game, twelve->game->start, 5),
                     255024 * 20 + 6 * 20 * 21 * 20);
}

static void the_hands_are_counted_and_written(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("nine-mens-morris");
    assert_string_equal(list_form(table, table->game->start), "hand=9,9");
    assert_string_equal(list_form(table, ask(table, "moves: a1 b2 d1 d2 g1xb2")->position),
                        "W:a1,d1,g1 B:d2 hand=6,7");
    assert_problem(table, ask(table, "position: W:a1 B:b2 hand=7,7", "proof: a1 b2"), "proof",
                   NULL);
    assert_verdict(ask(table, "position: W:a1 B:b2", "proof: a1 b2"), VERDICT_PROVED);
}

static void hands_that_are_left_out_are_whatever_suits(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("nine-mens-morris");
    const char *board = "W:a1,d2,f4,c5 B:a7,b4,e3,g7";
    assert_string_equal(list_form(table, try(table, board, "g1")->position),
                        "W:a1,c5,d2,f4,g1 B:a7,b4,e3,g7 hand=4,5");
    assert_string_equal(list_form(table, try(table, board, "a1-d1")->position),
                        "W:c5,d1,d2,f4 B:a7,b4,e3,g7 hand=0,0");
    assert_string_equal(
        list_form(table, ask(table, table_format(table, "position: %s", board))->position),
        "W:a1,c5,d2,f4 B:a7,b4,e3,g7");
    assert_problem(table, ask(table, "position: W:a1 B:b2 hand=8,8", "turn: black"), "turn", NULL);
    const Finding *proved = ask(table, table_format(table, "position: %s", board), "moves: a1-d1",
                                "prove: yes", "time: 20");
    assert_verdict(proved, VERDICT_PROVED);
}

static void a_mill_takes_one_man_who_is_not_in_a_mill(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("nine-mens-morris");
    const char *loose = "W:a1,d1,g4,b2 B:a7,d7,g7,c3,e3 hand=0,0";
    assert_verdict(try(table, loose, "g4-g1xc3"), VERDICT_PLAUSIBLE);
    assert_problem(table, try(table, loose, "g4-g1"), "ambiguous", "g1 g4");
    assert_problem(table, try(table, loose, "g4-g1xd7"), "protected", "d7");
    assert_problem(table, try(table, loose, "g4-g1xb2"), "no-victim", "b2");
    assert_problem(table, try(table, loose, "g4-g1xc3xe3"), "one-victim", "c3 e3");
    assert_problem(table, try(table, loose, "g4-f4xc3"), "captures", "c3");
    assert_verdict(try(table, "W:a1,d1,g4,b2 B:a7,d7,g7 hand=0,0", "g4-g1xd7"), VERDICT_PLAUSIBLE);
    /* Sixteen empty points, of which a1 closes two mills and has four victims. */
    assert_int_equal(count_moves(table, "W:d1,g1,a4,a7 B:b2,d6,e4,c3 hand=5,5"), 15 + 4);
}

static void only_three_men_fly(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("nine-mens-morris");
    assert_int_equal(count_moves(table, "W:a1,d2,f6 B:a7,b4,e3,g4 hand=0,0"), 3 * 17);
    assert_int_equal(count_moves(table, "W:a1,d2,f6,c5 B:a7,b4,e3 hand=0,0"), 2 + 4 + 2 + 2);
    assert_int_equal(count_moves(table, "W:a1,d2,f6 B:a7,b4,e3 hand=6,6"), 18);
    g_autoptr(Table) six = table_open(SIX_MEN);
    assert_int_equal(count_moves(six, "W:a1,e5,b4 B:c2,d2,d3 hand=0,0"), 6);
}

static void a_bad_move_is_told_its_rule(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("nine-mens-morris");
    const char *moving = "W:a1,d2,f4,c4 B:a7,b4,e3,g7 hand=0,0";
    assert_problem(table, ask(table, "moves: a1 a1"), "occupied", "a1");
    assert_problem(table, ask(table, "moves: a1 b2 a1-a4"), "placing", "a1 a4");
    assert_problem(table, ask(table, "moves: pass"), "pass", "");
    assert_problem(table, try(table, moving, "g1"), "empty-hand", "g1");
    assert_problem(table, try(table, moving, "g1-g4"), "no-piece", "g1 g4");
    assert_problem(table, try(table, moving, "a7-a4"), "turn", "a4 a7");
    assert_problem(table, try(table, moving, "c4-e4"), "no-line", "c4 e4");
    assert_problem(table, try(table, moving, "a1-d1-g1"), "one-piece", "a1 d1 g1");
}

static void assert_ending(const Finding *finding, int winner, const char *ending) {
    assert_int_not_equal(finding->verdict, VERDICT_ILLEGAL);
    assert_int_equal(finding->over, ANSWER_YES);
    assert_int_equal(finding->outcome.winner, winner);
    assert_string_equal(finding->outcome.ending, ending);
}

static void the_game_ends_as_its_rules_say(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("nine-mens-morris");
    assert_ending(try(table, "W:a1,d1,g4,b2 B:a7,c3,e3 hand=0,0", "g4-g1xa7"), 0, "too-few");
    assert_ending(try(table, "W:a4,d1,d7,f4 B:a1,a7,g1,g7 hand=0,0", "f4-g4"), 0, "no-move");
    assert_int_equal(try(table, "W:a4,d1,d7,f4 B:a1,a7,g1 hand=0,0", "f4-g4")->over, ANSWER_NO);
    assert_verdict(ask(table, "position: W:a1 B:b2", "claim: fragment, ongoing"),
                   VERDICT_PLAUSIBLE);
    g_autoptr(Table) small = table_open(DESIGN("shape: points, size: 3x2", "3", ""));
    assert_ending(ask(small, "moves: a1 b1 c1 a2 b2 c2"), NO_SIDE, "full-board");
}

static void assert_fault(Table *table, const char *position, const char *rule, const char *cells) {
    assert_problem(table, ask(table, table_format(table, "position: %s", position), "turn: white"),
                   rule, cells);
}

static void an_impossible_position_is_told_its_rule(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("nine-mens-morris");
    assert_fault(table, "W:a1,b2 B:g7 hand=8,8", "piece-count", "a1 b2");
    assert_fault(table, "W:a1 B:g7,b2,c3 hand=0,0", "piece-count", "a1");
    assert_fault(table, "W:a1,d1 B:g7,b2 hand=0,0", "piece-count", NULL);
    assert_fault(table, "W:a1,d1 B:g7 hand=6,8", "hands", NULL);
    assert_fault(table, "W:a1 hand=8,9", "turn", NULL);
    assert_fault(table, "W:a1,d1,g1 B:a7,b2,c3 hand=6,6", "mill-count", "a1 d1 g1");
    assert_fault(table, "W:a1,d1,g4 B:a7,b2 hand=6,6", "mill-count", "a1 d1 g4");
    assert_fault(table, "W:a1,d1,g1 B:a7,b2 hand=0,0", "play-after-end", NULL);
    assert_fault(table, "W:a1,d1 B:a7,b2,c3 hand=0,0", "last-move", NULL);
}

static void games_that_cannot_be_played_are_refused(G_GNUC_UNUSED void **state) {
    assert_template_refused(DESIGN("shape: points, size: 9", "9", ""), "limit of 64");
    assert_template_refused(DESIGN("shape: points, size: 3", "5", ""), "do not fit");
    assert_template_refused(DESIGN("shape: points, size: 3", "2", ""), "'loses-at'");
    assert_template_refused(DESIGN("shape: points, size: 2", "2", "loses-at: 1"), "three points");
    assert_template_refused(DESIGN("shape: points, size: 3", "3", "") "start: W:a1\n",
                            "starts empty");
    assert_template_refused(DESIGN("shape: points, size: 3", "3", "") "start: hand=2,2\n",
                            "starts in hand");
}

static void games_on_any_board_are_never_called_illegal(G_GNUC_UNUSED void **state) {
    const char *const *const tables[] = {
        WORDS("nine-mens-morris"),
        WORDS("nine-mens-morris", "first: black"),
        WORDS(SIX_MEN),
        WORDS(TWELVE_MEN),
        WORDS(DESIGN("shape: rings, size: 3x6", "7", "flies-at: 4, loses-at: 0")),
        WORDS(DESIGN("shape: square, size: 8, diagonals: all", "14", "loses-at: 8")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(Table) table = table_open_words(tables[i]);
        assert_true(assert_sound_games(table, PLAY_FOR_CAPTURES, 4, 300) > 0);
        assert_random_position_provable(table, 20, i);
        assert_random_position_provable(table, 50, i);
    }
}

/* Every board of four men a side on nine points, with each pair of hands and each turn. */
static void verdicts_on_a_small_board_are_true(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(DESIGN("shape: points, size: 3", "4", ""));
    g_auto(Census) census = census_new(table);
    census_judge_all(&census, NULL);
    assert_census_catches(&census, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_sequences_are_counted_as_published),
        cmocka_unit_test(the_hands_are_counted_and_written),
        cmocka_unit_test(hands_that_are_left_out_are_whatever_suits),
        cmocka_unit_test(a_mill_takes_one_man_who_is_not_in_a_mill),
        cmocka_unit_test(only_three_men_fly),
        cmocka_unit_test(a_bad_move_is_told_its_rule),
        cmocka_unit_test(the_game_ends_as_its_rules_say),
        cmocka_unit_test(an_impossible_position_is_told_its_rule),
        cmocka_unit_test(games_that_cannot_be_played_are_refused),
        cmocka_unit_test(games_on_any_board_are_never_called_illegal),
        cmocka_unit_test(verdicts_on_a_small_board_are_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
