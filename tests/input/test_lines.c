#include "input/lines.h"
#include "notation/records/sgf_syntax.h"
#include "support/cli_assert.h"
#include "support/games.h"

#define BYTES(literal) (literal), sizeof(literal) - 1

/* Each line and a '|', and then the first error. */
static void assert_reads(const char *path, const char *expected) {
    g_autoptr(Report) report = report_new();
    g_autoptr(LineReader) lines = lines_open((Phrase){path, NOWHERE}, sgf_find_charset, report);
    g_autoptr(GString) all = g_string_new("");
    for (const char *line; lines && (line = lines_next(lines));)
        g_string_append_printf(all, "%s|", line);
    assert_string_equal(g_string_append(all, report_first_error(report))->str, expected);
}

static void assert_splits(const char *bytes, size_t length, const char *expected) {
    assert_true(g_file_set_contents("f", bytes, (gssize)length, NULL));
    assert_reads("f", expected);
}

static void any_line_end_ends_a_line(void **state G_GNUC_UNUSED) {
    assert_splits(BYTES(""), "");
    assert_splits(BYTES("a"), "a|");
    assert_splits(BYTES("a\nb\r\nc\r\rd\r"), "a|b|c||d|");
}

static void every_common_encoding_reads_alike(void **state G_GNUC_UNUSED) {
    assert_splits(BYTES("\xEF\xBB\xBFé\nx\xE9\né"), "é|xé|é|");
    /* One byte of Ċ, U+010A, is that of a line feed. */
    assert_splits(BYTES("\xFF\xFE\x0A\x01\r\0\n\0y\0"), "Ċ|y|");
    assert_splits(BYTES("\xFE\xFF\x01\x0A\0\r\0y"), "Ċ|y|");
    assert_splits(BYTES("x\0\n\0y\0"), "x|y|");
    assert_splits(BYTES("\0x\0\n\n"), "x|");
}

static void what_is_not_text_is_refused_at_its_line(void **state G_GNUC_UNUSED) {
    assert_splits(BYTES("ab\nc\0d\n"), "ab|line 2 of 'f' is not text");
    assert_splits(BYTES("x\0\n\0\0\xDCy\0"), "x|line 2 of 'f' is not text");
    assert_splits(BYTES("x\0\n\0y\0z"), "x|line 2 of 'f' is not text");
    assert_reads(".", "cannot read '.': Is a directory");
    assert_reads("none", "cannot read 'none': No such file or directory");
}

static void a_line_has_a_limit_even_if_it_never_ends(void **state G_GNUC_UNUSED) {
    g_autofree char *line = g_strnfill(LIMIT_FILE_BYTES + 1, 'x');
    assert_splits(line, LIMIT_FILE_BYTES + 1, "line 1 of 'f' is over the limit of 8 MB");
    line[LIMIT_FILE_BYTES] = '|';
    assert_splits(line, LIMIT_FILE_BYTES, line);
    assert_reads("/dev/zero", "line 1 of '/dev/zero' is over the limit of 8 MB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(any_line_end_ends_a_line),
        cli_test(every_common_encoding_reads_alike),
        cli_test(what_is_not_text_is_refused_at_its_line),
        cli_test(a_line_has_a_limit_even_if_it_never_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
