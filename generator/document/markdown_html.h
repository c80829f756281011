/* The HTML in a Markdown text. Tags that have a counterpart in a book become its elements, and none
 * is ever copied to the output. */
#pragma once

#include "document/builder.h"

/* Reads one of cmark's HTML blocks or inline tags, which begins on the source's line `line`. */
void markdown_read_html(Builder *builder, const char *html, Span line, Report *report);

/* In pixels, from two of CSS's lengths. Either is 0 if it cannot be used. */
Size markdown_read_size(const char *width, const char *height);
