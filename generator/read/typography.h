/* A language's quotation marks, and the spaces that it sets beside punctuation.
 * Code, addresses, moves and times are left as they are, and nothing changes the second time. */
#pragma once

#include "read/language.h"
#include "read/markdown.h"

/* Caller frees. */
char *typography_of_text(const Language *language, const char *text);

/* Curls the straight quotation marks of UTF-8 that is not read as Markdown, such as a caption.
 * NULL gives NULL. Caller frees. */
char *typography_curl(const char *plain);

/* Makes this the document's language, and applies it to the title, the text and the captions. */
void typography_apply(Document *document, const Language *language);
