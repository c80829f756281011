/* The steps of checked_new(), in order. `before` is the diagram that is continued, or NULL. Those
 * that return a bool return false on failure. */
#pragma once

#include "check/checked.h"

/* Takes the moves, and perhaps the size, from the description's `record` (checked_record.c). */
bool checked_read_record(Checked *checked, const Checked *before, Report *report);

/* If the moves or the proof are SGF, parses them and takes their size, opener and turn, which may
 * change the edition (checked_record.c). */
bool checked_read_sgf(GameCache *cache, Checked *checked, const Checked *before, Report *report);

/* Fills in `finding`, `rest` and `earlier`. With `after` or `every`, the whole game is checked, but
 * the claim is about the last position that is drawn (checked_range.c). */
bool checked_judge(Checked *checked, const Checked *before, const Question *question,
                   Report *report);

/* Reports the finding's warnings and, unless it passes, its problems. The first problem names any
 * option that would allow the position (checked_problems.c). */
void checked_report_problems(GameCache *cache, const Checked *checked, Report *report);
