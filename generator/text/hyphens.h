/* Where English words may be divided at the end of a line. */
#pragma once

#include "base/report.h"

typedef struct Hyphens Hyphens;

/* With no dictionary installed it warns, and divides nothing. */
Hyphens *hyphens_new(Report *report);
void hyphens_free(Hyphens *hyphens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hyphens, hyphens_free)

/* Sets `before[i]` for each byte of `text` that a hyphen may come before. Names are kept whole. */
void hyphens_find(const Hyphens *hyphens, const char *text, bool *before);
