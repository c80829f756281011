/* What the readers of a document share. */
#pragma once

#include "document/markdown.h"

/* These own what is added to them. */
GArray *inlines_new(void);
GPtrArray *blocks_new(void);

typedef void InlinesVisitor(const Block *block, GArray *inlines, void *data);

/* Every run of text: in blocks, tables' cells and footnotes. */
void document_each_inlines(Document *document, InlinesVisitor *visit, void *data);

/* Reports each link to a diagram or heading that is not there. */
void document_check_links(Document *document, Report *report);
