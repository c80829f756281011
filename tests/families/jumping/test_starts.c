#include "designs.h"

static void assert_counts(const Table *table, const guint64 *counts) {
    for (int depth = 1; counts[depth - 1]; depth++)
        assert_int_equal(search_count_sequences(table->game, table->game->start, depth),
                         counts[depth - 1]);
}

#define COUNTS(...) ((const guint64[]){__VA_ARGS__, 0})

/* The figures come from a separately written counter. */
static void move_sequences_are_counted_right(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) thirteen = table_open("fox-and-geese");
    g_autoptr(Table) fifteen = table_open("fox-and-geese", "variant: 15");
    g_autoptr(Table) seventeen = table_open("fox-and-geese", "variant: 17");
    g_autoptr(Table) asalto = table_open("asalto");
    g_autoptr(Table) sebastopol = table_open("asalto", "variant: sebastopol");
    g_autoptr(Table) alquerque = table_open(ALQUERQUE);
    assert_counts(thirteen, COUNTS(5, 63, 300, 4743, 24358, 441721));
    assert_counts(fifteen, COUNTS(5, 73, 342, 5370, 26780, 468494));
    assert_counts(seventeen, COUNTS(5, 43, 202, 2226, 10604, 131186));
    assert_counts(asalto, COUNTS(1, 6, 34, 64, 436, 1824, 14472, 64342));
    assert_counts(sebastopol, COUNTS(1, 6, 34, 64, 436));
    assert_counts(alquerque, COUNTS(4, 5, 6, 12, 29, 109, 541, 2730));
}

/* Three pieces with two forward steps each, and the same for the reply. */
static void forward_on_hexagons_is_two_ways(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) hexagon = table_open(HEXAGON);
    assert_counts(hexagon, COUNTS(6, 36));
}

static void assert_board(const Board *board, int points, int lines) {
    int ends = 0;
    for (int i = 0; i < board->cell_count * board->direction_count; i++)
        ends += board->steps[i] != NO_CELL;
    assert_int_equal(board->cell_count, points);
    assert_int_equal(ends, 2 * lines);
}

static void the_boards_have_their_points_and_lines(G_GNUC_UNUSED void **state) {
    for (const char *const *id = WORDS("fox-and-geese", "halatafl", "asalto"); *id; id++) {
        g_autoptr(Table) table = table_open(*id);
        assert_board(table->game->board, 33, 52 + 20);
        g_autoptr(Table) larger = table_try(*id, "size: 9");
        assert_says(larger->report, "has only its own size");
    }
    g_autoptr(Table) large = table_open("asalto", "variant: royal-garrison");
    assert_board(large->game->board, 67, 114 + 48 + 2);
    assert_cells(large->game->board, g_hash_table_lookup(large->game->regions, "fortress"),
                 "b9 c7 c8 c9 d7 d8 d9 e7 e8 e9 f7 f8 f9 g7 g8 g9 h9");
}

static void assert_starts_as(Table *table, const char *picture) {
    assert_string_equal(list_form(table, position_of(table, picture, NO_SIDE)),
                        list_form(table, table->game->start));
}

static void the_starts_are_as_pictured(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) halatafl = table_open("halatafl");
    assert_string_equal(halatafl->game->sides[halatafl->game->first], "lambs");
    assert_starts_as(halatafl, "7          .---.---.\n"
                               "           | \\ | / |\n"
                               "6          .---.---.\n"
                               "           | / | \\ |\n"
                               "5  .---.---.---.---.---.---.\n"
                               "   | \\ | / | \\ | / | \\ | / |\n"
                               "4  .---.---.---F---.---.---.\n"
                               "   | / | \\ | / | \\ | / | \\ |\n"
                               "3  L---L---L---L---L---L---L\n"
                               "           | \\ | / |\n"
                               "2          L---L---L\n"
                               "           | / | \\ |\n"
                               "1          L---L---L\n"
                               "   a   b   c   d   e   f   g\n");
    g_autoptr(Table) large = table_open("asalto", "variant: royal-garrison");
    assert_starts_as(large, "9 #######\n8 #####\n7 SSO#O#OSS\n6 SSSSSSSSS\n5 SSSSSSSSS\n"
                            "4 SSSSSSSSS\n3 SSSSSSSSS\n2 SSSSS\n1 SSSSS\nabcdefghi");
}

static int count_setups(const Table *table) {
    g_auto(MoveList) setups = {0};
    table->game->family->setup.generate(table->game, &setups);
    return setups.count;
}

static void every_choice_of_points_is_a_set_up(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) fixed = table_open("fox-and-geese");
    g_autoptr(Table) free_start = table_open("fox-and-geese", "variant: free-start");
    g_autoptr(Table) asalto = table_open("asalto");
    g_autoptr(Table) large = table_open("asalto", "variant: royal-garrison");
    assert_int_equal(count_setups(fixed), 0);
    assert_int_equal(count_setups(free_start), 33 - 13);
    assert_int_equal(count_setups(asalto), 9 * 8 / 2);
    assert_int_equal(count_setups(large), 17 * 16 * 15 / 6);

    const char *far_fox = "position: F:d7 G:block(c1,e2),block(a3,g3)";
    assert_verdict(ask(free_start, far_fox, "claim: start"), VERDICT_PROVED);
    assert_problem(fixed, ask(fixed, far_fox, "claim: start"), "claim", NULL);
    assert_verdict(ask(free_start, "moves: d7 d7-d6 a3-a4"), VERDICT_PROVED);
    assert_problem(free_start, ask(free_start, "moves: d3"), "set-up", "d3");
    assert_problem(fixed, ask(fixed, "moves: d7"), "one-piece", "d7");
}

static void a_game_may_begin_from_any_set_up(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) asalto = table_open("asalto");
    const char *later = "position: S:all!fortress!b5,c5 O:c6,e6";
    assert_verdict(ask(asalto, "position: S:all!fortress O:c7,d5", "claim: start"), VERDICT_PROVED);
    assert_verdict(ask(asalto, later, "proof: e6;c6 b5-c5"), VERDICT_PROVED);
    assert_verdict(ask(asalto, later, "proof: b5-c5"), VERDICT_PROVED);
    assert_verdict(ask(asalto, later, "prove: yes"), VERDICT_PROVED);
    assert_verdict(ask(asalto, "moves: c5;e5 d4-d5"), VERDICT_PROVED);
    assert_problem(asalto, ask(asalto, "moves: c6;d4"), "set-up", "d4");
    assert_problem(asalto, ask(asalto, "moves: c6"), "set-up", "c6");
    assert_problem(asalto, ask(asalto, "moves: c6;c6"), "set-up", NULL);
    assert_problem(asalto, ask(asalto, "moves: d4-d5 c6;e6"), "set-up", "c6 e6");

    g_autoptr(Table) officers_first = table_open("asalto", "first: officers");
    assert_verdict(ask(officers_first, "moves: c6;e6 c6-c7 d4-d5"), VERDICT_PROVED);
}

#define SMALL(rules) DESIGN("shape: points, size: 4", rules, "O:bottom X:top")

static void games_that_cannot_be_played_are_refused(G_GNUC_UNUSED void **state) {
    assert_template_refused(
        "format: 1\nname: Lone\nboard: {shape: points, size: 4}\nsides: [white]\n"
        "pieces: {O: {side: white, count: 1}}\nrules: {family: jumping}\nstart: O:a1\n",
        "need two sides");
    assert_template_refused(
        "format: 1\nname: Spare\nboard: {shape: points, size: 4}\nsides: [a, b]\n"
        "pieces: {O: {side: a, count: 2}, X: {side: b, count: 1}}\n"
        "rules: {family: jumping}\nstart: O:a1 X:d4\n",
        "all its pieces start on the board");
    assert_template_refused(DESIGN("shape: points, size: 4", "jumps: all", "O:a1 X:a1"),
                            "one piece a cell");
    assert_template_refused(DESIGN("shape: points, size: 33", "jumps: all", "O:a1 X:a2"),
                            "1,024 cells");
    assert_template_refused(DESIGN("shape: points, size: 20", "jumps: all", "O:dark X:a2"),
                            "128 pieces");
    assert_template_refused(
        DESIGN("shape: points, size: 9", "set-up: {white: all}", "O:bottom X:top"),
        "20,000 set-ups");
    assert_template_refused(DESIGN("shape: rings, size: 2x8", "steps: forward", "O:b1 X:b5"),
                            "bend");
    assert_template_refused(DESIGN("shape: rings, size: 2x4", "jumps: all", "O:b1 X:b3"),
                            "written alike");
    assert_template_refused(SMALL("loses-at: 4"), "must be under 4");
    assert_template_refused(SMALL("goal: {white: rim}"), "too few pieces to fill a goal of 12");
    assert_template_refused(SMALL("goal: {white: a1}"), "filled before a move is made");
    assert_template_refused(SMALL("set-up: {white: left}"), "b1 is not in 'set-up'");
    assert_template_refused(SMALL("set-up: all"), "only one side");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_sequences_are_counted_right),
        cmocka_unit_test(forward_on_hexagons_is_two_ways),
        cmocka_unit_test(the_boards_have_their_points_and_lines),
        cmocka_unit_test(the_starts_are_as_pictured),
        cmocka_unit_test(every_choice_of_points_is_a_set_up),
        cmocka_unit_test(a_game_may_begin_from_any_set_up),
        cmocka_unit_test(games_that_cannot_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
