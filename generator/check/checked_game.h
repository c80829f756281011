/* Where in a game a diagram is drawn: `record`, `after` and `every`. For checked.c alone.
 * `before` is the diagram that it continues, or NULL. Each returns false on failure. */
#pragma once

#include "check/checked.h"

/* Adds the moves of its record, if it has one, to its options. */
bool checked_fetch_moves(Checked *checked, const Checked *before, Report *report);

/* Fills in its finding, the rest of its game and its strip. The whole game is checked, and the
 * claim is about the last position that is drawn. */
bool checked_find(Checked *checked, const Checked *before, const Question *question,
                  Report *report);
