/* Pages of counters to cut out, sized to a board. In millimetres.
 * Counters lie in a grid whose lines run right across, so no cut removes the guide for another. */
#pragma once

#include "read/edition.h"
#include "read/paper.h"
#include "typeset/heading.h"

/* A full set and a spare of each kind. `cell` is the board's pitch. NULL, and an error at `blame`,
 * if a counter does not fit the paper or the pages would pass their limit. */
GPtrArray *counters_set(const Edition *edition, double cell, Heading heading, Paper paper,
                        const Palette *palette, Span blame, Report *report);
