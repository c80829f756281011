#include "base/report.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"

enum { EXCERPT_BEFORE = 60, EXCERPT_WIDTH = 100, MESSAGE_BYTES = 1000, CHOICES_LISTED = 80 };

struct Report {
    GPtrArray *sources;
    GPtrArray *messages;
    Message *latest; /* NULL if the latest message was a duplicate or over the limit */
    Status status;
    int errors;
    int left_out;
    GMutex progress_lock;
    Progress progress;
};

static void message_free(void *data) {
    Message *message = data;
    g_free(message->text);
    g_free(message->hint);
    g_free(message);
}

Report *report_new(void) {
    Report *report = g_new0(Report, 1);
    g_mutex_init(&report->progress_lock);
    report->sources = g_ptr_array_new_with_free_func((GDestroyNotify)source_free);
    report->messages = g_ptr_array_new_with_free_func(message_free);
    return report;
}

void report_free(Report *report) {
    g_mutex_clear(&report->progress_lock);
    g_ptr_array_unref(report->messages);
    g_ptr_array_unref(report->sources);
    g_free(report);
}

Source *report_add_source(Report *report, const char *name, char *text) {
    Source *source = source_new(name, text);
    g_ptr_array_add(report->sources, source);
    return source;
}

const GPtrArray *report_sources(const Report *report) { return report->sources; }

void report_set_progress(Report *report, Progress progress) {
    g_mutex_lock(&report->progress_lock);
    report->progress = progress;
    g_mutex_unlock(&report->progress_lock);
}

Progress report_progress(Report *report) {
    g_mutex_lock(&report->progress_lock);
    Progress progress = report->progress;
    g_mutex_unlock(&report->progress_lock);
    return progress;
}

static bool is_duplicate(const Report *report, Span span, const char *text) {
    for (guint i = 0; i < report->messages->len; i++) {
        const Message *old = report->messages->pdata[i];
        if (old->span.source == span.source && old->span.offset == span.offset &&
            g_str_equal(old->text, text))
            return true;
    }
    return false;
}

static bool is_builtin(Span span) { return span.source && span.source->is_builtin; }

static char *builtin_hint(const Source *source) {
    return g_strconcat("This file is built in, and does not suit the options or template given. ",
                       g_str_has_suffix(source->name, ".yaml")
                           ? "Change those; a template that extends it can replace any key."
                           : "Change those, or edit a copy from 'boardpress new NAME --from GAME'.",
                       NULL);
}

void report_add(Report *report, Status status, Span span, const char *format, ...) {
    report->status = MAX(report->status, status);
    report->errors += status != STATUS_DONE;
    report->latest = NULL;
    bool first_error = status != STATUS_DONE && report->errors == 1;
    if (report->messages->len >= LIMIT_REPORTED && !first_error) {
        report->left_out++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (is_duplicate(report, span, text))
        return;
    report->latest = g_new(Message, 1);
    *report->latest = (Message){status, span, g_steal_pointer(&text), NULL};
    if (status != STATUS_DONE && is_builtin(span))
        report->latest->hint = builtin_hint(span.source);
    g_ptr_array_add(report->messages, report->latest);
}

void report_hint(Report *report, const char *format, ...) {
    if (!report->latest || (is_builtin(report->latest->span) && !strstr(format, " --")))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_free(report->latest->hint);
    report->latest->hint = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void report_unknown(Report *report, const char *kind, Phrase word, const char *const *choices) {
    report_error(report, word.span, "unknown %s '%s'", kind, word.text);
    if (!report->latest)
        return;
    const char *nearest = words_nearest(word.text, choices);
    g_autofree char *list = words_list(choices, "or", CHOICES_LISTED);
    if (nearest)
        report_hint(report, "Did you mean '%s'?", nearest);
    else if (!choices[0])
        report_hint(report, "No %s can be given here, so leave it out.", kind);
    else if (!choices[1])
        report_hint(report, "The only %s allowed here is '%s'.", kind, choices[0]);
    else
        report_hint(report, "Write %s.", list);
}

void report_missing(Report *report, const char *owner, const char *kind, Phrase name,
                    const char *const *names) {
    report_error(report, name.span, "this %s has no %s named '%s'", owner, kind, name.text);
    if (!report->latest)
        return;
    const char *nearest = words_nearest(name.text, names);
    g_autofree char *list = words_list(names, "and", CHOICES_LISTED);
    if (nearest)
        report_hint(report, "Did you mean '%s'?", nearest);
    else if (!names[0])
        report_hint(report, "It has no named %ss.", kind);
    else if (!names[1])
        report_hint(report, "Its only %s is '%s'.", kind, names[0]);
    else
        report_hint(report, "Its %ss are %s.", kind, list);
}

int choice_read(Phrase word, const char *kind, const char *const *choices, Report *report) {
    int which = words_find(word.text, choices);
    if (which < 0)
        report_unknown(report, kind, word, choices);
    return which;
}

bool count_read(Phrase value, const char *name, int least, int most, int *count, Report *report) {
    if (!value.text || (words_read_count(value.text, count) && *count >= least && *count <= most))
        return true;
    report_error(report, value.span, "'%s' takes a whole number from %d to %d, not '%s'", name,
                 least, most, value.text);
    return false;
}

bool report_spend(Report *report, Span span, gint64 cells) {
    Source *source = span.source;
    if (!source || !source->folder)
        return true;
    if (source->spent <= LIMIT_CELLS_IN_ALL) {
        source->spent += cells;
        source->last_spent_at = span.offset;
    }
    if (source->spent <= LIMIT_CELLS_IN_ALL)
        return true;
    report_error(report, (Span){source, source->last_spent_at, 1},
                 "this file's boards, diagrams and sets are over the limit of 5 million cells");
    report_hint(report, "Use fewer or smaller ones, or split the file.");
    return false;
}

Status report_status(const Report *report) { return report->status; }

int report_error_count(const Report *report) { return report->errors; }

/* Replaces control characters, so that a user's text cannot send escape codes to the terminal. */
static void append_printable(GString *out, gunichar character) {
    if (character == '\t' || character == '\n')
        g_string_append_c(out, ' ');
    else
        g_string_append_unichar(out, g_unichar_iscntrl(character) ? 0xFFFD : character);
}

static void append_text(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *at = valid;
    for (; *at && at - valid < MESSAGE_BYTES; at = g_utf8_next_char(at))
        append_printable(out, g_utf8_get_char(at));
    if (*at)
        g_string_append(out, "...");
}

static void append_excerpt(GString *out, Span span) {
    Span line = source_line(span.source, span_line(span));
    const char *text = span.source->text;
    const char *culprit = text + span.offset;
    const char *end = text + line.offset + line.length;
    int column = span_column(span) - 1;
    bool cut = column > EXCERPT_BEFORE && line.length > EXCERPT_WIDTH;
    const char *at =
        g_utf8_offset_to_pointer(text + line.offset, cut ? column - EXCERPT_BEFORE : 0);
    g_autoptr(GString) marks = g_string_new(cut ? "       " : "    ");
    g_string_append(out, cut ? "    ..." : "    ");
    for (int shown = 0; at < end && shown < EXCERPT_WIDTH; shown++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        append_printable(out, character);
        if (at < culprit && !g_unichar_iszerowidth(character))
            g_string_append(marks, g_unichar_iswide(character) ? "  " : " ");
        else if (at >= culprit && (at == culprit || at < culprit + span.length))
            g_string_append_c(marks, at == culprit ? '^' : '~');
    }
    if (culprit >= end)
        g_string_append_c(marks, '^');
    g_string_append_printf(out, "%s\n%s\n", at < end ? "..." : "", marks->str);
}

char *report_format(const Report *report) {
    GString *out = g_string_new("");
    for (guint i = 0; i < report->messages->len; i++) {
        const Message *message = report->messages->pdata[i];
        Span span = message->span;
        append_text(out, span.source ? span.source->name : "boardpress");
        if (span.source)
            g_string_append_printf(out, ":%d:%d", span_file_line(span), span_column(span));
        g_string_append(out, message->status == STATUS_DONE ? ": warning: " : ": error: ");
        append_text(out, message->text);
        g_string_append_c(out, '\n');
        if (span.source)
            append_excerpt(out, span);
        if (message->hint) {
            g_string_append(out, "    ");
            append_text(out, message->hint);
            g_string_append_c(out, '\n');
        }
    }
    if (report->left_out)
        g_string_append_printf(out, "boardpress: %d more messages are not shown\n",
                               report->left_out);
    return g_string_free(out, FALSE);
}

guint report_message_count(const Report *report) { return report->messages->len; }

const Message *report_message_at(const Report *report, guint i) {
    return report->messages->pdata[i];
}

static const char *first_error_from(const Report *report, guint first) {
    for (guint i = first; i < report->messages->len; i++) {
        const Message *message = report->messages->pdata[i];
        if (message->status != STATUS_DONE)
            return message->text;
    }
    return "";
}

const char *report_first_error(const Report *report) { return first_error_from(report, 0); }

Attempt report_begin_attempt(const Report *report) {
    return (Attempt){report->messages->len, report->errors, report->left_out, report->status};
}

char *report_withdraw(Report *report, Attempt attempt) {
    char *error = g_strdup(first_error_from(report, attempt.messages));
    g_ptr_array_set_size(report->messages, (int)attempt.messages);
    report->errors = attempt.errors;
    report->left_out = attempt.left_out;
    report->status = attempt.status;
    report->latest = NULL;
    return error;
}
