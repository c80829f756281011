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

static void append_inlines(GString *out, const GArray *inlines) {
    static const char signs[] = "/*`@n~_^v"; /* in the order of InlineStyle */
    for (guint i = 0; i < inlines->len; i++) {
        const Inline *piece = &g_array_index(inlines, Inline, i);
        for (int bit = 0; signs[bit]; bit++)
            g_string_append_len(out, signs + bit, piece->style >> bit & 1);
        if (piece->style & INLINE_CHECK_BOX)
            g_string_append(out, piece->style & INLINE_TICKED ? "☑" : "☐");
        g_string_append(out, piece->picture ? "▣" : piece->text);
        if (piece->address)
            g_string_append_printf(out, "(%s)", piece->address);
    }
}

/* Each block is a letter for its kind, what holds it, its marker and its text, in which a sign
 * comes before each piece that has a style. */
static void assert_reads(const char *text, const char *expected, guint warnings) {
    g_autoptr(Report) report = report_new();
    Source *source = phrase_of(report, text).span.source;
    source->folder = g_strdup("tests/cases");
    g_autoptr(Document) document = markdown_read(source, (TextVariant){0}, report);
    g_autoptr(GString) out = g_string_new("");
    for (guint i = 0; i < document->blocks->len; i++) {
        const Block *block = block_at(document, i);
        g_string_append_printf(out, "%s%c%s%s%s:", i ? " " : "", "HPRCTFDMBU"[block->kind],
                               block -> within,
                               block -> centred && block -> kind != BLOCK_PICTURE ? "c" : "",
                               block->marker ? block->marker : "");
        append_inlines(out, block->inlines);
        for (guint cell = 0; block->table && cell < block->table->cells->len; cell++) {
            append_inlines(out, block->table->cells->pdata[cell]);
            g_string_append_c(out, (cell + 1) % block->table->columns ? '|' : ';');
        }
    }
    assert_string_equal(out->str, expected);
    assert_int_equal(report_status(report), STATUS_DONE);
    assert_int_equal(report_message_count(report), warnings);
}

static void githubs_extensions_are_read(G_GNUC_UNUSED void **state) {
    assert_reads("a ~~b~~ 2~4, 5~6", "P:a ~b 2~4, 5~6", 0);
    assert_reads("www.a.org/b--c. [http://a.org/--](http://a.org/--) a--b",
                 "P:www.a.org/b--c(http://www.a.org/b--c). http://a.org/--(http://a.org/--) a–b",
                 0);
    assert_reads("> - [X] a\n> - [ ] **b**\n\n1. [ ] c [x] d", "Pqu:☑a Pqu:☐*b Po1.:☐c [x] d", 0);
    assert_reads("> [!TIP]\n> a", "Pq:*Tip\na", 0);
}

static void html_is_read_as_markdown_is(G_GNUC_UNUSED void **state) {
    assert_reads("a<BR/> H<sub>2</sub> <kbd>k</kbd><!-- c --> <b>x <i>y", "P:a\nHv2 `k *x /*y", 0);
    assert_reads("<h2 align=center>A &amp;\n \"b\"</h3><p>c<p>d<hr>", "Hc:A & “b” P:c P:d R:", 0);
    assert_reads("<ol start='7'><li>a<ul><li>b</ul><li>c</ol>", "Po7.:a Pou•:b Po8.:c", 0);
    assert_reads("<details><summary>a</summary>\n\n- b\n\n</details>\n\nc", "P:*a Pu•:b P:c", 0);
    assert_reads("<center>\n\na\n\n</center>\n\nb</b></td></div>", "Pc:a P:b", 0);
    assert_reads("<pre>\n a  &lt;\n</pre>", "C:` a  <`\n", 0);
    assert_reads("<a title='a>b' href=\"x?a&amp;b\">c</a>", "P:c(x?a&b)", 0);
}

static void html_tables_keep_their_columns(G_GNUC_UNUSED void **state) {
    assert_reads(
        "<table><tr><th>a<th>b<tr><td rowspan=2>c<td>d<tr><td>e<tr><td colspan=2>f</table>",
        "T:a|b;c|d;|e;f|;", 0);
    assert_reads("<table><td>\n\n- a\n- b\n\nc</td><td>d</table>\n\ne",
                 "T:|;•\u00A0a\n•\u00A0b\nc|d; P:e", 0);
    assert_reads("<table><tr><td>a<table><tr><td>b</table><td>c</table>", "T:|;a\nb|c;", 0);
}

static void what_cannot_be_printed_is_a_warning(G_GNUC_UNUSED void **state) {
    assert_reads("<script>if (a<b) c(\"</p>\")</script>\n\nd", "P:d", 1);
    assert_reads("<video>a\n\nb", "P:b", 1);
    assert_reads("Say <player name>.", "P:Say <player name>.", 1);
    assert_reads("a\n\n<!-- b\n\nc", "P:a", 1);
    assert_reads("<table><td>a\n\nb", "T:;a\nb;", 1);
    assert_reads("|a|\n|-|\n|b|c|", "T:a;b;", 1);
    assert_reads("a\n\n[^1]: b\n", "P:a", 1);
    assert_reads("```\na", "C:`a`\n", 1);
    assert_reads("<table>\n```diagram\n```\n", "U: P:```diagram ```", 0);
}

static void a_heading_needs_no_space(G_GNUC_UNUSED void **state) {
    assert_reads("a\n\n##B\n|c|\n|-|\n|d|\n", "P:a H:B T:c;d;", 0);
    assert_reads("#A\nb\n###Éc\n#d\n##1\n\n\\##e\n```\n##f\n```",
                 "H:A P:b H:Éc P:#d ##1 P:##e C:`##f`\n", 0);
}

static void markdown_needs_no_blank_line_after_a_tag(G_GNUC_UNUSED void **state) {
    assert_reads("<center>\n# a\n</center>\n<div>\n- b\n</div>", "Hc:a Pu•:b", 0);
    assert_reads("<details>\n    <summary>a</summary>\n```diagram\n```\n</details>", "P:*a D:", 0);
    assert_reads("<div>\n```\n<p>\n```\n</div>", "C:`<p>`\n", 0);
    assert_reads("<div><pre>\n# a\n</pre></div>", "C:`# a`\n", 0);
}

static void attributes_in_braces_are_not_text(G_GNUC_UNUSED void **state) {
    assert_reads("## a {#b .c}\n## d {e}\n[f](#b){:target=\"_blank\"} {g}\n{: .note }",
                 "H:a H:d {e} P:f(#a) {g}", 0);
    assert_reads("![a](coin.png){width=\"2in\"\nheight=\"3in\"}\n\n![b](coin.png){2}", "F:a P:▣{2}",
                 0);
    g_autoptr(Report) report = report_new();
    Source *source = phrase_of(report, "![](coin.png){ width=\"2in\" }").span.source;
    source->folder = g_strdup("tests/cases");
    g_autoptr(Document) document = markdown_read(source, (TextVariant){0}, report);
    assert_int_equal(block_at(document, 0)->picture->width, 2 * 96);
}

static void a_picture_stays_in_its_line_unless_it_is_large(G_GNUC_UNUSED void **state) {
    assert_reads("a\n![b](coin.png)\nc", "P:a ▣ c", 0);
    assert_reads("a <img src=coin.png width=900> c", "P:a ▣ c", 0);
    assert_reads("a\n<img src=coin.png width=100>\nc", "P:a F: P:c", 0);
    assert_reads("![a *b*](coin.png) ![](/red.png?raw=true)", "F:a /b F:", 0);
    assert_reads("<figure><img src=coin.png alt=a><figcaption>b</figcaption></figure>", "F:b", 0);
    assert_reads("<img src=coin.png>\n\n# a ![b](red.png)\n\nc", "H:a F: F:b P:c", 0);
    assert_reads("a "
                 "![b](data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/"
                 "svg'%20viewBox='0%200%201%201'/%3E)",
                 "P:a ▣", 0);
}

static void the_words_of_a_picture_stand_in_for_it(G_GNUC_UNUSED void **state) {
    assert_reads("![a](//example.org/a.png)", "Pc:/a", 1);
    assert_reads("![a](a.gif)", "Pc:/a", 1);
    assert_reads("a ![b](absent.png) ![c](../../out/agon-kit.png)", "P:a /b /c", 2);
    assert_reads("# a [![b](https://example.org/b.svg)](https://example.org)",
                 "H:a Pc:/b(https://example.org)", 1);
}

static void links_find_headings_as_github_names_them(G_GNUC_UNUSED void **state) {
    assert_reads("[a](#-%C3%A9t%C3%A9_x) [b](#b-1) [c](#C) [d](#) [e](#none)\n\n## 🎲 Été_x\n## "
                 "B\n## B\n<a name=c></a>f",
                 "P:a(#-étéx) b(#b-1) c(#C) d e H:🎲 Été_x H:B H:B P:f", 1);
}

static void other_programs_front_matter_is_read(G_GNUC_UNUSED void **state) {
    const char *const cases[][3] = {
        {"---\n# c\nx:\n  title: no\ntitle: >-\n  A\n  b\ntags:\n- lang: no\nauthor: [C, D]\n...\n",
         "A b", "C, D"},
        {"---\nx: [\n  1,\n]\ntitle: \"A \\\"b\\\"\" # c\nauthor:\n  - name: C\n    x: y\n---\n",
         "A \"b\"", "C"},
        {"+++\ntitle = 'A: b'\nx = [\n1,\n]\nauthors = [\"C\"]\n[params]\ntitle = 'no'\n+++\n",
         "A: b", "C"},
        {"% A\n% C\n% 2020\n", "A", "C"},
        {"---\ntitle: [A]: b #1\n  author: C\nx: y\n---\n", "[A]: b #1", "C"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Report) report = report_new();
        g_autoptr(Document) document = read_text(report, cases[i][0]);
        assert_string_equal(document->title.text, cases[i][1]);
        assert_string_equal(document->author.text, cases[i][2]);
        assert_int_equal(document->blocks->len, 0);
        assert_int_equal(report_status(report), STATUS_DONE);
        assert_int_equal(report_message_count(report), 1);
    }
    assert_reads("---\n\nSome words.\n\n---\n", "R: P:Some words. R:", 0);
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
        cmocka_unit_test(githubs_extensions_are_read),
        cmocka_unit_test(html_is_read_as_markdown_is),
        cmocka_unit_test(html_tables_keep_their_columns),
        cmocka_unit_test(what_cannot_be_printed_is_a_warning),
        cmocka_unit_test(a_heading_needs_no_space),
        cmocka_unit_test(markdown_needs_no_blank_line_after_a_tag),
        cmocka_unit_test(attributes_in_braces_are_not_text),
        cmocka_unit_test(a_picture_stays_in_its_line_unless_it_is_large),
        cmocka_unit_test(the_words_of_a_picture_stand_in_for_it),
        cmocka_unit_test(links_find_headings_as_github_names_them),
        cmocka_unit_test(other_programs_front_matter_is_read),
        cmocka_unit_test(slips_are_errors_at_their_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
