#include "read/marks.h"
#include "support/games.h"

static Marks *marks_of(Table *table, const char *const *lines) {
    g_autoptr(Options) options = options_of(table->report, lines);
    return marks_read(table->game, options, ask_options(table, options), table->report);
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

static void a_mark_that_cannot_be_drawn_is_an_error(G_GNUC_UNUSED void **state) {
    const char *const cases[][2] = {{"mark: cros a1", "Did you mean 'cross'?"},
                                    {"mark: ring", "name at least one cell"},
                                    {"arrow: a1", "joins two cells"},
                                    {"show: last", "no last move"},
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
        cmocka_unit_test(a_mark_that_cannot_be_drawn_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
