#include "search/search.h"
#include "support/games.h"

/* White is on orange and yellow, Black on blue and purple. */
#define RINGS "moves: c4 d5 f6 e3 "
#define HEAD "format: 1\nname: A\nsides: [white, black]\nboard: {shape: square, size: 2}\n"
#define DISCS "pieces: {O: {count: start}, P: {count: start}, "
#define PIECES DISCS "w: {side: white, count: 1}, b: {side: black, count: 1}}\n"

static const char *stack_on(Table *table, const Finding *finding, const char *cell) {
    g_autoptr(GString) codes = g_string_new("");
    for (Stack rest = finding->position->cells[cell_of(table->game->board, cell)]; rest; rest >>= 8)
        g_string_append(codes, game_piece(table->game, (Piece)rest)->code);
    return table_format(table, "%s", codes->str);
}

static void the_rings_are_placed_off_the_enemys_colours(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tor = table_open("tor");
    assert_int_equal(search_count_sequences(tor->game, tor->game->start, 1), 64);
    assert_int_equal(search_count_sequences(tor->game, tor->game->start, 3), 64 * 48 * 47);
    /* White's second ring takes the same colour in 15 ways, or a new one in 32. */
    assert_int_equal(search_count_sequences(tor->game, tor->game->start, 4),
                     64 * 48 * (15 * 47 + 32 * 31));
}

/* These counts are those of a separate program, written from the rules alone. */
static void play_after_the_placing_agrees_with_another_count(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tor = table_open("tor");
    g_autoptr(Table) quick = table_open("tor", "variant: quick");
    assert_int_equal(search_count_sequences(tor->game, ask(tor, "moves: c3 f6 g6 d3")->position, 3),
                     372200);
    assert_int_equal(
        search_count_sequences(quick->game, ask(quick, "moves: c3 f2 c7 f6")->position, 5), 59636);
}

static void a_turn_steps_lifts_and_lays(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tor = table_open("tor");
    const Finding *finding = ask(tor, RINGS "c4-b4 d5-e5;a1 b4-a4;b8");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(stack_on(tor, finding, "c4"), "");
    assert_string_equal(stack_on(tor, finding, "a4"), "Ow");
    assert_string_equal(stack_on(tor, finding, "a1"), "PO");
    assert_string_equal(stack_on(tor, finding, "b8"), "YB");
    assert_true(g_str_has_suffix(list_form(tor, finding->position), " held=Y"));
}

static void a_pile_has_its_top_colour_and_leaves_a_disc_behind(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tor = table_open("tor");
    const Finding *finding = ask(tor, RINGS "c4-b4 d5-e5;a3 b4-a3;b8 e5-f5;h1 a3-a2;c8");
    assert_verdict(finding, VERDICT_PROVED);
    assert_string_equal(stack_on(tor, finding, "a3"), "P");
    assert_true(g_str_has_suffix(list_form(tor, finding->position), " held=O"));
}

static void each_bad_move_names_its_rule(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tor = table_open("tor");
    static const char *const cases[][3] = {{"moves: c4 e4", "colour", "c4 e4"},
                                           {"moves: c4 c4", "occupied", "c4"},
                                           {"moves: c4 d5 c4-b4", "placing", "b4 c4"},
                                           {RINGS "a1", "notation", "a1"},
                                           {RINGS "pass", "pass", ""},
                                           {RINGS "a1-a2", "no-piece", "a1"},
                                           {RINGS "d5-e5", "turn", "d5"},
                                           {RINGS "c4-a4", "one-step", "a4 c4"},
                                           {RINGS "c4-c5", "colour", "c5 e3"},
                                           {RINGS "c4-b4;a1", "held-disc", ""},
                                           {RINGS "c4-b4 d5-c4;a1", "no-disc", "c4"},
                                           {RINGS "c4-b4 d5-e5", "held-disc", ""},
                                           {RINGS "c4-b4 d5-e5;a2", "laying", "a2"},
                                           {RINGS "c4-b4 d5-e5;e5", "laying", "e5"},
                                           {RINGS "c4-b4 d5-e5;d5", "laying", "d5"},
                                           {RINGS "c4-b4 d5-e5;a1 b4-a4;a1", "laying", "a1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(tor, ask(tor, cases[i][0]), cases[i][1], cases[i][2]);
}

static void a_side_that_cannot_step_loses(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tor = table_open("tor");
    const char *rows = "position: Pw:a1,h8 O:a2 B:b1 Ob:e4 Bb:f5";
    const Finding *finding = ask(tor, rows, "turn: white", "claim: fragment, win black");
    assert_verdict(finding, VERDICT_PLAUSIBLE);
    assert_string_equal(finding->outcome.ending, "no-move");
    assert_verdict(ask(tor, rows, "turn: white", "claim: fragment, ongoing"), VERDICT_PLAUSIBLE);
    assert_problem(
        tor,
        ask(tor, table_format(tor, "%s Y:b2", rows), "turn: white", "claim: fragment, win black"),
        "claim", NULL);
}

/* The usual start, but for its first two rows. */
static const Finding *ask_rows(Table *table, const char *rows, const char *more) {
    return ask(table,
               table_format(table,
                            "position: O Y O Y O Y O Y\nP B P B P B P B\nO Y O Y O Y O Y\n"
                            "P B P B P B P B\nO Y O Y O Y O Y\nP B P B P B P B\n%s",
                            rows),
               more);
}

static void impossible_positions_are_caught(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tor = table_open("tor");
    static const char *const cases[][3] = {
        {"O Y O Y O Y O Y\nw B P B P B P B", "ring", "a1"},
        {"O Y O Y O Y O Y\nPP B . B P B P B", "pile", "a1"},
        {"O Y O Y O Y O Y\nB P P B P B P B", "bottom-disc", "a1 b1"},
        {"O Y O Y O Y O Y\nPw B Pb B P B P B", "colour", "a1 c1"},
        {"O Y O Y O Y O Y\nPw B Pw B P B P B", "piece-count", ""},
        {"O Y O Y O Y O Y\n. Bw P B P B P B", "piece-count", ""},
        {"Ow Y Ow Y O Yb O Yb\n. B . B P B P B", "piece-count", ""},
        {"Ow Y Ow Y O Yb O Yb\n. BP P B P B P B", "piece-count", ""},
        {"Ow Y Ow Y O Yb O Yb\n. B P B P B P B\nheld=O", "held-disc", ""},
        {"Ow Y Ow Y O Yb O Yb\n. B P B P B P B\nheld=none", "held-disc", ""},
        {"O Y Ow Y Ow Yb O Yb\n. B P B P B P B", "last-move", NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_problem(tor, ask_rows(tor, cases[i][0], "turn: black"), cases[i][1], cases[i][2]);
    assert_verdict(ask_rows(tor, "Ow Y Ow Y O Yb O Yb\n. B P B P B P B", "prove: yes"),
                   VERDICT_PROVED);
}

static void any_deal_opens_the_variants(G_GNUC_UNUSED void **state) {
    const char *swapped = "O Y O Y O Y O Y\nB P P B P B P B";
    g_autoptr(Table) quick = table_open("tor", "variant: quick");
    const Finding *start = ask_rows(quick, swapped, "claim: start");
    assert_verdict(start, VERDICT_PROVED);
    const char *deal = table_keep(quick, moves_write(quick->game, &start->played));
    const Finding *played =
        ask(quick, table_format(quick, "moves: %s c4 d5 f6 e3 c4-b4 d5-e5", deal));
    assert_verdict(played, VERDICT_PROVED);
    assert_null(strstr(list_form(quick, played->position), "held"));
    assert_problem(quick, ask(quick, "moves: O@a1;O@a2;O@a3;O@a4"), "set-up", "");
    assert_problem(quick, ask_rows(quick, "Ow Y Ow Y O Yb O Yb\n. B P B P B P B", "turn: white"),
                   "turn", "");
}

static void unfit_templates_are_refused(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {HEAD DISCS "w: {side: white, count: 1}}\n", "one kind of ring"},
        {HEAD DISCS "w: {side: white, count: 1}, b: {side: black, count: 2}}\n", "equally many"},
        {HEAD PIECES "start: O:top\n", "one disc on every cell"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(cases[i][0], "rules: {family: tor}\n", NULL);
        g_autoptr(Table) table = table_try(text);
        assert_says(table->report, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rings_are_placed_off_the_enemys_colours),
        cmocka_unit_test(play_after_the_placing_agrees_with_another_count),
        cmocka_unit_test(a_turn_steps_lifts_and_lays),
        cmocka_unit_test(a_pile_has_its_top_colour_and_leaves_a_disc_behind),
        cmocka_unit_test(each_bad_move_names_its_rule),
        cmocka_unit_test(a_side_that_cannot_step_loses),
        cmocka_unit_test(impossible_positions_are_caught),
        cmocka_unit_test(any_deal_opens_the_variants),
        cmocka_unit_test(unfit_templates_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
