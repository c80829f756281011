#include "support/web_page.h"

#include <string.h>

#include "support/cli_assert.h"

typedef struct {
    GPtrArray *all, *open;
} Parse;

static void element_free(void *data) {
    Element *element = data;
    g_free(element->path);
    g_hash_table_unref(element->attributes);
    g_string_free(element->text, TRUE);
    g_free(element);
}

static void on_start(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                     const char **names, const char **values, void *data,
                     GError **error G_GNUC_UNUSED) {
    Parse *parse = data;
    const Element *parent = parse->open->len ? parse->open->pdata[parse->open->len - 1] : NULL;
    Element *element = g_new(Element, 1);
    *element =
        (Element){g_strconcat(parent ? parent->path : "", "/", name, NULL),
                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), g_string_new("")};
    for (; *names; names++, values++)
        assert_true(g_hash_table_insert(element->attributes, g_strdup(*names), g_strdup(*values)));
    g_ptr_array_add(parse->all, element);
    g_ptr_array_add(parse->open, element);
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                   void *data, GError **error G_GNUC_UNUSED) {
    const Parse *parse = data;
    g_ptr_array_remove_index(parse->open, parse->open->len - 1);
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize length,
                    void *data, GError **error G_GNUC_UNUSED) {
    const Parse *parse = data;
    for (guint i = 0; i < parse->open->len; i++)
        g_string_append_len(((Element *)parse->open->pdata[i])->text, text, (gssize)length);
}

const char *element_attribute(const Element *element, const char *name) {
    return g_hash_table_lookup(element->attributes, name);
}

static void check_element(const Element *element, GHashTable *ids) {
    const char *name = strrchr(element->path, '/') + 1;
    assert_false(
        g_strv_contains((const char *[]){"script", "link", "iframe", "object", NULL}, name));
    if (g_str_equal(name, "style"))
        assert_false(strstr(element->text->str, "url(") || strstr(element->text->str, "@import"));
    const char *source = element_attribute(element, "src");
    const char *address = source ? source : element_attribute(element, "href");
    if (address && *address == '#') {
        g_autofree char *id = g_uri_unescape_string(address + 1, NULL);
        assert_true(g_hash_table_contains(ids, id));
    } else if (address && !g_str_equal(name, "a")) {
        assert_true(g_str_has_prefix(address, "data:image/"));
    }
    const char *labels = element_attribute(element, "aria-labelledby");
    g_auto(GStrv) words = g_strsplit(labels ? labels : "", " ", -1);
    for (char **word = words; *word; word++)
        assert_true(g_hash_table_contains(ids, *word));
}

GPtrArray *web_page_read(const char *path) {
    static const GMarkupParser parser = {on_start, on_end, on_text, NULL, NULL};
    g_autofree char *text = cli_read_file(path);
    assert_true(g_str_has_prefix(text, "<!DOCTYPE html>"));
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Parse parse = {g_ptr_array_new_with_free_func(element_free), open};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &parse, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_markup_parse_context_parse(context, text, -1, &error) ||
        !g_markup_parse_context_end_parse(context, &error))
        fail_msg("%s: %s", path, error->message);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < parse.all->len; i++) {
        const char *id = element_attribute(parse.all->pdata[i], "id");
        assert_true(!id || g_hash_table_add(ids, (char *)id));
    }
    for (guint i = 0; i < parse.all->len; i++)
        check_element(parse.all->pdata[i], ids);
    return parse.all;
}

char *web_page_select(const GPtrArray *page, const char *ending, const char *attribute) {
    GString *joined = g_string_new("");
    for (guint i = 0, found = 0; i < page->len; i++) {
        const Element *element = page->pdata[i];
        if (!g_str_has_suffix(element->path, ending))
            continue;
        const char *value = attribute ? element_attribute(element, attribute) : element->text->str;
        g_autofree char *trimmed = g_strstrip(g_strdup(value ? value : ""));
        g_string_append_printf(joined, "%s%s", found++ ? "|" : "", trimmed);
    }
    return g_string_free(joined, FALSE);
}
