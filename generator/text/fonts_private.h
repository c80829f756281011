/* Between fonts.c, which finds the fonts, and shaping.c, which shapes text in them. */
#pragma once

#include "text/fonts.h"
#include "text/typeface.h"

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
