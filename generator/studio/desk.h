/* The desk takes a server's requests from their first byte to their reply: it has them guarded,
 * answers those for the page's files, and gives each order to a worker for as long as whoever sent
 * it is there. */
#pragma once

#include "studio/soup.h"
#include "studio/studio.h"

typedef struct {
    int port;
    int most_seconds; /* for a request to arrive, and again for its job */
    WordReader *reader;
    GList *waiting; /* the orders in hand; NULL to begin with */
} Desk;

/* The desk must outlive the server. */
void desk_open(Desk *desk, SoupServer *server);

/* Stops all work in hand. */
void desk_close(Desk *desk);
