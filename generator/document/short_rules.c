#include "document/short_rules.h"

#include <string.h>

#include "document/document.h"

enum { DEEPEST_HEADING = 6 };

typedef struct {
    const Document *whole;
    ShortRules *rules;
    GHashTable *cited; /* the diagrams that kept words name outside brackets, in lower case */
    GHashTable *shown; /* the diagrams that are kept, likewise; NULL until that is known */
} Excerpt;

static Inline *piece_at(const GArray *inlines, guint i) {
    return &g_array_index(inlines, Inline, i);
}

static bool names(GHashTable *table, const char *name) {
    g_autofree char *lower = name ? g_ascii_strdown(name, -1) : NULL;
    return lower && g_hash_table_contains(table, lower);
}

static const char *diagram_name(const Block *block) {
    return block->kind == BLOCK_DIAGRAM ? options_get(block->options, OPTION_NAME).text : NULL;
}

bool block_shows_start(const Block *block) {
    return diagram_name(block) && g_ascii_strcasecmp(diagram_name(block), "start") == 0;
}

static bool is_marked(const Excerpt *excerpt, const Block *block) {
    return block->on_poster || !excerpt->whole->has_poster_marks;
}

/* If references in brackets begin at `first`, the index of the piece that closes them; else 0. */
static guint end_of_brackets(const GArray *inlines, guint first) {
    if (first == 0 || !g_str_has_suffix(piece_at(inlines, first - 1)->text, "("))
        return 0;
    /* Between two references there may be a word such as "and". */
    for (guint i = first; i + 1 < inlines->len && piece_at(inlines, i)->style & INLINE_REFERENCE;) {
        if (*piece_at(inlines, ++i)->text == ')')
            return i;
        for (; i < inlines->len && !(piece_at(inlines, i)->style & INLINE_REFERENCE); i++) {
            if (strchr(piece_at(inlines, i)->text, ')'))
                return 0;
        }
    }
    return 0;
}

static void trim_end(GArray *inlines) {
    while (inlines->len > 0 && !piece_at(inlines, inlines->len - 1)->picture &&
           !*g_strchomp(piece_at(inlines, inlines->len - 1)->text))
        g_array_set_size(inlines, inlines->len - 1);
}

/* Notes which diagrams are cited and, once it is known which are shown, drops the other asides. */
static GArray *settle_references(Excerpt *excerpt, const GArray *inlines) {
    GArray *settled = g_array_new(FALSE, FALSE, sizeof(Inline));
    for (guint i = 0; i < inlines->len;) {
        const Inline *piece = piece_at(inlines, i);
        guint end = piece->style & INLINE_REFERENCE ? end_of_brackets(inlines, i) : 0;
        if (piece->style & INLINE_REFERENCE && !end)
            g_hash_table_add(excerpt->cited, g_ascii_strdown(piece->text, -1));
        bool dropped = false;
        for (guint j = i; j < end && excerpt->shown; j++)
            dropped |= piece_at(inlines, j)->style & INLINE_REFERENCE &&
                       !names(excerpt->shown, piece_at(inlines, j)->text);
        if (dropped) {
            char *before = piece_at(inlines, i - 1)->text;
            before[strlen(before) - 1] = '\0';
            trim_end(settled);
            piece_at(inlines, end)->text++;
        } else {
            g_array_append_vals(settled, piece, end ? end - i : 1);
        }
        i = end ? end : i + 1;
    }
    return settled;
}

static void *own(Excerpt *excerpt, void *memory) {
    g_ptr_array_add(excerpt->rules->owned, memory);
    return memory;
}

/* The marked pieces or, if `all`, every one. The array borrows their pictures and addresses. */
static GArray *copy_inlines(Excerpt *excerpt, const GArray *inlines, bool all) {
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Inline));
    bool after_gap = true;
    bool spaced = false; /* what was left out ended with a space */
    for (guint i = 0; i < inlines->len; i++) {
        Inline piece = *piece_at(inlines, i);
        if (piece.style & INLINE_NOTE)
            continue;
        if (!all && !(piece.style & INLINE_ON_POSTER)) {
            after_gap = true;
            spaced = g_str_has_suffix(piece.text, " ");
            continue;
        }
        bool parted = after_gap && kept->len > 0 && (spaced || *piece.text == ' ');
        if (after_gap)
            trim_end(kept);
        if (parted)
            g_array_append_vals(kept, &(Inline){.text = own(excerpt, g_strdup(" "))}, 1);
        piece.text = own(excerpt, g_strdup(piece.text));
        if (after_gap && !(piece.style & INLINE_CODE))
            g_strchug(piece.text);
        /* Its heading may not be on the poster. */
        if (piece.address && *piece.address == '#' && !(piece.style & INLINE_REFERENCE))
            piece.address = NULL;
        g_array_append_val(kept, piece);
        after_gap = false;
    }
    if (after_gap)
        trim_end(kept);
    return settle_references(excerpt, kept);
}

static bool is_borrowed(const Block *block) {
    return block->kind == BLOCK_DIAGRAM || block->kind == BLOCK_MOVES;
}

static void copy_free(void *data) {
    Block *block = data;
    if (is_borrowed(block))
        return;
    g_array_unref(block->inlines);
    if (block->table)
        g_ptr_array_unref(block->table->cells);
    g_free(block->table);
    g_free(block);
}

/* NULL if none of it is marked. */
static Block *copy_block(Excerpt *excerpt, const Block *block) {
    bool by_words = block->kind == BLOCK_PARAGRAPH && excerpt->whole->has_poster_marks;
    if (!by_words && block->kind != BLOCK_HEADING && !is_marked(excerpt, block))
        return NULL;
    GArray *inlines = copy_inlines(excerpt, block->inlines, !by_words);
    if (by_words && inlines->len == 0) {
        g_array_unref(inlines);
        return NULL;
    }
    Block *copy = g_memdup2(block, sizeof *block);
    copy->inlines = inlines;
    if (block->table) {
        copy->table = g_memdup2(block->table, sizeof *block->table);
        copy->table->cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
        for (guint i = 0; i < block->table->cells->len; i++)
            g_ptr_array_add(copy->table->cells,
                            copy_inlines(excerpt, block->table->cells->pdata[i], true));
    }
    return copy;
}

/* A flag for each block of the whole text. Fills in `shown`, and counts the groups. */
static bool *choose_diagrams(Excerpt *excerpt, int most_groups) {
    const GPtrArray *blocks = excerpt->whole->blocks;
    for (guint i = 0; i < blocks->len; i++) {
        Block *copy = is_borrowed(blocks->pdata[i]) ? NULL : copy_block(excerpt, blocks->pdata[i]);
        g_clear_pointer(&copy, copy_free);
    }
    excerpt->shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool *chosen = g_new0(bool, blocks->len);
    int groups = 0;
    bool in_group = false;
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = blocks->pdata[i];
        in_group &= block->kind == BLOCK_DIAGRAM;
        if (block->kind != BLOCK_DIAGRAM)
            continue;
        chosen[i] = names(excerpt->cited, diagram_name(block)) ||
                    (is_marked(excerpt, block) && block_shows_start(block));
        if (!chosen[i] && is_marked(excerpt, block)) {
            groups += !in_group;
            in_group = true;
            chosen[i] = groups <= most_groups;
        }
        if (chosen[i] && diagram_name(block))
            g_hash_table_add(excerpt->shown, g_ascii_strdown(diagram_name(block), -1));
    }
    excerpt->rules->groups = MIN(groups, most_groups);
    return chosen;
}

ShortRules *short_rules_new(const Document *whole, int most_groups) {
    ShortRules *rules = g_new(ShortRules, 1);
    *rules = (ShortRules){*whole, g_hash_table_new(NULL, NULL),
                          .owned = g_ptr_array_new_with_free_func(g_free)};
    GPtrArray *blocks = rules->document.blocks = g_ptr_array_new_with_free_func(copy_free);
    rules->document.notes = g_ptr_array_new();
    g_autoptr(GHashTable) cited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Excerpt excerpt = {whole, rules, cited, NULL};
    g_autofree bool *chosen = choose_diagrams(&excerpt, most_groups);
    const Block *waiting[DEEPEST_HEADING + 1] = {0}; /* headings with nothing under them yet */
    for (guint i = 0; i < whole->blocks->len; i++) {
        Block *block = whole->blocks->pdata[i];
        if (block->kind == BLOCK_HEADING) {
            bool is_title = i == 0 && block->level == 1 && !whole->title.text;
            for (int level = block->level; level <= DEEPEST_HEADING; level++)
                waiting[level] = level == block->level && !is_title ? block : NULL;
            continue;
        }
        Block *kept = block->kind == BLOCK_DIAGRAM ? (chosen[i] ? block : NULL)
                      : block->kind == BLOCK_MOVES ? (is_marked(&excerpt, block) ? block : NULL)
                      : block->kind == BLOCK_BOARD ? NULL
                                                   : copy_block(&excerpt, block);
        if (!kept)
            continue;
        for (int level = 1; level <= DEEPEST_HEADING; level++) {
            if (waiting[level])
                g_ptr_array_add(blocks, copy_block(&excerpt, g_steal_pointer(&waiting[level])));
        }
        g_ptr_array_add(blocks, kept);
        if (is_borrowed(kept))
            g_hash_table_add(rules->figures, kept);
    }
    g_hash_table_unref(excerpt.shown);
    return rules;
}

void short_rules_free(ShortRules *rules) {
    if (!rules)
        return;
    g_ptr_array_unref(rules->document.blocks);
    g_ptr_array_unref(rules->document.notes);
    g_hash_table_unref(rules->figures);
    g_ptr_array_unref(rules->owned);
    g_free(rules);
}
