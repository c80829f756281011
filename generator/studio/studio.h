/* The studio: the program's jobs behind a page in the user's browser.
 *
 * A request is a command line in another spelling (route.h). It is read by the command line's own
 * reader and run in a process of its own (worker.h), so the server holds no state, and a job can
 * be stopped at any moment. The server itself has one thread, which is what makes forking safe. */
#pragma once

#include "jobs/job.h"

/* Reads words as main() gets them into `request`, and returns their job, or NULL after an error.
 * The command line's layer lies above this one, and lends it. */
typedef Job *ArgumentParser(int count, char **words, Request *request, Report *report);

/* Serves until the process is interrupted. The address goes out through `result->pass_on`. */
void studio_serve(const Request *request, ArgumentParser *parser, Result *result, Report *report);
