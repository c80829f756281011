/* Shaped text as outlines, for files that must not depend on a font. Lengths are in ems. */
#pragma once

#include "base/path.h"
#include "text/text_line.h"

typedef struct {
    PangoFont *font; /* borrowed from the line */
    PangoGlyph glyph;
    Point at; /* from the left end of the baseline */
} PlacedGlyph;

/* A GArray of PlacedGlyph. */
GArray *text_line_glyphs(const TextLine *line);

/* The box round the line's ink, from the left end of its baseline. */
Box text_line_ink(const TextLine *line);

/* About the glyph's own origin. A space has no steps. */
Path *glyph_outline(const PlacedGlyph *glyph);
