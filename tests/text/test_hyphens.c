#include <string.h>

#include "support/cli_assert.h"
#include "text/hyphens.h"

static void assert_divides(Hyphens *hyphens, const char *expected) {
    g_autoptr(GString) text = g_string_new(expected);
    g_string_replace(text, "|", "", 0);
    g_autofree bool *before = g_new0(bool, text->len + 1);
    hyphens_find(hyphens, text->str, before);
    for (size_t i = text->len; i-- > 0;) {
        if (before[i])
            g_string_insert_c(text, (gssize)i, '|');
    }
    assert_string_equal(text->str, expected);
}

static Hyphens *open_for(const char *code, Report *report) {
    g_autoptr(Language) language = language_open((Phrase){code, NOWHERE}, NULL, report);
    return hyphens_new(language, report);
}

static void french_words_divide_by_syllable(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Hyphens) french = open_for("fr-CA", report);
    assert_divides(french, "dé|li|vrance, ré|pé|ti|tion (l’ad|ver|saire) jusqu’au");
    assert_divides(french, "«\u00A0pié|gées\u00A0» pla|teau\u202F; Donadoni figure\u00A07");
}

static void a_language_with_no_dictionary_is_not_divided_as_english(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Hyphens) none = open_for("qaa", report);
    assert_divides(none, "winning");
    g_autofree char *messages = report_format(report);
    assert_contains(messages, "no dictionary for 'qaa'");
}

/* Were the first level read, it would divide after the c. */
static void
a_latin_1_dictionary_is_recoded_and_a_long_first_level_skipped(G_GNUC_UNUSED void **state) {
    g_autoptr(GString) dictionary = g_string_new("ISO8859-1\n");
    for (int i = 0; i < 30000; i++)
        g_string_append(dictionary, "c1h\n");
    g_string_append(dictionary, "NEXTLEVEL\n\xFC"
                                "1c\n");
    g_autoptr(Hyphens) hyphens = hyphens_read(dictionary->str, dictionary->len);
    assert_divides(hyphens, "übungsbü|cher Wörterbü|cher");
}

static void assert_divided_alike(Hyphens *one, Hyphens *other, const char *text) {
    size_t length = strlen(text);
    g_autofree bool *by_one = g_new0(bool, length + 1);
    g_autofree bool *by_other = g_new0(bool, length + 1);
    hyphens_find(one, text, by_one);
    hyphens_find(other, text, by_other);
    assert_non_null(memchr(by_one, true, length));
    assert_memory_equal(by_one, by_other, length);
}

static void expecting_a_text_changes_no_division(G_GNUC_UNUSED void **state) {
    g_autofree char *listing = cli_tool("find rules-text -name *.md -size +2k");
    g_auto(GStrv) paths = g_strsplit(g_strchomp(listing), "\n", -1);
    assert_in_range(g_strv_length(paths), 30, 1000);
    g_autoptr(Report) report = report_new();
    for (const char *const *code = (const char *const[]){"en", "fr", NULL}; *code; code++) {
        g_autoptr(Hyphens) whole = open_for(*code, report);
        g_autoptr(Hyphens) sifted = open_for(*code, report);
        for (char **path = paths; *path; path++) {
            g_autofree char *text = cli_read_file(*path);
            hyphens_expect(sifted, text);
            assert_divided_alike(whole, sifted, text);
        }
        assert_divided_alike(whole, sifted, "photosynthesis hyphenation électroménager");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(french_words_divide_by_syllable),
        cmocka_unit_test(expecting_a_text_changes_no_division),
        cmocka_unit_test(a_language_with_no_dictionary_is_not_divided_as_english),
        cmocka_unit_test(a_latin_1_dictionary_is_recoded_and_a_long_first_level_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
