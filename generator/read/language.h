/* The language of printed words. A phrase is known by its English, in which {name} stands for a
 * value. A NULL language is English. */
#pragma once

#include "base/report.h"

typedef struct Language Language;

/* "en". */
const char *language_code(const Language *language);

/* The phrase with its values filled in; they follow it as name, value, ..., NULL. Caller frees. */
char *language_say(const Language *language, const char *english, ...) G_GNUC_NULL_TERMINATED;
