/* Front matter: YAML between "---", Hugo's TOML between "+++", or Pandoc's lines after "%".
 * It is read a key at a time, so that "title: Agon: a note" needs no quotes, and nothing in another
 * program's keys can be an error. */
#include <string.h>

#include "base/words.h"
#include "document/markdown.h"
#include "input/yaml.h"

enum { UNUSED_LISTED = 8 };

static const char *const keys[] = {"title", "subtitle", "author",  "authors",
                                   "lang",  "game",     "columns", NULL};

static Phrase *field_of(Document *document, const char *key) {
    Phrase *const fields[] = {&document->title,  &document->subtitle, &document->author,
                              &document->author, &document->lang,     &document->game,
                              &document->columns};
    int which = words_find(key, keys);
    return which < 0 ? NULL : fields[which];
}

typedef struct {
    Phrase key, value; /* the value as far as the end of the key's line */
    long indent;
    size_t end; /* of the lines that continue it */
} Entry;

/* False if the line is not a key and a value. */
static bool read_entry(Source *source, int number, char sign, Entry *entry) {
    Phrase line = markdown_line(source, number);
    const char *found = strchr(line.text, sign);
    size_t at = line.span.offset + (found ? found - line.text : 0);
    size_t end = line.span.offset + line.span.length;
    *entry = (Entry){markdown_unquote(markdown_trim(source, line.span.offset, at)),
                     markdown_trim(source, found ? at + 1 : end, end), span_column(line.span), end};
    return found != NULL;
}

static bool is_continued(const Entry *entry) {
    return entry->end > entry->value.span.offset + entry->value.span.length;
}

/* Our own keys need not line up with one another. */
static bool continues(const Entry *entry, const Entry *next) {
    const char *value = entry->value.text;
    bool left_open = strchr("|>[{", *value) && !strpbrk(value, "]}"); /* or empty */
    bool complete = !left_open && words_find(entry->key.text, keys) >= 0;
    return next->indent > entry->indent && !(complete && words_find(next->key.text, keys) >= 0);
}

/* Adds each entry to `entries`, and returns the number of the closing line, or 0. */
static int find_entries(Source *source, bool toml, GArray *entries) {
    bool in_table = false; /* of TOML, whose keys are not at the top level */
    for (int number = 2; (guint)number <= source->line_starts->len; number++) {
        const char *line = markdown_line(source, number).text;
        if (g_str_equal(line, toml ? "+++" : "---") || (!toml && g_str_equal(line, "...")))
            return number;
        in_table |= toml && *line == '[';
        if (!*line || *line == '#' || in_table)
            continue;
        Entry entry;
        bool keyed = read_entry(source, number, toml ? '=' : ':', &entry) && *line != '-';
        Entry *last = entries->len ? &g_array_index(entries, Entry, entries->len - 1) : NULL;
        if (last && (continues(last, &entry) || (!keyed && (toml || strchr("-]}", *line)))))
            last->end = entry.end;
        else if (keyed)
            g_array_append_val(entries, entry);
        else
            return 0;
    }
    return 0;
}

/* A list gives its items, and an author with several keys gives the name. */
static void append_value(GString *out, const Node *node) {
    for (guint i = 0; node->kind == NODE_LIST && i < node_count(node); i++)
        append_value(g_string_append(out, i > 0 ? ", " : ""), node_at(node, i));
    const Node *name = node_get(node, "name");
    g_string_append(out, (name ? name : node)->value.text);
}

/* As YAML if it is quoted, takes several lines or is a list of authors; otherwise as typed. */
static Phrase read_value(const Entry *entry, bool is_author) {
    Phrase value = entry->value;
    Span whole = {value.span.source, value.span.offset, entry->end - value.span.offset};
    Phrase typed = markdown_unquote(value);
    if (g_str_equal(value.text, "~") || g_str_equal(value.text, "null"))
        return (Phrase){"", value.span};
    bool simple = typed.span.length < value.span.length || !*value.text ||
                  !strchr(is_author ? "\"'[{" : "\"'", *value.text);
    if (simple && !is_continued(entry))
        return typed;
    g_autoptr(Report) scratch = report_new();
    char *yaml =
        g_strdup_printf("value: %.*s\n", (int)whole.length, whole.source->text + whole.offset);
    g_autoptr(Node) root = yaml_read(report_add_source(scratch, "", yaml), scratch);
    if (!root)
        return typed;
    g_autoptr(GString) text = g_string_new("");
    append_value(text, node_at(root, 0));
    g_strchomp(text->str);
    return phrase_new(text->str, strlen(text->str), whole);
}

static void set_field(Phrase *field, Phrase value, Report *report) {
    if (*value.text && markdown_check_length(value, report))
        *field = value;
}

static void read_entries(const GArray *entries, Document *document, Report *report) {
    g_autoptr(GPtrArray) unused = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    Span first_unused = NOWHERE;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        Phrase *field = field_of(document, entry->key.text);
        if (!field) {
            first_unused = unused->len ? first_unused : entry->key.span;
            g_ptr_array_add(unused, (char *)entry->key.text);
        } else if (field->text) {
            report_error(report, entry->key.span, "'%s' is given twice", entry->key.text);
        } else {
            set_field(field, read_value(entry, field == &document->author), report);
        }
    }
    if (unused->len == 0)
        return;
    g_autofree char *list = words_list((const char *const *)unused->pdata, "and", UNUSED_LISTED);
    report_warning(report, first_unused,
                   "this front matter has %s that boardpress does not use: %s",
                   unused->len == 1 ? "a key" : "keys", list);
    report_hint(report, "It reads title, subtitle, author, lang, game and columns.");
}

/* The lines are the title, the author and the date. */
static int read_title_block(Source *source, Document *document, Report *report) {
    Phrase *const fields[] = {&document->title, &document->author};
    int count = 0;
    for (; count < (int)G_N_ELEMENTS(fields); count++) {
        Span line = source_line(source, count + 1);
        if (source->text[line.offset] != '%')
            break;
        set_field(fields[count], markdown_trim(source, line.offset + 1, line.offset + line.length),
                  report);
    }
    Span date = source_line(source, count + 1);
    if (source->text[date.offset] != '%')
        return count;
    report_warning(report, date, "the date is not printed");
    return count + 1;
}

int markdown_read_front_matter(Source *source, Document *document, Report *report) {
    const char *first = markdown_line(source, 1).text;
    if (words_begin_with(source->text, "% "))
        return read_title_block(source, document, report);
    if (!g_str_equal(first, "---") && !g_str_equal(first, "+++"))
        return 0;
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    int last = find_entries(source, *first == '+', entries);
    if (last > 0) {
        read_entries(entries, document, report);
        return last;
    }
    if (entries->len == 0 || strchr(g_array_index(entries, Entry, 0).key.text, ' '))
        return 0; /* the text opens with a rule */
    report_error(report, source_line(source, 1), "this front matter has no closing '%s'", first);
    report_hint(report, "Write lines of keys and values, then a line of '%s'.", first);
    return 1;
}
