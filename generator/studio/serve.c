/* `serve`: listens, says where, and waits to be interrupted. */
#include <fcntl.h>
#include <glib-unix.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "jobs/shared/json.h"
#include "studio/dispatcher.h"

enum { DEFAULT_PORT = 8391, LAST_PORT = 65535, DEFAULT_SECONDS = 120, MOST_SECONDS = 86400 };

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

/* So that Ctrl-C does not stop the browser too. */
static void detach(void *data G_GNUC_UNUSED) { setsid(); }

/* GIO's own launcher would start threads. */
static void open_browser(const char *address) {
    const char *words[] = {OPENER, address, NULL};
    if (!g_spawn_async(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                       detach, NULL, NULL, NULL))
        g_printerr("boardpress: warning: " OPENER " is missing, so open the address yourself\n");
}

static gboolean on_enter(int input, GIOCondition condition G_GNUC_UNUSED, void *address) {
    char line[256];
    if (read(input, line, sizeof line) <= 0)
        return G_SOURCE_REMOVE;
    open_browser(address);
    return G_SOURCE_CONTINUE;
}

/* Reading the terminal from the background would stop the process. */
static bool has_terminal(void) { return tcgetpgrp(STDIN_FILENO) == getpgrp(); }

static void announce(const Options *options, const char *address, int port, Result *result) {
    if (options_flag(options, OPTION_JSON)) {
        cJSON *object = cJSON_CreateObject();
        json_add_text(object, "address", address);
        cJSON_AddNumberToObject(object, "port", port);
        json_append_line(result->text, object);
    } else {
        g_string_append_printf(result->text, "The studio is at %s\n%s Ctrl-C stops it.\n", address,
                               has_terminal() ? "Press Enter to open it in your browser."
                                              : "Open that in your browser, or give --open.");
    }
    result->pass_on(result, "");
    if (options_flag(options, OPTION_OPEN))
        open_browser(address);
}

static int signal_pipe[2];

static void on_signal(int number G_GNUC_UNUSED) {
    ssize_t written G_GNUC_UNUSED = write(signal_pipe[1], "", 1);
}

static gboolean quit(int pipe G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED, void *loop) {
    g_main_loop_quit(loop);
    return G_SOURCE_REMOVE;
}

/* By way of a pipe, since g_unix_signal_add() would start a thread. */
static void quit_on_signals(GMainLoop *loop) {
    if (!g_unix_open_pipe(signal_pipe, FD_CLOEXEC, NULL))
        return;
    g_unix_fd_add(signal_pipe[0], G_IO_IN, quit, loop);
    (void)signal(SIGINT, on_signal);
    (void)signal(SIGTERM, on_signal);
}

static void run(const Options *options, int port, Result *result) {
    g_autofree char *address = g_strdup_printf("http://127.0.0.1:%d/", port);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    quit_on_signals(loop);
    /* If it is moved to the background, the studio then only stops listening for Enter. */
    (void)signal(SIGTTIN, SIG_IGN);
    if (has_terminal())
        g_unix_fd_add(STDIN_FILENO, G_IO_IN, on_enter, address);
    announce(options, address, port, result);
    g_main_loop_run(loop);
    g_source_remove_by_user_data(address);
}

/* A `*port` of 0 is replaced by a free one. */
static bool listen_on(SoupServer *server, int *port, Span blame, Report *report) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocketAddress) loopback = g_inet_socket_address_new_from_string("127.0.0.1", *port);
    if (soup.server_listen(server, loopback, 0, &error)) {
        g_autoptr(GSList) sockets = soup.server_get_listeners(server);
        g_autoptr(GSocketAddress) address = g_socket_get_local_address(sockets->data, NULL);
        *port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address));
        /* With GIO's backlog of 10, a burst of clients would wait a second to try again. */
        listen(g_socket_get_fd(sockets->data), SOMAXCONN);
        return true;
    }
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
        report_add(report, STATUS_FILE, blame, "port %d is in use, perhaps by another studio",
                   *port);
    else
        report_add(report, STATUS_FILE, blame, "cannot listen on port %d: %s", *port,
                   error->message);
    report_hint(report, "Name another with --port, or let --port 0 pick a free one.");
    return false;
}

void studio_serve(const Request *request, ArgumentParser *parser, Result *result, Report *report) {
    const Options *options = request->options;
    Dispatcher dispatcher = {
        .port = DEFAULT_PORT, .most_seconds = DEFAULT_SECONDS, .parser = parser};
    options_count(options, OPTION_PORT, 0, LAST_PORT, &dispatcher.port, report);
    options_count(options, OPTION_TIMEOUT, 1, MOST_SECONDS, &dispatcher.most_seconds, report);
    if (report_status(report) != STATUS_DONE ||
        !module_load(&soup_module, "the studio", request->command, report))
        return;
    g_autoptr(GObject) owner = g_object_new(soup.server_get_type(), NULL);
    SoupServer *server = (SoupServer *)owner;
    if (!listen_on(server, &dispatcher.port, options_get(options, OPTION_PORT).span, report))
        return;
    dispatcher_start(&dispatcher, server);
    run(options, dispatcher.port, result);
    dispatcher_stop(&dispatcher);
    soup.server_disconnect(server);
}
