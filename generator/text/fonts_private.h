/* Between fonts.c, which finds the fonts, and the files that shape text in them. */
#pragma once

#include "text/fonts.h"

#define BOOK_FAMILY "Linux Libertine O"
#define SANS_FAMILY "Linux Biolinum O"
#define MONO_FAMILY "Linux Libertine Mono O"
#define UNITS_PER_EM ((double)FONT_EM * PANGO_SCALE)

struct Fonts {
    PangoContext *own, *system; /* each NULL until it is needed */
    Report *report;
    char *family; /* that the user chose, or NULL */
    char *file;   /* that holds it, unless it is installed */
    Span chosen_at;
    bool warned_of_stand_in;
};

/* With the book's fonts and any that the user chose; and with every installed font besides. */
PangoContext *fonts_own_context(Fonts *fonts);
PangoContext *fonts_system_context(Fonts *fonts);

/* runs.c: the text as PangoGlyphItems, left to right, in the fonts that have its characters. */
GSList *runs_shape(PangoContext *context, const char *text, const guint8 *styles, bool may_be_sans);
