#include "support/pdf_links.h"

#include <string.h>

static cJSON *read_json(const char *path) {
    g_autofree char *text =
        cli_tool("qpdf --json=2 --json-key=pages --json-key=outlines --json-key=qpdf '%s'", path);
    return cJSON_Parse(text);
}

static const cJSON *follow(const cJSON *file, const cJSON *reference) {
    g_autofree char *key = g_strconcat("obj:", reference->valuestring, NULL);
    return json_field(json_field(cJSON_GetArrayItem(json_field(file, "qpdf"), 1), key), "value");
}

static double number_in(const cJSON *object, const char *key, int place) {
    return cJSON_GetNumberValue(cJSON_GetArrayItem(json_field(object, key), place));
}

static void link_clear(void *link) {
    g_free(((PdfLink *)link)->address);
    g_free(((PdfLink *)link)->words);
}

static double group_number(const GMatchInfo *match, int group) {
    g_autofree char *digits = g_match_info_fetch(match, group);
    return g_ascii_strtod(digits, NULL);
}

static char *words_under(const GRegex *word, const char *page, const PdfLink *link) {
    GString *words = g_string_new("");
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(word, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        double y = (group_number(match, 2) + group_number(match, 4)) / 2;
        if (y < link->top || y > link->bottom || group_number(match, 1) > link->right - 1 ||
            group_number(match, 3) < link->left + 1)
            continue;
        g_autofree char *text = g_match_info_fetch(match, 5);
        g_string_append_printf(words, "%s%s", words->len ? " " : "", text);
    }
    return g_string_free(words, FALSE);
}

static PdfLink read_link(const cJSON *file, const cJSON *annotation, double height) {
    PdfLink link = {.left = number_in(annotation, "/Rect", 0),
                    .top = height - number_in(annotation, "/Rect", 3),
                    .right = number_in(annotation, "/Rect", 2),
                    .bottom = height - number_in(annotation, "/Rect", 1)};
    if (cJSON_HasObjectItem(annotation, "/A")) {
        link.address = g_strdup(json_text(json_field(annotation, "/A"), "/URI") + strlen("u:"));
        return link;
    }
    const cJSON *object = cJSON_GetArrayItem(json_field(annotation, "/Dest"), 0);
    link.target = json_integer(json_find(json_field(file, "pages"), "object", object->valuestring),
                               "pageposfrom1");
    link.height =
        number_in(follow(file, object), "/MediaBox", 3) - number_in(annotation, "/Dest", 3);
    return link;
}

GArray *pdf_links(const char *path) {
    g_autoptr(cJSON) file = read_json(path);
    g_autofree char *boxes = cli_tool("pdftotext -bbox '%s' -", path);
    g_auto(GStrv) pages = g_strsplit(boxes, "<page ", -1);
    g_autoptr(GRegex) word = g_regex_new(
        "xMin=\"(.*?)\" yMin=\"(.*?)\" xMax=\"(.*?)\" yMax=\"(.*?)\">(.*?)<", G_REGEX_RAW, 0, NULL);
    GArray *links = g_array_new(FALSE, FALSE, sizeof(PdfLink));
    g_array_set_clear_func(links, link_clear);
    for (const cJSON *entry = json_field(file, "pages")->child; entry; entry = entry->next) {
        const cJSON *page = follow(file, json_field(entry, "object"));
        const cJSON *annotations = cJSON_GetObjectItem(page, "/Annots");
        for (const cJSON *each = annotations ? annotations->child : NULL; each; each = each->next) {
            PdfLink link = read_link(file, follow(file, each), number_in(page, "/MediaBox", 3));
            link.page = json_integer(entry, "pageposfrom1");
            link.words = words_under(word, pages[link.page], &link);
            g_array_append_val(links, link);
        }
    }
    return links;
}

static void list_bookmarks(const cJSON *marks, int depth, GString *out) {
    for (const cJSON *mark = marks->child; mark; mark = mark->next) {
        g_string_append_printf(out, "%*s%s=%d\n", 2 * depth, "", json_text(mark, "title"),
                               json_integer(mark, "destpageposfrom1"));
        list_bookmarks(json_field(mark, "kids"), depth + 1, out);
    }
}

char *pdf_bookmarks(const char *path) {
    g_autoptr(cJSON) file = read_json(path);
    GString *out = g_string_new("");
    list_bookmarks(json_field(file, "outlines"), 0, out);
    return g_string_free(out, FALSE);
}

char **pdf_pages_text(const char *path) {
    g_autofree char *text = cli_tool("pdftotext -raw -enc UTF-8 '%s' -", path);
    g_autoptr(GString) whole = g_string_append(g_string_new("\f"), text);
    g_string_truncate(whole, whole->len - 1);
    g_string_replace(whole, "-\n", "", 0);
    g_string_replace(whole, "\u00A0", " ", 0);
    return g_strsplit(g_strdelimit(whole->str, "\n", ' '), "\f", -1);
}
