/* A line of shaped text. Lengths are in ems, so it can be drawn at any size. */
#pragma once

#include <pango/pango.h>
#include <stdbool.h>

/* The size that glyphs are shaped at, in Pango's device units, and then in its integer units. */
enum { FONT_EM = 100 };
#define UNITS_PER_EM ((double)FONT_EM * PANGO_SCALE)

typedef struct {
    char *text;
    GSList *runs; /* PangoGlyphItem, left to right */
    double width;
    bool right_to_left; /* its paragraph's direction */
} TextLine;

void text_line_free(TextLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextLine, text_line_free)

/* For each byte of the text and its end, the width of all that is read before it. Caller frees. */
double *text_line_offsets(const TextLine *line);

typedef struct {
    double left, right;
} TextExtent;

/* Where the bytes from `start` to `end` lie on the line. With none, it has no positive width. */
TextExtent text_line_extent(const TextLine *line, int start, int end);

/* How many letters wide the text is in a listing, where Chinese characters and emoji count twice.
 */
int text_count_places(const char *text);

/* Centres each character in its places, `pitch` wide, whatever font it came from. */
void text_line_set_pitch(TextLine *line, double pitch);

/* Widens or narrows the spaces so that the line has this width. */
void text_line_justify(TextLine *line, double width);
