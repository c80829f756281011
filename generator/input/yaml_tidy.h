/* Makes a copy of a YAML file that libyaml will read as its writer meant it:
 *
 * - tabs and no-break spaces that indent, or that stand round a value, become spaces;
 * - curly quotes round a whole value become straight ones;
 * - a colour such as #ff0000 is quoted, so that it is not a comment;
 * - a block under '|' may begin with its most indented line, as a picture of a hexagon does.
 *
 * Text inside a value is left alone. The edits are listed, so that errors can point into the file
 * as it was written. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GString *text;
    GArray *edits;
    guint passed;     /* how many of them lie before the offset that was last asked for */
    int first_tabbed; /* the first line that is indented with a tab, or 0 */
    bool spaced;      /* some line is indented with spaces */
} TidyYaml;

TidyYaml yaml_tidy(const char *written, int tab_width);
void yaml_tidy_clear(TidyYaml *tidy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TidyYaml, yaml_tidy_clear)

/* The offset in the written text that corresponds to one in the copy. */
size_t yaml_tidy_origin(TidyYaml *tidy, size_t offset);
