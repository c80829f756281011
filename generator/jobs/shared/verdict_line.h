/* The line that `check` prints for one position or game, in words or as JSON. */
#pragma once

#include "check/checked.h"

typedef struct {
    bool json;
    bool in_file;     /* it begins with the file and line */
    bool with_reason; /* an illegal one has its first problem on the same line */
} LineStyle;

void verdict_line_write(const Checked *checked, LineStyle style, GString *out);

/* For a record that could not be read, and so has no verdict. */
void verdict_line_write_unread(Span where, const char *reason, LineStyle style, GString *out);
