#include "input/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "input/file.h"

struct LineReader {
    Phrase path;
    Report *report;
    GDataInputStream *stream;
    GCancellable *too_long;
    char *text;
    int number;
};

/* The stream would double its buffer for as long as a line went on. */
static void on_buffer_grown(GBufferedInputStream *stream, GParamSpec *property G_GNUC_UNUSED,
                            GCancellable *too_long) {
    if (g_buffered_input_stream_get_buffer_size(stream) / 2 > LIMIT_FILE_BYTES)
        g_cancellable_cancel(too_long);
}

/* UTF-16 is converted here, because its line ends are not single bytes. */
static GInputStream *open_bytes(int file) {
    g_autoptr(GInputStream) raw = g_unix_input_stream_new(file, file != STDIN_FILENO);
    g_autoptr(GInputStream) stream = g_buffered_input_stream_new(raw);
    GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM(stream);
    while (g_buffered_input_stream_get_available(buffer) < 2 &&
           g_buffered_input_stream_fill(buffer, -1, NULL, NULL) > 0)
        continue;
    gsize length;
    const char *start = g_buffered_input_stream_peek_buffer(buffer, &length);
    const char *utf16 = file_detect_utf16(start, length);
    g_autoptr(GCharsetConverter) converter =
        utf16 ? g_charset_converter_new("UTF-8", utf16, NULL) : NULL;
    return converter ? g_converter_input_stream_new(stream, G_CONVERTER(converter))
                     : g_steal_pointer(&stream);
}

static void *refuse_file(Phrase path, const char *cause, Report *report) {
    report_add(report, STATUS_FILE, path.span, "cannot read '%s': %s", path.text, cause);
    return NULL;
}

LineReader *lines_open(Phrase path, Report *report) {
    if (!file_may_read(path, report))
        return NULL;
    int file = g_str_equal(path.text, "-") ? STDIN_FILENO : open(path.text, O_RDONLY);
    if (file < 0)
        return refuse_file(path, g_strerror(errno), report);
    g_autoptr(GInputStream) bytes = open_bytes(file);
    LineReader *lines = g_new(LineReader, 1);
    *lines =
        (LineReader){path, report, g_data_input_stream_new(bytes), .too_long = g_cancellable_new()};
    g_data_input_stream_set_newline_type(lines->stream, G_DATA_STREAM_NEWLINE_TYPE_ANY);
    g_signal_connect(lines->stream, "notify::buffer-size", G_CALLBACK(on_buffer_grown),
                     lines->too_long);
    return lines;
}

void lines_close(LineReader *lines) {
    if (!lines)
        return;
    g_object_unref(lines->stream);
    g_object_unref(lines->too_long);
    g_free(lines->text);
    g_free(lines);
}

static const char *refuse_line(const LineReader *lines, const char *fault) {
    report_error(lines->report, lines->path.span, "line %d of '%s' is %s", lines->number,
                 lines_name(lines), fault);
    report_hint(lines->report, "Save the games as plain text, one a line.");
    return NULL;
}

const char *lines_next(LineReader *lines) {
    g_clear_pointer(&lines->text, g_free);
    g_autoptr(GError) error = NULL;
    gsize length = 0;
    g_autofree char *bytes =
        g_data_input_stream_read_line(lines->stream, &length, lines->too_long, &error);
    /* An odd byte after the last line of UTF-16, as `echo >>` leaves, is ignored. */
    bool cut_off = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);
    gsize unread = g_buffered_input_stream_get_available(G_BUFFERED_INPUT_STREAM(lines->stream));
    if (!bytes && (!error || (cut_off && unread == 0)))
        return NULL;
    lines->number += lines->number < G_MAXINT;
    if (length > LIMIT_FILE_BYTES || g_cancellable_is_cancelled(lines->too_long))
        return refuse_line(lines, "over the limit of 8 MB");
    if (cut_off || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
        return refuse_line(lines, "not text");
    if (!bytes) {
        const char *cause = g_strrstr(error->message, ": ");
        return refuse_file(lines->path, cause ? cause + 2 : error->message, lines->report);
    }
    length -= length > 0 && bytes[length - 1] == '\r'; /* which GIO leaves on the last line */
    lines->text = file_convert(bytes, length, NULL);
    return lines->text ? lines->text : refuse_line(lines, "not text");
}

int lines_number(const LineReader *lines) { return lines->number; }

const char *lines_name(const LineReader *lines) {
    return g_str_equal(lines->path.text, "-") ? "<stdin>" : lines->path.text;
}
