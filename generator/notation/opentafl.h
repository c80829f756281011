/* OpenTafl's rules strings, such as "dim:7 ks:n start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/". */
#pragma once

#include "base/report.h"

/* The text of a template of the enclosure family that plays by these rules, with the sides
 * attackers and defenders, the opener first. Returns NULL after an error at each key or value that
 * cannot be honoured. Repetition (`tfr`) is read, but is only ever a warning. Caller frees. */
char *opentafl_template(Phrase rules, Report *report);
