/* What other programs' Markdown has and GitHub's lacks, where only one meaning is likely. */
#pragma once

#include <cmark-gfm.h>

#include "base/report.h"

/* As markdown_tree_new(), but "##Title" is a heading, and Markdown needs no blank line after a tag
 * such as <div>. Attributes in braces, as Pandoc and kramdown write them, are taken out of the
 * text. Those of a picture or heading become its user data: a string that `attributes` owns. */
cmark_node *markdown_dialects_parse(const char *body, Source *source, GStringChunk *attributes,
                                    Report *report);
