/* Text that a user wrote, and places in it, so that any error can point at its cause.
 *
 * A Source is a file or the command line, as UTF-8 with "\n" line ends. A Span is a range of its
 * bytes. A Phrase is a value read from a span; its text may differ from those bytes by quoting and
 * indentation. Spans and phrases borrow from their source, which a Report owns (report.h). */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *name;
    char *text;
    size_t length;
    char *folder;     /* files that it names must be in this folder; NULL for no restriction */
    bool is_settings; /* the user's settings, which a file's own options override */
    bool is_builtin;  /* it is part of the program, so the user cannot edit it */
    int lines_before; /* lines that precede it, if it is only part of a file */
    gint64 spent;     /* see report_spend() */
    size_t last_spent_at;
    GArray *line_starts;   /* size_t offsets */
    GStringChunk *phrases; /* the texts of phrases read from it */
} Source;

typedef struct {
    Source *source; /* NULL: no place is known */
    size_t offset, length;
} Span;

typedef struct {
    const char *text; /* NULL: not given */
    Span span;
} Phrase;

/* A range of bytes in a phrase's text. */
typedef struct {
    size_t offset, length;
} Extent;

#define NOWHERE ((Span){NULL, 0, 0})

/* Takes ownership of `text`. */
Source *source_new(const char *name, char *text);
void source_free(Source *source);

Phrase source_phrase(Source *source);

/* Line `line`, counted from 1, without its line end. Past the last line: empty, at the end. */
Span source_line(Source *source, int line);

/* Lines and columns count from 1; columns count characters. */
int span_line(Span span);
int span_column(Span span);
static inline int span_file_line(Span span) { return span.source->lines_before + span_line(span); }

/* Copies `length` bytes of `text` into the span's source. With no source, it is never freed. */
Phrase phrase_new(const char *text, size_t length, Span span);

/* The span of the source that part of a phrase was read from. Takes time linear in the offset,
 * unless the phrase is a whole source. */
Span phrase_locate(Phrase phrase, Extent part);

/* A part of a phrase as a phrase of its own. */
Phrase phrase_part(Phrase phrase, Extent part);
