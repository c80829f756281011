/* A user's Markdown, read back from the PDF. */
#include "support/cli_assert.h"
#include "support/pdf_facts.h"

#define SQUARE_SVG                                                                                 \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 1'><rect width='4' height='1' "        \
    "fill='%s'/></svg>"

static char *text_of_page(int page) {
    return cli_tool("pdftotext -layout -f %d -l %d a.pdf -", page, page);
}

static void print_article(const char *text, const char *options) {
    cli_write_file("a.md", text);
    cli_succeed("rules a.md --paper a4 %s", options);
    pdf_assert_sound("a.pdf");
}

static void add_filler(GString *text, int paragraphs) {
    for (int i = 0; i < paragraphs; i++)
        g_string_append(text,
                        "Some words that only take up room, and then a few more of them.\n\n");
}

static void a_footnote_is_at_the_foot_of_its_own_page(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) text = g_string_new("Early.[^a]\n\n");
    add_filler(text, 60);
    g_string_append(
        text,
        "Late.[^b]\n\nLast.\n\n[^b]: Second note.\n[^a]: First note.[^c]\n[^c]: Inner note.\n");
    print_article(text->str, "--columns 1");
    g_autofree char *first = text_of_page(1);
    g_autofree char *second = text_of_page(2);
    assert_matches(first, "(?s)Early\\.¹.*take up room.*¹\\s+First note\\.³.*³\\s+Inner note");
    assert_null(strstr(first, "Second note"));
    assert_matches(second, "(?s)Late\\.².*Last\\..*²\\s+Second note");
}

static void a_very_long_footnote_goes_whole_to_the_end(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) text = g_string_new("Here.[^a]\n\nLast.\n\n[^a]:");
    for (int i = 0; i < 3000; i++)
        g_string_append_printf(text, " w%d", i);
    print_article(text->str, "--columns 1");
    g_autofree char *words = pdf_text("a.pdf");
    assert_matches(words, "Last\\. ¹ w0 w1 .* w2998 w2999");
}

static void a_long_table_repeats_its_heading(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) text = g_string_new("| Number | Square |\n|--:|--:|\n");
    for (int i = 1; i <= 70; i++)
        g_string_append_printf(text, "| %d | %d |\n", i, i * i);
    print_article(text->str, "--columns 1");
    g_autofree char *first = text_of_page(1);
    g_autofree char *second = text_of_page(2);
    assert_matches(first, "Number +Square\\n+ +1 +1$");
    assert_matches(second, "(?s)Number +Square.*^ *70 +4900$");
}

static void pictures_are_numbered_with_the_diagrams(void **state G_GNUC_UNUSED) {
    g_autofree char *red = g_strdup_printf(SQUARE_SVG, "red");
    cli_write_file("a red bar.svg", red);
    print_article("See [](#start).\n\n![A bar](a%20red%20bar.svg)\n\n![](<a red "
                  "bar.svg>)\n\n```diagram\ngame: agon\nname: start\n```\n",
                  "");
    g_autofree char *words = pdf_text("a.pdf");
    assert_contains(words, "See figure 2.");
    assert_matches(words, "Figure 1\\.\\W+A bar");
    assert_null(strstr(words, "Figure 3"));
}

static void every_kind_of_block_keeps_its_words(void **state G_GNUC_UNUSED) {
    print_article(
        "# T\n\n> quoted *πεττεία* шашки\n\n98. ninety\n99.\n100. hundred\n\n```sh\nmake "
        "<all> & co\n```\n\n"
        "## A\u00A0b\n\n[up](#a-b) [site](http://example.org/a?b=1&c) <https://example.org/x>\n",
        "--columns 1");
    g_autofree char *words = pdf_text("a.pdf");
    static const char *const expected[] = {
        "quoted πεττεία шашки",
        "98.",
        "ninety",
        "99.",
        "100.",
        "hundred",
        "make <all> & co",
        "site (http://example.org/a?b=1&c) https://example.org/x"};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_contains(words, expected[i]);
}

static void later_pages_have_a_running_head(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) text = g_string_new("# Heading of it\n\n");
    add_filler(text, 130);
    print_article(text->str, "--columns 1");
    g_autofree char *left = text_of_page(2);
    g_autofree char *right = text_of_page(3);
    assert_matches(left, "\\A\\s*2 +Heading of it\\n");
    assert_matches(right, "\\A\\s*Heading of it +3\\n");
}

static void what_would_be_lost_is_an_error(void **state G_GNUC_UNUSED) {
    static const struct {
        int status;
        const char *text, *message;
    } cases[] = {
        {2, "x\n\n[^a]: Unused.\n", "a.md:3:1: error: nothing refers to this footnote"},
        {2, "x[^a]\n\n[^a]: One.\n\n[^a]: Two.\n", "error: nothing refers to this footnote"},
        {2, "x[^a]\n\n[^a]: One.\n\n    ## Heading\n", "a.md:5:1: error: anything but paragraphs"},
        {2, "a|b\n-|-\n1|2\n1|2|3\n", "a.md:4:1: error: this row has more cells"},
        {2, "See ![x](y.png) here.\n", "a.md:1:1: error: a picture that is not in a paragraph"},
        {2, "![x](https://example.org/y.png)\n", "must be a file"},
        {3, "x\n\n![x](missing.png)\n", "a.md:3:1: error: cannot read"},
        {2, "[x](#nowhere)\n", "unknown diagram or heading 'nowhere'"},
        {2, "```diagrma\ngame: agon\n```\n", "nearly 'diagram'"},
        {2, "---\ncolumns: 3\n---\nx\n", "a.md:2:10: error: 'columns' is 1 or 2"},
        {2, "|mmmmmmmm|mmmmmmmm|mmmmmmmm|mmmmmmmm|mmmmmmmm|mmmmmmmm|mmmmmmmm|\n|-|-|-|-|-|-|-|\n",
         "this table is too wide"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_write_file("a.md", cases[i].text);
        g_autoptr(CliRun) run = cli_run(cases[i].status, "rules a.md --paper a4");
        assert_contains(run->err, cases[i].message);
        assert_folder_holds(".", "a.md");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_footnote_is_at_the_foot_of_its_own_page),
        cli_test(a_very_long_footnote_goes_whole_to_the_end),
        cli_test(a_long_table_repeats_its_heading),
        cli_test(pictures_are_numbered_with_the_diagrams),
        cli_test(every_kind_of_block_keeps_its_words),
        cli_test(later_pages_have_a_running_head),
        cli_test(what_would_be_lost_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
