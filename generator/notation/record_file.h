/* One game out of a file of records (records.h), for a diagram. */
#pragma once

#include "options/options.h"

/* The values of `record` and `record-game`; either may be absent. */
typedef struct {
    Phrase path, game;
} RecordChoice;

/* The moves of that game, and in `*size` its board's size if the file gives it. Both last as long
 * as the report. Lines whose numbering continues are one game. `sides` are those that a result may
 * name. On failure, the text is NULL. */
Phrase record_file_moves(RecordChoice choice, const char *const *sides, Phrase *size,
                         Report *report);
