/* Shows on a terminal what a run is busy with, once it has taken a second. */
#pragma once

#include "base/report.h"

typedef struct ProgressLine ProgressLine;

/* NULL if standard error is not a terminal. */
ProgressLine *progress_line_start(Report *report);

/* Erases the line, and frees it. Takes NULL. */
void progress_line_stop(ProgressLine *line);
