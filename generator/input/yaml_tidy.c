#include "input/yaml_tidy.h"

#include <string.h>

#include "base/source.h"
#include "base/words.h"

enum { NO_BLOCK = -1, COLOUR_DIGITS = 6 };

typedef struct {
    Extent written, tidy;
} Edit;

typedef struct {
    TidyYaml out;
    const char *written;
    const char *copied, *at; /* the end of the last edit, and the cursor */
    int tab_width;
    int block_owner;  /* the column of the key whose block of text this is in, or NO_BLOCK */
    int block_indent; /* of that block's first line, if the block has no stated margin */
    int brackets;     /* how many are open */
    char quote;       /* the one that is open, or 0 */
} Tidier;

/* Replaces the text from the cursor to `end`, and moves the cursor there. Takes `with`. */
static void replace(Tidier *tidier, const char *end, char *with) {
    GString *text = tidier->out.text;
    g_string_append_len(text, tidier->copied, tidier->at - tidier->copied);
    Edit edit = {{tidier->at - tidier->written, end - tidier->at}, {text->len, strlen(with)}};
    if (edit.written.length != edit.tidy.length || memcmp(tidier->at, with, edit.tidy.length) != 0)
        g_array_append_val(tidier->out.edits, edit);
    g_string_append(text, with);
    tidier->copied = tidier->at = end;
    g_free(with);
}

static bool is_blank(const char *at) { return *at != '\n' && words_space_at(at); }

static const char *skip_blanks(const char *at) {
    while (is_blank(at))
        at = g_utf8_next_char(at);
    return at;
}

static bool ends_line(const char *at) { return !*at || *at == '\n'; }

static int measure_indent(const char *at, int tab_width) {
    int column = 0;
    for (; is_blank(at); at = g_utf8_next_char(at))
        column += *at == '\t' ? tab_width - column % tab_width
                              : !g_unichar_iszerowidth(g_utf8_get_char(at));
    return column;
}

static bool ends_value(const Tidier *tidier, const char *at) {
    const char *next = skip_blanks(at);
    return ends_line(next) || (*next == '#' && next > at) || *next == ':' ||
           (tidier->brackets > 0 && strchr(",]}", *next));
}

static void straighten_blanks(Tidier *tidier) {
    const char *end = skip_blanks(tidier->at);
    replace(tidier, end, g_strnfill(g_utf8_pointer_to_offset(tidier->at, end), ' '));
}

/* Puts the text from `start` to `stop`, in quotes, in place of all that comes before `end`. */
static bool quote_value(Tidier *tidier, const char *start, const char *stop, const char *end) {
    if (!ends_value(tidier, end))
        return false;
    GString *quoted = g_string_new("'");
    for (const char *at = start; at < stop; at++)
        g_string_append_len(quoted, *at == '\'' ? "''" : at, *at == '\'' ? 2 : 1);
    replace(tidier, end, g_string_free(g_string_append_c(quoted, '\''), FALSE));
    return true;
}

static bool straighten_quotes(Tidier *tidier) {
    static const char *const pairs[][2] = {{"“", "”"}, {"‘", "’"}, {"„", "“"}, {"”", "”"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (!words_begin_with(tidier->at, pairs[i][0]))
            continue;
        const char *start = tidier->at + strlen(pairs[i][0]);
        const char *stop = g_strstr_len(start, (gssize)strcspn(start, "\n"), pairs[i][1]);
        bool list_of_marks = tidier->brackets > 0 && *start == ','; /* as in a language's quotes */
        return stop && !list_of_marks &&
               quote_value(tidier, start, stop, stop + strlen(pairs[i][1]));
    }
    return false;
}

static bool quote_colour(Tidier *tidier) {
    const char *at = tidier->at;
    return *at == '#' && strspn(at + 1, "0123456789abcdefABCDEF") == COLOUR_DIGITS &&
           quote_value(tidier, at, at + 1 + COLOUR_DIGITS, at + 1 + COLOUR_DIGITS);
}

/* A picture's row may begin with '#' too, but it has no words, or has dots for its empty cells. */
static bool is_outdented_comment(const Tidier *tidier, int indent, const char *text) {
    if (*text != '#' || indent >= tidier->block_indent)
        return false;
    g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
    return !strstr(line, " .") && g_regex_match_simple("\\s\\pL\\pL", line, 0, 0);
}

/* YAML takes a block's margin from its first line, unless a digit after the '|' states it. */
static bool needs_stated_margin(Tidier *tidier) {
    for (const char *line = strchr(tidier->at, '\n'); line; line = strchr(line, '\n')) {
        int indent = measure_indent(++line, tidier->tab_width);
        if (ends_line(skip_blanks(line)))
            continue;
        if (indent <= tidier->block_owner || indent < tidier->block_indent)
            return indent > tidier->block_owner;
        tidier->block_indent = tidier->block_indent ? tidier->block_indent : indent;
    }
    return false;
}

static void skip_quoted(Tidier *tidier) {
    for (; tidier->quote && !ends_line(tidier->at); tidier->at++) {
        bool escapes = tidier->quote == '"' ? *tidier->at == '\\' && !ends_line(tidier->at + 1)
                                            : words_begin_with(tidier->at, "''");
        if (escapes)
            tidier->at++;
        else if (*tidier->at == tidier->quote)
            tidier->quote = 0;
    }
}

/* Returns whether it moved the cursor. */
static bool begin_value(Tidier *tidier, bool after_key, int owner) {
    const char *at = tidier->at;
    if (straighten_quotes(tidier) || (after_key && quote_colour(tidier)))
        return true;
    if (tidier->brackets == 0 && after_key && strchr("|>", *at)) {
        tidier->block_owner = owner;
        tidier->block_indent = 0;
        if (*at == '|' && !g_ascii_isdigit(at[1 + strspn(at + 1, "+-")]) &&
            needs_stated_margin(tidier))
            replace(tidier, at + 1, g_strdup("|1"));
    } else if (strchr("\"'", *at)) {
        tidier->quote = *at;
    } else {
        return false;
    }
    tidier->at = at + 1;
    return true;
}

/* Stops at the line's end, or at a comment. */
static void tidy_line(Tidier *tidier, int indent) {
    bool starts = tidier->brackets > 0; /* the next word begins a value */
    bool after_key = false;
    bool in_word = false;
    for (; !tidier->quote && *tidier->at == '-' && is_blank(tidier->at + 1); indent += 2) {
        tidier->at++;
        straighten_blanks(tidier);
        starts = true;
    }
    for (skip_quoted(tidier); !ends_line(tidier->at); skip_quoted(tidier)) {
        const char *at = tidier->at;
        if (is_blank(at)) { /* French puts a no-break space before a colon, and that stays */
            if (starts || (ends_value(tidier, at) && *skip_blanks(at) != ':'))
                straighten_blanks(tidier);
            tidier->at = skip_blanks(at);
            in_word = false;
        } else if (starts && begin_value(tidier, after_key, indent)) {
            starts = false;
        } else if (*at == '#' && !in_word) {
            return;
        } else {
            bool opens = strchr("[{", *at) && (starts || tidier->brackets > 0);
            tidier->brackets += opens - (strchr("]}", *at) && tidier->brackets > 0);
            after_key = *at == ':' && is_blank(at + 1);
            starts = opens || after_key || (*at == ',' && tidier->brackets > 0);
            in_word = true;
            tidier->at = g_utf8_next_char(at);
        }
    }
}

TidyYaml yaml_tidy(const char *written, int tab_width) {
    Tidier tidier = {{g_string_new(""), .edits = g_array_new(FALSE, FALSE, sizeof(Edit))},
                     written,
                     written,
                     written,
                     tab_width,
                     .block_owner = NO_BLOCK};
    for (int number = 1; *tidier.at; number++) {
        const char *start = tidier.at;
        const char *text = skip_blanks(start);
        int indent = ends_line(text) ? 0 : measure_indent(start, tab_width);
        if (!ends_line(text) && indent <= tidier.block_owner)
            tidier.block_owner = NO_BLOCK;
        if (indent > 0 && !tidier.out.first_tabbed && memchr(start, '\t', text - start))
            tidier.out.first_tabbed = number;
        tidier.out.spaced |= indent > 0 && memchr(start, ' ', text - start);
        if (tidier.block_owner != NO_BLOCK && is_outdented_comment(&tidier, indent, text))
            replace(&tidier, text + strcspn(text, "\n"), g_strdup(""));
        else
            replace(&tidier, text, g_strnfill(indent, ' '));
        if (tidier.block_owner == NO_BLOCK)
            tidy_line(&tidier, indent);
        tidier.at += strcspn(tidier.at, "\n");
        tidier.at += *tidier.at == '\n';
    }
    g_string_append(tidier.out.text, tidier.copied);
    return tidier.out;
}

void yaml_tidy_clear(TidyYaml *tidy) {
    g_string_free(tidy->text, TRUE);
    g_array_unref(tidy->edits);
}

size_t yaml_tidy_origin(TidyYaml *tidy, size_t offset) {
    const Edit *edits = (const Edit *)(void *)tidy->edits->data;
    while (tidy->passed > 0 && edits[tidy->passed - 1].tidy.offset > offset)
        tidy->passed--;
    while (tidy->passed < tidy->edits->len && edits[tidy->passed].tidy.offset <= offset)
        tidy->passed++;
    Edit last = tidy->passed > 0 ? edits[tidy->passed - 1] : (Edit){0};
    size_t end = last.tidy.offset + last.tidy.length;
    return last.written.offset + (offset < end ? 0 : last.written.length + offset - end);
}
