#include "notation/records.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "notation/sgf.h"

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

/* Commas and semicolons may also separate moves, so fields are removed from the end only until one
 * could be a move. */
static void take_fields(const RecordReader *reader, Record *record) {
    Phrase line = record->moves;
    size_t end = strlen(line.text);
    Extent result = {0, 0};
    for (size_t at = end; at > 0; at--) {
        if (!strchr(",;\t", line.text[at - 1]))
            continue;
        Extent field = trim(line.text, at, end);
        g_autofree char *word = g_strndup(line.text + field.offset, field.length);
        if (is_result(reader, word))
            result = field;
        else if (word[strspn(word, G_CSET_DIGITS ".")])
            break;
        end = at - 1;
    }
    if (result.length > 0)
        record->result = phrase_part(line, result);
    record->moves = phrase_part(line, trim(line.text, 0, end));
}

/* The field at `*at`, which moves on to the next. A separator between double quotes is text. */
static Extent next_field(const char *line, char separator, size_t *at) {
    size_t start = *at;
    for (bool quoted = false; line[*at] && (quoted || line[*at] != separator); ++*at)
        quoted ^= line[*at] == '"';
    Extent field = trim(line, start, *at);
    *at += line[*at] != '\0';
    return field;
}

/* Such as a title or a spreadsheet's headings: nothing in it looks like a cell. */
static bool is_heading(const char *line) {
    for (const char *at = line; *at; at++) {
        const char *letters = at + g_ascii_isdigit(*at);
        size_t count =
            at == line || !g_ascii_isalnum(at[-1]) ? strspn(letters, G_CSET_a_2_z G_CSET_A_2_Z) : 0;
        if (count >= 1 && count <= 3 && g_ascii_isdigit(letters[count]))
            return false;
    }
    return true;
}

/* A first column of moves may hold unquoted separators, so it extends over every following field
 * that looks like moves. */
static Extent first_field_of_moves(const char *line, char separator, size_t *at) {
    Extent moves = next_field(line, separator, at);
    bool open = separator != '\t' && *words_skip_spaces(line) != '"';
    for (size_t next = *at; open && line[next];) {
        Extent field = next_field(line, separator, &next);
        g_autofree char *text = g_strndup(line + field.offset, field.length);
        open = !is_heading(text) ||
               words_find(text, (const char *[]){"pass", "swap", "resign", "timeout", NULL}) >= 0;
        if (open) {
            moves.length = field.offset + field.length - moves.offset;
            *at = next;
        }
    }
    return moves;
}

static RecordColumns find_columns(const char *line) {
    const char *separator = strchr(line, '\t') ? "\t" : strpbrk(line, ",;");
    RecordColumns columns = {*(separator ? separator : "\t"), 0, 0, 0};
    int column = 1;
    for (size_t at = 0; line[at]; column++) {
        Extent field = next_field(line, columns.separator, &at);
        g_autofree char *name = g_ascii_strdown(line + field.offset, (gssize)field.length);
        if (g_str_equal(name, "moves"))
            columns.moves = column;
        else if (g_str_equal(name, "size"))
            columns.size = column;
        else if (g_str_has_suffix(name, "result") || g_str_equal(name, "winner"))
            columns.result = column;
    }
    columns.moves = column > 2 ? columns.moves : 0; /* a single heading does not make a table */
    return columns;
}

static void take_columns(RecordColumns columns, Record *record) {
    Phrase line = record->moves;
    int column = 1;
    record->moves = phrase_part(line, (Extent){0, 0});
    for (size_t at = 0; line.text[at] || (at > 0 && column == columns.moves &&
                                          line.text[at - 1] == columns.separator);
         column++) {
        Extent field = column == 1 && columns.moves == 1
                           ? first_field_of_moves(line.text, columns.separator, &at)
                           : next_field(line.text, columns.separator, &at);
        Phrase *kept = column == columns.moves    ? &record->moves
                       : column == columns.size   ? &record->size
                       : column == columns.result ? &record->result
                                                  : NULL;
        if (kept && field.length > 0)
            *kept = phrase_part(line, field);
    }
    if (column <= columns.moves)
        report_error(record->report, record->where, "this row ends before the column of moves");
}

static Record *refuse_long_game(const RecordReader *reader, int first_line) {
    report_error(reader->report, NOWHERE, "the game at %s:%d is over the limit of 8 MB",
                 lines_name(reader->lines), first_line);
    return NULL;
}

static Record *read_sgf(RecordReader *reader, const char *line) {
    int first_line = lines_number(reader->lines);
    g_autoptr(GString) text = g_string_new("");
    SgfProgress progress = {0};
    for (; line && text->len <= LIMIT_FILE_BYTES; line = lines_next(reader->lines)) {
        reader->unread = sgf_find_end(&progress, line);
        g_string_append_len(text, line, reader->unread ? reader->unread - line : -1);
        if (reader->unread)
            break;
        g_string_append_c(text, '\n');
    }
    if (text->len > LIMIT_FILE_BYTES)
        return refuse_long_game(reader, first_line);
    Record *record = record_new(reader, g_string_free(g_steal_pointer(&text), FALSE), first_line);
    g_autoptr(Sgf) sgf = sgf_read(record->moves, record->report);
    if (sgf) {
        record->size = sgf_size(sgf);
        record->result = phrase_part(record->moves, sgf->result);
    }
    return record;
}

/* The length of "[name:", or 0 if the line is no tag. */
static size_t tag_opening(const char *line) {
    size_t name = *line == '[' ? strspn(line + 1, G_CSET_a_2_z G_CSET_A_2_Z "-_") : 0;
    return name > 0 && line[name + 1] == ':' ? name + 2 : 0;
}

static void take_tags(Record *record) {
    Phrase all = record->moves;
    Extent rules = {0, 0};
    Extent result = {0, 0};
    for (const char *at = words_skip_spaces(all.text); tag_opening(at) && strchr(at, ']');
         at = words_skip_spaces(strchr(at, ']') + 1)) {
        size_t value = at + tag_opening(at) - all.text;
        Extent tag = {value, strcspn(all.text + value, "]")};
        if (g_ascii_strncasecmp(at, "[rules:", strlen("[rules:")) == 0)
            rules = tag;
        else if (g_ascii_strncasecmp(at, "[result:", strlen("[result:")) == 0)
            result = tag;
    }
    if (rules.offset > 0)
        record->rules = phrase_part(all, rules);
    if (result.offset > 0)
        record->result = phrase_part(all, result);
}

/* A game ends at the first tag after a move or its rules. Tags stay in: they read as comments. */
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
    if (text->len > LIMIT_FILE_BYTES)
        return refuse_long_game(reader, first_line);
    reader->unread = line;
    Record *record = record_new(reader, g_string_free(g_steal_pointer(&text), FALSE), first_line);
    take_tags(record);
    return record;
}

Record *records_next(RecordReader *reader) {
    for (const char *line;
         (line = reader->unread ? g_steal_pointer(&reader->unread) : lines_next(reader->lines));) {
        const char *start = words_skip_spaces(line);
        if (*start == '#' || !start[strspn(start, ",;\t " QUOTES)])
            continue;
        if (sgf_begins(start) && !reader->columns.moves) {
            reader->begun = reader->in_sgf = true;
            return read_sgf(reader, line);
        }
        if (reader->in_sgf) {
            report_warning(reader->report, NOWHERE,
                           "line %d of %s is outside any game, and is skipped",
                           lines_number(reader->lines), lines_name(reader->lines));
            continue;
        }
        if (!reader->begun && (reader->columns = find_columns(line)).moves) {
            reader->begun = true;
            continue;
        }
        if (!reader->begun && !tag_opening(start) && is_heading(start)) {
            report_warning(reader->report, NOWHERE,
                           "line %d of %s has no moves, and is taken for a heading",
                           lines_number(reader->lines), lines_name(reader->lines));
            continue;
        }
        reader->begun = true;
        if (tag_opening(start) && !reader->columns.moves)
            return read_tagged(reader, line);
        Record *record = record_new(reader, g_strdup(line), lines_number(reader->lines));
        if (reader->columns.moves)
            take_columns(reader->columns, record);
        else
            take_fields(reader, record);
        return record;
    }
    return NULL;
}
