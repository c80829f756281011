#include <string.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"

static char *web_diagram(const char *arguments) {
    cli_succeed("diagram %s -o d.html", arguments);
    return cli_read_file("d.html");
}

static void a_winning_diagram_marks_its_win_unless_told_otherwise(G_GNUC_UNUSED void **state) {
    g_autofree char *won = web_diagram("agon win");
    assert_contains(won, "Shaded: e5, e6, f5, f6, f7, g5, g6.");
    g_autofree char *tiled = web_diagram("tchag win-red");
    assert_contains(tiled, "Ringed: ");
    g_autofree char *bare = web_diagram("agon win --show none");
    assert_null(strstr(bare, "Shaded: "));
}

static void sheets_in_black_ink_name_no_side_by_a_colour(G_GNUC_UNUSED void **state) {
    cli_succeed("kit chinese-checkers --theme mono --paper a3 -o kit.pdf");
    g_autofree char *text = pdf_text("kit.pdf");
    assert_contains(text, "Heart begins");
    assert_false(g_regex_match_simple("\\b(red|green)\\b", text, G_REGEX_CASELESS, 0));
    cli_write_file("own.yaml", "format: 1\nbase: mono\npieces: {red: {fill: \"#cc0000\"}}\n");
    cli_succeed("rules chinese-checkers --theme own.yaml -o own.pdf");
    g_autofree char *own = pdf_text("own.pdf");
    assert_contains(own, "Red begins");
}

/* The pitch of the coordinates under the diagram, in millimetres. */
static double printed_pitch(const char *size) {
    g_autofree char *text = g_strdup_printf(
        "# Start\n\n```diagram\ngame: brandubh\nclaim: start\ncoordinates: yes\n%s```\n", size);
    cli_write_file("a.md", text);
    cli_succeed("rules a.md --paper a4 -o a.pdf");
    g_autofree char *words = cli_tool("pdftotext -bbox a.pdf -");
    g_autoptr(GRegex) regex = g_regex_new("xMin=\"([0-9.]+)\"[^>]*>b<.*xMin=\"([0-9.]+)\"[^>]*>d<",
                                          G_REGEX_DOTALL, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(regex, words, 0);
    assert_true(g_strv_length(parts) > 2);
    return (g_ascii_strtod(parts[2], NULL) - g_ascii_strtod(parts[1], NULL)) / 2 * 25.4 / 72;
}

static void a_diagram_grows_on_an_empty_page_unless_it_has_a_size(G_GNUC_UNUSED void **state) {
    /* On a full page, no cell is wider than 2.3 ems of 3.7 mm. */
    assert_true(printed_pitch("") > 1.1 * 2.3 * 3.7);
    assert_near(printed_pitch("cell: 6mm\n"), 6, 0.1);
}

static void a_wide_listing_is_broken_rather_than_shrunk(G_GNUC_UNUSED void **state) {
    /* 170 characters of 6 pt need 216 mm. */
    g_autofree char *dashes = g_strnfill(167, '-');
    g_autofree char *text = g_strdup_printf("Wide\n\n```\n77 %s\n```\n", dashes);
    cli_write_file("a.md", text);
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "rules a.md --paper a4 -o a.pdf");
    assert_contains(run->err, "its long rows are broken");
    int highest;
    assert_true(pdf_smallest_number("a.pdf", &highest) >= 5.95);
    assert_int_equal(highest, 77);
}

static void coordinates_are_legible_or_reported(G_GNUC_UNUSED void **state) {
    cli_succeed("board blank-square --size 50 --coordinates --paper a4 -o a.pdf");
    int highest;
    assert_true(pdf_smallest_number("a.pdf", &highest) >= 5.95);
    assert_true(highest >= 50);
    g_autoptr(CliRun) run =
        cli_run(EXIT_DONE, "board blank-square --cell 2 --coordinates -o a.pdf");
    assert_contains(run->err, "the coordinates are under 6 pt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_winning_diagram_marks_its_win_unless_told_otherwise),
        cli_test(sheets_in_black_ink_name_no_side_by_a_colour),
        cli_test(a_diagram_grows_on_an_empty_page_unless_it_has_a_size),
        cli_test(a_wide_listing_is_broken_rather_than_shrunk),
        cli_test(coordinates_are_legible_or_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
