/* Between fonts.c, which finds the fonts, and the files that shape text in them. */
#pragma once

#include "text/fonts.h"
#include "text/typeface.h"

#define UNITS_PER_EM ((double)FONT_EM * PANGO_SCALE)

struct Fonts {
    const Typeface *typeface;
    PangoContext *own;    /* with the typeface, and any font that the user chose */
    PangoContext *system; /* NULL until it is needed */
    Report *report;
    char *family; /* that the user chose, or NULL */
    char *file;   /* that holds it, unless it is installed */
    Span chosen_at;
    bool warned_of_stand_in;
};

/* With every installed font. */
PangoContext *fonts_system_context(Fonts *fonts);

/* runs.c: the text as PangoGlyphItems, left to right, in the fonts that have its characters. */
GSList *runs_shape(const Fonts *fonts, PangoContext *context, const char *text,
                   const guint8 *styles);
