/* The parts of a document: making, freeing and naming them, and checking what refers to them. */
#include "document/document.h"

static void inline_clear(void *data) {
    Inline *piece = data;
    g_free(piece->text);
    g_free(piece->address);
}

GArray *inlines_new(void) {
    GArray *inlines = g_array_new(FALSE, FALSE, sizeof(Inline));
    g_array_set_clear_func(inlines, inline_clear);
    return inlines;
}

static void block_free(void *data) {
    Block *block = data;
    g_array_unref(block->inlines);
    options_free(block->options);
    artwork_free(block->picture);
    if (block->table) {
        g_free(block->table->alignments);
        g_ptr_array_unref(block->table->cells);
    }
    g_free(block->table);
    g_free(block->marker);
    g_free(block->name);
    g_free(block);
}

GPtrArray *blocks_new(void) { return g_ptr_array_new_with_free_func(block_free); }

void document_free(Document *document) {
    if (!document)
        return;
    g_ptr_array_unref(document->blocks);
    g_ptr_array_unref(document->notes);
    g_free(document);
}

char *inlines_text(const GArray *inlines) {
    GString *text = g_string_new("");
    for (guint i = 0; i < inlines->len; i++) {
        const Inline *piece = &g_array_index(inlines, Inline, i);
        g_string_append(text, piece->style & (INLINE_NOTE | INLINE_REFERENCE) ? "" : piece->text);
    }
    return g_string_free(text, FALSE);
}

char *heading_name(const Block *heading) {
    if (heading->name)
        return g_strdup(heading->name);
    g_autofree char *text = inlines_text(heading->inlines);
    GString *name = g_string_new("");
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool dash = character == '-' || g_unichar_isspace(character);
        if (dash || g_unichar_isalnum(character))
            g_string_append_unichar(name, dash ? '-' : g_unichar_tolower(character));
    }
    return g_string_free(name, FALSE);
}

void document_each_inlines(Document *document, InlinesVisitor *visit, void *data) {
    for (guint list = 0; list <= document->notes->len; list++) {
        const GPtrArray *blocks = list == 0 ? document->blocks : document->notes->pdata[list - 1];
        for (guint i = 0; i < blocks->len; i++) {
            const Block *block = blocks->pdata[i];
            visit(block, block->inlines, data);
            for (guint cell = 0; block->table && cell < block->table->cells->len; cell++)
                visit(block, block->table->cells->pdata[cell], data);
        }
    }
}

typedef struct {
    GPtrArray *diagrams, *all; /* names, NULL-terminated */
    GHashTable *counts;        /* of diagrams by name in lower case; 0 for a heading's */
    Report *report;
} Names;

static void check_names_in(const Block *block, GArray *inlines, void *data) {
    const Names *names = data;
    for (guint i = 0; i < inlines->len; i++) {
        const Inline *piece = &g_array_index(inlines, Inline, i);
        if (!piece->address || piece->address[0] != '#')
            continue;
        Phrase name = {piece->address + 1, block->span};
        g_autofree char *key = g_ascii_strdown(name.text, -1);
        void *count = NULL;
        bool known = g_hash_table_lookup_extended(names->counts, key, NULL, &count);
        bool numbered = piece->style & INLINE_REFERENCE;
        if (!known || (numbered && !count))
            report_missing(names->report, "text", numbered ? "diagram" : "link target", name,
                           (const char *const *)(numbered ? names->diagrams : names->all)->pdata);
        else if (GPOINTER_TO_INT(count) > 1)
            report_error(names->report, name.span, "more than one diagram is named '%s'",
                         name.text);
    }
}

void document_check_links(Document *document, Report *report) {
    g_autoptr(GPtrArray) diagrams = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_autoptr(GPtrArray) all = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < document->blocks->len; i++) {
        const Block *block = document->blocks->pdata[i];
        bool diagram = block->kind == BLOCK_DIAGRAM && options_has(block->options, OPTION_NAME);
        if (!diagram && block->kind != BLOCK_HEADING)
            continue;
        char *name =
            diagram ? g_strdup(options_get(block->options, OPTION_NAME).text) : heading_name(block);
        char *key = g_ascii_strdown(name, -1);
        g_hash_table_insert(
            counts, key,
            GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + diagram));
        g_ptr_array_add(all, name);
        if (diagram)
            g_ptr_array_add(diagrams, name);
    }
    document_each_inlines(document, check_names_in, &(Names){diagrams, all, counts, report});
}
