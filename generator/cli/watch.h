/* --watch: does a run again whenever a file that it read, or looked for, is saved.
 * It compares the files by name, so it also sees an editor that saves by renaming. */
#pragma once

#include "base/report.h"

typedef Status WatchedRun(void *data);

/* Returns when it is interrupted, or at once if the run reads no file of the user's. */
Status watch_and_run(WatchedRun *run, void *data);
