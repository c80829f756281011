#include "support/studio_client.h"

#include <errno.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HANG_SECONDS = 100 };

#define GREETING "The studio is at http://127.0.0.1:"

void response_free(Response *response) {
    g_free(response->headers);
    g_string_free(response->body, TRUE);
    g_free(response);
}

static void die_with_parent(void *data G_GNUC_UNUSED) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

Studio studio_start(const char *arguments) {
    assert_non_null(g_getenv("BOARDPRESS"));
    g_autofree char *program = g_shell_quote(g_getenv("BOARDPRESS"));
    g_autofree char *command = g_strconcat(program, " serve --port 0 ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    Studio studio = {0};
    int output = -1;
    assert_true(g_shell_parse_argv(command, NULL, &words, NULL) &&
                g_spawn_async_with_pipes(NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                         die_with_parent, NULL, &studio.pid, NULL, &output, NULL,
                                         NULL));
    char greeting[256] = "";
    assert_true(read(output, greeting, sizeof greeting - 1) > 0);
    close(output);
    assert_true(g_str_has_prefix(greeting, GREETING));
    studio.port = (int)strtol(greeting + strlen(GREETING), NULL, 10);
    return studio;
}

void studio_stop(Studio studio) {
    int ending = -1;
    assert_int_equal(kill(studio.pid, SIGINT), 0);
    wait_until(waitpid(studio.pid, &ending, WNOHANG) == studio.pid);
    assert_int_equal(ending, 0);
}

int studio_send(Studio studio, const char *text) {
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons(studio.port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct timeval patience = {.tv_sec = HANG_SECONDS};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    assert_int_equal(connect(connection, (struct sockaddr *)&address, sizeof address), 0);
    /* The server may hang up before it has heard it all. */
    (void)send(connection, text, strlen(text), MSG_NOSIGNAL);
    return connection;
}

int studio_begin(Studio studio, const char *method, const char *target, const char *more) {
    g_autofree char *text = g_strdup_printf("%s %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n%s", method,
                                            target, studio.port, more ? more : "\r\n");
    return studio_send(studio, text);
}

Response *studio_receive(int socket) {
    Response *response = g_new0(Response, 1);
    GString *all = response->body = g_string_new("");
    char block[1 << 16];
    ssize_t count;
    while ((count = read(socket, block, sizeof block)) > 0)
        g_string_append_len(all, block, count);
    assert_true(count == 0 || errno == ECONNRESET);
    close(socket);
    const char *end = strstr(all->str, "\r\n\r\n");
    response->headers = g_strndup(all->str, end ? end + 2 - all->str : 0);
    if (end) {
        response->status = (int)strtol(all->str + strlen("HTTP/1.1"), NULL, 10);
        g_string_erase(all, 0, end + 4 - all->str);
    }
    return response;
}

Response *studio_get(Studio studio, const char *target) {
    return studio_receive(studio_begin(studio, "GET", target, NULL));
}

long process_figure(GPid pid, const char *name) {
    g_autofree char *path = g_strdup_printf("/proc/%d/status", pid);
    g_autofree char *key = g_strconcat("\n", name, ":", NULL);
    g_autofree char *text = NULL;
    const char *line = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, key) : NULL;
    return line ? strtol(line + strlen(key), NULL, 10) : -1;
}

static int count_children(GPid parent, GPid *one) {
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
    int count = 0;
    *one = 0;
    for (const char *name; (name = g_dir_read_name(processes));) {
        GPid pid = (GPid)strtol(name, NULL, 10);
        if (pid > 0 && process_figure(pid, "PPid") == parent) {
            *one = pid;
            count++;
        }
    }
    return count;
}

GPid studio_await_workers(Studio studio, int count) {
    GPid one;
    wait_until(count_children(studio.pid, &one) == count);
    return one;
}

int studio_count_files(Studio studio) {
    g_autofree char *path = g_strdup_printf("/proc/%d/fd", studio.pid);
    g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
    int count = 0;
    while (g_dir_read_name(files))
        count++;
    return count;
}
