/* Right-to-left scripts, by where poppler finds the words on the page. */
#include "support/cli_assert.h"
#include "support/pdf_links.h"

/* Of a word in the output of pdftotext -bbox, in points. */
static double edge_of(const char *boxes, const char *edge, const char *word) {
    g_autofree char *pattern = g_strdup_printf("%s=\"([\\d.]+)\"[^>]*>[^<]*%s", edge, word);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    assert_true(g_regex_match(regex, boxes, 0, &match));
    g_autofree char *number = g_match_info_fetch(match, 1);
    return g_ascii_strtod(number, NULL);
}

static void each_paragraph_runs_its_own_way(void **state G_GNUC_UNUSED) {
    g_autofree char *path = cli_project_path("tests/cases/md-right-to-left.md");
    cli_succeed("rules '%s' --paper a4 -o a.pdf", path);
    g_autofree char *boxes = cli_tool("pdftotext -bbox a.pdf -");
    double margin = edge_of(boxes, "xMin", "In<");
    assert_near(edge_of(boxes, "xMin", "which<"), margin, 0.1);

    /* The English name opens a line of the Hebrew paragraph, so it stands at the right margin. */
    assert_near(edge_of(boxes, "xMax", "Hnefatafl"), 210 * 72 / 25.4 - margin, 0.1);

    /* In the Arabic one, the link's word is read before its address. */
    g_autoptr(GArray) links = pdf_links("a.pdf");
    const PdfLink *link = &g_array_index(links, PdfLink, 0);
    assert_true(link->right > edge_of(boxes, "xMax", "example") + 10);
}

static void a_list_has_its_marker_where_its_text_begins(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md", "7. one two\n8. \u05D0\u05D1 three\n");
    cli_succeed("rules a.md --paper a4 -o a.pdf");
    g_autofree char *boxes = cli_tool("pdftotext -bbox a.pdf -");
    assert_true(edge_of(boxes, "xMax", "7") < edge_of(boxes, "xMin", "one"));
    assert_true(edge_of(boxes, "xMin", "8") > edge_of(boxes, "xMax", "three"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(each_paragraph_runs_its_own_way),
        cli_test(a_list_has_its_marker_where_its_text_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
