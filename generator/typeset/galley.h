/* Turns a document's blocks into a galley: one long column, not yet in pages. In millimetres. */
#pragma once

#include "text/hyphens.h"
#include "typeset/article.h"
#include "typeset/columns.h"

/* A GArray of ColumnItem, whose figures the caller must place or free. */
GArray *galley_set(const Article *article, Size column, double text_size, const Hyphens *hyphens,
                   const Palette *palette, Report *report);
