/* A language's quotation marks, and the spaces that it sets beside punctuation. Code, addresses,
 * moves and times are left alone. Applying it twice changes nothing more. */
#pragma once

#include "language/language.h"

/* Caller frees. */
char *typography_of_text(const Language *language, const char *text);

/* Curls the straight quotation marks of UTF-8 that is not read as Markdown, such as a caption.
 * NULL gives NULL. Caller frees. */
char *typography_curl(const char *plain);

typedef struct {
    char **text; /* which is freed and replaced */
    bool fixed;  /* it is code or an address */
} TextPiece;

/* For one run of text whose pieces differ in style. */
void typography_of_pieces(const Language *language, TextPiece *pieces, guint count);
