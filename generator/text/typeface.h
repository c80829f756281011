/* Finds the book's typeface through fontconfig, by its family names: Linux Libertine with its sans
 * and monospaced companions, in their OpenType or TrueType edition, or else Libertinus. */
#pragma once

#include <fontconfig/fontconfig.h>

#include "text/styled.h"

typedef struct {
    const char *serif, *sans, *mono;
    const char *others[3]; /* that may supply a character which those lack */
} Typeface;

/* A configuration that holds the typeface's fonts and no others, for the caller to destroy. Sets
 * `*typeface` to the edition that was found. NULL if none is installed. */
FcConfig *typeface_find(const Typeface **typeface);

/* The family for these TextStyle flags. */
const char *typeface_family(const Typeface *typeface, unsigned style);

/* The file of the font for these TextStyle flags, or NULL if none is installed. Caller frees. */
char *typeface_file(unsigned style);
