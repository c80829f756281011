/* Reads a text file of any length a line at a time, in the encodings that file.h reads. */
#pragma once

#include "base/report.h"

typedef struct LineReader LineReader;

/* The charset that these bytes of a file name for it, or NULL. Caller frees. */
typedef char *FindCharset(const char *bytes, size_t length);

/* "-" is standard input. A line that is not UTF-8 is read in the latest charset that the file has
 * named, if any. NULL on failure. */
LineReader *lines_open(Phrase path, FindCharset *find_charset, Report *report);
void lines_close(LineReader *lines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LineReader, lines_close)

/* The next line as UTF-8, without its end; valid until the next call. NULL at the end of the file,
 * and on failure. */
const char *lines_next(LineReader *lines);

bool lines_failed(const LineReader *lines);

/* Of the latest line, from 1. */
int lines_number(const LineReader *lines);
const char *lines_name(const LineReader *lines);
