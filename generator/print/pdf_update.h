/* What cairo cannot write into a PDF, appended as an incremental update: the request not to scale
 * it, and each page's TrimBox and BleedBox. */
#pragma once

#include "print/format.h"

/* False if the file is not as cairo writes it, with a plain table of its objects. */
bool pdf_update(GString *pdf, const Printing *printing);
