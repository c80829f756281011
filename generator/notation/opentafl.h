/* OpenTafl's rules strings, such as "dim:7 ks:n start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/". */
#pragma once

#include "input/yaml.h"
#include "notation/position.h"

/* The keys of a template that plays by these rules, with the sides attackers and defenders, the
 * opener first. Returns NULL after an error at each key or value that cannot be honoured.
 * Repetition (`tfr`) is read, but is only ever a warning. */
Node *opentafl_template(Phrase rules, Report *report);

/* The value of a `position` tag: a string of ranks, the bottom one first. Play begins there, so
 * the opener is to move and the king is free. NULL after an error. */
PositionText *opentafl_read_position(const Game *game, Phrase position, Report *report);
