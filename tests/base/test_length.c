#include "base/length.h"
#include "support/games.h"

static void assert_length(const char *text, double bare_unit, double expected) {
    g_autoptr(Report) report = report_new();
    double mm = -1;
    if (!length_read(phrase_of(report, text), bare_unit, &mm, report) || fabs(mm - expected) > 1e-9)
        fail_msg("'%s' reads as %g mm, not %g", text, mm, expected);
}

static void assert_refused(const char *text, const char *message) {
    g_autoptr(Report) report = report_new();
    double mm;
    assert_false(length_read(phrase_of(report, text), 1, &mm, report));
    assert_int_equal(report_status(report), STATUS_UNREADABLE);
    assert_says(report, message);
}

static void each_unit_is_read(G_GNUC_UNUSED void **state) {
    assert_length("54.5mm", 1, 54.5);
    assert_length(" 3 CM ", 1, 30);
    assert_length("2in", 1, 50.8);
    assert_length("2\"", 1, 50.8);
    assert_length("72pt", 1, 25.4);
    assert_length("0", 1, 0);
}

static void a_bare_number_is_in_the_given_unit(G_GNUC_UNUSED void **state) {
    assert_length("25", 1, 25);
    assert_length("2", length_unit_of("2x3in"), 50.8);
    assert_length("2", length_unit_of("2x3"), 2);
}

static void commas_and_fractions_are_read(G_GNUC_UNUSED void **state) {
    assert_length("2,5 cm", 1, 25);
    assert_length("2,5\u00a0cm", 1, 25);
    assert_length("0,125in", 1, 3.175);
    assert_length(".5in", 1, 12.7);
    assert_length("1 1/4in", 1, 31.75);
    assert_length("1-1/4 in", 1, 31.75);
    assert_length("1¼in", 1, 31.75);
    assert_length("3/4in", 1, 19.05);
}

static void what_is_no_length_is_refused(G_GNUC_UNUSED void **state) {
    assert_refused("1,000", "ambiguous");
    assert_refused("-3mm", "negative");
    assert_refused("−3mm", "negative");
    assert_refused("", "not a length");
    assert_refused("nan", "not a length");
    assert_refused("1/0in", "unknown unit");
    assert_refused("25 mmm", "input:1:4: error: unknown unit 'mmm'");
    assert_refused("25 mmm", "Did you mean 'mm'?");
}

static void a_number_too_large_to_hold_is_refused(G_GNUC_UNUSED void **state) {
    g_autofree char *huge = g_strnfill(400, '9');
    g_autofree char *fraction = g_strconcat(huge, "/", huge, NULL);
    assert_refused(huge, "not a length");
    assert_refused(fraction, "not a length");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_unit_is_read),
        cmocka_unit_test(a_bare_number_is_in_the_given_unit),
        cmocka_unit_test(commas_and_fractions_are_read),
        cmocka_unit_test(what_is_no_length_is_refused),
        cmocka_unit_test(a_number_too_large_to_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
