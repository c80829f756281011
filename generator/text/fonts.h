/* The fonts, and lines of text shaped in them.
 *
 * Text is shaped once, unhinted, and measured in ems, so a line can be drawn at any size. Only the
 * book's typeface is loaded (typeface.h), which is quick and the same on every machine; the
 * system's other fonts are opened only for a character that it lacks, or a font asked for. */
#pragma once

#include "base/report.h"
#include "text/styled.h"
#include "text/text_line.h"

typedef struct Fonts Fonts;

/* NULL, and an error, if the fonts are not installed. Missing glyphs are warnings in `report`. */
Fonts *fonts_new(Report *report);

/* Sets all later text in an installed font or a font file. One that cannot be found is a warning.
 */
void fonts_choose(Fonts *fonts, Phrase font);
void fonts_free(Fonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fonts, fonts_free)

/* The lines of one paragraph, which takes its direction from its first letter. Returns a GPtrArray
 * that owns a TextLine for each. A "\n" within a line becomes a space. */
GPtrArray *fonts_shape_lines(Fonts *fonts, const StyledText *const *lines, guint count);

/* The same for a single line. */
TextLine *fonts_shape(Fonts *fonts, const StyledText *styled);
TextLine *fonts_shape_plain(Fonts *fonts, const char *text, unsigned style);
