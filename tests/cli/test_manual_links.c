/* Every link in the manual leads to a file or heading, and every source path that it names exists.
 */
#include "support/manual.h"

/* A heading's anchor on GitHub: lower case, with dashes for spaces and no other punctuation. */
static char *anchor_of(const char *heading) {
    g_autoptr(GRegex) punctuation = g_regex_new("[^\\pL\\pN _-]", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(punctuation, heading, -1, 0, "", 0, NULL);
    return g_strdelimit(g_utf8_strdown(plain, -1), " ", '-');
}

static bool has_heading(const char *page, const char *anchor) {
    g_autofree char *text = manual_read_prose(page);
    g_auto(GStrv) headings = manual_find_all("^#+ (.*)", text);
    for (char **heading = headings; *heading; heading++) {
        g_autofree char *own = anchor_of(*heading);
        if (g_str_equal(own, anchor))
            return true;
    }
    return false;
}

static bool link_works(const char *page, const char *link) {
    g_auto(GStrv) parts = g_strsplit(link, "#", 2);
    g_autofree char *folder = g_path_get_dirname(page);
    g_autofree char *target = *parts[0] ? g_build_filename(folder, parts[0], NULL) : g_strdup(page);
    g_autofree char *path = cli_project_path(target);
    return g_file_test(path, G_FILE_TEST_EXISTS) && (!parts[1] || has_heading(target, parts[1]));
}

static void every_link_works(void **state G_GNUC_UNUSED) {
    g_auto(GStrv) pages = manual_pages();
    guint met = 0;
    int dead = 0;
    for (char **page = pages; *page; page++) {
        g_autofree char *text = manual_read_prose(*page);
        /* Not inside a code span, and not a web address. */
        g_auto(GStrv) links = manual_find_all("`[^`]*`(*SKIP)(*F)|\\]\\(([^):]+)\\)", text);
        met += g_strv_length(links);
        for (char **link = links; *link; link++) {
            if (link_works(*page, *link))
                continue;
            print_error("%s links to %s, which does not exist\n", *page, *link);
            dead++;
        }
    }
    assert_int_equal(dead, 0);
    assert_true(met >= g_strv_length(pages));
}

/* Every source file and folder, one a line, with a slash at each end. */
static char *list_sources(void) {
    g_autofree char *project = cli_project_path("");
    g_autofree char *quoted = g_shell_quote(project);
    return cli_tool("env -C %s find .ci docs generator rules-text templates tests "
                    "-name node_modules -prune -o -printf '/%%p/\n'",
                    quoted);
}

/* A page may leave out a path's first folders. A word in capitals, or a *, stands for any name. */
static bool source_exists(const char *sources, const char *path) {
    g_autofree char *escaped = g_regex_escape_string(path, -1);
    g_autoptr(GRegex) placeholder = g_regex_new("\\b(?!README)[A-Z]{2,}\\b|\\\\\\*", 0, 0, NULL);
    g_autofree char *general =
        g_regex_replace_literal(placeholder, escaped, -1, 0, "[^/]*", 0, NULL);
    g_autofree char *pattern = g_strdup_printf("/%s/?$", general);
    return g_regex_match_simple(pattern, sources, G_REGEX_MULTILINE, 0);
}

static void every_source_path_exists(void **state G_GNUC_UNUSED) {
    /* A path starts with one of the source folders, or ends as a source file does. */
    static const char path_pattern[] =
        "(?<![\\w./*-])((?:\\.ci|docs|generator|rules-text|templates|tests)/(?:[\\w./*-]*[\\w/*])?|"
        "\\w[\\w/*-]*\\.(?:c|h|js|mk|py|sh|typ)\\b)";
    g_autofree char *sources = list_sources();
    g_auto(GStrv) pages = manual_pages();
    guint met = 0;
    int dead = 0;
    for (char **page = pages; *page; page++) {
        g_autofree char *text = manual_read(*page);
        g_auto(GStrv) paths = manual_find_all(path_pattern, text);
        met += g_strv_length(paths);
        for (char **path = paths; *path; path++) {
            if (g_str_equal(*path, "Node.js") || source_exists(sources, *path))
                continue;
            print_error("%s names %s, which does not exist\n", *page, *path);
            dead++;
        }
    }
    assert_int_equal(dead, 0);
    assert_true(met >= g_strv_length(pages));
}

int main(void) {
    const struct CMUnitTest tests[] = {cli_test(every_link_works),
                                       cli_test(every_source_path_exists)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
