/* Has Pango choose fonts, directions and glyphs for a paragraph whose lines are already broken. */
#pragma once

#include "text/text_line.h"
#include "text/typeface.h"

/* A GPtrArray that owns a TextLine for each of the `count` lines. The context's own family stands
 * for the serif, and for any other that is NULL in `typeface`. */
GPtrArray *layout_lines(PangoContext *context, const Typeface *typeface,
                        const StyledText *const *lines, guint count);
