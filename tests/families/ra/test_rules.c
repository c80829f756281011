#include "search/search.h"
#include "support/games.h"

/* João Pedro Neto's example. */
#define EXAMPLE "position: bbb:l3 b:l5,g6,f10 ww:g8 w:f9 www:d4"
#define SIDES                                                                                      \
    "format: 1\nname: Test\nsides: [black, white]\n"                                               \
    "pieces: {b: {side: black, count: 9}, w: {side: white, count: 9}}\n"
#define BOARD SIDES "board: {shape: hexagon, size: 7}\n"
#define START BOARD "start: bbb:e3,g6,i3 www:e9,g8,i9\n"

static void assert_leads_to(Table *table, const char *position, const char *move,
                            const char *after) {
    const Finding *finding = ask(table, position, move, "turn: black");
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_string_equal(list_form(table, finding->position), after);
}

static void assert_won(const Finding *finding, int winner, int points, const char *ending) {
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_int_equal(finding->outcome.winner, winner);
    assert_int_equal(finding->outcome.points, points);
    assert_string_equal(finding->outcome.ending, ending);
}

static void the_start_and_move_counts_match(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra = table_open("ra");
    assert_string_equal(list_form(ra, ra->game->start), "bbb:e3,g6,i3 www:e9,g8,i9");
    assert_cells(ra->game->board, g_hash_table_lookup(ra->game->regions, "ankh"), "g4");
    assert_cells(ra->game->board, g_hash_table_lookup(ra->game->regions, "sun"), "g10");
    assert_int_equal(search_count_sequences(ra->game, ra->game->start, 1), 52);
    assert_int_equal(search_count_sequences(ra->game, ra->game->start, 2), 2724);
    assert_int_equal(search_count_sequences(ra->game, ra->game->start, 3), 137798);
}

static void the_published_example_plays_as_told(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra = table_open("ra");
    assert_won(ask(ra, EXAMPLE, "moves: f10-g10"), 0, 1, "entry");
    assert_won(ask(ra, EXAMPLE, "moves: d4-g4"), 1, 1, "entry");
    assert_verdict(ask(ra, EXAMPLE, "moves: 2g8xg6"), VERDICT_PLAUSIBLE);
    assert_verdict(ask(ra, EXAMPLE, "moves: 2l3-l5"), VERDICT_PLAUSIBLE);
    assert_verdict(ask(ra, EXAMPLE, "moves: 1l3-l5"), VERDICT_PLAUSIBLE);
}

static void a_template_may_forbid_the_short_merge(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra =
        table_open(START "rules: {family: ra, home: {black: g4, white: g10}, short-merge: no}\n");
    assert_problem(ra, ask(ra, EXAMPLE, "moves: 1l3-l5"), "short-merge", "l3 l5");
    assert_verdict(ask(ra, EXAMPLE, "moves: 2l3-l5"), VERDICT_PLAUSIBLE);
    /* The edge would have stopped it there anyway. */
    assert_leads_to(ra, "position: b:g1,g2 w:a1", "moves: g2-g1", "w:a1 bb:g1");
}

static void groups_split_stop_join_and_capture(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra = table_open("ra");
    assert_leads_to(ra, "position: bbb:d3 w:a1", "moves: 2d3-d5", "b:d3 w:a1 bb:d5");
    assert_leads_to(ra, "position: b:d2 w:a1", "moves: d2-d1", "b:d1 w:a1");
    assert_leads_to(ra, "position: b:d3 bb:d4 w:a1", "moves: d3-d4", "w:a1 bbb:d4");
    assert_leads_to(ra, "position: bb:d3 ww:d4 w:a1", "moves: d3-d4xd4", "w:a1 bb:d4");
    assert_leads_to(ra, "position: b:g3 w:a1", "moves: g3-g6", "b:g6 w:a1");
}

static void the_count_may_be_left_out_where_only_one_fits(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra = table_open("ra");
    const Finding *finding = ask(ra, "moves: e3-e6 g8-i8");
    assert_string_equal(table_keep(ra, moves_write(ra->game, &finding->played)), "1e3-e6 2g8-i8");
    assert_problem(ra, ask(ra, "position: bb:d2 w:a1", "moves: d2-d1"), "ambiguous", "d1 d2");
}

static void a_round_scores_by_the_group_or_for_taking_all(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra = table_open("ra");
    const char *beside = "position: bbb:g9 w:a1";
    assert_won(ask(ra, beside, "moves: 1g9-g10"), 0, 1, "entry");
    assert_won(ask(ra, beside, "moves: 2g9-g10"), 0, 3, "entry");
    assert_won(ask(ra, beside, "moves: 3g9-g10"), 0, 6, "entry");
    assert_won(ask(ra, "position: b:d3 w:d5", "moves: d5-d3"), 1, 3, "all-taken");
    assert_won(ask(ra, "position: bbb:g9 w:g10", "moves: 1g9-g10"), 0, 3, "all-taken");
    assert_won(ask(ra, "position: bbb:g9 w:g10", "moves: 3g9-g10"), 0, 6, "entry");
    assert_int_equal(ask(ra, "position: b:d3", "claim: fragment", "moves: d3-d6")->over, ANSWER_NO);
}

static void a_side_with_no_move_passes(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra = table_open("ra");
    const char *cornered = "position: b:a1 ww:a2,b1,b2";
    const Finding *finding = ask(ra, cornered, "turn: black", "moves: 2b2-b4");
    assert_string_equal(table_keep(ra, moves_write(ra->game, &finding->played)), "pass 2b2-b4");
    /* Black cannot have stepped in, so the last move was that pass. */
    assert_verdict(ask(ra, cornered, "turn: white"), VERDICT_PLAUSIBLE);
}

static void a_bad_move_names_its_rule(G_GNUC_UNUSED void **state) {
    static const char *const cases[][3] = {
        {"moves: d5-d6", "no-piece", "d5 d6"},
        {"moves: 2g8-g6", "turn", "g6 g8"},
        {"moves: 2g6-g4", "group-size", "g4 g6"},
        {"moves: 0l3-l4", "group-size", "l3 l4"},
        {"moves: g6-i5", "straight-line", "g6 i5"},
        {"moves: g6-g5-g4", "straight-line", "g4 g5 g6"},
        {"moves: g6-g5", "distance", "g5 g6"},
        {"moves: 3l3-l5", "distance", "l3 l5"},
        {"moves: g6-g9", "no-jumping", "g6 g8 g9"},
        {"moves: f10-i8", "stop-at-home", "f10 g10 i8"},
        {"moves: g6-g8", "taller-enemy", "g6 g8"},
        {"moves: g6xg8", "taller-enemy", "g6 g8"},
        {"moves: l5-l3", "stacking", "l3 l5"},
        {"moves: g6xg3", "captures", "g3 g6"},
        {"moves: pass", "pass", ""},
        {"moves: f10-g10 d4-g4", "play-after-end", "d4 g4"},
    };
    g_autoptr(Table) ra = table_open("ra");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(ra, ask(ra, EXAMPLE, "turn: black", cases[i][0]), cases[i][1], cases[i][2]);
}

static void a_bad_position_names_its_rule(G_GNUC_UNUSED void **state) {
    static const char *const cases[][4] = {
        {"position: bbbb:d4 w:a1", "turn: black", "stacking", "d4"},
        {"position: bwb:d4 w:a1", "turn: black", "mixed-stack", "d4"},
        {"position: bbb:d4,d5,d6 b:d7 w:a1", "turn: black", "piece-count", NULL},
        {"position: b:d4 w:a1 hand=1,0", "turn: black", "piece-count", ""},
        {"position: b:g10 w:g4", "turn: black", "both-won", "g4 g10"},
        {"position: b:g10 w:a1", "turn: black", "play-after-end", "g10"},
        {"position: b:d4", "turn: black", "play-after-end", ""},
        /* Three go one cell, and White stands on every cell beside the sun. */
        {"position: bbb:g10 w:g9,g11,f9,f10,h9,h10", "turn: white", "last-move", "g10"},
    };
    g_autoptr(Table) ra = table_open("ra");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(ra, ask(ra, cases[i][0], cases[i][1]), cases[i][2], cases[i][3]);
}

static void either_side_has_a_win_at_any_size(G_GNUC_UNUSED void **state) {
    static const char *const sizes[] = {"size: 5", "size: 6", "size: 8", "size: 13", "size: 60"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Table) ra =
            table_open("ra", sizes[i / 2], i % 2 ? "first: white" : "first: black");
        for (Piece piece = 1; piece <= 2; piece++) {
            g_autoptr(GArray) cells = position_find(ra->game->start, piece);
            assert_int_equal(cells->len, 9);
        }
        assert_verdict(ask(ra, "claim: win black", "find: yes"), VERDICT_PROVED);
        assert_verdict(ask(ra, "claim: win white", "find: yes"), VERDICT_PROVED);
    }
    g_autoptr(Table) small = table_try("ra", "size: 4");
    assert_says(small->report, "Sizes from 5");
}

static void a_template_that_cannot_be_played_says_why(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {START "rules: {family: ra}\n", "'home' of one cell"},
        {START "rules: {family: ra, home: g7}\n", "'home' of one cell"},
        {START "rules: {family: ra, home: {black: g8, white: g10}}\n", "enemy's home"},
        {BOARD "start: b:a1\nrules: {family: ra, home: {black: g4, white: g10}}\n", "with pieces"},
        {SIDES "board: {shape: rings, size: 3}\nrules: {family: ra}\n", "straight lines"},
        {"format: 1\nname: Test\nboard: {shape: square, size: 4}\nrules: {family: ra}\n",
         "two sides"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_template_refused(cases[i][0], cases[i][1]);
}

static void messages_name_each_stack_once_and_each_move_that_fits(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("ra");
    assert_problem(table, ask(table, "position: bbb:a1,a2,a3,a4 w:g5"), "piece-count",
                   "a1 a2 a3 a4");
    /* Two go their whole way, and one is stopped short by its capture. */
    const Finding *finding = ask(table, "position: b:g6,a1 ww:g8", "moves: g8xg6");
    assert_problem(table, finding, "ambiguous", NULL);
    const char *message = ((const Problem *)finding->problems->pdata[0])->message;
    assert_non_null(strstr(message, "1g8-g6"));
    assert_non_null(strstr(message, "2g8-g6"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_and_move_counts_match),
        cmocka_unit_test(the_published_example_plays_as_told),
        cmocka_unit_test(a_template_may_forbid_the_short_merge),
        cmocka_unit_test(groups_split_stop_join_and_capture),
        cmocka_unit_test(the_count_may_be_left_out_where_only_one_fits),
        cmocka_unit_test(a_round_scores_by_the_group_or_for_taking_all),
        cmocka_unit_test(a_side_with_no_move_passes),
        cmocka_unit_test(a_bad_move_names_its_rule),
        cmocka_unit_test(a_bad_position_names_its_rule),
        cmocka_unit_test(either_side_has_a_win_at_any_size),
        cmocka_unit_test(a_template_that_cannot_be_played_says_why),
        cmocka_unit_test(messages_name_each_stack_once_and_each_move_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
