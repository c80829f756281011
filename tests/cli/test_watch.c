/* --watch, with each way that an editor saves. */
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"

enum { HANG_SECONDS = 300 };

#define GAME(name) "format: 1\nname: " name "\nboard: {shape: square, size: 3}\n"

/* What one run says, up to the line with which it begins to wait. */
static void await_run(GDataInputStream *messages, const char *expected) {
    g_autoptr(GString) said = g_string_new("");
    while (!strstr(said->str, "Watching")) {
        g_autofree char *line = g_data_input_stream_read_line(messages, NULL, NULL, NULL);
        assert_non_null(line);
        g_string_append_printf(said, "%s\n", line);
    }
    assert_contains(said->str, expected);
}

static void assert_kit_says(const char *words) {
    g_autofree char *text = pdf_text("game-kit.pdf");
    assert_contains(text, words);
}

static void save_in_place(const char *path, const char *text) {
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void each_save_rebuilds_and_an_error_keeps_the_last_file(void **state G_GNUC_UNUSED) {
    alarm(HANG_SECONDS);
    cli_write_file("game.yaml", GAME("First"));
    g_autoptr(GSubprocess) watcher =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL,
                         g_getenv("BOARDPRESS"), "kit", "game.yaml", "--watch", NULL);
    g_autoptr(GDataInputStream) messages =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(watcher));
    await_run(messages, "game-kit.pdf");
    assert_kit_says("First");

    cli_write_file("draft", GAME("Second"));
    assert_int_equal(g_rename("draft", "game.yaml"), 0);
    await_run(messages, "game-kit.pdf");
    assert_kit_says("Second");

    save_in_place("game.yaml", GAME("Third") "pices: {}\n");
    await_run(messages, "game.yaml:4:1: error: unknown key 'pices'");
    assert_kit_says("Second");

    assert_int_equal(g_rename("game.yaml", "game.yaml~"), 0);
    await_run(messages, "cannot read");
    cli_write_file("game.yaml", GAME("Fourth"));
    await_run(messages, "game-kit.pdf");
    assert_kit_says("Fourth");

    cli_write_file("game.md", "A text that was not there before.\n");
    await_run(messages, "game-kit.pdf");
    assert_kit_says("not there before");

    g_subprocess_send_signal(watcher, SIGINT);
    assert_true(g_subprocess_wait_check(watcher, NULL, NULL));
    assert_folder_holds(".", "game-kit.pdf game.md game.yaml game.yaml~");
    alarm(0);
}

static void it_needs_a_file_to_watch(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "board agon --watch");
    assert_contains(run->err, "nothing to watch");
    g_autoptr(CliRun) stream = cli_run(EXIT_NOT_UNDERSTOOD, "check agon --position-file - --watch");
    assert_contains(stream->err, "needs files");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(each_save_rebuilds_and_an_error_keeps_the_last_file),
        cli_test(it_needs_a_file_to_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
