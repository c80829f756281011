/* What a line has besides its letters: pictures, check boxes, and lines through or under words. */
#pragma once

#include "draw/figure.h"

/* The width of a check box and the space after it, in ems. */
#define CHECK_BOX_WIDTH 1.15

/* The first shape of `line` is the text from byte `start` to `end`. The line's box grows to hold a
 * tall picture. */
void paragraph_add_marks(Figure *line, const StyledText *text, size_t start, size_t end);
