#include "document/marks.h"
#include "support/games.h"

static Marks *marks_of(Table *table, const char *const *lines) {
    g_autoptr(Options) options = options_of(table->report, lines);
    return read_marks(table, options, ask_options(table, options));
}

static void the_rules_work_out_steps_traps_and_the_last_move(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(Marks) steps =
        marks_of(agon, WORDS("claim: fragment", "position: w:d5 b:e4,e6", "show: moves d5"));
    assert_cells(agon->game->board, steps->arrows, "d4 d5 d5 d6");
    g_autoptr(Marks) trap =
        marks_of(agon, WORDS("claim: fragment", "position: w:c5,d3,f7 b:d4 B:e6", "moves: c5-d5",
                             "show: last", "show: captures"));
    assert_cells_in_order(agon->game->board, trap->arrows, "c5 d5");
    assert_cells(agon->game->board, trap->on_cells[MARK_RING], "d4 e6");
}

static void a_forbidden_position_has_its_fault_ringed(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(Marks) marks = marks_of(agon, WORDS("claim: fragment, illegal", "position: w:f6,a1"));
    assert_cells(agon->game->board, marks->on_cells[MARK_RING], "f6");
}

static void a_fault_is_marked_beside_the_authors_own_marks(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(Marks) marks =
        marks_of(agon, WORDS("claim: fragment, illegal", "position: w:d5 b:e4,e6", "turn: white",
                             "moves: d5-e5", "mark: dot a1"));
    assert_cells_in_order(agon->game->board, marks->refused, "d5 e5");
    assert_cells(agon->game->board, marks->on_cells[MARK_BAR], "e5");
    assert_int_equal(marks->on_cells[MARK_CROSS]->len, 0);
    assert_cells(agon->game->board, marks->on_cells[MARK_RING], "e4 e6");
    assert_cells(agon->game->board, marks->on_cells[MARK_DOT], "a1");
}

static void what_a_chain_takes_is_left_as_ghosts(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) fox = table_open("fox-and-geese");
    g_autoptr(Marks) marks =
        marks_of(fox, WORDS("claim: fragment", "position: F:a3 G:b4,d5,d3", "moves: a3-c5-e5",
                            "show: last", "show: captures"));
    assert_cells_in_order(fox->game->board, marks->arrows, "a3 c5 c5 e5");
    assert_cells(fox->game->board, marks->on_cells[MARK_CROSS], "b4 d5");
    assert_int_equal(marks->ghosts->len, 2);
    assert_int_equal(g_array_index(marks->ghosts, Ghost, 0).stack,
                     game_find_piece(fox->game, "G", 1));
}

static void each_family_names_the_cells_that_win(G_GNUC_UNUSED void **state) {
    const char *const cases[][5] = {
        {"agon", "position: W:f6 w:e5,f5,f7,g5,g6,d5 b:h4", "moves: d5-e6", "e5 e6 f5 f6 f7 g5 g6"},
        {"hnefatafl", "position: K:f5 A:e5,g5,d4,a2", "moves: d4-f4", "e5 f4 f5 f6 g5"},
        {"tablut", "position: K:c3 A:b3,d5,c4", "moves: d5-d3", "b3 c3 d3"},
        {"hnefatafl", "position: K:c3 A:f5", "moves: c3-c1", "c1"},
        {"fox-and-hounds", "position: F:h5 H:g4,f5,b1", "moves: f5-g6", "g4 g6 h5"},
        {"fox-and-geese", "position: F:d7 G:c7,e7,d6,d4,a3", "moves: d4-d5", "c7 d5 d6 d7 e7"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_open(cases[i][0]);
        g_autoptr(Marks) marks =
            marks_of(table, WORDS("claim: fragment", cases[i][1], cases[i][2], "show: win"));
        assert_non_null(marks);
        assert_cells(table->game->board, marks->on_cells[MARK_SHADE], cases[i][3]);
        assert_int_equal(marks->to_move, NO_SIDE);
    }
}

static void a_forced_win_is_numbered_to_its_end(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("brandubh");
    g_autoptr(Marks) marks = marks_of(
        table, WORDS("moves: d2-e2 d3-b3 d1-e1", "claim: win defenders in 2", "show: win"));
    assert_int_equal(marks->numbers->len, 3);
    assert_int_equal(g_array_index(marks->numbers, Numbered, 0).cell,
                     cell_of(table->game->board, "d1"));
    assert_int_equal(g_array_index(marks->numbers, Numbered, 2).cell,
                     cell_of(table->game->board, "a1"));
}

static void letters_run_on_and_pass_over_those_in_use(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(Marks) marks =
        marks_of(agon, WORDS("mark: label B c1", "mark: letter d2,d1", "mark: letter e3"));
    const char *const expected[][2] = {{"c1", "B"}, {"d2", "A"}, {"d1", "C"}, {"e3", "D"}};
    assert_int_equal(marks->labels->len, G_N_ELEMENTS(expected));
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        const Label *label = &g_array_index(marks->labels, Label, i);
        assert_string_equal(board_cell_name(agon->game->board, label->cell), expected[i][0]);
        assert_string_equal(label->text, expected[i][1]);
    }
}

static void a_mark_that_cannot_be_drawn_is_an_error(G_GNUC_UNUSED void **state) {
    const char *const cases[][2] = {{"mark: cros a1", "Did you mean 'cross'?"},
                                    {"mark: ring", "name at least one cell"},
                                    {"arrow: a1", "joins two cells"},
                                    {"show: last", "no last move"},
                                    {"show: win", "nobody is known to have won"},
                                    {"mark: ghost c3", "needs a piece"},
                                    {"mark: ghost w:a6", "would hide a ghost"},
                                    {"mark: label long c3", "up to 3 characters"},
                                    {"to-move: white", "yes or no"},
                                    {"crop: z9", "no cell 'z9'"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) agon = table_open("agon");
        assert_null(marks_of(agon, WORDS(cases[i][0])));
        assert_says(agon->report, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_work_out_steps_traps_and_the_last_move),
        cmocka_unit_test(a_forbidden_position_has_its_fault_ringed),
        cmocka_unit_test(a_fault_is_marked_beside_the_authors_own_marks),
        cmocka_unit_test(what_a_chain_takes_is_left_as_ghosts),
        cmocka_unit_test(each_family_names_the_cells_that_win),
        cmocka_unit_test(a_forced_win_is_numbered_to_its_end),
        cmocka_unit_test(letters_run_on_and_pass_over_those_in_use),
        cmocka_unit_test(a_mark_that_cannot_be_drawn_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
