/* Links within a text. Programs differ in how they name a heading, so a name that matches none
 * exactly is compared by its letters and digits alone. */
#include "base/words.h"
#include "document/document.h"

typedef struct {
    GPtrArray *diagrams, *all; /* names, NULL-terminated */
    GHashTable *counts;        /* of diagrams by name in lower case; 0 for a heading's */
    GHashTable *blocks;        /* by loose name */
    GHashTable *repeats;       /* the headings whose name an earlier one has */
    Report *report;
} Names;

static char *loosen(const char *name) {
    g_autofree char *unescaped = g_uri_unescape_string(name, NULL);
    g_autofree char *valid = g_utf8_make_valid(unescaped ? unescaped : name, -1);
    GString *loose = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(loose, g_unichar_tolower(g_utf8_get_char(at)));
    }
    return g_string_free(loose, FALSE);
}

static void increment(GHashTable *counts, const char *name, int by) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, name));
    g_hash_table_insert(counts, g_strdup(name), GINT_TO_POINTER(count + by));
}

/* As on GitHub, the second heading called "Example" is "example-1". */
static void add_names(Names *names, const Document *document) {
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < document->blocks->len; i++) {
        Block *block = document->blocks->pdata[i];
        bool diagram = block->kind == BLOCK_DIAGRAM && options_has(block->options, OPTION_NAME);
        char *name =
            diagram ? g_strdup(options_get(block->options, OPTION_NAME).text) : block_name(block);
        if (!name)
            continue;
        g_autofree char *key = g_ascii_strdown(name, -1);
        increment(names->counts, key, diagram);
        g_ptr_array_add(names->all, name);
        if (diagram) {
            g_ptr_array_add(names->diagrams, name);
            continue;
        }
        int earlier = GPOINTER_TO_INT(g_hash_table_lookup(uses, key));
        g_autofree char *numbered = g_strdup_printf("%s-%d", name, earlier);
        increment(uses, key, 1);
        g_hash_table_insert(names->blocks, loosen(earlier ? numbered : name), block);
        if (earlier)
            g_hash_table_add(names->repeats, block);
    }
}

static void add_anchor(void *name, void *block, void *blocks) {
    g_hash_table_insert(blocks, loosen(name), block);
}

static void resolve_loosely(const Names *names, Inline *piece, Span span) {
    g_autofree char *written = g_steal_pointer(&piece->address);
    g_autofree char *loose = loosen(written + 1);
    Block *target = g_hash_table_lookup(names->blocks, loose);
    if (target) {
        if (!target->name &&
            (target->kind != BLOCK_HEADING || g_hash_table_contains(names->repeats, target)))
            target->name = g_strdup(written + 1);
        g_autofree char *name = block_name(target);
        piece->address = g_strconcat("#", name, NULL);
    } else if (*loose && !g_str_equal(loose, "top")) { /* which a browser always knows */
        report_warning(names->report, span, "nothing is named '%s', so this link is plain text",
                       written + 1);
        const char *nearest =
            report_message_count(names->report) < LIMIT_MESSAGES
                ? words_nearest(written + 1, (const char *const *)names->all->pdata)
                : NULL;
        if (nearest)
            report_hint(names->report, "Did you mean '%s'?", nearest);
    }
}

static void resolve_in(const Block *block, GArray *inlines, void *data) {
    const Names *names = data;
    for (guint i = 0; i < inlines->len; i++) {
        Inline *piece = &g_array_index(inlines, Inline, i);
        if (!piece->address || piece->address[0] != '#')
            continue;
        Phrase name = {piece->address + 1, block->span};
        g_autofree char *key = g_ascii_strdown(name.text, -1);
        void *count = NULL;
        bool known = g_hash_table_lookup_extended(names->counts, key, NULL, &count);
        if (piece->style & INLINE_REFERENCE && !count)
            report_missing(names->report, "text", "diagram", name,
                           (const char *const *)names->diagrams->pdata);
        else if (!known)
            resolve_loosely(names, piece, block->span);
        else if (GPOINTER_TO_INT(count) > 1)
            report_error(names->report, name.span, "more than one diagram is named '%s'",
                         name.text);
    }
}

void document_resolve_links(Document *document, GHashTable *anchors, Report *report) {
    g_autoptr(GPtrArray) diagrams = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_autoptr(GPtrArray) all = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) blocks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) repeats = g_hash_table_new(NULL, NULL);
    Names names = {diagrams, all, counts, blocks, repeats, report};
    add_names(&names, document);
    g_hash_table_foreach(anchors, add_anchor, blocks);
    document_each_inlines(document, resolve_in, &names);
}
