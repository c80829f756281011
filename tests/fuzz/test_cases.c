/* The inputs that once broke the program, given to their targets again. Under the sanitizers this
 * also catches the faults that change no message. */
#include "fuzz/targets.h"
#include "support/cli_assert.h"

static const struct {
    const char *target, *file;
    Status status;
    const char *said;
} cases[] = {
    {"positions", "aim-after-time", STATUS_DONE, "white has won"},
    {"positions", "false-proof", STATUS_ILLEGAL, "they differ on g7, a4 and a1"},
    {"lengths", "shared-sector", STATUS_DONE, "agon-size20-board.pdf"},
};

static void each_case_gets_its_answer(G_GNUC_UNUSED void **state) {
    g_autofree char *folder = cli_project_path("tests/fuzz/cases");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_build_filename(folder, cases[i].target, cases[i].file, NULL);
        g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
        assert_non_null(file);
        g_autoptr(GBytes) input = g_mapped_file_get_bytes(file);
        g_autoptr(GString) said = g_string_new("");
        Status status = target_run(target_find(cases[i].target), input, ".", true, said);
        assert_contains(said->str, cases[i].said);
        assert_int_equal(status, cases[i].status);
    }
}

static void each_file_has_a_row(G_GNUC_UNUSED void **state) {
    g_autofree char *files = cli_tool("find tests/fuzz/cases -type f");
    g_auto(GStrv) paths = g_strsplit(g_strchomp(files), "\n", -1);
    assert_int_equal(g_strv_length(paths), G_N_ELEMENTS(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(each_case_gets_its_answer),
        cmocka_unit_test(each_file_has_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
