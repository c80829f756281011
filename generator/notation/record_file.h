/* One game out of a file of records (records.h), for a diagram. */
#pragma once

#include "options/options.h"

/* The moves of the game that `record` and `record-game` choose; they last as long as the report.
 * Lines whose numbering carries on are one game. `sides` are those that a result may name. The
 * game's size is added to the options, unless they give one. On failure, the text is NULL. */
Phrase record_file_moves(Options *options, const char *const *sides, Report *report);
