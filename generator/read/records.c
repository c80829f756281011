#include "read/records.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"

#define QUOTES "\"'"

void record_free(Record *record) {
    if (record)
        report_free(record->report);
    g_free(record);
}

/* Takes the text. */
static Record *record_new(const RecordReader *reader, char *text, int first_line) {
    Record *record = g_new0(Record, 1);
    record->report = report_new();
    Source *source = report_add_source(record->report, lines_name(reader->lines), text);
    source->lines_before = first_line - 1;
    record->where = source_line(source, 1);
    record->moves = source_phrase(source);
    return record;
}

/* Without the spaces and quotes round it. */
static Extent trim(const char *text, size_t from, size_t to) {
    while (from < to && (words_space_at(text + from) || strchr(QUOTES, text[from])))
        from = g_utf8_next_char(text + from) - text;
    while (from < to &&
           (words_space_at(g_utf8_prev_char(text + to)) || strchr(QUOTES, text[to - 1])))
        to = g_utf8_prev_char(text + to) - text;
    return (Extent){from, to - from};
}

static bool is_result(const RecordReader *reader, const char *word) {
    static const char *const results[] = {"black", "white",   "draw", "ongoing", "1-0",
                                          "0-1",   "1/2-1/2", "*",    NULL};
    return words_find(word, results) >= 0 || words_find(word, reader->sides) >= 0;
}

/* Commas and semicolons also stand between moves, so fields are taken off the end for as long as
 * they are no moves. */
static void take_fields(const RecordReader *reader, Record *record) {
    Phrase line = record->moves;
    size_t end = strlen(line.text);
    for (size_t at = end; at > 0; at--) {
        if (!strchr(",;\t", line.text[at - 1]))
            continue;
        Phrase field = phrase_part(line, trim(line.text, at, end));
        if (is_result(reader, field.text))
            record->result = field;
        else if (field.text[strspn(field.text, G_CSET_DIGITS ".")])
            break;
        end = at - 1;
    }
    record->moves = phrase_part(line, trim(line.text, 0, end));
}

/* The length of "[name:", or 0 if the line is no tag. */
static size_t tag_opening(const char *line) {
    size_t name = *line == '[' ? strspn(line + 1, G_CSET_a_2_z G_CSET_A_2_Z "-_") : 0;
    return name > 0 && line[name + 1] == ':' ? name + 2 : 0;
}

static void take_tags(Record *record) {
    Phrase all = record->moves;
    for (const char *at = words_skip_spaces(all.text); tag_opening(at) && strchr(at, ']');
         at = words_skip_spaces(strchr(at, ']') + 1)) {
        size_t value = at + tag_opening(at) - all.text;
        Phrase phrase = phrase_part(all, (Extent){value, strcspn(all.text + value, "]")});
        if (g_ascii_strncasecmp(at, "[rules:", strlen("[rules:")) == 0)
            record->rules = phrase;
        else if (g_ascii_strncasecmp(at, "[result:", strlen("[result:")) == 0)
            record->result = phrase;
    }
}

/* Its tags read as comments among its moves. It ends at a tag after a move, or after its rules. */
static Record *read_tagged(RecordReader *reader, const char *line) {
    int first_line = lines_number(reader->lines);
    g_autoptr(GString) text = g_string_new("");
    bool in_brackets = false;
    bool past_tags = false;
    for (; line && text->len <= LIMIT_FILE_BYTES; line = lines_next(reader->lines)) {
        const char *start = words_skip_spaces(line);
        if (!in_brackets && past_tags && tag_opening(start))
            break;
        past_tags |=
            !in_brackets && *start && (!tag_opening(start) || g_str_has_prefix(start, "[rules:"));
        for (const char *at = start; (at = strpbrk(at, "[]")); at++)
            in_brackets = *at == '[';
        g_string_append_c(g_string_append(text, line), '\n');
    }
    if (text->len > LIMIT_FILE_BYTES) {
        report_error(reader->report, NOWHERE, "the game at %s:%d is over the limit of 8 MB",
                     lines_name(reader->lines), first_line);
        return NULL;
    }
    reader->waiting = line;
    Record *record = record_new(reader, g_string_free(g_steal_pointer(&text), FALSE), first_line);
    take_tags(record);
    return record;
}

/* Such as a title or a spreadsheet's headings: nothing in it looks like a cell. */
static bool is_heading(const char *line) {
    return !g_regex_match_simple("(^|[^a-z0-9])[0-9]?[a-z]{1,3}[0-9]", line, G_REGEX_CASELESS, 0);
}

Record *records_next(RecordReader *reader) {
    for (const char *line; (line = reader->waiting ? g_steal_pointer(&reader->waiting)
                                                   : lines_next(reader->lines));) {
        const char *start = words_skip_spaces(line);
        if (*start == '#' || !start[strspn(start, ",;\t " QUOTES)])
            continue;
        if (!reader->begun && !tag_opening(start) && is_heading(start)) {
            report_warning(reader->report, NOWHERE,
                           "line %d of %s has no moves, and is taken for a heading",
                           lines_number(reader->lines), lines_name(reader->lines));
            continue;
        }
        reader->begun = true;
        if (tag_opening(start))
            return read_tagged(reader, line);
        Record *record = record_new(reader, g_strdup(line), lines_number(reader->lines));
        take_fields(reader, record);
        return record;
    }
    return NULL;
}
