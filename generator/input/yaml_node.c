/* The tree that a YAML file is read into, and typed access to it. */
#include "base/words.h"
#include "input/yaml.h"

Node *node_new(NodeKind kind, Phrase key, Phrase value) {
    Node *node = g_new(Node, 1);
    *node =
        (Node){kind, key, value, g_ptr_array_new_with_free_func((GDestroyNotify)node_free), false};
    return node;
}

void node_free(Node *node) {
    if (node)
        g_ptr_array_unref(node->children);
    g_free(node);
}

static bool removes(const Node *change) {
    return change && (change->is_null || g_str_equal(change->value.text, "~"));
}

Node *node_merge(const Node *base, const Node *changes) {
    if (changes && (base->kind != NODE_MAP || changes->kind != NODE_MAP))
        return node_merge(changes, NULL);
    const Node *latest = changes ? changes : base;
    Node *merged = node_new(base->kind, latest->key, latest->value);
    merged->is_null = latest->is_null;
    g_autoptr(GHashTable) unused = changes ? g_hash_table_new(g_str_hash, g_str_equal) : NULL;
    for (guint i = 0; i < node_count(changes); i++)
        g_hash_table_insert(unused, (char *)node_at(changes, i)->key.text,
                            (Node *)node_at(changes, i));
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

void node_remove_nulls(Node *map, const char *const *kept) {
    for (guint i = map && map->kind == NODE_MAP ? node_count(map) : 0; i-- > 0;) {
        Node *child = map->children->pdata[i];
        if (kept && g_strv_contains(kept, child->key.text))
            continue;
        if (child->is_null)
            g_ptr_array_remove_index(map->children, i);
        else
            node_remove_nulls(child, kept);
    }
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
    int which = value.text ? choice_read(value, key, choices, report) : -1;
    return which < 0 ? otherwise : which;
}

bool node_flag(const Node *map, const char *key, Report *report) {
    Phrase value = node_text(map, key, report);
    bool yes = false;
    if (value.text && !words_read_yes_no(value.text, &yes))
        report_error(report, value.span, "'%s' is either yes or no", key);
    return yes;
}

int node_rank(const Node *list, const char *name) {
    guint rank = 0;
    while (rank < node_count(list) && g_strcmp0(node_at(list, rank)->value.text, name) != 0)
        rank++;
    return (int)rank;
}
