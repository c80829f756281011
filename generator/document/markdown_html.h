/* The HTML in a Markdown text. Tags that have a counterpart in a book become its elements, and none
 * is ever copied to the output. */
#pragma once

#include "document/builder.h"

/* A pattern for the comment that begins or, with its slash, ends a passage of the short rules. */
#define POSTER_MARK "<!--[\\s\u00A0]*+/?[\\s\u00A0]*+poster[\\s\u00A0]*+-->"

/* Reads one of cmark's HTML blocks or inline tags, which begins on the source's line `line`. */
void markdown_read_html(Builder *builder, const char *html, Span line, Report *report);

/* In pixels, from two of CSS's lengths. Either is 0 if it cannot be used. */
Size markdown_read_size(const char *width, const char *height);
