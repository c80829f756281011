/* The check on include order passes what it should, and can fail. */
#include "support/cli_assert.h"

/* Returns the check's messages, and then its exit status, for a tree of one file. */
static char *check(const char *path, const char *text) {
    g_autofree char *script = cli_project_path("tests/tools/check-layers.sh");
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0755), 0);
    cli_write_file(path, text);
    char *result = cli_tool("sh -c 'sh \"$0\" tree 2>&1; echo exit $?' '%s'", script);
    g_free(cli_tool("rm -r tree"));
    return result;
}

static void assert_passes(const char *path, const char *text) {
    g_autofree char *result = check(path, text);
    assert_string_equal(result, "exit 0\n");
}

static void assert_fails(const char *path, const char *text, int line) {
    g_autofree char *result = check(path, text);
    g_autofree char *place = g_strdup_printf("%s:%d: error: ", path, line);
    assert_contains(result, place);
    assert_matches(result, "^exit [1-9]");
}

static void a_layer_may_include_itself_and_earlier_ones(void **state G_GNUC_UNUSED) {
    assert_passes("tree/families/agon/moves.c", "#include \"families/agon/agon.h\"\n"
                                                "#include \"base/report.h\"\n"
                                                "#include <glib.h>\n");
    assert_passes("tree/print/paint.c", "#include <cairo.h>\n#include \"draw/figure.h\"\n");
}

static void a_later_layer_is_refused(void **state G_GNUC_UNUSED) {
    assert_fails("tree/geometry/board.h", "#pragma once\n#include \"game/game.h\"\n", 2);
    assert_fails("tree/families/agon/moves.c", "#  include <cli/help.h>\n", 1);
    assert_fails("tree/base/report.c", "#include \"../cli/help.h\"\n", 1);
}

static void rules_and_geometry_may_not_draw(void **state G_GNUC_UNUSED) {
    assert_fails("tree/game/game.c", "#include <cairo.h>\n", 1);
    assert_fails("tree/geometry/board.c", "#include <pango/pangocairo.h>\n", 1);
}

static void a_folder_that_is_no_layer_is_refused(void **state G_GNUC_UNUSED) {
    assert_fails("tree/misc/util.c", "int unused;\n", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_layer_may_include_itself_and_earlier_ones),
        cli_test(a_later_layer_is_refused),
        cli_test(rules_and_geometry_may_not_draw),
        cli_test(a_folder_that_is_no_layer_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
