#include "studio/desk.h"

#include <glib-unix.h>
#include <poll.h>
#include <sys/socket.h>

#include "studio/assets.h"
#include "studio/door.h"
#include "studio/guard.h"
#include "studio/worker.h"

enum { MOST_WORKERS = 32 };

#define DEADLINE "boardpress-deadline"

typedef struct {
    Desk *desk;
    SoupServerMessage *message;
    Worker *worker;
    guint watch;
} Waiting;

static void answer(Waiting *waiting, const Reply *reply) {
    waiting->desk->waiting = g_list_remove(waiting->desk->waiting, waiting);
    g_clear_handle_id(&waiting->watch, g_source_remove);
    guard_respond(waiting->message, reply);
    soup.server_message_unpause(waiting->message);
    g_object_unref(waiting->message);
    worker_free(waiting->worker);
    g_free(waiting);
}

static void on_done(const Reply *reply, void *waiting) { answer(waiting, reply); }

/* libsoup lets go of a connection only when it has tried to answer on it. */
static void give_up(Waiting *waiting) {
    g_auto(Reply) reply = reply_refusal(HTTP_BAD_REQUEST, "the connection was closed too soon");
    answer(waiting, &reply);
}

static gboolean on_hang_up(int socket G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED,
                           void *waiting) {
    give_up(waiting);
    return G_SOURCE_REMOVE;
}

/* The status is 0 if the reply will follow. */
static Reply take_order(Desk *desk, SoupServerMessage *message, const Route *route) {
    const SoupMessageBody *body = soup.server_message_get_request_body(message);
    const char *query = g_uri_get_query(soup.server_message_get_uri(message));
    g_autofree char *sent = g_strndup(body->data ? body->data : "", body->length);
    if (strlen(sent) != (size_t)body->length)
        return reply_refusal(HTTP_BAD_REQUEST, "this request is not text");
    g_autofree char *form =
        g_strconcat(query ? query : "", query && *query && *sent ? "&" : "", sent, NULL);
    Waiting *waiting = g_new0(Waiting, 1);
    if (g_list_length(desk->waiting) < MOST_WORKERS)
        waiting->worker =
            worker_start(&(Order){route, form, desk->reader}, desk->most_seconds, on_done, waiting);
    if (!waiting->worker) {
        g_free(waiting);
        return reply_refusal(HTTP_TOO_MANY, "the studio has too much in hand; try again soon");
    }
    waiting->desk = desk;
    waiting->message = g_object_ref(message);
    /* libsoup does not watch the connection of a paused message. */
    waiting->watch = g_unix_fd_add(door_socket_of(message), POLLRDHUP, on_hang_up, waiting);
    desk->waiting = g_list_prepend(desk->waiting, waiting);
    soup.server_message_pause(message);
    return (Reply){0};
}

static void on_request(SoupServer *server G_GNUC_UNUSED, SoupServerMessage *message,
                       const char *path, GHashTable *query G_GNUC_UNUSED, void *desk) {
    g_object_set_data(G_OBJECT(message), DEADLINE, NULL);
    const Route *route = route_find(path);
    g_auto(Reply) reply = route ? take_order(desk, message, route) : assets_find(path);
    if (reply.status)
        guard_respond(message, &reply);
}

static void on_headers(SoupServer *server G_GNUC_UNUSED, SoupServerMessage *message,
                       const char *path G_GNUC_UNUSED, GHashTable *query G_GNUC_UNUSED,
                       void *desk) {
    g_auto(Reply) refusal = guard_request(message, ((const Desk *)desk)->port);
    if (!refusal.status)
        return;
    /* The body is still read, but is not kept. */
    soup.message_body_set_accumulate(soup.server_message_get_request_body(message), FALSE);
    guard_respond(message, &refusal);
}

static gboolean on_too_slow(void *message) {
    shutdown(door_socket_of(message), SHUT_RDWR);
    g_object_set_data(message, DEADLINE, NULL);
    return G_SOURCE_REMOVE;
}

static void cancel_deadline(void *timer) { g_source_remove(GPOINTER_TO_UINT(timer)); }

/* A message is made as soon as a connection is ready for a request, so this ends idle ones too. The
 * deadline goes when the whole request has come, or else with the message. */
static void on_listening(SoupServer *server G_GNUC_UNUSED, SoupServerMessage *message,
                         const Desk *desk) {
    guint timer = g_timeout_add(desk->most_seconds * 1000, on_too_slow, message);
    g_object_set_data_full(G_OBJECT(message), DEADLINE, GUINT_TO_POINTER(timer), cancel_deadline);
}

void desk_open(Desk *desk, SoupServer *server) {
    g_signal_connect(server, "request-started", G_CALLBACK(on_listening), desk);
    soup.server_add_early_handler(server, NULL, on_headers, desk, NULL);
    soup.server_add_handler(server, NULL, on_request, desk, NULL);
}

void desk_close(Desk *desk) {
    while (desk->waiting)
        give_up(desk->waiting->data);
}
