/* Where in a game a diagram is drawn: `after` and `every`. For checked.c alone.
 * `before` is the diagram that it continues, or NULL. It returns false on failure. */
#pragma once

#include "check/checked.h"

/* Fills in its finding, the rest of its game and its strip. The whole game is checked, and the
 * claim is about the last position that is drawn. */
bool checked_judge(Checked *checked, const Checked *before, const Question *question,
                   Report *report);
