/* Where a language's words may be divided at the end of a line.
 *
 * Dictionaries are libhyphen's hyph_NAME.dic files, in the folder "hyphen" of any XDG data folder.
 * German's takes seconds to load, so each is loaded when first asked for, and kept until the
 * program ends. Only one thread may use them. */
#pragma once

#include "language/language.h"

typedef struct Hyphens Hyphens;

/* NULL, and a warning, if no dictionary for the language is installed or it cannot be read. */
const Hyphens *hyphens_for(const Language *language, Report *report);

/* Sets `before[i]` for each byte of `text` that a hyphen may come before. Short names stay whole.
 */
void hyphens_find(const Hyphens *hyphens, const char *text, bool *before);
