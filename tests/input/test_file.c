#include <glib/gstdio.h>
#include <unistd.h>

#include "input/file.h"
#include "support/games.h"

#define BYTES(literal) (literal), sizeof(literal) - 1

static void assert_decodes(const char *bytes, size_t length, const char *expected) {
    g_autoptr(Report) report = report_new();
    const Source *source = file_decode("file", bytes, length, NULL, report);
    assert_string_equal(source ? source->text : "(refused)", expected);
}

static void every_common_encoding_reads_alike(G_GNUC_UNUSED void **state) {
    assert_decodes(BYTES("xé\ny"), "xé\ny");
    assert_decodes(BYTES("\xEF\xBB\xBFxé\r\ny"), "xé\ny");
    assert_decodes(BYTES("x\xE9\ry"), "xé\ny");
    assert_decodes(BYTES("\xFF\xFEx\0\xE9\0\r\0\n\0y\0"), "xé\ny");
    assert_decodes(BYTES("\xFE\xFF\0x\0\xE9\0\n\0y"), "xé\ny");
    assert_decodes(BYTES("x\0\xE9\0\n\0y\0"), "xé\ny");
    assert_decodes(BYTES("\x93x\x94"), "“x”");
    assert_decodes(BYTES(""), "");
}

static void a_binary_file_is_refused(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    assert_null(file_decode("image", BYTES("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), NULL, report));
    assert_says(report, "image:1:1: error: this is not a text file");
}

static void windows_1252_is_pointed_out_at_its_first_byte(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    assert_non_null(file_decode("a", BYTES("é\r\nx"), NULL, report));
    assert_non_null(file_decode("b", BYTES("\xFF\xFE\xE9\0"), NULL, report));
    assert_int_equal(report_message_count(report), 0);
    assert_non_null(file_decode("c", BYTES("é\r\ncaf\xE9 \xE8"), NULL, report));
    assert_int_equal(report_message_count(report), 1);
    assert_says(report, "c:2:4: warning: the byte 0xE9 here is not UTF-8");
}

static void a_named_charset_is_obeyed(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    /* The second byte of this character is a backslash in ASCII. */
    assert_string_equal(file_decode("a", BYTES("\x95\x5C]\r\n"), "Shift_JIS", report)->text,
                        "表]\n");
    assert_string_equal(file_decode("a", BYTES("\xE9"), "iso-8859-1", report)->text, "é");
    assert_int_equal(report_message_count(report), 0);
}

static void a_wrong_charset_is_an_error(G_GNUC_UNUSED void **state) {
    const char *const cases[][3] = {
        {"a\nbc\xE9z", "UTF-8", "a:2:3: error: the bytes here are not UTF-8"},
        {"ab\x95", "Shift_JIS", "a:1:3: error: the bytes here are not Shift_JIS"},
        {"a", "Klingon", "'Klingon', which is not a known charset"},
        {"a", "", "not a known charset"},
        {"a\xE9", "UTF-8//IGNORE", "not a known charset"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_new();
        assert_null(file_decode("a", cases[i][0], strlen(cases[i][0]), cases[i][1], report));
        assert_says(report, cases[i][2]);
    }
}

static Status status_of_reading(const char *path) {
    g_autoptr(Report) report = report_new();
    const Source *source = file_read(phrase_of(report, path), report);
    assert_int_equal(source != NULL, report_status(report) == STATUS_DONE);
    return report_status(report);
}

static void a_missing_file_differs_from_one_too_large(G_GNUC_UNUSED void **state) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "game.yaml", NULL);
    assert_int_equal(status_of_reading(path), STATUS_FILE);
    assert_int_equal(status_of_reading(folder), STATUS_FILE);
    g_autofree char *text = g_strnfill(LIMIT_FILE_BYTES + 1, 'x');
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    assert_int_equal(status_of_reading(path), STATUS_UNREADABLE);
    assert_int_equal(truncate(path, LIMIT_FILE_BYTES), 0);
    assert_int_equal(status_of_reading(path), STATUS_DONE);
    assert_int_equal(g_remove(path), 0);
    assert_int_equal(g_rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_common_encoding_reads_alike),
        cmocka_unit_test(a_binary_file_is_refused),
        cmocka_unit_test(windows_1252_is_pointed_out_at_its_first_byte),
        cmocka_unit_test(a_named_charset_is_obeyed),
        cmocka_unit_test(a_wrong_charset_is_an_error),
        cmocka_unit_test(a_missing_file_differs_from_one_too_large),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
