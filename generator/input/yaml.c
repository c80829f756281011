#include "input/yaml.h"

#include <string.h>
#include <yaml.h>

#include "base/limits.h"
#include "base/words.h"
#include "input/yaml_tidy.h"

enum { DEFAULT_TAB_WIDTH = 4 };

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    Source *source;
    TidyYaml *tidy; /* what the parser reads */
    Report *report;
    size_t character, byte; /* the last mark converted, since libyaml counts characters */
    int values;
} Reader;

/* In the tidied text. */
static size_t byte_of(Reader *reader, yaml_mark_t mark) {
    const char *text = reader->tidy->text->str;
    for (; reader->character > mark.index; reader->character--)
        reader->byte = g_utf8_prev_char(text + reader->byte) - text;
    for (; reader->character < mark.index && text[reader->byte]; reader->character++)
        reader->byte = g_utf8_next_char(text + reader->byte) - text;
    return reader->byte;
}

static Span event_span(Reader *reader) {
    size_t start = yaml_tidy_origin(reader->tidy, byte_of(reader, reader->event.start_mark));
    size_t end = yaml_tidy_origin(reader->tidy, byte_of(reader, reader->event.end_mark));
    return (Span){reader->source, start, end - start};
}

static void report_syntax(Reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    size_t at = parser->error == YAML_READER_ERROR
                    ? MIN(parser->problem_offset, reader->tidy->text->len)
                    : byte_of(reader, parser->problem_mark);
    Span span = {reader->source, yaml_tidy_origin(reader->tidy, at), 1};
    const char *problem = parser->problem ? parser->problem : "it cannot be read";
    report_error(reader->report, span, "this is not valid YAML: %s", problem);
    if (strstr(problem, "mapping values"))
        report_hint(reader->report,
                    "Put quotes round a value that holds ': ', and check the indentation.");
    else
        report_hint(reader->report,
                    "Check the indentation, quotes and brackets here and just above. "
                    "A picture goes on the lines after 'start: |', indented.");
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    report_syntax(reader);
    return false;
}

static Node *read_node(Reader *reader, Phrase key, int depth);

static bool read_key(Reader *reader, Phrase *key) {
    Span span = event_span(reader);
    if (reader->event.type != YAML_SCALAR_EVENT) {
        report_error(reader->report, span, "a key must be a plain word");
        return false;
    }
    *key =
        phrase_new((char *)reader->event.data.scalar.value, reader->event.data.scalar.length, span);
    return advance(reader);
}

/* Only lists of cells and of moves need to be long. Any other value may be typeset, which is slow.
 */
static bool check_length(const Reader *reader, const Node *parent, const Node *child) {
    static const char *const lists[] = {"start", "position", "moves", "proof", "cut",
                                        "links", "crop",     "mark",  "arrow", NULL};
    if (strlen(child->value.text) <= LIMIT_WORDING_BYTES ||
        g_strv_contains(lists, child->key.text) || g_str_equal(parent->key.text, "regions"))
        return true;
    report_error(reader->report, child->value.span, "this value is over the limit of 10,000 bytes");
    return false;
}

static Node *read_children(Reader *reader, NodeKind kind, Phrase key, int depth) {
    g_autoptr(Node) node = node_new(kind, key, (Phrase){"", event_span(reader)});
    if (depth >= LIMIT_NESTING) {
        report_error(reader->report, node->value.span, "nesting is over the limit of %d deep",
                     LIMIT_NESTING);
        return NULL;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    while (advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT ||
            reader->event.type == YAML_SEQUENCE_END_EVENT)
            return g_steal_pointer(&node);
        Phrase child_key = key;
        if (kind == NODE_MAP && !read_key(reader, &child_key))
            break;
        g_autoptr(Node) child = read_node(reader, child_key, depth + 1);
        if (!child || !check_length(reader, node, child))
            break;
        if (kind == NODE_LIST || g_hash_table_add(seen, (char *)child_key.text)) {
            g_ptr_array_add(node->children, g_steal_pointer(&child));
            continue;
        }
        report_error(reader->report, child_key.span, "'%s' is given twice", child_key.text);
        report_hint(reader->report, "Keep one of them.");
    }
    return NULL;
}

static Node *read_text(Reader *reader, Phrase key) {
    const yaml_event_t *event = &reader->event;
    Span span = event_span(reader);
    size_t end = byte_of(reader, event->end_mark);
    const char *after = reader->tidy->text->str + end;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (plain && words_begin_with(after, " #") && g_ascii_isalnum(after[2])) {
        report_warning(reader->report,
                       (Span){span.source, yaml_tidy_origin(reader->tidy, end + 1), 1},
                       "'#' begins a comment, so the value of '%s' ends here", key.text);
        report_hint(reader->report, "Put quotes round the value, or a space after the '#'.");
    }
    Node *node =
        node_new(NODE_TEXT, key,
                 phrase_new((char *)event->data.scalar.value, event->data.scalar.length, span));
    /* A game or piece may be called Null. */
    node->is_null =
        plain && !g_str_equal(key.text, "name") &&
        g_strv_contains((const char *[]){"~", "null", "Null", "NULL", NULL}, node->value.text);
    return node;
}

static Node *read_node(Reader *reader, Phrase key, int depth) {
    const yaml_event_t *event = &reader->event;
    if (++reader->values > LIMIT_YAML_VALUES) {
        report_error(reader->report, event_span(reader),
                     "here the file passes the limit of 10,000 values");
        return NULL;
    }
    if (event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT)
        return read_children(reader, event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST,
                             key, depth);
    if (event->type == YAML_SCALAR_EVENT)
        return read_text(reader, key);
    report_error(reader->report, event_span(reader), "YAML aliases are not read");
    report_hint(reader->report, "Write the value out, in quotes if it starts with '*'.");
    return NULL;
}

static Node *read_document(Reader *reader) {
    do {
        if (!advance(reader))
            return NULL;
    } while (reader->event.type == YAML_STREAM_START_EVENT ||
             reader->event.type == YAML_DOCUMENT_START_EVENT);
    if (reader->event.type != YAML_MAPPING_START_EVENT) {
        report_error(reader->report, event_span(reader),
                     "this file should hold lines of 'key: value'");
        report_hint(reader->report, "Begin with 'format: 1'.");
        return NULL;
    }
    g_autoptr(Node) root = read_node(reader, (Phrase){"this file", event_span(reader)}, 0);
    for (int i = 0; i < 2; i++) {
        if (!root || !advance(reader))
            return NULL;
    }
    if (reader->event.type == YAML_STREAM_END_EVENT)
        return g_steal_pointer(&root);
    report_error(reader->report, event_span(reader), "a second YAML document begins here");
    report_hint(reader->report, "Remove the '---'.");
    return NULL;
}

bool yaml_is_blank(const Source *source) {
    const char *at = words_skip_spaces(source->text);
    while (*at == '#')
        at = words_skip_spaces(at + strcspn(at, "\n"));
    return !*at;
}

static void start_parser(yaml_parser_t *parser, const TidyYaml *tidy) {
    yaml_parser_initialize(parser);
    yaml_parser_set_input_string(parser, (const guchar *)tidy->text->str, tidy->text->len);
}

/* The file's structure at this tab width, as a letter for each event; NULL if it is not YAML. */
static char *outline(const char *text, int tab_width) {
    g_auto(TidyYaml) tidy = yaml_tidy(text, tab_width);
    yaml_parser_t parser;
    start_parser(&parser, &tidy);
    GString *letters = g_string_new("");
    yaml_event_type_t type = YAML_NO_EVENT;
    int depth = 0;
    for (yaml_event_t event; type != YAML_STREAM_END_EVENT && depth <= LIMIT_NESTING &&
                             yaml_parser_parse(&parser, &event);
         yaml_event_delete(&event)) {
        type = event.type;
        depth += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
        depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
        g_string_append_c(letters, (char)('a' + type));
    }
    yaml_parser_delete(&parser);
    return g_string_free(letters, type != YAML_STREAM_END_EVENT);
}

/* Beside spaces, a tab may stand for 2, 4 or 8. Returns 0 if they give different structures. */
static int find_tab_width(const char *text) {
    g_autofree char *first = NULL;
    int found = DEFAULT_TAB_WIDTH;
    for (int width = 2; width <= 8; width *= 2) {
        g_autofree char *structure = outline(text, width);
        if (structure && first && !g_str_equal(structure, first))
            return 0;
        if (structure && !first) {
            first = g_steal_pointer(&structure);
            found = width;
        }
    }
    return found;
}

Node *yaml_read_despite_repeats(Source *source, Report *report) {
    g_auto(TidyYaml) tidy = yaml_tidy(source->text, DEFAULT_TAB_WIDTH);
    if (tidy.first_tabbed && tidy.spaced) {
        int width = find_tab_width(source->text);
        if (width == 0) {
            report_error(report, source_line(source, tidy.first_tabbed),
                         "some lines are indented with tabs and some with spaces, so it is not "
                         "clear what belongs under what");
            report_hint(report, "Indent with spaces, not tabs.");
            return NULL;
        }
        yaml_tidy_clear(&tidy);
        tidy = yaml_tidy(source->text, width);
    }
    Reader reader = {.source = source, .tidy = &tidy, .report = report};
    start_parser(&reader.parser, &tidy);
    Node *root = read_document(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

Node *yaml_read(Source *source, Report *report) {
    int errors_before = report_error_count(report);
    g_autoptr(Node) root = yaml_read_despite_repeats(source, report);
    return report_error_count(report) == errors_before ? g_steal_pointer(&root) : NULL;
}
