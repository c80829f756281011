#include "support/cli_agon.h"

#include "support/cli_assert.h"

static char *spell_out(const char *list) {
    g_autoptr(GString) pieces = g_string_new("");
    g_auto(GStrv) groups = g_strsplit(list, " ", -1);
    for (char **group = groups; *group; group++) {
        g_auto(GStrv) parts = g_strsplit_set(*group, ":,", -1);
        for (guint i = 1; i < g_strv_length(parts); i++)
            g_string_append_printf(pieces, "%s:%s ", parts[0], parts[i]);
    }
    return cli_sort_words(pieces->str);
}

void assert_same_position(const char *list, const char *other) {
    g_autofree char *first = spell_out(list);
    g_autofree char *second = spell_out(other);
    assert_string_equal(first, second);
}

char **cli_pieces(const char *list) {
    g_autofree char *pieces = spell_out(list);
    return g_strsplit(pieces, " ", -1);
}
