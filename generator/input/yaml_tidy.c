#include "input/yaml_tidy.h"

#include <string.h>

#include "base/words.h"

enum { NO_BLOCK = -1, COLOUR_DIGITS = 6 };

typedef struct {
    const char *at;
    GString *out;
    int tab_width;
    int block_owner; /* the column of the key whose block of text this is in, or NO_BLOCK */
    int brackets;    /* how many are open */
    char quote;      /* the one that is open, or 0 */
} Tidier;

static size_t blank_at(const char *at) { return *at == '\n' ? 0 : words_space_at(at); }

static const char *skip_blanks(const char *at) {
    while (blank_at(at))
        at += blank_at(at);
    return at;
}

static bool ends_line(const char *at) { return !*at || *at == '\n'; }

static int measure_indent(const char *at, int tab_width) {
    int column = 0;
    for (; blank_at(at); at += blank_at(at)) {
        if (*at == '\t')
            column += tab_width - column % tab_width;
        else
            column += !g_unichar_iszerowidth(g_utf8_get_char(at));
    }
    return column;
}

static bool ends_value(const Tidier *tidier, const char *at) {
    const char *next = skip_blanks(at);
    return ends_line(next) || (*next == '#' && next > at) || *next == ':' ||
           (tidier->brackets > 0 && strchr(",]}", *next));
}

static bool mend_curly_quotes(Tidier *tidier) {
    static const char *const pairs[][2] = {{"“", "”"}, {"‘", "’"}, {"„", "“"}, {"”", "”"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (!g_str_has_prefix(tidier->at, pairs[i][0]))
            continue;
        const char *start = tidier->at + strlen(pairs[i][0]);
        const char *end = start;
        while (!ends_line(end) && !g_str_has_prefix(end, pairs[i][1]))
            end++;
        bool list_of_marks = tidier->brackets > 0 && *start == ','; /* as in a language's quotes */
        if (list_of_marks || ends_line(end) || !ends_value(tidier, end + strlen(pairs[i][1])))
            continue;
        g_string_append_c(tidier->out, '\'');
        for (const char *at = start; at < end; at++)
            g_string_append_len(tidier->out, *at == '\'' ? "''" : at, *at == '\'' ? 2 : 1);
        g_string_append_c(tidier->out, '\'');
        tidier->at = end + strlen(pairs[i][1]);
        return true;
    }
    return false;
}

static bool mend_colour(Tidier *tidier) {
    const char *at = tidier->at;
    if (*at != '#' || strspn(at + 1, "0123456789abcdefABCDEF") != COLOUR_DIGITS ||
        !ends_value(tidier, at + 1 + COLOUR_DIGITS))
        return false;
    g_string_append_printf(tidier->out, "\"%.*s\"", 1 + COLOUR_DIGITS, at);
    tidier->at += 1 + COLOUR_DIGITS;
    return true;
}

/* YAML takes a block's margin from its first line, which in a hexagon is the most indented. */
static bool block_starts_deep(const Tidier *tidier) {
    int first = 0;
    for (const char *line = strchr(tidier->at, '\n'); line; line = strchr(line, '\n')) {
        int indent = measure_indent(++line, tidier->tab_width);
        if (ends_line(skip_blanks(line)))
            continue;
        if (indent <= tidier->block_owner)
            return false;
        if (indent < first)
            return true;
        first = first ? first : indent;
    }
    return false;
}

static void open_block(Tidier *tidier, int owner) {
    tidier->block_owner = owner;
    size_t flags = strspn(tidier->at + 1, "+-");
    bool bare = *tidier->at == '|' && !g_ascii_isdigit(tidier->at[1 + flags]);
    g_string_append_c(tidier->out, *tidier->at++);
    if (bare && block_starts_deep(tidier))
        g_string_append_c(tidier->out, '1');
}

static void copy_quoted(Tidier *tidier) {
    for (; tidier->quote && !ends_line(tidier->at); tidier->at++) {
        bool escapes = tidier->quote == '"' ? *tidier->at == '\\' && !ends_line(tidier->at + 1)
                                            : g_str_has_prefix(tidier->at, "''");
        if (escapes)
            g_string_append_c(tidier->out, *tidier->at++);
        else if (*tidier->at == tidier->quote)
            tidier->quote = 0;
        g_string_append_c(tidier->out, *tidier->at);
    }
}

static void copy_rest_of_line(Tidier *tidier) {
    size_t length = strcspn(tidier->at, "\n");
    g_string_append_len(tidier->out, tidier->at, (gssize)length);
    tidier->at += length;
}

static void copy_as_spaces(Tidier *tidier) {
    for (; blank_at(tidier->at); tidier->at += blank_at(tidier->at))
        g_string_append_c(tidier->out, ' ');
}

/* Returns whether it used the first character. */
static bool begin_value(Tidier *tidier, bool after_key, int owner) {
    if (mend_curly_quotes(tidier) || (after_key && mend_colour(tidier)))
        return true;
    if (tidier->brackets == 0 && after_key && strchr("|>", *tidier->at)) {
        open_block(tidier, owner);
        return true;
    }
    if (!strchr("\"'", *tidier->at))
        return false;
    tidier->quote = *tidier->at++;
    g_string_append_c(tidier->out, tidier->quote);
    return true;
}

static void tidy_line(Tidier *tidier, int indent) {
    bool starts = tidier->brackets > 0; /* the next word begins a value */
    bool after_key = false;
    bool spaced = true;
    while (!tidier->quote && *tidier->at == '-' && blank_at(tidier->at + 1)) {
        g_string_append_c(tidier->out, *tidier->at++);
        copy_as_spaces(tidier);
        starts = true;
        indent += 2;
    }
    for (copy_quoted(tidier); !ends_line(tidier->at); copy_quoted(tidier)) {
        char next = *tidier->at;
        if (blank_at(tidier->at) && (starts || ends_value(tidier, tidier->at))) {
            bool kept = !starts && *skip_blanks(tidier->at) == ':'; /* as French spaces a colon */
            if (kept)
                g_string_append_len(tidier->out, tidier->at, skip_blanks(tidier->at) - tidier->at);
            else
                copy_as_spaces(tidier);
            tidier->at = skip_blanks(tidier->at);
            spaced = true;
            continue;
        }
        if (starts && begin_value(tidier, after_key, indent)) {
            starts = false;
            continue;
        }
        if (next == '#' && spaced) {
            copy_rest_of_line(tidier);
            return;
        }
        bool opens = strchr("[{", next) && (starts || tidier->brackets > 0);
        tidier->brackets += opens - (strchr("]}", next) && tidier->brackets > 0);
        after_key = next == ':' && blank_at(tidier->at + 1);
        starts = opens || after_key || (next == ',' && tidier->brackets > 0);
        const char *end = blank_at(tidier->at) ? skip_blanks(tidier->at) : tidier->at + 1;
        spaced = end[-1] == ' ';
        g_string_append_len(tidier->out, tidier->at, end - tidier->at);
        tidier->at = end;
    }
}

TidyYaml yaml_tidy(const char *text, int tab_width) {
    TidyYaml tidy = {0};
    Tidier tidier = {text, g_string_sized_new(strlen(text)), tab_width, .block_owner = NO_BLOCK};
    for (int number = 1; *tidier.at; number++) {
        const char *start = tidier.at;
        int indent = measure_indent(start, tab_width);
        tidier.at = skip_blanks(start);
        bool empty = ends_line(tidier.at);
        if (!empty && indent <= tidier.block_owner)
            tidier.block_owner = NO_BLOCK;
        if (!empty && !tidy.tabbed && memchr(start, '\t', tidier.at - start))
            tidy.tabbed = number;
        tidy.spaced |= !empty && memchr(start, ' ', tidier.at - start);
        for (int i = 0; i < indent && !empty; i++)
            g_string_append_c(tidier.out, ' ');
        if (tidier.block_owner == NO_BLOCK)
            tidy_line(&tidier, indent);
        copy_rest_of_line(&tidier);
        if (*tidier.at)
            g_string_append_c(tidier.out, *tidier.at++);
    }
    tidy.text = g_string_free(tidier.out, FALSE);
    return tidy;
}
