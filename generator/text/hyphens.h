/* Where a language's words may be divided at the end of a line. */
#pragma once

#include "language/language.h"

typedef struct Hyphens Hyphens;

/* With no dictionary installed for the language it warns, and divides nothing. */
Hyphens *hyphens_new(const Language *language, Report *report);
void hyphens_free(Hyphens *hyphens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hyphens, hyphens_free)

/* The same from the bytes of a dictionary, in the encoding that their first line names. */
Hyphens *hyphens_read(const char *bytes, size_t length);

/* Saves time: only the patterns that this text's words need are loaded, until some other word
 * comes. */
void hyphens_expect(Hyphens *hyphens, const char *text);

/* Sets `before[i]` for each byte of `text` that a hyphen may come before. Short names stay whole.
 */
void hyphens_find(Hyphens *hyphens, const char *text, bool *before);
