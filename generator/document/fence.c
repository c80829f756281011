/* The lines of "key: the rest of the line" in a diagram block. They are read from the source
 * itself, since cmark's columns drift. */
#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "document/markdown.h"
#include "notation/records/record.h"

Phrase markdown_trim(Source *source, size_t start, size_t end) {
    const char *text = source->text;
    while (start < end && words_space_at(text + start))
        start += words_space_at(text + start);
    while (end > start && words_space_at(g_utf8_prev_char(text + end)))
        end = g_utf8_prev_char(text + end) - text;
    return phrase_new(text + start, end - start, (Span){source, start, end - start});
}

Phrase markdown_line(Source *source, int number) {
    Span line = source_line(source, number);
    size_t start = line.offset;
    size_t end = line.offset + line.length;
    while (start < end && (source->text[start] == '>' || words_space_at(source->text + start)))
        start = g_utf8_next_char(source->text + start) - source->text;
    return markdown_trim(source, start, end);
}

static bool split_setting(Phrase line, Phrase *key, Phrase *value) {
    const char *colon = strchr(line.text, ':');
    if (!colon)
        return false;
    size_t at = line.span.offset + (colon - line.text);
    *key = markdown_trim(line.span.source, line.span.offset, at);
    *value = markdown_trim(line.span.source, at + 1, line.span.offset + line.span.length);
    return true;
}

Phrase markdown_unquote(Phrase value) {
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        size_t mark = strlen(pairs[i][0]);
        const char *end = g_str_has_prefix(value.text, pairs[i][0])
                              ? strstr(value.text + mark, pairs[i][1])
                              : NULL;
        if (end && !end[mark])
            return phrase_part(value, (Extent){mark, end - value.text - mark});
    }
    return value;
}

bool markdown_check_length(Phrase value, Report *report) {
    if (value.span.length > LIMIT_WORDING_BYTES)
        report_error(report, value.span, "this value is over the limit of 10,000 bytes");
    return value.span.length <= LIMIT_WORDING_BYTES;
}

Options *markdown_read_fence(Source *source, int first, int last, OptionId body, Report *report) {
    g_autoptr(Options) options = options_new();
    int errors_before = report_error_count(report);
    int number = first;
    for (; number <= last && report_error_count(report) < errors_before + LIMIT_MESSAGES;
         number++) {
        Phrase line = markdown_line(source, number);
        Phrase key;
        Phrase value;
        if (!*line.text)
            continue;
        /* A colon after a number or within a remark belongs to the moves. */
        bool moves =
            body == OPTION_MOVES && strcspn(line.text, "{[0123456789") < strcspn(line.text, ":");
        if (moves || record_is_diagram(line.text) || !split_setting(line, &key, &value))
            break;
        OptionId id = option_find(key, IN_DIAGRAM, report);
        bool printed = id == OPTION_CAPTION || id == OPTION_NAME;
        if (id != OPTION_COUNT && (!printed || markdown_check_length(value, report)))
            options_add(
                options,
                (Setting){id, key.span, id == OPTION_CAPTION ? value : markdown_unquote(value)},
                report);
    }
    if (number <= last) {
        Span start = markdown_line(source, number).span;
        Span end = source_line(source, last);
        g_autoptr(GString) picture = g_string_new("");
        for (; number <= last; number++)
            g_string_append_printf(picture, "%s\n", markdown_line(source, number).text);
        Span span = {source, start.offset, end.offset + end.length - start.offset};
        if (options_has(options, body) || (body == OPTION_POSITION && strchr(picture->str, ':') &&
                                           !record_is_diagram(picture->str))) {
            report_error(report, start, "this line is not 'key: value', and cannot begin %s here",
                         body == OPTION_MOVES ? "the moves" : "a picture");
            report_hint(report, "Write each option on one line, then one picture or none.");
        } else {
            options_add(options,
                        (Setting){body, start, phrase_new(picture->str, picture->len, span)},
                        report);
        }
    }
    return report_error_count(report) == errors_before ? g_steal_pointer(&options) : NULL;
}
