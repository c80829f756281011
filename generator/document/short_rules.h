/* The short rules: the passages of a text between "<!-- poster -->" and "<!-- /poster -->".
 *
 * A heading comes with anything under it. A reference in brackets, "([](#name))", is dropped with
 * its diagram; any other brings its diagram with it. Footnotes and `board` blocks stay behind. */
#pragma once

#include "document/markdown.h"

typedef struct {
    Document document;   /* its diagrams and scores are the whole text's own blocks */
    GHashTable *figures; /* the set of those blocks */
    int groups;          /* how many runs of diagrams it holds that its words could do without */
    GPtrArray *owned;    /* the memory of all else */
} ShortRules;

/* Keeps no more than the first `most_groups` of those runs. A text with no marks is taken whole.
 * The result borrows from `whole`. */
ShortRules *short_rules_new(const Document *whole, int most_groups);
void short_rules_free(ShortRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ShortRules, short_rules_free)

/* Whether the block is the diagram named "start", which short rules always keep. */
bool block_shows_start(const Block *block);
