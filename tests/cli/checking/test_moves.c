/* `moves`: the legal moves, and counts of move sequences. */
#include "support/cli_agon.h"
#include "support/cli_assert.h"

static void assert_moves(const char *options, const char *expected) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "moves agon %s", options);
    g_autofree char *printed = cli_sort_words(run->out);
    g_autofree char *sorted = cli_sort_words(expected);
    assert_string_equal(printed, sorted);
    assert_false(g_strrstr(run->out, " "));
}

static void assert_count(const char *options, int depth, int count) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "moves agon %s --depth %d", options, depth);
    g_autofree char *expected = g_strdup_printf("%d\n", count);
    assert_string_equal(run->out, expected);
}

static void opening_moves_are_listed_one_a_line(void **state G_GNUC_UNUSED) {
    assert_moves("", "a6-a5 a6-b6 a6-b7 "
                     "a2-a1 a2-a3 a2-b2 a2-b3 "
                     "e1-d1 e1-e2 e1-f1 e1-f2 "
                     "e10-d9 e10-e9 e10-f10 e10-f11 "
                     "i1-h1 i1-h2 i1-i2 i1-j1 "
                     "j7-i7 j7-i8 j7-j6 j7-k6 "
                     "k3-j3 k3-j4 k3-k2 k3-k4");
}

static void counts_match_those_of_independent_programs(void **state G_GNUC_UNUSED) {
    assert_count("", 1, 27);
    assert_count("", 2, 713);
    assert_count("", 3, 18417);
    assert_count("", 4, 466557);
}

static void the_start_is_the_same_for_either_opener(void **state G_GNUC_UNUSED) {
    assert_count("--first black", 3, 18417);
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "moves agon --first black");
    assert_matches(run->out, "^k1-j2$");
}

static void a_trapped_guard_must_go_to_an_empty_rim_cell(void **state G_GNUC_UNUSED) {
    assert_moves("--moves '" MOVES_TO_TRAP_A4 "'",
                 "a4-a1 a4-a2 a4-a6 a4-b7 a4-c1 a4-d1 a4-d9 a4-f1 a4-f11 "
                 "a4-h1 a4-h9 a4-i8 a4-j1 a4-k1 a4-k2 a4-k4 a4-k6");
}

static void the_free_start_places_on_any_empty_rim_cell(void **state G_GNUC_UNUSED) {
    assert_count("--variant free-start", 1, 30);
    assert_count("--variant free-start", 3, 30 * 29 * 28);
    assert_count("--variant free-start --size 4", 2, 18 * 17);
}

static void a_finished_game_has_no_continuation(void **state G_GNUC_UNUSED) {
    assert_count("--position '" WHITE_HAS_WON "' --turn black", 1, 0);
    assert_moves("--position '" WHITE_HAS_WON "' --turn black", "");
}

static void an_illegal_position_has_no_moves(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_ILLEGAL, "moves agon --position '" GUARD_ON_THRONE "'");
    assert_string_equal(run->out, "");
    assert_contains(run->err, "f6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(opening_moves_are_listed_one_a_line),
        cli_test(counts_match_those_of_independent_programs),
        cli_test(the_start_is_the_same_for_either_opener),
        cli_test(a_trapped_guard_must_go_to_an_empty_rim_cell),
        cli_test(the_free_start_places_on_any_empty_rim_cell),
        cli_test(a_finished_game_has_no_continuation),
        cli_test(an_illegal_position_has_no_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
