/* Turns a finding's problems into messages. For checked.c alone. */
#pragma once

#include "check/checked.h"

/* Reports its warnings and, unless it passes, its problems, each at the words that caused it. The
 * first problem names any option that would allow the position. */
void checked_report_problems(GameCache *cache, const Checked *checked, Report *report);
