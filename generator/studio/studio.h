/* The studio: the program's jobs behind a page in the user's browser.
 *
 * A request is a command line written as an address (route.h). It is parsed by the command line's
 * own parser and run in a child process (worker.h), so the server holds no state, and a job can be
 * stopped at any moment. Forking is safe only because the server has a single thread, so it must
 * use nothing that starts one: GLib's signal and child sources do, and so does GSubprocess. */
#pragma once

#include "jobs/job.h"

/* Parses main()'s arguments into `request`, and returns their job, or NULL after an error. It is
 * passed in because cli/ is a later layer. */
typedef Job *ArgumentParser(int count, char **words, Request *request, Report *report);

/* Serves until the process is interrupted. The address goes out through `result->pass_on`. */
void studio_serve(const Request *request, ArgumentParser *parser, Result *result, Report *report);
