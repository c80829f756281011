/* Assertions about text, numbers and the files that a run leaves. */
#pragma once

#include "support/cli_run.h"

/* Macros, so that a failure names the test's own line. */
#define assert_contains(text, part) assert_true(cli_contains(text, part))
#define assert_matches(text, pattern) assert_true(cli_matches(text, pattern))
#define assert_near(actual, expected, tolerance) assert_true(cli_near(actual, expected, tolerance))
#define assert_same_bytes(path, other) assert_true(cli_same_bytes(path, other))
#define assert_folder_holds(folder, names) assert_true(cli_folder_holds(folder, names))

/* Each prints what it found when the answer is no. */
bool cli_contains(const char *text, const char *part);
bool cli_matches(const char *text, const char *pattern); /* ^ and $ match at every line */
bool cli_near(double actual, double expected, double tolerance);
bool cli_same_bytes(const char *path, const char *other);
bool cli_folder_holds(const char *folder, const char *names); /* sorted, with spaces between */

/* Sorts the words of a text and joins them with spaces. The caller frees the result. */
char *cli_sort_words(const char *text);

void cli_write_file(const char *path, const char *text);
char *cli_read_file(const char *path);
