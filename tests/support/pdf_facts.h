/* What poppler and qpdf say of a PDF. Pages count from 1. */
#pragma once

#include "base/plane.h"
#include "support/cli_json.h"

int pdf_page_count(const char *path);
Millimetres pdf_page_size(const char *path, int page);

/* Every word in reading order, with single spaces between. The caller frees it. */
char *pdf_text(const char *path);

/* The same for one page. */
char *pdf_page_text(const char *path, int page);

/* The smallest type, in points, in which poppler finds a number that stands alone. `*highest` is
 * set to the highest such number. The pages must be of one size. Writes "enlarged.pdf". */
double pdf_smallest_number(const char *path, int *highest);

/* "TrimBox" or "BleedBox", in millimetres from the top left. One that is absent is the page. */
Box pdf_page_box(const char *path, int page, const char *name);

/* qpdf finds no fault, every font is embedded, and there is no bitmap. */
void pdf_assert_sound(const char *path);
