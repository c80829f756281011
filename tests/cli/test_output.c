/* Where files go, and what is left when they cannot be read or written. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "support/cli_agon.h"
#include "support/cli_assert.h"
#include "support/cli_json.h"

static const char older_text[] = "an older file\n";

static void assert_only_the_older_file_is_in(const char *folder) {
    assert_folder_holds(folder, "older.pdf");
    g_autofree char *path = g_build_filename(folder, "older.pdf", NULL);
    g_autofree char *text = cli_read_file(path);
    assert_string_equal(text, older_text);
}

static void assert_default_name(const char *arguments, const char *name) {
    g_autoptr(cJSON) result = cli_json(EXIT_DONE, "%s", arguments);
    assert_string_equal(json_text(result, "output"), name);
    assert_folder_holds(".", name);
    assert_int_equal(g_remove(name), 0);
}

static void a_default_name_says_what_the_file_holds(void **state G_GNUC_UNUSED) {
    assert_default_name("board agon", "agon-board.pdf");
    assert_default_name("pieces agon", "agon-pieces.pdf");
    assert_default_name("rules agon", "agon-rules.pdf");
    assert_default_name("kit agon", "agon-kit.pdf");
    assert_default_name("diagram agon", "agon-start.pdf");
    assert_default_name("diagram agon win --size 8", "agon-size8-win.pdf");
}

static void a_dash_is_standard_output(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon -o named.pdf");
    cli_run_free(
        cli_run_under((CliConditions){.output = "piped.pdf"}, EXIT_DONE, "board agon -o -"));
    assert_same_bytes("named.pdf", "piped.pdf");
    assert_folder_holds(".", "named.pdf piped.pdf");
}

static void a_good_run_replaces_an_older_file(void **state G_GNUC_UNUSED) {
    cli_write_file("older.pdf", older_text);
    cli_succeed("board agon -o older.pdf");
    cli_succeed("board agon -o new.pdf");
    assert_same_bytes("older.pdf", "new.pdf");
    assert_folder_holds(".", "new.pdf older.pdf");
}

static void an_illegal_diagram_writes_no_file(void **state G_GNUC_UNUSED) {
    cli_write_file("older.pdf", older_text);
    static const char *const option_sets[] = {"--position '" GUARD_ON_THRONE "'",
                                              "--moves a6-c6 -o older.pdf",
                                              "--claim 'win white' -o older.pdf", NULL};
    for (const char *const *options = option_sets; *options; options++) {
        g_autoptr(CliRun) run = cli_run(EXIT_ILLEGAL, "diagram agon %s", *options);
        assert_contains(run->err, "error: ");
        assert_only_the_older_file_is_in(".");
    }
}

/* A buffered writer fails in different calls, depending on where the room runs out. */
static void a_full_disk_leaves_the_older_file_whole(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon -o older.pdf");
    GStatBuf whole;
    assert_int_equal(g_stat("older.pdf", &whole), 0);
    cli_write_file("older.pdf", older_text);
    const int limits[] = {1, (int)whole.st_size / 2, (int)whole.st_size - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autoptr(CliRun) run = cli_run_under((CliConditions){.file_size_limit = limits[i]},
                                              EXIT_FILE, "board agon -o older.pdf");
        assert_matches(run->err, "error: .*older\\.pdf");
        assert_only_the_older_file_is_in(".");
    }
}

static void a_full_standard_output_is_an_error(void **state G_GNUC_UNUSED) {
    static const char *const commands[] = {"board agon -o -", "list", "moves agon",
                                           "check agon --json", NULL};
    for (const char *const *arguments = commands; *arguments; arguments++) {
        g_autoptr(CliRun) run =
            cli_run_under((CliConditions){.output = "/dev/full"}, EXIT_FILE, *arguments);
        assert_contains(run->err, "error: ");
    }
}

static void an_unwritable_folder_keeps_its_older_file(void **state G_GNUC_UNUSED) {
    assert_int_equal(g_mkdir("locked", 0755), 0);
    cli_write_file("locked/older.pdf", older_text);
    assert_int_equal(g_chmod("locked", 0555), 0);
    g_autoptr(CliRun) run = cli_run_under((CliConditions){.obeys_permissions = true}, EXIT_FILE,
                                          "board agon -o locked/older.pdf");
    assert_matches(run->err, "error: .*locked");
    assert_only_the_older_file_is_in("locked");
}

static void a_file_in_place_of_a_folder_is_an_error(void **state G_GNUC_UNUSED) {
    cli_write_file("older.pdf", older_text);
    g_autoptr(CliRun) run = cli_run(EXIT_FILE, "board agon -o older.pdf/board.pdf");
    assert_matches(run->err, "error: .*older\\.pdf");
    assert_only_the_older_file_is_in(".");
}

static void a_missing_input_is_an_error(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) template = cli_run(EXIT_FILE, "board absent.yaml");
    assert_matches(template->err, "error: .*absent\\.yaml");
    g_autoptr(CliRun) position = cli_run(EXIT_FILE, "diagram agon --position-file absent.txt");
    assert_matches(position->err, "error: .*absent\\.txt");
    assert_folder_holds(".", "");
}

static void the_drafts_of_a_killed_run_are_removed(void **state G_GNUC_UNUSED) {
    cli_write_file(".boardpress-7KQ2ZX", "half a file");
    cli_write_file(".boardpress-backup", "the user's own");
    int running = open(".", O_RDONLY | O_CLOEXEC);
    assert_int_equal(flock(running, LOCK_SH), 0);
    cli_succeed("board agon -o a.pdf");
    assert_folder_holds(".", ".boardpress-7KQ2ZX .boardpress-backup a.pdf");
    assert_int_equal(close(running), 0);
    cli_succeed("board agon -o a.pdf");
    assert_folder_holds(".", ".boardpress-backup a.pdf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_default_name_says_what_the_file_holds),
        cli_test(a_dash_is_standard_output),
        cli_test(a_good_run_replaces_an_older_file),
        cli_test(an_illegal_diagram_writes_no_file),
        cli_test(a_full_disk_leaves_the_older_file_whole),
        cli_test(a_full_standard_output_is_an_error),
        cli_test(an_unwritable_folder_keeps_its_older_file),
        cli_test(a_file_in_place_of_a_folder_is_an_error),
        cli_test(a_missing_input_is_an_error),
        cli_test(the_drafts_of_a_killed_run_are_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
