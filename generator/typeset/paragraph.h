/* Breaks text into lines, choosing the breaks of a whole paragraph together. In millimetres.
 * A paragraph that begins in a right-to-left script starts, and is indented, at the right. */
#pragma once

#include "draw/figure.h"
#include "text/hyphens.h"

typedef struct {
    double width;
    double size, leading;
    Colour colour;
    Align align;
    bool justified;
    double indent;          /* of the first line; if negative, it hangs in the margin */
    const Hyphens *hyphens; /* NULL: words are not divided */
} Measure;

/* A figure for each line, `width` by `leading`, or taller if it holds a tall picture. No line is
 * wider than the measure. */
GPtrArray *paragraph_lines(const StyledText *text, const Measure *measure, const Palette *palette);

/* The lines as one figure. */
Figure *paragraph_set(const StyledText *text, const Measure *measure, const Palette *palette);

/* Unjustified text in one style. */
Figure *paragraph_set_plain(const char *text, Lettering lettering, double width, Align align,
                            const Palette *palette);

/* Of one of paragraph_lines(). False for an empty figure. */
bool paragraph_is_right_to_left(const Figure *line);

/* How far a line's baseline is below its top. */
static inline double paragraph_baseline(const Measure *measure) {
    return measure->leading / 2 + 0.28 * measure->size;
}
