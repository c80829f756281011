#include "text/sieve.h"

#include <limits.h>

enum { LONGEST_RUN = 4, HASH_BITS = 18 };

struct Sieve {
    guint8 seen[(1 << HASH_BITS) / CHAR_BIT];
};

static guint32 hash_run(const char *start, int length) {
    guint32 bytes = 0;
    for (int i = 0; i < length; i++)
        bytes = bytes << CHAR_BIT | (guint8)start[i];
    return bytes * 0x9E3779B1U >> (32 - HASH_BITS); /* Fibonacci hashing */
}

Sieve *sieve_new(const char *text) {
    Sieve *sieve = g_new0(Sieve, 1);
    for (const char *at = text; *at; at++) {
        for (int length = 1; length <= LONGEST_RUN && at[length - 1]; length++) {
            guint32 hash = hash_run(at, length);
            sieve->seen[hash / CHAR_BIT] |= 1U << hash % CHAR_BIT;
        }
    }
    return sieve;
}

bool sieve_passes(const Sieve *sieve, const char *string) {
    for (const char *at = string; *at; at++) {
        for (int length = 1; length <= LONGEST_RUN && at[length - 1]; length++) {
            guint32 hash = hash_run(at, length);
            if (!(sieve->seen[hash / CHAR_BIT] & 1U << hash % CHAR_BIT))
                return false;
        }
    }
    return true;
}
