/* The dispatcher takes a server's requests from their first byte to their reply: it has them
 * guarded, answers those for the page's files, and gives each order to a worker for as long as
 * whoever sent it is there. */
#pragma once

#include "studio/soup.h"
#include "studio/studio.h"

typedef struct {
    int port;
    int most_seconds; /* for a request to arrive, and again for its job */
    ArgumentParser *parser;
    GList *pending; /* the orders in hand; NULL to begin with */
} Dispatcher;

/* The dispatcher must outlive the server. */
void dispatcher_start(Dispatcher *dispatcher, SoupServer *server);

/* Stops all work in hand. */
void dispatcher_stop(Dispatcher *dispatcher);
