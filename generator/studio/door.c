#include "studio/door.h"

#include <glib-unix.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

enum { BACKLOG = 128 };

#define SOCKET "boardpress-socket"

static GSocketAddress *loopback(int port) {
    g_autoptr(GInetAddress) host = g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
    return g_inet_socket_address_new(host, port);
}

static gboolean on_knock(int listener G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED,
                         void *data) {
    const Door *door = data;
    g_autoptr(GSocket) socket = g_socket_accept(door->socket, NULL, NULL);
    if (!socket)
        return G_SOURCE_CONTINUE;
    /* Headers and body are written apart, and the body would wait for the first to be received. */
    g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
    g_autoptr(GSocketConnection) connection = g_socket_connection_factory_create_connection(socket);
    /* Of all that is given here, a message can only be asked for the addresses. */
    g_autoptr(GSocketAddress) client = loopback(0);
    g_object_set_data_full(G_OBJECT(client), SOCKET, g_object_ref(socket), g_object_unref);
    soup.server_accept_iostream(door->server, G_IO_STREAM(connection),
                                G_SOCKET_ADDRESS(door->address), client, NULL);
    return G_SOURCE_CONTINUE;
}

static bool listen_on(Door *door, int port, GError **error) {
    g_autoptr(GSocketAddress) asked = loopback(port);
    door->socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
    if (!door->socket)
        return false;
    g_socket_set_blocking(door->socket, FALSE);
    g_socket_set_listen_backlog(door->socket, BACKLOG);
    if (g_socket_bind(door->socket, asked, TRUE, error) && g_socket_listen(door->socket, error))
        door->address = G_INET_SOCKET_ADDRESS(g_socket_get_local_address(door->socket, error));
    return door->address != NULL;
}

Door *door_open(SoupServer *server, int port, Span blame, Report *report) {
    g_autoptr(Door) door = g_new0(Door, 1);
    g_autoptr(GError) error = NULL;
    door->server = server;
    if (listen_on(door, port, &error)) {
        door->watch = g_unix_fd_add(g_socket_get_fd(door->socket), G_IO_IN, on_knock, door);
        return g_steal_pointer(&door);
    }
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
        report_add(report, STATUS_FILE, blame, "port %d is in use, perhaps by another studio",
                   port);
    else
        report_add(report, STATUS_FILE, blame, "cannot listen on port %d: %s", port,
                   error->message);
    report_hint(report, "Name another with --port, or let --port 0 pick a free one.");
    return NULL;
}

void door_close(Door *door) {
    g_clear_handle_id(&door->watch, g_source_remove);
    g_clear_object(&door->address);
    g_clear_object(&door->socket);
    g_free(door);
}

int door_socket_of(SoupServerMessage *message) {
    GSocketAddress *client = soup.server_message_get_remote_address(message);
    return client ? g_socket_get_fd(g_object_get_data(G_OBJECT(client), SOCKET)) : -1;
}
