/* Runs the manual's examples, each page in a folder of its own.
 *
 * A block that follows a line ending in "`NAME`:" is saved under that name. In a block of sh, each
 * boardpress command must succeed, unless its comment says "exit N", and must print what follows
 * "gives". In a block that begins with "$ ", the rest is the command's whole output. */
#include "support/cli_assert.h"
#include "support/manual.h"

static int commands_met;

static char *find(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static CliRun *run_line(const char *line) {
    g_autofree char *arguments = find("^(?:\\$ )?(?:build/)?boardpress (.*?)(?: +# .*)?$", line);
    commands_met += arguments != NULL;
    if (!arguments || g_str_has_prefix(arguments, "serve") || strstr(arguments, "--watch"))
        return NULL;
    g_autofree char *status = find(" # .*\\bexit (\\d)", line);
    g_autofree char *given = find(" # .*\\bgives \"(.*)\"", line);
    CliRun *run = cli_run(status ? *status - '0' : EXIT_DONE, "%s", arguments);
    if (given)
        assert_contains(status ? run->err : run->out, given);

    return run;
}

static void run_block(const char *before, const char *language, const char *body) {
    g_autofree char *file = find("`([\\w.-]+\\.\\w+)`:$", before);
    g_auto(GStrv) lines = g_strsplit(body, "\n", -1);
    if (file) {
        cli_write_file(file, body);
    } else if (g_str_has_prefix(body, "$ ")) {
        g_autoptr(CliRun) run = run_line(lines[0]);
        assert_non_null(run);
        assert_string_equal(*run->out ? run->out : run->err, strchr(body, '\n') + 1);
    } else if (g_str_equal(language, "yaml") && g_str_has_prefix(body, "format:")) {
        cli_write_file("example.yaml", body);
        cli_succeed(strstr(body, "\nname:") ? "check example.yaml"
                                            : "board agon --theme example.yaml");
    }
    for (char **line = lines; *line && g_str_equal(language, "sh"); line++) {
        CliRun *run = run_line(*line);
        if (run)
            cli_run_free(run);
    }
}

static void run_page(const char *path) {
    g_autofree char *text = manual_read(path);
    g_autoptr(GRegex) block =
        g_regex_new("(?:^(.*)\\n\\n)?^(```+)(\\w*)\\n((?s).*?)^\\2$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(block, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        run_block(parts[1], parts[3], parts[4]);
    }
}

static void every_example_runs(void **state G_GNUC_UNUSED) {
    g_auto(GStrv) pages = manual_pages();
    for (char **page = pages; *page; page++) {
        assert_int_equal(cli_leave_folder(NULL), 0);
        assert_int_equal(cli_enter_folder(NULL), 0);
        run_page(*page);
    }
    /* Counted another way, so that no block is passed over in silence. */
    g_autofree char *project = cli_project_path("");
    g_autofree char *quoted = g_shell_quote(project);
    g_autofree char *found = cli_tool(
        "grep -rhE '^([$] )?(build/)?boardpress [a-z]+( |$)' %s/docs %s/README.md", quoted, quoted);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(found), "\n", -1);
    int prose = strstr(found, "boardpress makes ") != NULL;
    assert_int_equal(commands_met, g_strv_length(lines) - prose);
}

int main(void) {
    const struct CMUnitTest tests[] = {cli_test(every_example_runs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
