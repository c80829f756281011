/* Reads the manual. Paths are relative to the project's top folder. The caller frees every result.
 */
#pragma once

#include "support/cli_run.h"

/* README.md and every page under docs/. */
GStrv manual_pages(void);

char *manual_read(const char *page);

/* The same without its fenced blocks, which hold examples. */
char *manual_read_prose(const char *page);

/* The first group of every match of a pattern, in which ^ and $ match at each line. */
GStrv manual_find_all(const char *pattern, const char *text);
