/* Between fonts.c, which finds the fonts, and shaping.c. */
#pragma once

#include "text/fonts.h"

#define BOOK_FAMILY "Linux Libertine O"
#define MONO_FAMILY "Linux Libertine Mono O"
#define UNITS_PER_EM ((double)FONT_EM * PANGO_SCALE)

struct Fonts {
    PangoLayout *own, *system; /* each NULL until it is needed */
    Report *report;
    char *family; /* that the user chose, or NULL */
    char *file;   /* that holds it, unless it is installed */
    Span chosen_at;
    bool warned_of_stand_in;
};

/* With the book's fonts and any that the user chose; and with every installed font besides. */
PangoLayout *fonts_own_layout(Fonts *fonts);
PangoLayout *fonts_system_layout(Fonts *fonts);
