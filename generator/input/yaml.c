#include "input/yaml.h"

#include <string.h>
#include <yaml.h>

#include "base/limits.h"
#include "base/words.h"
#include "input/yaml_tidy.h"

enum { USUAL_TAB_WIDTH = 4 };

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    Source *source;
    Report *report;
    size_t character, byte; /* the last mark converted, since libyaml counts characters */
    int values;
} Reader;

static size_t byte_of(Reader *reader, yaml_mark_t mark) {
    const char *text = reader->source->text;
    for (; reader->character > mark.index; reader->character--)
        reader->byte = g_utf8_prev_char(text + reader->byte) - text;
    for (; reader->character < mark.index && text[reader->byte]; reader->character++)
        reader->byte = g_utf8_next_char(text + reader->byte) - text;
    return reader->byte;
}

static Span event_span(Reader *reader) {
    size_t start = byte_of(reader, reader->event.start_mark);
    return (Span){reader->source, start, byte_of(reader, reader->event.end_mark) - start};
}

static void report_syntax(Reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    size_t at = parser->error == YAML_READER_ERROR
                    ? MIN(parser->problem_offset, reader->source->length)
                    : byte_of(reader, parser->problem_mark);
    Span span = {reader->source, at, 1};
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

/* Only lists of cells and of moves need to be long. Other values may have to be typeset. */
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
    const char *after = span.source->text + span.offset + span.length;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (plain && g_str_has_prefix(after, " #") && g_ascii_isalnum(after[2])) {
        report_warning(reader->report, (Span){span.source, span.offset + span.length + 1, 1},
                       "'#' begins a comment, so the value of '%s' ends here", key.text);
        report_hint(reader->report, "Put quotes round the value, or a space after the '#'.");
    }
    return node_new(NODE_TEXT, key,
                    phrase_new((char *)event->data.scalar.value, event->data.scalar.length, span));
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

static Node *parse(Source *source, Report *report) {
    Reader reader = {.source = source, .report = report};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const guchar *)source->text, source->length);
    Node *root = read_document(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

static bool same_keys(const Node *a, const Node *b) {
    bool same = a->kind == b->kind && node_count(a) == node_count(b) &&
                g_str_equal(a->key.text, b->key.text);
    for (guint i = 0; same && i < node_count(a); i++)
        same = same_keys(node_at(a, i), node_at(b, i));
    return same;
}

/* Beside spaces, a tab may stand for 2, 4 or 8. Returns 0 if they give the file different meanings.
 */
static int find_tab_width(const char *text) {
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) first = NULL;
    int found = USUAL_TAB_WIDTH;
    for (int width = 2; width <= 8; width *= 2) {
        g_autoptr(Node) root =
            parse(report_add_source(unheard, "", yaml_tidy(text, width).text), unheard);
        if (root && first && !same_keys(root, first))
            return 0;
        if (root && !first) {
            first = g_steal_pointer(&root);
            found = width;
        }
    }
    return found;
}

Node *yaml_read_despite_repeats(Source *source, Report *report) {
    TidyYaml tidy = yaml_tidy(source->text, USUAL_TAB_WIDTH);
    if (tidy.tabbed && tidy.spaced) {
        g_free(tidy.text);
        int width = find_tab_width(source->text);
        if (width == 0) {
            report_error(report, source_line(source, tidy.tabbed),
                         "some lines are indented with tabs and some with spaces, so it is not "
                         "clear what belongs under what");
            report_hint(report, "Indent with spaces, not tabs.");
            return NULL;
        }
        tidy = yaml_tidy(source->text, width);
    }
    source_set_text(source, tidy.text);
    return parse(source, report);
}

Node *yaml_read(Source *source, Report *report) {
    int errors_before = report_error_count(report);
    g_autoptr(Node) root = yaml_read_despite_repeats(source, report);
    return report_error_count(report) == errors_before ? g_steal_pointer(&root) : NULL;
}
