/* Finds a board's cells on a rendered page, knowing nothing of where or how large they should be.
 */
#pragma once

#include "support/cli_json.h"
#include "support/pdf_render.h"

/* An array of Patch: the whole, light cells. A dark or decorated one, such as a throne, is not
 * among them. The caller frees it. */
GArray *pdf_cells(const char *path, int page);

/* The span of the centres of the cells that have at least this many neighbours. That leaves out
 * the rim, where a heavier outline would pull the centres inward. */
Millimetres pdf_cells_inner_span(const GArray *cells, int neighbours);
