#include "notation/records/table.h"

#include <string.h>

#include "base/words.h"

#define QUOTES "\"'"

/* Without the spaces and quotes round it. */
static Extent trim(const char *text, size_t from, size_t to) {
    while (from < to && (words_space_at(text + from) || strchr(QUOTES, text[from])))
        from = g_utf8_next_char(text + from) - text;
    while (from < to &&
           (words_space_at(g_utf8_prev_char(text + to)) || strchr(QUOTES, text[to - 1])))
        to = g_utf8_prev_char(text + to) - text;
    return (Extent){from, to - from};
}

/* Commas and semicolons may also separate moves, so fields are removed from the end only until one
 * could be a move. */
Extent table_take_fields(const char *line, const Game *game, Extent *result) {
    static const char *const results[] = {"black", "white",   "draw", "ongoing", "1-0",
                                          "0-1",   "1/2-1/2", "*",    NULL};
    size_t end = strlen(line);
    for (size_t at = end; at > 0; at--) {
        if (!strchr(",;\t", line[at - 1]))
            continue;
        Extent field = trim(line, at, end);
        g_autofree char *word = g_strndup(line + field.offset, field.length);
        if (words_find(word, results) >= 0 ||
            words_find(word, (const char *const *)game->sides) >= 0)
            *result = field;
        else if (word[strspn(word, G_CSET_DIGITS ".")] ||
                 board_find_cell(game->board, word, field.length) != NO_CELL)
            break;
        end = at - 1;
    }
    return trim(line, 0, end);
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

bool table_is_heading(const char *line) {
    for (const char *at = line; *at; at++) {
        const char *letters = at + g_ascii_isdigit(*at);
        size_t count =
            at == line || !g_ascii_isalnum(at[-1]) ? strspn(letters, G_CSET_a_2_z G_CSET_A_2_Z) : 0;
        if (count >= 1 && count <= 3 && g_ascii_isdigit(letters[count]))
            return false;
    }
    return true;
}

bool table_row_is_blank(const char *line) {
    line = words_skip_spaces(line);
    return !line[strspn(line, ",;\t " QUOTES)];
}

/* A first column of moves may hold unquoted separators, so it extends over every following field
 * that looks like moves. */
static Extent first_field_of_moves(const char *line, char separator, size_t *at) {
    Extent moves = next_field(line, separator, at);
    bool open = separator != '\t' && *words_skip_spaces(line) != '"';
    for (size_t next = *at; open && line[next];) {
        Extent field = next_field(line, separator, &next);
        g_autofree char *text = g_strndup(line + field.offset, field.length);
        open = !table_is_heading(text) ||
               words_find(text, (const char *[]){"pass", "swap", "resign", "timeout", NULL}) >= 0;
        if (open) {
            moves.length = field.offset + field.length - moves.offset;
            *at = next;
        }
    }
    return moves;
}

RecordTable table_read_headings(const char *line) {
    const char *separator = strchr(line, '\t') ? "\t" : strpbrk(line, ",;");
    RecordTable table = {*(separator ? separator : "\t"), .moves = -1};
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    int count = 0;
    for (size_t at = 0; line[at]; count++) {
        Extent field = next_field(line, table.separator, &at);
        g_autofree char *name = g_ascii_strdown(line + field.offset, (gssize)field.length);
        bool result = g_str_has_suffix(name, "result") || g_str_equal(name, "winner");
        table.moves = g_str_equal(name, "moves") ? count : table.moves;
        g_strv_builder_add(names, result ? "result" : name);
    }
    /* A single heading does not make a table. */
    table.names = table.moves >= 0 && count > 1 ? g_strv_builder_end(names) : NULL;
    return table;
}

GArray *table_split_row(const RecordTable *table, const char *line) {
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(Extent));
    for (size_t at = 0;
         table->names[fields->len] && (at == 0 || line[at - 1] == table->separator);) {
        size_t start = at;
        Extent field = fields->len == 0 && table->moves == 0
                           ? first_field_of_moves(line, table->separator, &at)
                           : next_field(line, table->separator, &at);
        g_array_append_val(fields, field);
        if (at == start)
            break;
    }
    return fields;
}
