/* What the commands say of games whose moves are not checked. */
#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/pdf_facts.h"

static const char *const games[] = {"tchag",
                                    "tchag --size 8",
                                    "palanquee",
                                    "palanquee --players 3",
                                    "palanquee --variant advanced",
                                    "palanquee --variant advanced --players 5"};

static void a_win_is_plausible_and_never_proved(void **state G_GNUC_UNUSED) {
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *command = g_strdup_printf("check %s", games[i]);
        cli_succeed("%s", command);
        g_autoptr(cJSON) verdicts = cli_json_lines(EXIT_DONE, command);
        const cJSON *win = json_find(verdicts, "name", "win");
        assert_string_equal(json_text(json_find(verdicts, "name", "start"), "verdict"), "proved");
        assert_string_equal(json_text(win, "verdict"), "plausible");
        assert_string_equal(json_text(win, "winner"), *games[i] == 't' ? "red" : "white");
        assert_contains(json_text(win, "note"), "do not settle");
    }
}

static void the_list_and_the_sheet_say_so(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) list = cli_json_lines(EXIT_DONE, "list");
    for (const char *const *id = (const char *[]){"tchag", "palanquee", NULL}; *id; id++) {
        assert_string_equal(json_text(json_find(list, "id", *id), "checks"), "positions");
        for (const char *const *paper = (const char *[]){"a4", "letter", NULL}; *paper; paper++) {
            cli_succeed("rules %s --paper %s -o rules.pdf", *id, *paper);
            g_autofree char *text = pdf_text("rules.pdf");
            assert_contains(text, "For that reason the moves");
            assert_in_range(pdf_page_count("rules.pdf"), 1, 2);
        }
    }
}

static void what_needs_moves_is_refused_with_the_reason(void **state G_GNUC_UNUSED) {
    static const char *const commands[] = {"moves tchag", "solve palanquee",
                                           "check tchag --moves b4-c4",
                                           "check palanquee --proof j8"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s", commands[i]);
        assert_contains(run->err, "Only positions are checked, not moves");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_win_is_plausible_and_never_proved),
        cli_test(the_list_and_the_sheet_say_so),
        cli_test(what_needs_moves_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
