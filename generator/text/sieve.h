/* The short runs of bytes in a text, as a set of hashes. It tells quickly that a string is not in
 * the text. A string that passes may still be absent. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Sieve Sieve;

/* Free with g_free(). */
Sieve *sieve_new(const char *text);

/* If a string passes, so does every part of it. */
bool sieve_passes(const Sieve *sieve, const char *string);
