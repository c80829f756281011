/* Mends what editors and word processors do to YAML, and two traps of its syntax, before it is
 * parsed. Every line keeps its number. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *text;  /* the caller's to free */
    int tabbed;  /* the first line that is indented with a tab, or 0 */
    bool spaced; /* some line is indented with spaces */
} TidyYaml;

/* Indentation becomes plain spaces. Curly quotes round a whole value become straight ones, a colour
 * such as #ff0000 is quoted, and a block under '|' may begin with its most indented line. */
TidyYaml yaml_tidy(const char *text, int tab_width);
