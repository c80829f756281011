#include "support/games.h"

static void an_option_is_found_only_where_it_may_be_used(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    assert_int_equal(option_find(phrase_of(report, "--size"), ON_COMMAND_LINE, report),
                     OPTION_SIZE);
    assert_int_equal(option_find(phrase_of(report, "size"), IN_DIAGRAM, report), OPTION_SIZE);
    assert_int_equal(report_error_count(report), 0);
    assert_int_equal(option_find(phrase_of(report, "output"), IN_DIAGRAM, report), OPTION_COUNT);
    assert_int_equal(option_find(phrase_of(report, "--papr"), ON_COMMAND_LINE, report),
                     OPTION_COUNT);
    assert_says(report, "Did you mean '--paper'?");
}

static void only_marks_may_be_given_twice(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Options) arrows = options_of(report, WORDS("arrow: a1-a2", "arrow: b1-b2"));
    assert_int_equal(arrows->settings->len, 2);
    assert_int_equal(report_error_count(report), 0);
    g_autoptr(Options) sizes = options_of(report, WORDS("size: 5", "size: 6"));
    assert_string_equal(options_get(sizes, OPTION_SIZE).text, "5");
    assert_says(report, "'size' is given twice");
}

static void a_switch_is_yes_or_no(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Options) options =
        options_of(report, WORDS("prove: Yes", "bare: off", "json: maybe"));
    assert_true(options_flag(options, OPTION_PROVE));
    assert_false(options_flag(options, OPTION_BARE));
    assert_false(options_flag(options, OPTION_JSON));
    assert_says(report, "'json' is either yes or no");
}

static void setting_replaces_or_removes_one_option(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Options) options = options_of(report, WORDS("size: 5", "depth: 2", "after: 1"));
    g_autoptr(Options) other = options_of(report, WORDS("size: 70"));
    options_set(options, OPTION_SIZE, options_get(other, OPTION_SIZE));
    options_set(options, OPTION_AFTER, options_get(other, OPTION_AFTER));
    assert_false(options_has(options, OPTION_AFTER));
    int count = 0;
    assert_true(options_count(options, OPTION_DEPTH, 0, 9, &count, report));
    assert_int_equal(count, 2);
    assert_false(options_count(options, OPTION_SIZE, 0, 9, &count, report));
    assert_says(report, "from 0 to 9, not '70'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_is_found_only_where_it_may_be_used),
        cmocka_unit_test(only_marks_may_be_given_twice),
        cmocka_unit_test(a_switch_is_yes_or_no),
        cmocka_unit_test(setting_replaces_or_removes_one_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
