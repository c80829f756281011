/* What a book's index lists: its games with their variants and other names, and the people, places
 * and terms of rules-text/book/index.md that its pages mention. */
#include <string.h>

#include "base/words.h"
#include "jobs/book/book.h"
#include "template/translation.h"

typedef struct {
    const Book *book;
    GPtrArray *entries;
    GHashTable *keys; /* the entries' keys, so that none is listed twice */
} IndexBuilder;

static bool is_new(const IndexBuilder *builder, const char *label) {
    return g_hash_table_add(builder->keys, concordance_key(label, false));
}

static void add_sheet(const IndexBuilder *builder, IndexEntry *entry, const char *place,
                      char *label) {
    int folio = book_folio_of(builder->book, place);
    if (folio && folio != entry->first)
        g_array_append_val(
            index_entries_add(entry->subjects, styled_new(label, TEXT_ROMAN))->folios, folio);
    g_free(label);
}

/* Adds a subentry for each variant that the game's own pages mention. */
static void add_variants(const IndexBuilder *builder, IndexEntry *entry, const BookGame *game) {
    const Language *language = game->job.palette.language;
    g_autofree const char **variants = template_variants(game->job.template);
    for (const char **id = variants; *id; id++) {
        g_autofree char *name =
            template_variant_name(game->job.template, *id, language, game->job.report);
        IndexEntry *subject =
            index_entries_add(entry->subjects, styled_new(name, TEXT_ITALIC | TEXT_OLD_FIGURES));
        concordance_find(builder->book->concordance, name, game->first_page, game->last_page,
                         subject->folios);
        if (subject->folios->len == 0)
            g_ptr_array_remove(entry->subjects, subject);
    }
}

static void add_game(const IndexBuilder *builder, const BookGame *game) {
    const Book *book = builder->book;
    const Language *language = book->job->palette.language;
    const char *name = game->job.edition->name;
    is_new(builder, name);
    IndexEntry *entry = index_entries_add(builder->entries, styled_new(name, TEXT_ROMAN));
    entry->first = book_folio_of(book, game->place);
    entry->last = MAX(entry->first, game->last_page);
    concordance_find(book->concordance, name, 1, G_MAXINT, entry->folios);
    add_sheet(builder, entry, book_place(book, game, "board"),
              language_say(language, "board", NULL));
    add_sheet(builder, entry, book_place(book, game, "pieces"),
              language_say(language, "pieces", NULL));
    add_sheet(builder, entry, book_place(book, game, "track"),
              language_say(language, "score track", NULL));
    add_variants(builder, entry, game);
}

/* Skips an alias that starts like the name, since the two would be adjacent. Aliases are English,
 * so a translated game gets none. */
static void add_aliases(const IndexBuilder *builder, const BookGame *game) {
    const Node *aliases =
        game->job.edition->translation ? NULL : node_get(game->job.template->root, "aliases");
    g_autofree char *name = concordance_key(game->job.edition->name, false);
    for (guint i = 0; i < node_count(aliases); i++) {
        g_autofree char *words = g_strdelimit(g_strdup(node_at(aliases, i)->value.text), "-", ' ');
        g_autofree char *key = concordance_key(words, false);
        if (strncmp(key, name, 3) == 0 || !*key || !is_new(builder, words))
            continue;
        g_autofree char *label = words_capitalise(words);
        IndexEntry *entry = index_entries_add(builder->entries, styled_new(label, TEXT_ROMAN));
        entry->see = game->job.edition->name;
        entry->place = game->place;
    }
}

static StyledText *style_label(const GArray *inlines) {
    StyledText *label = styled_new("", TEXT_ROMAN);
    for (guint i = 0; i < inlines->len; i++) {
        const Inline *piece = &g_array_index(inlines, Inline, i);
        styled_append(label, piece->text,
                      TEXT_OLD_FIGURES | (piece->style & INLINE_ITALIC ? TEXT_ITALIC : 0));
    }
    return label;
}

/* A row has an entry and the words to find: by default, the entry up to a comma or bracket. */
static void add_term(const IndexBuilder *builder, GArray *const *row, guint columns) {
    IndexEntry *entry = index_entries_add(builder->entries, style_label(row[0]));
    const char *label = entry->label->text->str;
    g_autofree char *given = columns > 1 ? inlines_text(row[1]) : NULL;
    g_autofree char *usual = g_strndup(label, strcspn(label, ",("));
    g_auto(GStrv) forms = g_strsplit(given && *given ? given : usual, ",", -1);
    for (char **form = forms; *form; form++)
        concordance_find(builder->book->concordance, *form, 1, G_MAXINT, entry->folios);
    if (entry->folios->len == 0 || !is_new(builder, label))
        g_ptr_array_remove(builder->entries, entry);
    else
        is_new(builder, usual);
}

bool book_add_index(Book *book, const CheckedText *terms) {
    g_autoptr(GPtrArray) entries = index_entries_new();
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    IndexBuilder builder = {book, entries, keys};
    for (guint i = 0; i < book->games->len; i++)
        add_game(&builder, book->games->pdata[i]);
    for (guint i = 0; i < terms->document->blocks->len; i++) {
        const Grid *table = ((const Block *)terms->document->blocks->pdata[i])->table;
        for (guint cell = table ? table->columns : 0; table && cell < table->cells->len;
             cell += table->columns)
            add_term(&builder, (GArray *const *)table->cells->pdata + cell, table->columns);
    }
    for (guint i = 0; i < book->games->len; i++)
        add_aliases(&builder, book->games->pdata[i]);
    BookPart part = {terms->document->title.text, NULL, "book:index", book_pages_so_far(book)};
    return book_add_pages(book, book_set_index(part, entries, &book->design), false);
}
