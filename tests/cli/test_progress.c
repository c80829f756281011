/* Long runs: progress on a terminal, none on a pipe, and nothing left by an interruption.
 * A run that waits for its position on standard input lasts for as long as a test needs. */
#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/cli_agon.h"
#include "support/cli_assert.h"

enum { HANG_SECONDS = 300 };

typedef struct {
    GPid child;
    int input, errors;
    GString *heard;
} Running;

static void prepare(void *data G_GNUC_UNUSED) {
    (void)signal(SIGINT, SIG_DFL); /* a shell's background job ignores it */
    alarm(HANG_SECONDS);
}

static Running start(const char *arguments, bool on_terminal) {
    g_autofree char *program = g_shell_quote(g_getenv("BOARDPRESS"));
    g_autofree char *command = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(command, NULL, &words, NULL));
    int input[2], errors[2];
    assert_int_equal(pipe(input), 0);
    assert_int_equal(on_terminal ? openpty(&errors[0], &errors[1], NULL, NULL, NULL) : pipe(errors),
                     0);
    Running running = {0, input[1], errors[0], g_string_new("")};
    assert_true(g_spawn_async_with_fds(
        NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, prepare, NULL,
        &running.child, input[0], -1, errors[1], NULL));
    close(input[0]);
    close(errors[1]);
    return running;
}

/* Returns whether the text came before the end. NULL waits for the end. */
static bool wait_to_hear(Running *running, const char *text) {
    while (!text || !strstr(running->heard->str, text)) {
        char bytes[256];
        ssize_t count = read(running->errors, bytes, sizeof bytes);
        if (count <= 0)
            return false;
        g_string_append_len(running->heard, bytes, count);
    }
    return true;
}

/* Returns the status as wait() gives it. */
static int finish(Running *running, const char *input) {
    assert_int_equal(write(running->input, input, strlen(input)), strlen(input));
    close(running->input);
    wait_to_hear(running, NULL);
    close(running->errors);
    int ending;
    assert_int_equal(waitpid(running->child, &ending, 0), running->child);
    return ending;
}

static void progress_shows_on_a_terminal_alone_and_is_wiped(void **state G_GNUC_UNUSED) {
    Running piped = start("diagram agon --position-file - -o piped.pdf", false);
    Running watched = start("diagram agon --position-file - -o watched.pdf", true);
    assert_true(wait_to_hear(&watched, " s)\rboardpress: "));
    assert_int_equal(finish(&watched, AGON_START), 0);
    assert_int_equal(finish(&piped, AGON_START), 0);
    assert_matches(watched.heard->str, "\\A(\rboardpress: [^\r]* s\\) *)+\r +\r\\z");
    assert_string_equal(piped.heard->str, "");
    assert_same_bytes("piped.pdf", "watched.pdf");
    g_string_free(piped.heard, TRUE);
    g_string_free(watched.heard, TRUE);
}

/* Left alone, this would draw ten million holes. */
static void an_interrupted_run_leaves_the_older_file_and_no_other(void **state G_GNUC_UNUSED) {
    cli_write_file("board.pdf", "older");
    Running running = start("board blank-square --variant holes --size 70 --cell 3 --paper fit "
                            "--copies 2000 -o board.pdf",
                            true);
    assert_true(wait_to_hear(&running, "writing page"));
    assert_int_equal(kill(running.child, SIGINT), 0);
    int ending = finish(&running, "");
    assert_true(WIFSIGNALED(ending) && WTERMSIG(ending) == SIGINT);
    assert_matches(running.heard->str, "writing page \\d+ of 2000");
    g_string_free(running.heard, TRUE);
    assert_folder_holds(".", "board.pdf");
    g_autofree char *text = cli_read_file("board.pdf");
    assert_string_equal(text, "older");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(progress_shows_on_a_terminal_alone_and_is_wiped),
        cli_test(an_interrupted_run_leaves_the_older_file_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
