/* Emblems: small drawings for pieces and marked cells, from templates/emblems/.
 * Each is an SVG file of one filled path, in absolute M, L, C and Z, from -100 to 100 each way. */
#pragma once

#include "base/path.h"
#include "base/report.h"

/* Its outline, scaled to lie within a circle of radius 1 about the origin. */
typedef Path Emblem;

/* Reads an SVG path of that kind, up to a quote or the end. 100 in the text becomes 1. */
Path *emblem_parse_outline(const char *at);

/* NULL for "none" or an absent name, and, with an error, for an unknown one. */
Emblem *emblem_read(Phrase name, Report *report);
static inline void emblem_free(Emblem *emblem) { path_free(emblem); }
