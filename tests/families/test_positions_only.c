/* Games whose positions alone are checked: Tchag, Palanquée, and a template's `forbidden`. */
#include "support/boards.h"

#define TILES "b:dark g:light "

static void tchags_start_is_as_its_leaflet_gives(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("tchag");
    assert_false(family_has_moves(table->game));
    assert_verdict(
        ask(table,
            "position: gR:b5,e2 bR:b4,e3 gY:d5,c2 bY:e5,b2 b:dark!b4!e3!e5!b2 g:light!b5!e2!d5!c2"),
        VERDICT_PROVED);
    assert_verdict(ask(table, "position: R:b5,e2,b4,e3 Y:d5,c2,e5,b2 " TILES), VERDICT_PROVED);
}

static void tchags_pawns_need_tiles_and_captures_cost_them(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("tchag");
    assert_problem(table, ask(table, "position: b:a1 R:a1 Y:b1"), "no-tile", "b1");
    assert_problem(table, ask(table, "position: b:a1,b1 R:a1,b1 Y:b1"), "stacking", "b1");
    assert_problem(table, ask(table, "position: bg:a1 bR:b1"), "stacking", "a1");
    assert_problem(table, ask(table, "position: b:a1,b1"), "piece-count", NULL);
    assert_problem(table, ask(table, "position: b:dark g:light!a2 R:b5,e2,b4,e3 Y:d5,c2"),
                   "move-count", NULL);
    assert_verdict(ask(table, "position: b:dark g:light!a2 R:b5,e2,b4,e3 Y:d5,c2,e5"),
                   VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: " TILES "R:b5,e2,b4,e4 Y:d5,c2,e5,b2"),
                   "move-count", "e3 e4");
    assert_problem(table,
                   ask(table, "position: " TILES "R:b5,e2,b4,e3 Y:d5,c2,e5,b2", "turn: yellow"),
                   "move-count", NULL);
}

static void on_a_larger_mat_tchags_start_may_lie_anywhere(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("tchag", "size: 8");
    assert_verdict(
        ask(table,
            "position: b:dark&block(a1,f6) g:light&block(a1,f6) R:b5,e2,b4,e3 Y:d5,c2,e5,b2"),
        VERDICT_PLAUSIBLE);
}

static void tchag_is_won_by_the_last_capture_or_perhaps_by_a_block(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("tchag");
    const Finding *won = ask(table, "position: bR:a1 g:b1", "claim: win red");
    assert_verdict(won, VERDICT_PLAUSIBLE);
    assert_int_equal(won->outcome.winner, 0);
    assert_int_equal(won->position->turn, 1);
    assert_problem(table, ask(table, "position: bR:a1 g:b1", "claim: ongoing"), "claim", NULL);
    assert_problem(table, ask(table, "position: bR:a1,c1 bY:b1", "claim: win red"), "claim", NULL);
    /* On grey, in a single row, Yellow has no diagonal. */
    const char *blocked = "position: bR:a1,c1 gY:b1";
    assert_int_equal(ask(table, blocked)->over, ANSWER_UNKNOWN);
    assert_verdict(ask(table, blocked, "claim: win red"), VERDICT_PLAUSIBLE);
    assert_verdict(ask(table, blocked, "claim: ongoing"), VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, blocked, "claim: win yellow"), "claim", NULL);
    assert_problem(table, ask(table, blocked, "claim: draw"), "claim", NULL);
}

static void palanquees_board_is_a_cylinder_lettered_from_the_right(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("palanquee");
    const Board *board = table->game->board;
    assert_int_equal(board->cell_count, 304);
    assert_int_equal(count_links(board), 19 * 16 + 18 * 32);
    assert_neighbours_are(board, "a15", "a0 a14 b0 b15");
    assert_neighbours_are(board, "b0", "a0 a15 b1 b15 c0 c15");
    Point a0 = board->cells[cell_of(board, "a0")].centre;
    Point b0 = board->cells[cell_of(board, "b0")].centre;
    assert_true(b0.x < a0.x && b0.y < a0.y);
}

static void a_sprout_needs_a_seed_of_its_own(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("palanquee");
    assert_verdict(ask(table, "position: W:c0 w:c15,c14 B:m8"), VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: W:c0 w:c1,c3,c4 B:m8"), "cut-off", "c3 c4");
    assert_problem(table, ask(table, "position: W:c0 w:m9 B:m8"), "cut-off", "m9");
    assert_verdict(ask(table, "position: w:c3", "claim: fragment"), VERDICT_PLAUSIBLE);
    g_autoptr(Table) advanced = table_open("palanquee", "variant: advanced");
    assert_verdict(ask(advanced, "position: W:c0 w:m10,m11 B:m8 b:m9"), VERDICT_PLAUSIBLE);
    assert_problem(advanced, ask(advanced, "position: W:c0 w:m9 B:m8 b:c1,c2,g4"), "cut-off", "g4");
}

static void a_saturated_column_holds_nothing(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("palanquee");
    assert_problem(table, ask(table, "position: w:c0,c2,c4,c6,c8,c10,c12,c14", "claim: fragment"),
                   "saturation", "c0 c2 c4 c6 c8 c10 c12 c14");
    /* Its two empty cells meet across the join. */
    assert_verdict(ask(table, "position: W:c1 w:block(c2,c14) B:m8"), VERDICT_PLAUSIBLE);
}

static void a_seed_in_reserve_keeps_a_player_in(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("palanquee", "players: 3");
    assert_int_equal(ask(table, "position: G:c1 hand=0,0,2")->outcome.winner, 2);
    assert_int_equal(ask(table, "position: G:c1 hand=1,0,2")->over, ANSWER_NO);
    assert_int_equal(ask(table, "position: G:c1")->over, ANSWER_UNKNOWN);
    assert_verdict(ask(table, "position: G:c1", "claim: win green"), VERDICT_PLAUSIBLE);
    assert_problem(table, ask(table, "position: G:c1 W:m8", "claim: win green"), "claim", NULL);
    assert_problem(table, ask(table, "position: G:c1", "claim: win green, ongoing"), "claim", NULL);
    assert_problem(table, ask(table, "position: G:c1 hand=0,0,3"), "piece-count", "c1");
}

#define KEEP(rest)                                                                                 \
    "format: 1\nname: K\nboard: {shape: square, size: 5, regions: {keep: centre}}\n"               \
    "sides: [red, blue]\npieces: {R: {side: red, name: runner, count: 4, forbidden: keep "         \
    "corners}, "                                                                                   \
    "B: {side: blue, count: 4}}\n" rest

static void a_piece_may_be_forbidden_some_cells(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open(KEEP(""));
    assert_problem(table, ask(table, "position: R:a1,b2,c3 B:e5"), "forbidden", "a1 c3");
    assert_problem(table, ask(table, "position: RB:c3", "claim: fragment"), "forbidden", "c3");
    assert_verdict(ask(table, "position: R:b2 B:c3"), VERDICT_PLAUSIBLE);
    g_autoptr(Table) larger = table_open(KEEP(""), "size: 7");
    assert_problem(larger, ask(larger, "position: R:c3,d4"), "forbidden", "d4");
    g_autoptr(Table) bad_start = table_try(KEEP("start: R:a1\n"));
    assert_says(bad_start->report, "the start is not legal");
    g_autoptr(Table) ruled =
        table_try(KEEP("start: R:b1 B:b5\nrules: {family: ra, home: {red: c1, blue: c5}}\n"));
    assert_says(ruled->report, "so 'forbidden' cannot");
}

static void assert_refused(const char *board, const char *rules, const char *message) {
    g_autofree char *text = g_strdup_printf(
        "format: 1\nname: K\nboard: {%s}\nsides: [a, b]\npieces: {A: {side: a, count: 1}, "
        "B: {side: b, count: 1}}\nrules: {family: %s}\n",
        board, rules);
    g_autoptr(Table) table = table_try(text);
    assert_null(table->edition);
    assert_says(table->report, message);
}

static void templates_that_do_not_fit_are_refused(G_GNUC_UNUSED void **state) {
    assert_refused("shape: square, size: 6", "tchag", "two kinds of tile");
    assert_refused("shape: square, size: 6", "palanquee", "its seed, and then its sprout");
    assert_refused("shape: square, size: 6, join: left-right", "ra", "on a cylinder");
    assert_refused("shape: hexgrid, size: 5, join: top-bottom", "ra", "an even number");
    assert_refused("shape: hexagon, size: 5, join: top-bottom", "ra", "only the cells of");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tchags_start_is_as_its_leaflet_gives),
        cmocka_unit_test(tchags_pawns_need_tiles_and_captures_cost_them),
        cmocka_unit_test(on_a_larger_mat_tchags_start_may_lie_anywhere),
        cmocka_unit_test(tchag_is_won_by_the_last_capture_or_perhaps_by_a_block),
        cmocka_unit_test(palanquees_board_is_a_cylinder_lettered_from_the_right),
        cmocka_unit_test(a_sprout_needs_a_seed_of_its_own),
        cmocka_unit_test(a_saturated_column_holds_nothing),
        cmocka_unit_test(a_seed_in_reserve_keeps_a_player_in),
        cmocka_unit_test(a_piece_may_be_forbidden_some_cells),
        cmocka_unit_test(templates_that_do_not_fit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
