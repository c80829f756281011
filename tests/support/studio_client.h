/* Starts `boardpress serve` on a free port, and talks to it over plain sockets, so that a request
 * can be as ill-formed as a test likes. Whatever goes wrong here fails the test. */
#pragma once

#include "support/cli_run.h"

typedef struct {
    GPid pid;
    int port;
} Studio;

typedef struct {
    int status; /* 0 if the connection was closed with no response */
    char *headers;
    GString *body;
} Response;

void response_free(Response *response);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Response, response_free)

/* Runs $BOARDPRESS with these further arguments. It dies with the test program. */
Studio studio_start(const char *arguments);

/* Interrupts it as Ctrl-C does. It must end with status 0. */
void studio_stop(Studio studio);

/* Sends the text as it is on a new connection, and returns the socket. */
int studio_send(Studio studio, const char *text);

/* The same for a request with its Host, and with `more` as the rest of it: any further headers, a
 * blank line and a body. NULL is just the blank line. */
int studio_begin(Studio studio, const char *method, const char *target, const char *more);

/* Reads until the server closes the socket, and closes it too. */
Response *studio_receive(int socket);

Response *studio_get(Studio studio, const char *target);

/* Waits until the server has this many children, and returns one of them, or 0 for none. */
GPid studio_await_workers(Studio studio, int count);

/* A number from /proc/PID/status, such as "VmRSS" or "Threads"; -1 if the process is gone. */
long process_figure(GPid pid, const char *name);

/* How many files the server has open. */
int studio_count_files(Studio studio);

/* Asks again and again, for far longer than any machine needs. */
#define wait_until(condition)                                                                      \
    for (int tries = 0; !(condition); g_usleep(10000))                                             \
    assert_true(++tries < 6000)
