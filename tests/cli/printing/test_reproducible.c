/* The same command gives the same bytes, whenever and wherever it runs. */
#include <unistd.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"

/* The default paper follows the locale, so these name theirs. The fractions would show a comma. */
static const char *const commands[] = {
    "board agon --paper a4 --cell 17.5mm --coordinates",
    "pieces agon --paper a4 --cell 17.5mm",
    "diagram agon win",
    "diagram agon win --size 7",
    "rules agon --paper letter",
    "kit agon --paper a4",
};

static void write_each(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        cli_succeed("%s -o first-%zu.pdf", commands[i], i);
}

static void assert_each_repeats(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *first = g_strdup_printf("first-%zu.pdf", i);
        cli_succeed("%s -o second.pdf", commands[i]);
        assert_same_bytes(first, "second.pdf");
    }
}

/* Compiles the locale into the test's folder, so that it need not be installed. */
static void enter_locale(const char *name, const char *decimal_point) {
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *locale = g_strconcat(name, ".UTF-8", NULL);
    g_free(cli_tool("localedef --no-archive -i %s -f UTF-8 ./%s", name, locale));
    g_setenv("LOCPATH", folder, TRUE);
    g_setenv("LC_ALL", locale, TRUE);
    g_autofree char *facts = cli_tool("locale decimal_point lang_ab");
    g_autofree char *expected = g_strdup_printf("%s\n%.2s\n", decimal_point, name);
    assert_string_equal(facts, expected);
}

static void assert_default_paper(double shorter, double longer) {
    cli_succeed("board agon -o default.pdf");
    Millimetres page = pdf_page_size("default.pdf", 1);
    assert_near(MIN(page.width, page.height), shorter, 0.05);
    assert_near(MAX(page.width, page.height), longer, 0.05);
}

static void a_later_run_gives_the_same_bytes(void **state G_GNUC_UNUSED) {
    write_each();
    /* A PDF's dates count whole seconds. */
    sleep(1);
    g_setenv("TZ", "EAST-9", TRUE);
    assert_each_repeats();
    g_unsetenv("TZ");
}

static void a_german_locale_changes_only_the_default_paper(void **state G_GNUC_UNUSED) {
    write_each();
    g_autoptr(CliRun) plain = cli_run(EXIT_DONE, "%s --json", commands[0]);
    enter_locale("de_DE", ",");
    assert_each_repeats();
    g_autoptr(CliRun) german = cli_run(EXIT_DONE, "%s --json", commands[0]);
    assert_string_equal(german->out, plain->out);
    assert_default_paper(210, 297);
}

static void an_american_locale_gets_letter_paper(void **state G_GNUC_UNUSED) {
    enter_locale("en_US", ".");
    assert_default_paper(215.9, 279.4);
}

static void with_no_locale_the_page_suits_both_papers(void **state G_GNUC_UNUSED) {
    assert_default_paper(210, 279.4);
}

/* Folders with the names of the built-in ones must not stand in for them. */
static void the_current_folder_makes_no_difference(void **state G_GNUC_UNUSED) {
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *project = cli_project_path(".");
    assert_int_equal(chdir(project), 0);
    cli_succeed("kit agon -o '%s/from-project.pdf'", folder);
    assert_int_equal(chdir(folder), 0);
    g_free(cli_tool("mkdir templates rules-text"));
    cli_write_file("templates/agon.yaml", "not a template");
    cli_write_file("rules-text/agon.md", "Not the rules.");
    cli_succeed("kit agon -o from-elsewhere.pdf");
    assert_same_bytes("from-project.pdf", "from-elsewhere.pdf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_later_run_gives_the_same_bytes),
        cli_test(a_german_locale_changes_only_the_default_paper),
        cli_test(an_american_locale_gets_letter_paper),
        cli_test(with_no_locale_the_page_suits_both_papers),
        cli_test(the_current_folder_makes_no_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
