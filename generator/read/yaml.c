#include "read/yaml.h"

#include <string.h>
#include <yaml.h>

#include "base/limits.h"
#include "base/words.h"

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    Source *source;
    Report *report;
    size_t character, byte; /* the last mark converted, since libyaml counts characters */
} Reader;

static Node *node_new(NodeKind kind, Phrase key, Phrase value) {
    Node *node = g_new(Node, 1);
    *node = (Node){kind, key, value, g_ptr_array_new_with_free_func((GDestroyNotify)node_free)};
    return node;
}

void node_free(Node *node) {
    if (node)
        g_ptr_array_unref(node->children);
    g_free(node);
}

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
    Span line = source_line(reader->source, span_line(span));
    if (memchr(reader->source->text + line.offset, '\t', line.length))
        report_hint(reader->report, "Indent with spaces, not tabs.");
    else if (strstr(problem, "mapping values"))
        report_hint(reader->report,
                    "Put quotes round a value that holds ': ', and check the indentation.");
    else
        report_hint(reader->report,
                    "Check the indentation, quotes and brackets here and just above. "
                    "For a picture whose first row is indented most, write '|2' for '|'.");
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    report_syntax(reader);
    return false;
}

static Node *read_node(Reader *reader, Phrase key, int depth);

static bool read_key(Reader *reader, GHashTable *seen, Phrase *key) {
    Span span = event_span(reader);
    if (reader->event.type != YAML_SCALAR_EVENT) {
        report_error(reader->report, span, "a key must be a plain word");
        return false;
    }
    *key =
        phrase_new((char *)reader->event.data.scalar.value, reader->event.data.scalar.length, span);
    if (!g_hash_table_add(seen, (char *)key->text)) {
        report_error(reader->report, span, "'%s' is given twice", key->text);
        report_hint(reader->report, "Keep one of them.");
    }
    return advance(reader);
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
        if (kind == NODE_MAP && !read_key(reader, seen, &child_key))
            break;
        Node *child = read_node(reader, child_key, depth + 1);
        if (!child)
            break;
        g_ptr_array_add(node->children, child);
    }
    return NULL;
}

static Node *read_node(Reader *reader, Phrase key, int depth) {
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT)
        return read_children(reader, event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST,
                             key, depth);
    if (event->type == YAML_SCALAR_EVENT)
        return node_new(NODE_TEXT, key,
                        phrase_new((char *)event->data.scalar.value, event->data.scalar.length,
                                   event_span(reader)));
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

Node *yaml_read(Source *source, Report *report) {
    Reader reader = {.source = source, .report = report};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const guchar *)source->text, source->length);
    int errors_before = report_error_count(report);
    g_autoptr(Node) root = read_document(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return report_error_count(report) == errors_before ? g_steal_pointer(&root) : NULL;
}

static bool removes(const Node *change) {
    return change && change->kind == NODE_TEXT && g_str_equal(change->value.text, "~");
}

Node *node_merge(const Node *base, const Node *changes) {
    if (changes && (base->kind != NODE_MAP || changes->kind != NODE_MAP))
        return node_merge(changes, NULL);
    const Node *latest = changes ? changes : base;
    Node *merged = node_new(base->kind, latest->key, latest->value);
    g_autoptr(GHashTable) unused = changes ? g_hash_table_new(g_str_hash, g_str_equal) : NULL;
    for (guint i = 0; i < node_count(changes); i++)
        g_hash_table_insert(unused, (char *)node_at(changes, i)->key.text,
                            changes->children->pdata[i]);
    for (guint i = 0; i < node_count(base); i++) {
        const Node *child = node_at(base, i);
        void *change = NULL;
        if (unused)
            g_hash_table_steal_extended(unused, child->key.text, NULL, &change);
        if (!removes(change))
            g_ptr_array_add(merged->children, node_merge(child, change));
    }
    for (guint i = 0; i < node_count(changes); i++) {
        const Node *change = node_at(changes, i);
        if (g_hash_table_contains(unused, change->key.text) && !removes(change))
            g_ptr_array_add(merged->children, node_merge(change, NULL));
    }
    return merged;
}

void node_remove(Node *map, const char *key) {
    const Node *child = node_get(map, key);
    if (child)
        g_ptr_array_remove(map->children, (Node *)child);
}

guint node_count(const Node *node) { return node ? node->children->len : 0; }

const Node *node_at(const Node *node, guint i) { return node ? node->children->pdata[i] : NULL; }

const Node *node_get(const Node *map, const char *key) {
    if (!map || map->kind != NODE_MAP)
        return NULL;
    for (guint i = 0; i < node_count(map); i++) {
        if (g_str_equal(node_at(map, i)->key.text, key))
            return node_at(map, i);
    }
    return NULL;
}

const char **node_keys(const Node *map) {
    const char **keys = g_new0(const char *, node_count(map) + 1);
    for (guint i = 0; i < node_count(map); i++)
        keys[i] = node_at(map, i)->key.text;
    return keys;
}

const Node *node_expect(const Node *map, const char *key, NodeKind kind, Report *report) {
    static const char *const kinds[] = {"a single value", "a list, such as [a, b]",
                                        "a set of keys, such as {key: value}"};
    const Node *child = node_get(map, key);
    if (!child || child->kind == kind)
        return child;
    report_error(report, child->value.span, "'%s' should be %s", key, kinds[kind]);
    return NULL;
}

Phrase node_text(const Node *map, const char *key, Report *report) {
    const Node *child = node_expect(map, key, NODE_TEXT, report);
    return child ? child->value : (Phrase){NULL, NOWHERE};
}

Phrase node_required_text(const Node *map, const char *key, const char *example, Report *report) {
    if (map && !node_get(map, key)) {
        report_error(report, map->key.span, "%s needs '%s'", map->key.text, key);
        report_hint(report, "Add '%s: %s', for example.", key, example);
    }
    return node_text(map, key, report);
}

void node_check_keys(const Node *map, const char *const *known, Report *report) {
    for (guint i = 0; i < node_count(map); i++) {
        if (!g_strv_contains(known, node_at(map, i)->key.text))
            report_unknown(report, "key", node_at(map, i)->key, known);
    }
}

bool node_check_format(const Node *root, Report *report) {
    Phrase format = node_required_text(root, "format", "1", report);
    if (format.text && !g_str_equal(format.text, "1")) {
        report_error(report, format.span, "this release reads format 1, not '%s'", format.text);
        report_hint(report, "Write 'format: 1', or use a newer boardpress.");
        return false;
    }
    return format.text != NULL;
}

int node_choice(const Node *map, const char *key, const char *const *choices, int otherwise,
                Report *report) {
    Phrase value = node_text(map, key, report);
    int which = value.text ? words_find(value.text, choices) : otherwise;
    if (value.text && which < 0)
        report_unknown(report, key, value, choices);
    return which < 0 ? otherwise : which;
}

bool node_flag(const Node *map, const char *key, Report *report) {
    Phrase value = node_text(map, key, report);
    bool yes = false;
    if (value.text && !words_read_answer(value.text, &yes))
        report_error(report, value.span, "'%s' is either yes or no", key);
    return yes;
}
