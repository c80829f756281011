/* The fonts, and lines of text shaped in them.
 *
 * Text is shaped once, unhinted, and measured in ems, so a line can be drawn at any size. Only the
 * book's typeface is loaded (typeface.h), which is quick and the same on every machine; the
 * system's other fonts are opened only for a character that it lacks, or a font asked for. */
#pragma once

#include <pango/pango.h>

#include "base/report.h"
#include "text/styled.h"

/* The size that glyphs are shaped at, in Pango's device units. */
enum { FONT_EM = 100 };

typedef struct Fonts Fonts;

typedef struct {
    char *text;
    GSList *runs; /* PangoGlyphItem, left to right */
    double width;
} TextLine;

/* NULL, and an error, if the fonts are not installed. Missing glyphs are warnings in `report`. */
Fonts *fonts_new(Report *report);

/* Sets all later text in an installed font or a font file. One that cannot be found is a warning.
 */
void fonts_choose(Fonts *fonts, Phrase font);
void fonts_free(Fonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fonts, fonts_free)

TextLine *fonts_shape(Fonts *fonts, const StyledText *styled);
TextLine *fonts_shape_plain(Fonts *fonts, const char *text, unsigned style);
void text_line_free(TextLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextLine, text_line_free)

/* For each byte of the text and its end, the width of all that comes before. Caller frees. */
double *text_line_offsets(const TextLine *line);

/* Widens or narrows the spaces so that the line has this width. */
void text_line_justify(TextLine *line, double width);
