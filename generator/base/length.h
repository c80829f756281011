/* Lengths as people write them: "54.5mm", "2,5 cm", "1 1/4in". The program works in millimetres. */
#pragma once

#include "base/plane.h"
#include "base/report.h"

#define MM_PER_INCH 25.4
#define MM_PER_POINT (MM_PER_INCH / 72)

/* Reads a length of zero or more. A bare number is in `bare_unit` millimetres (usually 1). */
bool length_read(Phrase phrase, double bare_unit, double *mm, Report *report);

/* Reads "300x400mm": the first length may leave its unit to the second. `what` and `example` are
 * for the error if there is only one. */
bool length_read_pair(Phrase phrase, const char *what, const char *example, Size *mm,
                      Report *report);

/* The millimetres in the unit that `text` ends with, or 1 if it names none. */
double length_unit_of(const char *text);
