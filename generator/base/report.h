/* The errors and warnings of one run, each pointing at its source.
 *
 * A function that takes a Report and fails has added at least one error to it. Readers go on after
 * an error where they can, so that one run shows them all. The report owns the run's sources: every
 * Span and Phrase lives as long as it does. */
#pragma once

#include "base/source.h"

/* The program's exit statuses. A report has the highest among its messages. */
typedef enum {
    STATUS_DONE = 0,
    STATUS_ILLEGAL = 1,    /* a position, move or claim is not legal */
    STATUS_UNREADABLE = 2, /* input cannot be understood, or passes a limit */
    STATUS_FILE = 3,       /* a file cannot be read or written */
} Status;

typedef struct Report Report;

Report *report_new(void);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

/* Takes `text`, which must be valid UTF-8. */
Source *report_add_source(Report *report, const char *name, char *text);

/* Every Source added so far. */
const GPtrArray *report_sources(const Report *report);

/* Adds a message; with STATUS_DONE it is a warning. The same message at one place counts once. */
void report_add(Report *report, Status status, Span span, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define report_error(report, ...) report_add(report, STATUS_UNREADABLE, __VA_ARGS__)
#define report_warning(report, ...) report_add(report, STATUS_DONE, __VA_ARGS__)

/* Says, under the latest message, what to write instead. */
void report_hint(Report *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "unknown KIND 'WORD'", with the nearest of the NULL-terminated choices or a list of them. */
void report_unknown(Report *report, const char *kind, Phrase word, const char *const *choices);

/* A few bytes can ask for a whole board's worth of time and memory, so each user's file has an
 * allowance, counted in cells. Takes from that of the span's file; once it is gone, this is false
 * and an error. */
bool report_spend(Report *report, Span span, gint64 cells);

/* What a run is busy with. `total` is 0 for work that cannot be counted. */
typedef struct {
    const char *doing; /* a string literal, or NULL before any is set */
    int done, total;
} Progress;

/* Unlike the rest, these two may be called from different threads. */
void report_set_progress(Report *report, Progress progress);
Progress report_progress(Report *report);

Status report_status(const Report *report);

/* The text of the first error, or "". */
const char *report_first_error(const Report *report);

/* Only ever grows: compare two readings to learn whether a step failed. */
int report_error_count(const Report *report);

typedef struct {
    Status status;
    Span span;
    char *text;
    char *hint; /* or NULL */
} Message;

guint report_message_count(const Report *report);
const Message *report_message_at(const Report *report, guint i);

/* Every message as "file:line:column: error: ...", with its line, caret and hint. Caller frees. */
char *report_format(const Report *report);
