#include "support/cli_assert.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool cli_contains(const char *text, const char *part) {
    if (strstr(text, part))
        return true;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    return false;
}

bool cli_matches(const char *text, const char *pattern) {
    if (g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
        return true;
    print_error("/%s/ matches nothing in:\n%s\n", pattern, text);
    return false;
}

bool cli_near(double actual, double expected, double tolerance) {
    if (fabs(actual - expected) <= tolerance)
        return true;
    print_error("%.3f is not within %g of %.3f\n", actual, tolerance, expected);
    return false;
}

static GBytes *read_bytes(const char *path) {
    char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, NULL))
        fail_msg("cannot read %s", path);
    return g_bytes_new_take(bytes, length);
}

bool cli_same_bytes(const char *path, const char *other) {
    g_autoptr(GBytes) first = read_bytes(path);
    g_autoptr(GBytes) second = read_bytes(other);
    if (g_bytes_get_size(first) > 0 && g_bytes_equal(first, second))
        return true;
    print_error("%s and %s differ, or are empty\n", path, other);
    return false;
}

bool cli_folder_holds(const char *folder, const char *names) {
    g_autofree char *listing = cli_tool("ls -A '%s'", folder);
    g_autofree char *found = cli_sort_words(listing);
    if (g_str_equal(found, names))
        return true;
    print_error("%s holds \"%s\", not \"%s\"\n", folder, found, names);
    return false;
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char *cli_sort_words(const char *text) {
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    qsort(words, g_strv_length(words), sizeof *words, compare_words);
    return g_strchug(g_strjoinv(" ", words));
}

void cli_write_file(const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

char *cli_read_file(const char *path) {
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        fail_msg("cannot read %s", path);
    return text;
}
