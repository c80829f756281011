/* What a record adds to a diagram's description. For checked.c alone.
 * `before` is the diagram that it continues, or NULL. Each function returns false on failure. */
#pragma once

#include "check/checked.h"

/* Takes the moves, and perhaps the size, from the file that the description names, if any. */
bool checked_read_record(Checked *checked, const Checked *before, Report *report);

/* Where the moves or the proof are SGF: parses them, and takes their size, opener and turn, which
 * may change the edition. */
bool checked_read_sgf(GameCache *cache, Checked *checked, const Checked *before, Report *report);
