/* Turns a document's blocks into a galley: one long column, not yet in pages. In millimetres. */
#pragma once

#include "text/hyphens.h"
#include "typeset/article.h"
#include "typeset/columns.h"

/* A GArray of ColumnItem, whose figures the caller must place or free. A listing or table that is
 * too wide for a column spans `page_width`, if that is more. */
GArray *galley_set(const Article *article, Size column, double page_width, double text_size,
                   const Hyphens *hyphens, const Palette *palette, Report *report);

/* Warns once for each block whose move numbers cannot be made legible in this much room. */
void galley_warn_of_small_numbers(const Article *article, Size room, Report *report);
