#include <string.h>

#include "support/cli_assert.h"
#include "text/hyphens.h"

static void assert_divides(const Hyphens *hyphens, const char *expected) {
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

static const Hyphens *open_for(const char *code, Report *report) {
    g_autoptr(Language) language = language_open((Phrase){code, NOWHERE}, NULL, report);
    return hyphens_for(language, report);
}

static void assert_language_divides(const char *code, const char *expected) {
    g_autoptr(Report) report = report_new();
    const Hyphens *hyphens = open_for(code, report);
    assert_non_null(hyphens);
    assert_divides(hyphens, expected);
}

static void assert_has_no_dictionary(const char *code, const char *warning) {
    g_autoptr(Report) report = report_new();
    assert_null(open_for(code, report));
    g_autofree char *messages = report_format(report);
    assert_contains(messages, warning);
}

static void install(const char *name, const char *dictionary) {
    g_autofree char *path = g_strdup_printf("hyphen/hyph_%s.dic", name);
    cli_write_file(path, dictionary);
}

static void names_and_addresses_are_not_divided(G_GNUC_UNUSED void **state) {
    assert_language_divides("en", "win|ning, Winning winning.example");
}

static void french_words_divide_by_syllable(G_GNUC_UNUSED void **state) {
    assert_language_divides("fr-CA", "dé|li|vrance, ré|pé|ti|tion (l’ad|ver|saire) jusqu’au");
    assert_language_divides("fr", "«\u00A0pié|gées\u00A0» pla|teau\u202F; Donadoni figure\u00A07");
}

static void german_compounds_divide_between_their_parts(G_GNUC_UNUSED void **state) {
    g_autofree char *path = cli_project_path("tests/cases/md-german.md");
    g_autofree char *text = cli_read_file(path);
    g_autoptr(GString) expected = g_string_new(text);
    g_string_replace(expected, "Startaufstellung Nachbarfelder Spielablaufes beinhalten",
                     "Start|auf|stel|lung Nach|bar|fel|der Spiel|ab|lau|fes be|in|hal|ten", 0);
    assert_language_divides("de", expected->str);
    assert_language_divides("de", "Wör|ter|bü|cher");
}

static void english_is_british_unless_it_is_american(G_GNUC_UNUSED void **state) {
    assert_language_divides("en", "know|ledge");
    assert_language_divides("en-GB", "know|ledge");
    assert_language_divides("en-US", "knowl|edge");
    assert_language_divides("en_US.UTF-8", "knowl|edge");
}

static void a_dictionary_is_loaded_once(G_GNUC_UNUSED void **state) {
    install("qab", "UTF-8\nn1n\n");
    assert_language_divides("qab", "win|ning");
    install("qab", "UTF-8\ni1n\n");
    assert_language_divides("qab", "win|ning");
}

static void a_region_has_its_own_dictionary_or_else_any(G_GNUC_UNUSED void **state) {
    install("qac_AA", "UTF-8\nn1n\n");
    install("qac_BB", "UTF-8\ni1n\n");
    assert_language_divides("qac-BB", "wi|nning");
    assert_language_divides("qac-CC", "win|ning");
    assert_language_divides("qac", "win|ning");
}

static void words_are_put_into_the_dictionarys_encoding(G_GNUC_UNUSED void **state) {
    install("qad", "ISO8859-1\n\374"
                   "1c\n");
    assert_language_divides("qad", "übungsbü|cher łbüchers");
    install("qae", "microsoft-cp1251\r\n\356"
                   "1\360\r\n");
    assert_language_divides("qae", "ко|ролева");
}

static void a_missing_or_unreadable_dictionary_is_a_warning(G_GNUC_UNUSED void **state) {
    assert_has_no_dictionary("qaa", "no dictionary for 'qaa'");
    install("qaf", "no encoding\nn1n\n");
    assert_has_no_dictionary("qaf", "hyph_qaf.dic' cannot be read");
}

/* GLib reads the variable only once, so all the tests share one data folder. */
static int enter_data_folder(void **state) {
    int result = cli_enter_folder(state);
    g_autofree char *folder = g_get_current_dir();
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    return result || g_mkdir_with_parents("hyphen", 0700);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_addresses_are_not_divided),
        cmocka_unit_test(french_words_divide_by_syllable),
        cmocka_unit_test(german_compounds_divide_between_their_parts),
        cmocka_unit_test(english_is_british_unless_it_is_american),
        cmocka_unit_test(a_dictionary_is_loaded_once),
        cmocka_unit_test(a_region_has_its_own_dictionary_or_else_any),
        cmocka_unit_test(words_are_put_into_the_dictionarys_encoding),
        cmocka_unit_test(a_missing_or_unreadable_dictionary_is_a_warning),
    };
    return cmocka_run_group_tests(tests, enter_data_folder, cli_leave_folder);
}
