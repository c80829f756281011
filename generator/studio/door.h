/* Accepts connections on the loopback address, and hands them to a server.
 * libsoup 3.2 could listen by itself, but then leaks the memory of every connection's socket. */
#pragma once

#include "studio/soup.h"

typedef struct {
    SoupServer *server; /* borrowed */
    GSocket *socket;
    GInetSocketAddress *address;
    guint watch;
} Door;

/* Port 0 picks a free one. NULL, and an error at `blame`, on failure. */
Door *door_open(SoupServer *server, int port, Span blame, Report *report);
void door_close(Door *door);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Door, door_close)

/* The descriptor of the connection that a message came by, or -1 once that is closed. */
int door_socket_of(SoupServerMessage *message);
