#include "input/yaml.h"
#include "support/games.h"

static Node *read_text(Report *report, const char *text) {
    return yaml_read(phrase_of(report, text).span.source, report);
}

static void assert_refused(const char *text, const char *message) {
    g_autoptr(Report) report = report_new();
    assert_null(read_text(report, text));
    assert_says(report, message);
}

static void a_value_knows_where_it_was_written(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) root = read_text(report, "name: Échecs ♛\nboard: {é: 1, size: no}\n");
    Phrase size = node_text(node_get(root, "board"), "size", report);
    assert_string_equal(size.text, "no");
    assert_int_equal(span_line(size.span), 2);
    assert_int_equal(span_column(size.span), 21);
}

static void changes_win_map_by_map(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) base = read_text(report, "map: {a: 1, b: 2}\nlist: [x, y]\n");
    g_autoptr(Node) changes = read_text(report, "map: {b: 3, c: 4}\nlist: [z]\n");
    g_autoptr(Node) merged = node_merge(base, changes);
    const Node *map = node_get(merged, "map");
    assert_string_equal(node_text(map, "a", report).text, "1");
    assert_string_equal(node_text(map, "b", report).text, "3");
    assert_string_equal(node_text(map, "c", report).text, "4");
    assert_int_equal(node_count(node_get(merged, "list")), 1);
}

static void what_could_mislead_is_refused(G_GNUC_UNUSED void **state) {
    assert_refused("a: 1\na: 2\n", "input:2:1: error: 'a' is given twice");
    assert_refused("a: &x 1\nb: *x\n", "aliases are not read");
    assert_refused("a: 1\n---\nb: 2\n", "second YAML document");
    assert_refused("[a]: 1\n", "plain word");
    assert_refused("", "key: value");
    assert_refused("- a\n", "key: value");
}

static void a_syntax_error_has_a_hint(G_GNUC_UNUSED void **state) {
    assert_refused("a: b: c\n", "Put quotes");
    assert_refused("a: [1, 2\n", "not valid YAML");
    assert_refused("é: \001\n", "input:1:4: error: this is not valid YAML");
}

static void assert_inner_value(const char *text, const char *expected) {
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) root = read_text(report, text);
    assert_string_equal(report_first_error(report), "");
    assert_string_equal(node_text(node_get(root, "a"), "b", report).text, expected);
}

static void any_kind_of_space_indents(G_GNUC_UNUSED void **state) {
    assert_inner_value("a:\n\tb:\t1\n", "1");
    assert_inner_value("a:\n\u00A0\u00A0b:\u00A01\u00A0\n", "1");
    assert_inner_value("a: {c: 2,\u00A0b: 1\u00A0}\n", "1");
    assert_inner_value("a:\n    c: 2\n\tb: 1\n", "1");
    assert_inner_value("a:\n  b: le\u00A0roi\n", "le\u00A0roi");
    /* With a tab of two, c stands beside b; with one of four, under it. */
    assert_refused("a:\n  b:\n\tc: 1\n", "input:3:1: error: some lines are indented with tabs");
}

static void curly_quotes_round_a_whole_value_are_quotes(G_GNUC_UNUSED void **state) {
    assert_inner_value("a: {b: “x, y: it's”}\n", "x, y: it's");
    assert_inner_value("a:\n  b: ‘#ff0000’ # red\n", "#ff0000");
    assert_inner_value("a:\n  b: “Fox” is a game\n", "“Fox” is a game");
    assert_inner_value("a:\n  b: He said, “go”\n", "He said, “go”");
    assert_inner_value("a:\n  b: 'x: “y”'\n", "x: “y”");
    assert_inner_value("a:\n  b: >-\n    x: “y”\n", "x: “y”");
}

static void a_colour_is_no_comment(G_GNUC_UNUSED void **state) {
    assert_inner_value("a:\n  b: #ff0000\n", "#ff0000");
    assert_inner_value("a: {b: #FF0000, c: 1}\n", "#FF0000");
    assert_inner_value("a: #facade of the board\n  b: 1\n", "1");
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) root = read_text(report, "name: Game #2\n");
    assert_says(report, "input:1:12: warning: '#' begins a comment");
}

static void a_picture_may_begin_with_its_most_indented_row(G_GNUC_UNUSED void **state) {
    assert_inner_value("a:\n  b: |\n     . .\n    # . .\n     . .\n  c: 1\n",
                       "  . .\n # . .\n  . .\n");
}

static void a_comment_beside_a_picture_is_not_a_row(G_GNUC_UNUSED void **state) {
    assert_inner_value("a:\n  b: |-\n     . .\n     . .\n   # the end\n", "  . .\n  . .");
    assert_inner_value("a:\n  b: |-\n     .\n    . .\n   # the end\n", "  .\n . .");
    assert_inner_value("a:\n  b: |-\n     .\n    # w\n", "  .\n # w");
    assert_inner_value("a:\n  b: |-\n    # a heading\n    # and more\n", "# a heading\n# and more");
}

static void an_error_quotes_the_file_as_it_was_written(G_GNUC_UNUSED void **state) {
    assert_refused("a:\n\tb: {c: “it's”, d: #ff0000, c: 1}\n",
                   "input:2:29: error: 'c' is given twice\n"
                   "     b: {c: “it's”, d: #ff0000, c: 1}\n"
                   "                                ^\n");
    assert_refused("a: |\n   .\n  . .\nb:\n\u00A0\u00A0-\u00A0*x\n",
                   "input:5:5: error: YAML aliases are not read\n    \u00A0\u00A0-\u00A0*x\n");
    assert_refused("a:\n\tb: c: d\n", "input:2:6: error: this is not valid YAML");
}

static char *nested(int depth) {
    g_autofree char *open = g_strnfill(depth - 1, '[');
    g_autofree char *close = g_strnfill(depth - 1, ']');
    return g_strconcat("a: ", open, close, NULL);
}

static void nesting_has_a_limit(G_GNUC_UNUSED void **state) {
    g_autoptr(Report) report = report_new();
    g_autofree char *deepest = nested(32);
    g_autofree char *deeper = nested(33);
    g_autoptr(Node) root = read_text(report, deepest);
    assert_non_null(root);
    assert_refused(deeper, "limit of 32");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_knows_where_it_was_written),
        cmocka_unit_test(changes_win_map_by_map),
        cmocka_unit_test(what_could_mislead_is_refused),
        cmocka_unit_test(a_syntax_error_has_a_hint),
        cmocka_unit_test(any_kind_of_space_indents),
        cmocka_unit_test(curly_quotes_round_a_whole_value_are_quotes),
        cmocka_unit_test(a_colour_is_no_comment),
        cmocka_unit_test(a_picture_may_begin_with_its_most_indented_row),
        cmocka_unit_test(a_comment_beside_a_picture_is_not_a_row),
        cmocka_unit_test(an_error_quotes_the_file_as_it_was_written),
        cmocka_unit_test(nesting_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
