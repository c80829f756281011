/* The steps of checked_new(), in order. `before` is the diagram that is continued, or NULL. Those
 * that return a bool return false on failure. */
#pragma once

#include "check/checked.h"

/* Fills in `lines`, from the description's phrases or its file (checked_record.c). */
bool checked_read_lines(Checked *checked, const Checked *before, Report *report);

/* Changes `template` to one that plays by the record's `rules` tag, unless its own plays the record
 * the same way (checked_rules_tag.c). */
bool checked_follow_rules_tag(GameCache *cache, Checked *checked, const Checked *before,
                              Report *report);

/* Takes from the records what the description leaves open: the size, variant, opener and turn. That
 * may change the edition (checked_start.c). */
bool checked_choose_start(GameCache *cache, Checked *checked, const Checked *before,
                          Report *report);

/* Fills in `asked`, and judges each part of the line up to the one that is shown
 * (checked_line.c). */
bool checked_follow_line(Checked *checked, const Checked *before, Report *report);

/* Fills in `finding`, `rest` and `earlier`. With `after` or `every`, the whole part is checked, but
 * the claim is about the last position that is drawn (checked_range.c). */
bool checked_judge(Checked *checked, const Checked *before, const Question *question,
                   Report *report);

/* Its marks, with those that its record has at this point. NULL on failure (checked.c). */
Marks *checked_read_marks(const Checked *checked, const Question *question, Report *report);

/* Reports the finding's warnings and, unless it passes, its problems. The first problem names any
 * option that would allow the position (checked_problems.c). */
void checked_report_problems(GameCache *cache, const Checked *checked, Report *report);

/* Checks the record's other lines, and reports their faults. `description` is the one that
 * checked_new() was given (checked_variations.c). */
void checked_check_variations(GameCache *cache, Checked *checked, const Description *description,
                              const Checked *before, Report *report);
