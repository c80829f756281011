/* The errors and warnings of one run, each pointing at its source.
 *
 * A function that takes a Report and fails has added at least one error to it. Readers go on after
 * an error where they can, so that one run shows them all. The report owns the run's sources: every
 * Span and Phrase lives as long as it does. */
#pragma once

#include "base/source.h"

/* The program's exit statuses. A report's status is the highest of its messages'. */
typedef enum {
    STATUS_DONE = 0,
    STATUS_ILLEGAL = 1,    /* a position, move or claim is not legal */
    STATUS_UNREADABLE = 2, /* input cannot be understood, or exceeds a limit */
    STATUS_FILE = 3,       /* a file cannot be read or written */
} Status;

typedef struct Report Report;

Report *report_new(void);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

/* Takes ownership of `text`, which must be valid UTF-8. */
Source *report_add_source(Report *report, const char *name, char *text);

const GPtrArray *report_sources(const Report *report);

/* Adds an error, or a warning if `status` is STATUS_DONE. Duplicates are dropped. */
void report_add(Report *report, Status status, Span span, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define report_error(report, ...) report_add(report, STATUS_UNREADABLE, __VA_ARGS__)
#define report_warning(report, ...) report_add(report, STATUS_DONE, __VA_ARGS__)

/* Adds a hint to the latest message, saying what to write instead. A built-in file cannot be
 * edited, so a message about one takes only a hint that names an option. */
void report_hint(Report *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reports "unknown KIND 'WORD'". The hint gives the closest of `choices`, or else lists them. */
void report_unknown(Report *report, const char *kind, Phrase word, const char *const *choices);

/* The same for something that a game or text names: "this game has no diagram named 'win'". */
void report_missing(Report *report, const char *owner, const char *kind, Phrase name,
                    const char *const *names);

/* The index of `word` among the choices, in either letter case; or -1, after report_unknown(). */
int choice_read(Phrase word, const char *kind, const char *const *choices, Report *report);

/* Reads the value of the key or option `name` as a whole number in a range. An absent value leaves
 * `count` alone. */
bool count_read(Phrase value, const char *name, int least, int most, int *count, Report *report);

/* A short file can ask for many large boards, so each user's file has a budget of work, counted in
 * cells. Charges `cells` to the span's file. Once the budget is used up, reports an error and
 * returns false. Only sources with a `folder` are charged. */
bool report_spend(Report *report, Span span, gint64 cells);

/* For a step that may fail without the run failing, such as reading a diagram on another board. */
typedef struct {
    guint messages;
    int errors, left_out;
    Status status;
} Attempt;

Attempt report_begin_attempt(const Report *report);

/* Removes every message since then, and returns the text of the first error among them, or "".
 * Caller frees. */
char *report_withdraw(Report *report, Attempt attempt);

/* The current step of a long run. `total` is 0 for work that cannot be counted. */
typedef struct {
    const char *doing; /* a string literal, or NULL before any is set */
    int done, total;
} Progress;

/* These two are thread-safe; the other report functions are not. */
void report_set_progress(Report *report, Progress progress);
Progress report_progress(Report *report);

Status report_status(const Report *report);

/* The text of the first error, or "". */
const char *report_first_error(const Report *report);

/* Compare it before and after a step to learn whether the step failed. */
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
