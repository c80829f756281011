/* Boards cut from a repeating unit, as they are printed and played on. */
#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/pdf_facts.h"

/* A triangle round a disc of 20 mm is 30 mm high, with sides of 34.64. */
static void triangles_keep_their_size_over_several_sheets(void **state G_GNUC_UNUSED) {
    for (int whole = 0; whole <= 1; whole++) {
        g_autoptr(cJSON) made = cli_json(
            EXIT_DONE,
            "board blank-triangular --size 4 --cell 20 --paper a4 --coordinates %s -o board.pdf",
            whole ? "--seams cells" : "");
        assert_int_equal(json_integer(made, "cells"), 6 * 4 * 4);
        assert_near(json_size(made, "board_mm").width, 8 * 34.641, 0.05);
        assert_near(json_size(made, "board_mm").height, 8 * 30, 0.05);
        assert_true(json_integer(made, "sheets") > 1);
        g_autofree char *text = pdf_text("board.pdf");
        for (const char *const *name = (const char *[]){"a1", "a9", "d15", "e1", "h1", "h9", NULL};
             *name; name++) {
            g_autofree char *pattern = g_strdup_printf("\\b%s\\b", *name);
            assert_matches(text, pattern);
        }
    }
}

/* Among four octagons, a1 touches only a2, the square b1, and c1. */
static void rules_use_a_tilings_neighbours(void **state G_GNUC_UNUSED) {
    cli_write_file("go.yaml", "format: 1\nname: Go\nboard: {shape: truncated-square, size: 2}\n"
                              "sides: [black, white]\nrules: {family: go}\n"
                              "pieces: {B: {side: black, count: 5}, W: {side: white, count: 5}}\n");
    g_autoptr(cJSON) before = cli_json(EXIT_DONE, "check go.yaml --moves 'a2 a1 c1'");
    assert_contains(json_text(before, "position"), "W:a1");
    g_autoptr(cJSON) after = cli_json(EXIT_DONE, "check go.yaml --moves 'a2 a1 c1 pass b1'");
    assert_null(strstr(json_text(after, "position"), "W:"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(triangles_keep_their_size_over_several_sheets),
        cli_test(rules_use_a_tilings_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
