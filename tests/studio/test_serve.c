/* The server's life, and that of the work which it takes on. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/cli_assert.h"
#include "support/studio_client.h"

/* Nobody can solve this, so it goes on until it is stopped. */
#define ENDLESS "/ask/solve?game=agon&time=9999&memory=1"

static void assert_serves(Studio studio) {
    g_autoptr(Response) response = studio_get(studio, "/preview/board?game=agon");
    assert_int_equal(response->status, 200);
}

static void assert_same_file(Studio studio, const char *target, const char *command) {
    g_autoptr(Response) response = studio_get(studio, target);
    assert_int_equal(response->status, 200);
    assert_true(
        g_file_set_contents("served", response->body->str, (gssize)response->body->len, NULL));
    cli_succeed("%s -o typed", command);
    assert_same_bytes("served", "typed");
}

static void files_are_the_command_lines_own(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("");
    assert_same_file(studio, "/make/kit?game=agon&piece=go&paper=a4&lang=fr",
                     "kit agon --piece go --paper a4 --lang fr");
    assert_same_file(studio, "/make/diagram?game=agon&game=win&format=png&dpi=40",
                     "diagram agon win --format png --dpi 40");
    assert_same_file(studio, "/make/diagram?game=ra&mark=dot+a1&mark=ring+a2&caption=%C3%A9+%26",
                     "diagram ra --mark 'dot a1' --mark 'ring a2' --caption 'é &'");
    assert_folder_holds(".", "served typed");
    studio_stop(studio);
}

static void write_in(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    cli_write_file(path, text);
}

static void set_to_here(const char *variable) {
    g_autofree char *here = g_get_current_dir();
    g_setenv(variable, here, TRUE);
}

static void the_users_games_and_settings_count(void **state G_GNUC_UNUSED) {
    set_to_here("XDG_DATA_HOME");
    set_to_here("XDG_CONFIG_HOME");
    write_in("boardpress", "config.yaml", "paper: a5\n");
    write_in("boardpress", "own.yaml", "format: 1\nname: Mine\nboard: {shape: square, size: 3}\n");
    write_in("boardpress", "broken.yaml", "format: 1\nname: Broken\nboard: {shape: blob}\n");
    Studio studio = studio_start("");
    g_autoptr(Response) catalogue = studio_get(studio, "/view/catalogue");
    assert_int_equal(catalogue->status, 200);
    assert_contains(catalogue->body->str, "\"name\":\"Mine\"");
    assert_contains(catalogue->body->str, "'broken' is left out");
    assert_same_file(studio, "/make/board?game=own", "board own --config none --paper a5");
    studio_stop(studio);
}

static void long_work_holds_up_nothing_and_ends_with_its_request(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("--timeout 9999");
    int files = studio_count_files(studio);
    int client = studio_begin(studio, "GET", ENDLESS, NULL);
    GPid worker = studio_await_workers(studio, 1);
    assert_serves(studio);
    assert_int_equal(studio_await_workers(studio, 1), worker);
    /* A second thread could hold a lock at the moment of a fork. */
    assert_int_equal(process_figure(studio.pid, "Threads"), 1);
    close(client);
    studio_await_workers(studio, 0);
    wait_until(studio_count_files(studio) == files);
    assert_serves(studio);
    studio_stop(studio);
}

/* A client that was not told would send its next request into the closing connection. */
static void a_reply_says_that_its_connection_closes(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *method, *target;
        int status;
    } rows[] = {{"HEAD", "/", 200},
                {"GET", "/", 200},
                {"GET", "/view/catalogue", 200},
                {"GET", "/none", 404}};
    Studio studio = studio_start("--timeout 9999");
    int files = studio_count_files(studio);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Response) response =
            studio_receive(studio_begin(studio, rows[i].method, rows[i].target, NULL));
        assert_int_equal(response->status, rows[i].status);
        assert_contains(response->headers, "\r\nConnection: close\r\n");
    }
    wait_until(studio_count_files(studio) == files);
    studio_stop(studio);
}

static void a_silent_connection_is_closed_with_its_client(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("--timeout 9999");
    int files = studio_count_files(studio);
    int client = studio_send(studio, "");
    wait_until(studio_count_files(studio) == files + 1);
    close(client);
    wait_until(studio_count_files(studio) == files);
    studio_stop(studio);
}

static void a_request_has_a_limit_of_time(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("--timeout 1");
    int unfinished = studio_send(studio, "GET / HT");
    g_autoptr(Response) slow = studio_get(studio, ENDLESS);
    assert_int_equal(slow->status, 422);
    assert_contains(slow->body->str, "limit of 1 second;");
    studio_await_workers(studio, 0);
    g_autoptr(Response) dropped = studio_receive(unfinished);
    assert_int_equal(dropped->status, 0);
    studio_stop(studio);
}

static void a_job_that_dies_is_reported(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("");
    int client = studio_begin(studio, "GET", ENDLESS, NULL);
    kill(studio_await_workers(studio, 1), SIGKILL);
    g_autoptr(Response) response = studio_receive(client);
    assert_int_equal(response->status, 500);
    assert_contains(response->body->str, "cut short");
    assert_serves(studio);
    studio_stop(studio);
}

static void too_much_at_once_is_refused(void **state G_GNUC_UNUSED) {
    enum { MOST = 32 };
    Studio studio = studio_start("--timeout 9999");
    int clients[MOST];
    for (int i = 0; i < MOST; i++)
        clients[i] = studio_begin(studio, "GET", ENDLESS, NULL);
    studio_await_workers(studio, MOST);
    g_autoptr(Response) one_more = studio_get(studio, "/view/catalogue");
    for (int i = 0; i < MOST; i++)
        close(clients[i]);
    assert_int_equal(one_more->status, 429);
    studio_await_workers(studio, 0);
    assert_serves(studio);
    studio_stop(studio);
}

static void an_interruption_ends_the_work_too(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("");
    int client = studio_begin(studio, "GET", ENDLESS, NULL);
    GPid worker = studio_await_workers(studio, 1);
    studio_stop(studio);
    assert_int_equal(process_figure(worker, "PPid"), -1);
    close(client);
}

/* An orphan that has ended may wait to be reaped, but has no memory. */
static void work_ends_even_if_the_server_is_killed(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("");
    int client = studio_begin(studio, "GET", ENDLESS, NULL);
    GPid worker = studio_await_workers(studio, 1);
    assert_true(process_figure(worker, "VmSize") > 0);
    assert_int_equal(kill(studio.pid, SIGKILL), 0);
    assert_int_equal(waitpid(studio.pid, NULL, 0), studio.pid);
    wait_until(process_figure(worker, "VmSize") == -1);
    close(client);
}

static void input_after_a_request_is_not_a_hang_up(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("--timeout 2");
    int client = studio_begin(studio, "GET", ENDLESS, NULL);
    studio_await_workers(studio, 1);
    assert_int_equal(write(client, "\r\n", 2), 2);
    g_autoptr(Response) response = studio_receive(client);
    assert_contains(response->body->str, "limit of 2 seconds");
    studio_stop(studio);
}

/* Other commands show their progress on a terminal, from a second thread. */
static void on_a_terminal_it_still_has_one_thread(void **state G_GNUC_UNUSED) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(unlockpt(terminal), 0);
    int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    int own_errors = dup(STDERR_FILENO);
    assert_int_equal(dup2(screen, STDERR_FILENO), STDERR_FILENO);
    Studio studio = studio_start("");
    dup2(own_errors, STDERR_FILENO);
    assert_int_equal(process_figure(studio.pid, "Threads"), 1);
    studio_stop(studio);
    close(own_errors);
    close(screen);
    close(terminal);
}

static void a_port_in_use_gets_a_plain_message(void **state G_GNUC_UNUSED) {
    Studio studio = studio_start("");
    g_autoptr(CliRun) second = cli_run(EXIT_FILE, "serve --port %d", studio.port);
    assert_matches(second->err, "error: port \\d+ is in use");
    assert_contains(second->err, "--port 0");
    studio_stop(studio);
    g_autoptr(CliRun) beyond = cli_run(EXIT_NOT_UNDERSTOOD, "serve --port 65536");
    assert_contains(beyond->err, "from 0 to 65535");
}

static void open_gives_the_address_to_the_desktop(void **state G_GNUC_UNUSED) {
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    cli_write_file("xdg-open", "#!/bin/sh\necho \"$1\" >part && /bin/mv part opened\n");
    assert_int_equal(g_chmod("xdg-open", 0700), 0);
    set_to_here("PATH");
    Studio studio = studio_start("--open");
    g_setenv("PATH", path, TRUE);
    wait_until(g_file_test("opened", G_FILE_TEST_EXISTS));
    g_autofree char *opened = cli_read_file("opened");
    g_autofree char *address = g_strdup_printf("http://127.0.0.1:%d/\n", studio.port);
    assert_string_equal(opened, address);
    studio_stop(studio);
}

static void no_other_command_loads_the_servers_library(void **state G_GNUC_UNUSED) {
    g_autofree char *program = g_shell_quote(g_getenv("BOARDPRESS"));
    g_autofree char *libraries = cli_tool("ldd %s", program);
    assert_contains(libraries, "libcairo");
    assert_null(strstr(libraries, "libsoup"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(files_are_the_command_lines_own),
        cli_test(the_users_games_and_settings_count),
        cli_test(long_work_holds_up_nothing_and_ends_with_its_request),
        cli_test(a_reply_says_that_its_connection_closes),
        cli_test(a_silent_connection_is_closed_with_its_client),
        cli_test(a_request_has_a_limit_of_time),
        cli_test(a_job_that_dies_is_reported),
        cli_test(too_much_at_once_is_refused),
        cli_test(an_interruption_ends_the_work_too),
        cli_test(work_ends_even_if_the_server_is_killed),
        cli_test(input_after_a_request_is_not_a_hang_up),
        cli_test(on_a_terminal_it_still_has_one_thread),
        cli_test(a_port_in_use_gets_a_plain_message),
        cli_test(open_gives_the_address_to_the_desktop),
        cli_test(no_other_command_loads_the_servers_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
