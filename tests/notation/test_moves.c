#include "support/games.h"

static void assert_reads(const char *text, const char *expected) {
    g_autoptr(Table) agon = table_open("agon");
    g_autoptr(MovesText) read = moves_read(agon->game, phrase_of(agon->report, text), agon->report);
    assert_non_null(read);
    assert_string_equal(table_keep(agon, moves_write(agon->game, &read->moves)), expected);
}

static void assert_refused(const char *text, const char *message) {
    g_autoptr(Table) agon = table_open("agon");
    assert_null(moves_read(agon->game, phrase_of(agon->report, text), agon->report));
    assert_int_equal(report_status(agon->report), STATUS_UNREADABLE);
    assert_says(agon->report, message);
}

static void each_form_of_turn_is_written_as_it_was_read(G_GNUC_UNUSED void **state) {
    const char *turns =
        "a6-b7 d3 d4-d2-b4 2g8-i7 c3:c5-d4 w@b2 swap pass a1-a2;b1 g3-e3xe2xe4 d3xa1";
    assert_reads(turns, turns);
    assert_reads("A6–B7 PASS g3-e3×e2", "a6-b7 pass g3-e3xe2");
}

static void what_is_not_play_is_skipped(G_GNUC_UNUSED void **state) {
    assert_reads("1. a6-b7!, k1-j2?! {a {long} 2.b7-c7\n2... j2-i3 resign {sadly}",
                 "a6-b7 k1-j2 b7-c7 j2-i3");
    assert_reads("a6-b7 timeout", "a6-b7");
    assert_reads(" ", "");
}

static void tafl_moves_may_have_the_signs_of_opentafl(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) tafl = table_open("hnefatafl");
    const char *text = "te6^e8+ Te6^=e8xte7/f8 Ke8=e4xe3- e3-e4xKe5++ Ke1-a1-- ---";
    g_autoptr(MovesText) read = moves_read(tafl->game, phrase_of(tafl->report, text), tafl->report);
    assert_non_null(read);
    assert_string_equal(table_keep(tafl, moves_write(tafl->game, &read->moves)),
                        "Ae6-e8 De6-e8xe7xf8 Ke8-e4xe3 e3-e4xe5 Ke1-a1");
    assert_refused("a6^b7", "not a move");
}

static void a_mistake_is_pointed_at(G_GNUC_UNUSED void **state) {
    assert_refused("a6-b7 k1-j9", "input:1:10: error: there is no cell 'j9'");
    assert_refused("a6 - b7", "input:1:4: error: '-' is not a move");
    assert_refused("a6-", "not a move");
    assert_refused("a6;", "not a move");
    assert_refused("a6-b7 {oops", "no closing");
    assert_refused("resign a6-b7", "more follows");
    assert_refused("Q@a1", "unknown piece 'Q'");
    assert_refused("wW@a1", "only one piece");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_turn_is_written_as_it_was_read),
        cmocka_unit_test(what_is_not_play_is_skipped),
        cmocka_unit_test(tafl_moves_may_have_the_signs_of_opentafl),
        cmocka_unit_test(a_mistake_is_pointed_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
