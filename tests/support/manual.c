#include "support/manual.h"

#include "support/cli_assert.h"

GStrv manual_pages(void) {
    g_autofree char *docs = cli_project_path("docs");
    g_autofree char *quoted = g_shell_quote(docs);
    g_autofree char *found = cli_tool("find %s -name *.md -printf 'docs/%%P\n'", quoted);
    g_autofree char *all = g_strconcat(found, "README.md", NULL);
    return g_strsplit(all, "\n", -1);
}

char *manual_read(const char *page) {
    g_autofree char *path = cli_project_path(page);
    return cli_read_file(path);
}

char *manual_read_prose(const char *page) {
    g_autofree char *text = manual_read(page);
    g_autoptr(GRegex) block = g_regex_new("(?ms)^(```+).*?^\\1$", 0, 0, NULL);
    return g_regex_replace_literal(block, text, -1, 0, "", 0, NULL);
}

GStrv manual_find_all(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    assert_non_null(regex);
    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    g_ptr_array_add(found, NULL);
    return (GStrv)g_ptr_array_free(found, FALSE);
}
