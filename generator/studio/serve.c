/* `serve`: listens, says where, and waits to be interrupted. */
#include <glib-unix.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "jobs/shared/json.h"
#include "studio/dispatcher.h"
#include "studio/door.h"

enum { DEFAULT_PORT = 8391, LAST_PORT = 65535, DEFAULT_SECONDS = 120, MOST_SECONDS = 86400 };

#define OPENER "xdg-open"

/* The browser is not to be stopped with the studio, nor deaf to the signals that stop that. */
static void detach(void *data G_GNUC_UNUSED) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
}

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

static gboolean on_signal(int signals G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED,
                          void *loop) {
    g_main_loop_quit(loop);
    return G_SOURCE_REMOVE;
}

/* GLib's own way to wait for a signal would start a thread. */
static int catch_interruptions(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    /* Moved to the background, the studio then only stops listening for Enter. */
    (void)signal(SIGTTIN, SIG_IGN);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

static void run(const Options *options, int port, Result *result) {
    g_autofree char *address = g_strdup_printf("http://127.0.0.1:%d/", port);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    int signals = catch_interruptions();
    g_unix_fd_add(signals, G_IO_IN, on_signal, loop);
    if (has_terminal())
        g_unix_fd_add(STDIN_FILENO, G_IO_IN, on_enter, address);
    announce(options, address, port, result);
    g_main_loop_run(loop);
    g_source_remove_by_user_data(address);
    close(signals);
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
    g_autoptr(Door) door =
        door_open(server, dispatcher.port, options_get(options, OPTION_PORT).span, report);
    if (!door)
        return;
    dispatcher.port = g_inet_socket_address_get_port(door->address);
    dispatcher_start(&dispatcher, server);
    run(options, dispatcher.port, result);
    dispatcher_stop(&dispatcher);
    soup.server_disconnect(server);
}
