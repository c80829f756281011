#include "document/markdown.h"
#include "support/games.h"

static Document *read_text(Report *report, const char *text) {
    return markdown_read(phrase_of(report, text).span.source, (TextVariant){0}, report);
}

static const Block *block_at(const Document *document, guint i) {
    assert_true(i < document->blocks->len);
    return document->blocks->pdata[i];
}

static void front_matter_and_diagrams_keep_their_lines(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Document) document =
        read_text(report, "---\ntitle: \"Agon: a note\"\n---\n\n```diagram\ncaption: A: \"b\" & "
                          "#c\narrow: a1-a2\narrow: b1-b2\n\n . w\n. . .\n```\n");
    assert_int_equal(report_status(report), STATUS_DONE);
    assert_string_equal(document->title.text, "Agon: a note");
    assert_int_equal(document->blocks->len, 1);
    const Options *options = block_at(document, 0)->options;
    assert_int_equal(span_line(block_at(document, 0)->span), 5);
    assert_int_equal(options->settings->len, 4);
    assert_string_equal(options_get(options, OPTION_CAPTION).text, "A: \"b\" & #c");
    assert_string_equal(options_get(options, OPTION_POSITION).text, ". w\n. . .\n");
    assert_int_equal(span_line(options_get(options, OPTION_POSITION).span), 10);
}

static void lists_are_numbered_and_nested(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Document) document = read_text(report, "3. one\n4. two\n   - inner\n");
    assert_string_equal(block_at(document, 1)->marker, "4.");
    assert_string_equal(block_at(document, 2)->marker, "•");
    assert_int_equal(block_at(document, 2)->level, 2);
}

static void what_cannot_be_set_is_kept_and_named(G_GNUC_UNUSED void **state) {
    const char *const cases[][2] = {
        {"See ![x](y.png).\n", "a picture that is not in a paragraph of its own"},
        {"<div>x</div>\n", "HTML"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_new();
        g_autoptr(Document) document = read_text(report, cases[i][0]);
        const Block *last = block_at(document, document->blocks->len - 1);
        assert_int_equal(last->kind, BLOCK_UNSETTABLE);
        assert_string_equal(last->what, cases[i][1]);
    }
}

static void slips_are_errors_at_their_lines(G_GNUC_UNUSED void **state) {
    const char *const cases[][2] = {
        {"x\n\n```diagram\nclaim: start\n", "input:3:1: error: this block is never closed"},
        {"```diagram\nclaim: start\n\n```diagram\nclaim: start\n```\n",
         "input:1:1: error: this block is never closed"},
        {"```diagram\ncapton: x\n```\n", "input:2:1: error: unknown key 'capton'"},
        {"```diagram\noutput: x.pdf\n```\n", "unknown key 'output'"},
        {"```diagram\ncaption: a long\nline\nturn: white\n```\n",
         "input:3:1: error: this line is not 'key: value'"},
        {"---\ntitle: x\n\nText.\n", "no closing '---'"},
        {">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>> deep\n", "limit of 32"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_new();
        document_free(read_text(report, cases[i][0]));
        assert_int_equal(report_status(report), STATUS_UNREADABLE);
        assert_says(report, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(front_matter_and_diagrams_keep_their_lines),
        cmocka_unit_test(lists_are_numbered_and_nested),
        cmocka_unit_test(what_cannot_be_set_is_kept_and_named),
        cmocka_unit_test(slips_are_errors_at_their_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
