#include "jobs/shelf.h"

struct Shelf {
    GHashTable *templates, *editions;
};

Shelf *shelf_new(void) {
    Shelf *shelf = g_new(Shelf, 1);
    shelf->templates =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)template_free);
    shelf->editions =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)edition_free);
    return shelf;
}

void shelf_free(Shelf *shelf) {
    g_hash_table_unref(shelf->editions);
    g_hash_table_unref(shelf->templates);
    g_free(shelf);
}

const Template *shelf_template(Shelf *shelf, Phrase game, const char *folder, Report *report) {
    g_autofree char *key = g_strconcat(folder ? folder : "", "\n", game.text, NULL);
    Template *template = g_hash_table_lookup(shelf->templates, key);
    if (template)
        return template;
    template = template_open(game, folder, report);
    if (template)
        g_hash_table_insert(shelf->templates, g_steal_pointer(&key), template);
    return template;
}

const Edition *shelf_edition(Shelf *shelf, const Template *template, const Options *choice,
                             Report *report) {
    g_autoptr(GString) key = g_string_new("");
    g_string_printf(key, "%p", (const void *)template);
    for (OptionId id = OPTION_VARIANT; id <= OPTION_FIRST; id++) {
        if (options_has(choice, id))
            g_string_append_printf(key, "\n%d=%s", id, options_get(choice, id).text);
    }
    Edition *edition = g_hash_table_lookup(shelf->editions, key->str);
    if (edition)
        return edition;
    edition = edition_read(template, choice, report);
    if (edition)
        g_hash_table_insert(shelf->editions, g_strdup(key->str), edition);
    return edition;
}
