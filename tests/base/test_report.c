#include <string.h>

#include "base/limits.h"
#include "support/games.h"

static void assert_report(const Report *report, const char *expected) {
    g_autofree char *text = report_format(report);
    assert_string_equal(text, expected);
}

static void an_error_has_its_place_line_caret_and_hint(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    Phrase word = phrase_part(phrase_of(report, "one\né: sqare x\n"), (Extent){8, 5});
    report_unknown(report, "shape", word, WORDS("hexagon", "square"));
    assert_report(report, "input:2:4: error: unknown shape 'sqare'\n"
                          "    é: sqare x\n"
                          "       ^~~~~\n"
                          "    Did you mean 'square'?\n");
}

static void with_no_near_word_the_choices_are_listed(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    report_unknown(report, "side", (Phrase){"green", NOWHERE}, WORDS("white", "black"));
    assert_report(report, "boardpress: error: unknown side 'green'\n    Write white or black.\n");
}

static void one_choice_or_none_is_said_in_a_sentence(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    report_unknown(report, "word", (Phrase){"ko", NOWHERE}, WORDS("hand"));
    assert_says(report, "'ko'\n    The only word allowed here is 'hand'.\n");
    report_unknown(report, "side", (Phrase){"red", NOWHERE}, (const char *[]){NULL});
    assert_says(report, "'red'\n    No side can be given here, so leave it out.\n");
}

static void a_missing_name_gets_the_names_that_exist(G_GNUC_UNUSED void **state) {
    const struct {
        const char *names[3], *hint;
    } cases[] = {{{"start"}, "Its only diagram is 'start'."},
                 {{"start", "trap"}, "Its diagrams are start and trap."},
                 {{"start", "wins"}, "Did you mean 'wins'?"},
                 {{NULL}, "It has no named diagrams."}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_new();
        report_missing(report, "game", "diagram", (Phrase){"win", NOWHERE}, cases[i].names);
        assert_string_equal(report_first_error(report), "this game has no diagram named 'win'");
        assert_string_equal(report_message_at(report, 0)->hint, cases[i].hint);
    }
}

static void the_status_is_the_highest(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    report_warning(report, NOWHERE, "careful");
    assert_int_equal(report_status(report), 0);
    assert_int_equal(report_error_count(report), 0);
    assert_report(report, "boardpress: warning: careful\n");
    report_add(report, STATUS_FILE, NOWHERE, "full");
    report_add(report, STATUS_ILLEGAL, NOWHERE, "wrong");
    assert_int_equal(report_status(report), 3);
    assert_int_equal(report_error_count(report), 2);
}

static void a_repeat_is_said_once_but_still_fails(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    report_error(report, NOWHERE, "wrong");
    report_error(report, NOWHERE, "wrong");
    assert_report(report, "boardpress: error: wrong\n");
    assert_int_equal(report_error_count(report), 2);
}

static void a_flood_of_warnings_does_not_hide_the_error(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    for (int i = 0; i < LIMIT_REPORTED + 7; i++)
        report_warning(report, NOWHERE, "number %d", i);
    report_error(report, NOWHERE, "the cause");
    assert_says(report, "error: the cause\nboardpress: 7 more messages");
}

static void a_long_line_is_cut_round_the_culprit(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autofree char *line = g_strnfill(5000, '.');
    line[3000] = 'X';
    report_error(report, phrase_locate(phrase_of(report, line), (Extent){3000, 1}), "here");
    g_autofree char *text = report_format(report);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    assert_string_equal(lines[0], "input:1:3001: error: here");
    assert_true(strlen(lines[1]) < 120);
    assert_int_equal(strcspn(lines[1], "X"), strcspn(lines[2], "^"));
}

static void control_characters_are_not_passed_on(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    report_unknown(report, "word", phrase_of(report, "\033[2Jx"), WORDS("a"));
    g_autofree char *text = report_format(report);
    assert_null(strchr(text, '\033'));
}

static void a_part_is_found_through_quotes_and_indentation(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    Span written = phrase_of(report, "'ab\n    cd'").span;
    Span part = phrase_locate(phrase_new("ab cd", 5, written), (Extent){3, 2});
    assert_int_equal(span_line(part), 2);
    assert_int_equal(span_column(part), 5);
    assert_int_equal(part.length, 2);
    assert_string_equal(phrase_part((Phrase){"ab cd", NOWHERE}, (Extent){3, 2}).text, "cd");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_has_its_place_line_caret_and_hint),
        cmocka_unit_test(with_no_near_word_the_choices_are_listed),
        cmocka_unit_test(one_choice_or_none_is_said_in_a_sentence),
        cmocka_unit_test(a_missing_name_gets_the_names_that_exist),
        cmocka_unit_test(the_status_is_the_highest),
        cmocka_unit_test(a_repeat_is_said_once_but_still_fails),
        cmocka_unit_test(a_flood_of_warnings_does_not_hide_the_error),
        cmocka_unit_test(a_long_line_is_cut_round_the_culprit),
        cmocka_unit_test(control_characters_are_not_passed_on),
        cmocka_unit_test(a_part_is_found_through_quotes_and_indentation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
