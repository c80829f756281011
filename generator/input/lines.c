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
    FindCharset *find_charset;
    char *charset, *text;
    int number;
    bool failed, warned;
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

LineReader *lines_open(Phrase path, FindCharset *find_charset, Report *report) {
    if (!file_may_read(path, report))
        return NULL;
    int file = g_str_equal(path.text, "-") ? STDIN_FILENO : open(path.text, O_RDONLY);
    if (file < 0)
        return refuse_file(path, g_strerror(errno), report);
    g_autoptr(GInputStream) bytes = open_bytes(file);
    LineReader *lines = g_new(LineReader, 1);
    *lines = (LineReader){path, report, g_data_input_stream_new(bytes), g_cancellable_new(),
                          .find_charset = find_charset};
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
    g_free(lines->charset);
    g_free(lines->text);
    g_free(lines);
}

static const char *refuse_line(LineReader *lines, const char *fault) {
    lines->failed = true;
    report_error(lines->report, lines->path.span, "line %d of '%s' is %s", lines->number,
                 lines_name(lines), fault);
    report_hint(lines->report, "Save the games as plain text in UTF-8, one a line. SGF may instead "
                               "name its own charset, as in CA[Shift_JIS].");
    return NULL;
}

/* The charset may be named a few lines after the first that needs it. */
static char *find_charset_ahead(const LineReader *lines) {
    GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM(lines->stream);
    gsize length;
    const char *bytes = g_buffered_input_stream_peek_buffer(buffer, &length);
    return lines->find_charset(bytes, length);
}

/* Files are often saved again as UTF-8 and keep the old name, so valid UTF-8 is taken as it is. */
static char *decode(LineReader *lines, const char *bytes, size_t length) {
    char *named = lines->find_charset(bytes, length);
    if (named) {
        g_free(lines->charset);
        lines->charset = named;
    }
    if (g_utf8_validate_len(bytes, length, NULL))
        return file_convert(bytes, length, NULL);
    if (!lines->charset)
        lines->charset = find_charset_ahead(lines);
    char *text = lines->charset ? file_convert(bytes, length, lines->charset) : NULL;
    if (text)
        return text;
    text = file_convert(bytes, length, NULL);
    /* Read again as a source, for the warning that points at the byte. */
    Source *source = text && !lines->warned
                         ? file_decode(lines_name(lines), bytes, length, NULL, lines->report)
                         : NULL;
    if (source)
        source->lines_before = lines->number - 1;
    lines->warned = true;
    return text;
}

const char *lines_next(LineReader *lines) {
    g_clear_pointer(&lines->text, g_free);
    if (lines->failed)
        return NULL;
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
        lines->failed = true;
        const char *cause = g_strrstr(error->message, ": ");
        return refuse_file(lines->path, cause ? cause + 2 : error->message, lines->report);
    }
    length -= length > 0 && bytes[length - 1] == '\r'; /* which GIO leaves on the last line */
    lines->text = decode(lines, bytes, length);
    return lines->text ? lines->text : refuse_line(lines, "not text");
}

bool lines_failed(const LineReader *lines) { return lines->failed; }

int lines_number(const LineReader *lines) { return lines->number; }

const char *lines_name(const LineReader *lines) {
    return g_str_equal(lines->path.text, "-") ? "<stdin>" : lines->path.text;
}
