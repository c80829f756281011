/* An order is a command line spelt as an address:
 *
 *     /make/board?game=agon&piece=chess    is    boardpress board --piece=chess -- agon
 *
 * The path chooses a command, and whether its own job runs or one of the page's views (views.h).
 * Each `game` is an operand, and every other key is an option. Nothing that could name a file gets
 * as far as the reader. */
#pragma once

#include "studio/reply.h"
#include "studio/studio.h"

typedef struct Route Route;

typedef struct {
    const Route *route;
    const char *form; /* the query, or a body in the same encoding */
    ArgumentParser *parser;
} RouteCall;

/* NULL if the path is not that of an order. */
const Route *route_find(const char *path);

/* Takes as long as the job does, so it belongs in a worker. */
Reply route_run(const RouteCall *call);
