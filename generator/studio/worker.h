/* Fills one order in a child process, so that no job can hold up the server, outlive its request,
 * or leave memory behind. The child has no file of the server's open but the pipe for its reply,
 * and dies with the server. */
#pragma once

#include "studio/route.h"

typedef struct Worker Worker;

/* Called once, from the main loop, unless the worker is freed first. It may free the worker. */
typedef void WorkerDone(const Reply *reply, void *data);

/* The order is not needed once this returns. NULL if the system has no room for a process. */
Worker *worker_start(const RouteCall *call, int most_seconds, WorkerDone *done, void *data);

/* Kills it, if it is still at work. */
void worker_free(Worker *worker);
