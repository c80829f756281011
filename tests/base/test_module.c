#include <cairo.h>

#include "base/module.h"
#include "support/cli_assert.h"
#include "support/games.h"

static struct { MODULE_POINTER(cairo, version) } cairo;

static const ModuleSymbol symbols[] = {MODULE_SYMBOL(cairo, version){0}};

static void a_loaded_function_is_the_librarys_own(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_new();
    Module module = {"libcairo", 2, "cairo", "libcairo2", symbols};
    assert_true(module_load(&module, "this", NOWHERE, report));
    assert_int_equal(cairo.version(), cairo_version());
}

static void a_missing_library_is_named_with_its_package(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_new();
    Module module = {"libcairo", 999, "cairo 999", "libcairo999", symbols};
    assert_false(module_load(&module, "this", NOWHERE, report));
    assert_int_equal(report_status(report), STATUS_FILE);
    assert_says(report, "this needs cairo 999, which cannot be loaded");
    assert_says(report, "Install the package libcairo999");
}

static void a_missing_function_is_named(void **state G_GNUC_UNUSED) {
    g_autoptr(Report) report = report_new();
    void *absent = NULL;
    const ModuleSymbol newer[] = {symbols[0], {"cairo_fold_paper", &absent}, {0}};
    Module module = {"libcairo", 2, "cairo 9 or later", "libcairo2", newer};
    assert_false(module_load(&module, "this", NOWHERE, report));
    assert_says(report, "needs cairo 9 or later, and the installed one has no cairo_fold_paper()");
}

static void the_current_folder_is_neither_searched_nor_changed(void **state G_GNUC_UNUSED) {
    cli_write_file("libabsent.so.2.la", "dlname='libcairo.so.2'\nlibdir='from-this-folder'\n");
    g_autoptr(Report) report = report_new();
    Module module = {"libabsent", 2, "absent", "absent", symbols};
    assert_false(module_load(&module, "this", NOWHERE, report));
    assert_null(strstr(report_first_error(report), "from-this-folder"));
    assert_true(g_file_test("libabsent.so.2.la", G_FILE_TEST_EXISTS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_function_is_the_librarys_own),
        cmocka_unit_test(a_missing_library_is_named_with_its_package),
        cmocka_unit_test(a_missing_function_is_named),
        cli_test(the_current_folder_is_neither_searched_nor_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
