/* What a message advises can be done, and what it reports is so. */
#include <string.h>

#include "support/cli_assert.h"

static void a_list_of_keys_is_whole(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md", "```diagram\nzzzzzz: 1\n```\n");
    cli_write_file("a.yaml", "format: 1\nname: A\nextends: agon\nzzzzzz: 1\n");
    g_autoptr(CliRun) block = cli_run(EXIT_NOT_UNDERSTOOD, "check a.md");
    assert_matches(block->err, "^    Write game, .*caption.* or [a-z-]+\\.$");
    g_autoptr(CliRun) template = cli_run(EXIT_NOT_UNDERSTOOD, "check a.yaml");
    assert_matches(template->err, "^    Write format, .*variants.* or [a-z-]+\\.$");
    assert_false(strstr(block->err, "others") || strstr(template->err, "others"));
}

static void nobody_is_told_to_edit_a_built_in_file(void **state G_GNUC_UNUSED) {
    cli_write_file("a.yaml", "format: 1\nname: A\nextends: tablut\nsides: [a, b]\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "check a.yaml");
    assert_matches(run->err, "^templates/tablut.yaml:.*\n.*\n.*\n    This file is built in");
    assert_null(strstr(run->err, "Write a or b"));
}

static void new_advises_no_option_that_it_refuses(void **state G_GNUC_UNUSED) {
    cli_write_file("file", "");
    g_autoptr(CliRun) run = cli_run(EXIT_FILE, "new file/mine");
    assert_contains(run->err, "Choose another place with a path");
    assert_null(strstr(run->err, "-o"));
}

static void every_size_of_page_is_reported(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "kit agon --paper a4");
    assert_contains(run->out, "4 pages of 210 × 297 mm and 297 × 210 mm;");
    g_autoptr(CliRun) json = cli_run(EXIT_DONE, "kit agon --paper a4 --json");
    assert_contains(json->out, "\"paper_mm\":[297,210],\"page_sizes_mm\":[[210,297],[297,210]]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_list_of_keys_is_whole),
        cli_test(nobody_is_told_to_edit_a_built_in_file),
        cli_test(new_advises_no_option_that_it_refuses),
        cli_test(every_size_of_page_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
