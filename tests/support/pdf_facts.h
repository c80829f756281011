/* What poppler and qpdf say of a PDF. Pages count from 1. */
#pragma once

#include "support/cli_json.h"

int pdf_page_count(const char *path);
Millimetres pdf_page_size(const char *path, int page);

/* Every word in reading order, with single spaces between. The caller frees it. */
char *pdf_text(const char *path);

/* qpdf finds no fault, every font is embedded, and there is no bitmap. */
void pdf_assert_sound(const char *path);
