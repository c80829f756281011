#include "base/source.h"

#include <string.h>

Source *source_new(const char *name, char *text) {
    Source *source = g_new0(Source, 1);
    source->name = g_utf8_make_valid(name, -1);
    source->phrases = g_string_chunk_new(1024);
    source->line_starts = g_array_new(FALSE, FALSE, sizeof(size_t));
    source->text = text;
    source->length = strlen(text);
    for (size_t at = 0; at <= source->length; at++) {
        if (at == 0 || text[at - 1] == '\n')
            g_array_append_val(source->line_starts, at);
    }
    return source;
}

void source_free(Source *source) {
    g_free(source->name);
    g_free(source->folder);
    g_free(source->text);
    g_array_unref(source->line_starts);
    g_string_chunk_free(source->phrases);
    g_free(source);
}

Phrase source_phrase(Source *source) { return (Phrase){source->text, {source, 0, source->length}}; }

Span source_line(Source *source, int line) {
    if (line < 1 || (guint)line > source->line_starts->len)
        return (Span){source, source->length, 0};
    size_t start = g_array_index(source->line_starts, size_t, line - 1);
    return (Span){source, start, strcspn(source->text + start, "\n")};
}

int span_line(Span span) {
    const GArray *starts = span.source->line_starts;
    guint low = 0;
    guint high = starts->len;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (g_array_index(starts, size_t, middle) <= span.offset)
            low = middle;
        else
            high = middle;
    }
    return (int)low + 1;
}

int span_column(Span span) {
    size_t start = source_line(span.source, span_line(span)).offset;
    return (int)g_utf8_strlen(span.source->text + start, (gssize)(span.offset - start)) + 1;
}

Phrase phrase_new(const char *text, size_t length, Span span) {
    if (span.source)
        return (Phrase){g_string_chunk_insert_len(span.source->phrases, text, (gssize)length),
                        span};
    g_autofree char *copy = g_strndup(text, length);
    return (Phrase){g_intern_string(copy), span};
}

/* Quoting and indentation only add bytes, so the phrase's non-space bytes are a subsequence of the
 * source's. If an escape sequence breaks that, the result is the span of the whole phrase. */
Span phrase_locate(Phrase phrase, Extent part) {
    Span whole = phrase.span;
    if (!whole.source)
        return whole;
    const char *written = whole.source->text + whole.offset;
    bool is_source = phrase.text == written && part.length > 0;
    size_t at = is_source ? part.offset : 0;
    size_t start = G_MAXSIZE;
    for (size_t i = at; i < part.offset + part.length; i++) {
        if (g_ascii_isspace(phrase.text[i]))
            continue;
        while (at < whole.length && written[at] != phrase.text[i])
            at++;
        if (at == whole.length)
            return whole;
        if (i >= part.offset && start == G_MAXSIZE)
            start = at;
        at++;
    }
    start = MIN(start, at);
    return (Span){whole.source, whole.offset + start, at - start};
}

Phrase phrase_part(Phrase phrase, Extent part) {
    return phrase_new(phrase.text + part.offset, part.length, phrase_locate(phrase, part));
}
