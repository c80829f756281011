/* Reads a file of games, one at a time, so that its length costs no memory. Each game may be in any
 * format of format.h, or be a row of a table (table.h). */
#pragma once

#include "notation/records/record.h"

typedef struct RecordFile RecordFile;

/* "-" is standard input. `game` says only how moves are written. What is wrong with the file as a
 * whole goes to `report`. NULL on failure. */
RecordFile *record_file_open(Phrase path, const Game *game, Report *report);
void record_file_close(RecordFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordFile, record_file_close)

/* Reads the next game, which may be empty, and returns false if there is none. `report` takes its
 * text and messages, and `*where` its first line. `*record` is NULL if it cannot be read. */
bool record_file_next(RecordFile *file, Report *report, Record **record, Span *where);

/* One game of a file: the one numbered `number`, or if that is absent the first that is not empty,
 * if any is. NULL on failure. */
Record *record_of_file(const Game *game, Phrase path, Phrase number, Report *report);
