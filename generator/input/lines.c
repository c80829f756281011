#include "input/lines.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "input/file.h"

struct LineReader {
    Phrase path;
    FILE *stream;
    Report *report;
    char opening[2]; /* read to tell the encoding, and not yet used */
    size_t opening_length, opening_used;
    const char *wide; /* the name of its UTF-16, or NULL */
    bool after_return;
    GString *bytes;
    char *text;
    int number;
};

static void report_failure(const LineReader *lines) {
    report_add(lines->report, STATUS_FILE, lines->path.span, "cannot read '%s': %s",
               lines->path.text, g_strerror(errno));
}

LineReader *lines_open(Phrase path, Report *report) {
    if (!file_may_read(path, report))
        return NULL;
    g_autoptr(LineReader) lines = g_new(LineReader, 1);
    *lines = (LineReader){path, g_str_equal(path.text, "-") ? stdin : fopen(path.text, "rb"),
                          report, .bytes = g_string_new("")};
    if (lines->stream)
        lines->opening_length = fread(lines->opening, 1, sizeof lines->opening, lines->stream);
    if (!lines->stream || ferror(lines->stream)) {
        report_failure(lines);
        return NULL;
    }
    const char *encoding = file_guess_encoding(lines->opening, lines->opening_length);
    lines->wide = encoding && g_str_has_prefix(encoding, "UTF-16") ? encoding : NULL;
    return g_steal_pointer(&lines);
}

void lines_close(LineReader *lines) {
    if (!lines)
        return;
    if (lines->stream && lines->stream != stdin)
        (void)fclose(lines->stream);
    g_string_free(lines->bytes, TRUE);
    g_free(lines->text);
    g_free(lines);
}

static int next_byte(LineReader *lines) {
    int byte = lines->opening_used < lines->opening_length
                   ? (guchar)lines->opening[lines->opening_used++]
                   : getc_unlocked(lines->stream);
    if (byte != EOF)
        g_string_append_c(lines->bytes, (char)byte);
    return byte;
}

static int next_unit(LineReader *lines) {
    int first = next_byte(lines);
    int second = lines->wide ? next_byte(lines) : 0;
    if (first == EOF || second == EOF)
        return EOF;
    return lines->wide && g_str_has_suffix(lines->wide, "BE") ? first << 8 | second
                                                              : second << 8 | first;
}

/* Returns whether there was a line. */
static bool read_bytes(LineReader *lines) {
    g_string_truncate(lines->bytes, 0);
    while (lines->bytes->len <= LIMIT_FILE_BYTES) {
        size_t length = lines->bytes->len;
        int unit = next_unit(lines);
        bool second_half = lines->after_return && unit == '\n';
        lines->after_return = unit == '\r';
        if (unit == EOF)
            return length > 0;
        if (unit == '\n' || unit == '\r')
            g_string_truncate(lines->bytes, length);
        if (!second_half && (unit == '\n' || unit == '\r'))
            return true;
    }
    return true;
}

const char *lines_next(LineReader *lines) {
    g_clear_pointer(&lines->text, g_free);
    bool any = read_bytes(lines);
    if (ferror(lines->stream))
        report_failure(lines);
    if (!any || ferror(lines->stream))
        return NULL;
    lines->number += lines->number < G_MAXINT;
    const GString *bytes = lines->bytes;
    const char *encoding = lines->wide                                         ? lines->wide
                           : g_utf8_validate_len(bytes->str, bytes->len, NULL) ? NULL
                                                                               : "WINDOWS-1252";
    lines->text =
        bytes->len > LIMIT_FILE_BYTES ? NULL : file_convert(bytes->str, bytes->len, encoding);
    if (!lines->text) {
        report_error(lines->report, lines->path.span, "line %d of '%s' is %s", lines->number,
                     lines_name(lines),
                     bytes->len > LIMIT_FILE_BYTES ? "over the limit of 8 MB" : "not text");
        report_hint(lines->report, "Save the games as plain text, one a line.");
    }
    return lines->text;
}

int lines_number(const LineReader *lines) { return lines->number; }

const char *lines_name(const LineReader *lines) {
    return lines->stream == stdin ? "<stdin>" : lines->path.text;
}
