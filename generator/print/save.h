/* Writes files so that a failure or an interruption leaves older ones whole and no partial one.
 * The hidden drafts of a run that was killed are removed by the next to write in that folder. */
#pragma once

#include "base/report.h"

typedef struct {
    char *path; /* "-" is standard output */
    GBytes *bytes;
} OutputFile;

/* A GPtrArray that owns its OutputFiles. */
GPtrArray *output_files_new(void);

/* Takes the path and the bytes. */
void output_files_add(GPtrArray *files, char *path, GBytes *bytes);

/* Writes every file beside its target, and only then renames them all. Makes `folder` first,
 * unless it is NULL. Refuses to replace any of the report's sources. For hints, `chosen_by` is how
 * the user chooses the place: "-o". */
bool save_files(const GPtrArray *files, const char *folder, Span blame, const char *chosen_by,
                Report *report);
