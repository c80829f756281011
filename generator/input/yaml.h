/* YAML as a tree whose every key and value knows where it was written.
 * Aliases, repeated keys and deep nesting are refused. A tree owns its nodes. */
#pragma once

#include "base/report.h"

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    NodeKind kind;
    Phrase key;          /* in a map */
    Phrase value;        /* its text is "" for a list or a map */
    GPtrArray *children; /* Node */
    bool is_null;        /* it is ~ or null, with no quotes */
} Node;

/* Whether it holds nothing but comments. */
bool yaml_is_blank(const Source *source);

/* The root, which is a map, or NULL. Some slips are forgiven (yaml_tidy.h). */
Node *yaml_read(Source *source, Report *report);

/* The same, but a repeated key, is reported and left out, so that further errors can be found. */
Node *yaml_read_despite_repeats(Source *source, Report *report);
Node *node_new(NodeKind kind, Phrase key, Phrase value);
void node_free(Node *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, node_free)

/* A copy of `base` with `changes` (which may be NULL) applied, map by map.
 * A key that it sets to ~ is left out. */
Node *node_merge(const Node *base, const Node *changes);

void node_remove(Node *map, const char *key);

/* Removes each key whose value is null, at any depth, except under the NULL-terminated `kept`. */
void node_remove_nulls(Node *map, const char *const *kept);

/* All of these take NULL for a node that is absent. */
guint node_count(const Node *node);
const Node *node_at(const Node *node, guint i);
const Node *node_get(const Node *map, const char *key);

/* The place of a name in a list. One that the list leaves out comes after it. */
int node_rank(const Node *list, const char *name);

/* A map's keys, NULL-terminated. Free the list with g_free(). */
const char **node_keys(const Node *map);

/* The child, if it is there and of this kind. One of another kind is an error. */
const Node *node_expect(const Node *map, const char *key, NodeKind kind, Report *report);

/* The child's text, or a phrase whose text is NULL. */
Phrase node_text(const Node *map, const char *key, Report *report);

/* As node_text(), but leaving it out is an error. */
Phrase node_required_text(const Node *map, const char *key, const char *example, Report *report);

/* The place of the child's text in a NULL-terminated list; `otherwise` if it is absent or, with an
 * error, not in the list. */
int node_choice(const Node *map, const char *key, const char *const *choices, int otherwise,
                Report *report);

/* Whether the child says yes. */
bool node_flag(const Node *map, const char *key, Report *report);

/* Reports each key that is not in the NULL-terminated list. */
void node_check_keys(const Node *map, const char *const *known, Report *report);

/* Whether the file says `format: 1`. */
bool node_check_format(const Node *root, Report *report);
