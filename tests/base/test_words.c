#include "base/words.h"
#include "support/games.h"

static void assert_owned(char *text, const char *expected) {
    assert_string_equal(text, expected);
    g_free(text);
}

static void a_slip_finds_its_word(G_GNUC_UNUSED void **state) {
    const char *const *choices = WORDS("agon", "size", "coordinates", "free-start");
    assert_string_equal(words_nearest("agno", choices), "agon");
    assert_string_equal(words_nearest("AGNO", choices), "agon");
    assert_string_equal(words_nearest("NI", WORDS("in")), "in");
    assert_string_equal(words_nearest("sise", choices), "size");
    assert_string_equal(words_nearest("coord", choices), "coordinates");
    assert_string_equal(words_nearest("freestart", choices), "free-start");
    assert_null(words_nearest("chess", choices));
    assert_null(words_nearest("", choices));
    g_autofree char *endless = g_strnfill(10000, 'z');
    assert_null(words_nearest(endless, choices));
}

static void lists_read_as_prose(G_GNUC_UNUSED void **state) {
    assert_owned(words_list(WORDS("a"), "or", 5), "a");
    assert_owned(words_list(WORDS("a", "b", "c"), "and", 5), "a, b and c");
    assert_owned(words_list(WORDS("a", "b", "c", "d"), "or", 2), "a, b or others");
    assert_owned(words_capitalise("élan"), "Élan");
}

static void numbers_are_written_plainly(G_GNUC_UNUSED void **state) {
    assert_owned(words_count(999), "999");
    assert_owned(words_count(1234567), "1,234,567");
    assert_owned(words_decimal(54.5), "54.5");
    assert_owned(words_decimal(100), "100");
    assert_owned(words_decimal(2.346), "2.35");
}

static void a_count_is_digits_alone(G_GNUC_UNUSED void **state) {
    int count = 0;
    assert_true(words_read_count("012", &count));
    assert_int_equal(count, 12);
    assert_true(words_read_count("99999999999999999999999", &count));
    assert_int_equal(count, G_MAXINT);
    for (const char *const *text = WORDS("", "-1", "+1", "1.0", "1x"); *text; text++)
        assert_false(words_read_count(*text, &count));
}

static void plurals_are_english(G_GNUC_UNUSED void **state) {
    static const char *const cases[][3] = {{"guard", NULL, "guards"},
                                           {"fox", NULL, "foxes"},
                                           {"horseman", NULL, "horsemen"},
                                           {"goose", "geese", "geese"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *one = words_plural(cases[i][0], cases[i][1], 1);
        g_autofree char *two = words_plural(cases[i][0], cases[i][1], 2);
        assert_string_equal(one, cases[i][0]);
        assert_string_equal(two, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plurals_are_english),     cmocka_unit_test(a_slip_finds_its_word),
        cmocka_unit_test(lists_read_as_prose),     cmocka_unit_test(numbers_are_written_plainly),
        cmocka_unit_test(a_count_is_digits_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
