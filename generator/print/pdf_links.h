/* The pages' anchors (figure.h) as a PDF's links, named destinations and bookmarks.
 * cairo's own tags are not used, because they lose links that lead forward. */
#pragma once

#include "print/pdf_objects.h"

/* A link stays within its own copy, and only the first copy has names and bookmarks. Of two places
 * with one name the first counts. */
void pdf_links_add(qpdf_data pdf, const GArray *pages);
