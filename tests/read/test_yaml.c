#include "read/yaml.h"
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
    assert_refused("a:\n\tb: 1\n", "Indent with spaces");
    assert_refused("a: b: c\n", "Put quotes");
    assert_refused("a: [1, 2\n", "not valid YAML");
    assert_refused("é: \001\n", "input:1:4: error: this is not valid YAML");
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
        cmocka_unit_test(nesting_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
