/* What cairo cannot write into a PDF, appended as an incremental update: the request not to scale
 * it, its language, each page's TrimBox and BleedBox, and its links and bookmarks. */
#pragma once

#include "print/format.h"

/* False if the file is not as cairo writes it, with a plain table of its objects. */
bool pdf_update(GString *pdf, const Printing *printing);
