/* The words on the page, as poppler extracts them. */
#include "support/cli_assert.h"
#include "support/pdf_facts.h"

static char *text_of(const char *arguments) {
    cli_succeed("%s -o out.pdf", arguments);
    return pdf_text("out.pdf");
}

static void a_board_has_its_title_and_says_how_to_print_it(void **state G_GNUC_UNUSED) {
    g_autofree char *text = text_of("board agon --paper a4");
    assert_contains(text, "Agon");
    assert_matches(text, "(?i)print at actual size");
}

static void a_title_is_printed_as_written(void **state G_GNUC_UNUSED) {
    g_autofree char *text = text_of("board agon --title \"Zoë’s <b> & Ω\"");
    assert_contains(text, "Zoë’s <b> & Ω");
}

static void a_bare_board_has_no_words(void **state G_GNUC_UNUSED) {
    g_autofree char *text = text_of("board agon --bare");
    assert_string_equal(text, "");
}

static void coordinates_name_every_file_and_rank(void **state G_GNUC_UNUSED) {
    g_autofree char *text = text_of("board blank-square --size 4x3 --bare --coordinates");
    g_autofree char *labels = cli_sort_words(text);
    assert_string_equal(labels, "1 2 3 a b c d");
}

static void the_rules_cover_the_whole_game(void **state G_GNUC_UNUSED) {
    g_autofree char *text = text_of("rules agon --paper a4");
    static const char *const topics[] = {"(?i)you need",
                                         "(?i)set(ting)?[ -]up",
                                         "(?i)moving",
                                         "(?i)trap",
                                         "(?i)rescue",
                                         "(?i)winning",
                                         "(?i)free start",
                                         "(?i)history",
                                         "(?i)sources",
                                         "Handscomb",
                                         NULL};
    for (const char *const *topic = topics; *topic; topic++)
        assert_matches(text, *topic);
}

static void another_opener_overrules_the_text(void **state G_GNUC_UNUSED) {
    static const char *const rows[][2] = {
        {"rules hex", "2; Black begins"},
        {"rules hex --first white", "here\\s+White\\s+begins,\\s+not\\s+Black"},
        {"rules fox-and-geese --first geese", "the\\s+geese\\s+begin,\\s+not\\s+the\\s+fox"},
        {"rules agon --first black --lang fr", "aux\\s+Noirs,\\s+et\\s+non\\s+aux\\s+Blancs"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = text_of(rows[i][0]);
        assert_matches(text, rows[i][1]);
    }
}

static void the_rules_show_no_markdown(void **state G_GNUC_UNUSED) {
    g_autofree char *text = text_of("rules agon --paper a4");
    assert_false(g_regex_match_simple("`|\\*|#|claim:|position:|\\x{FFFD}", text, 0, 0));
}

static void a_kit_holds_the_rules_the_board_and_the_pieces(void **state G_GNUC_UNUSED) {
    g_autofree char *kit = text_of("kit agon --paper a4");
    assert_contains(kit, "Handscomb");
    assert_matches(kit, "(?i)print at actual size");
    int pages = pdf_page_count("out.pdf");
    static const char *const parts[] = {"rules", "board", "pieces", NULL};
    for (const char *const *part = parts; *part; part++) {
        cli_succeed("%s agon --paper a4 -o part.pdf", *part);
        pages -= pdf_page_count("part.pdf");
    }
    assert_int_equal(pages, 0);
}

static void a_noncharacter_spoils_no_file(void **state G_GNUC_UNUSED) {
    const char *words = "A\xEF\xBF\xBF\xEF\xB7\x90\xF0\x9F\xBF\xBEz"; /* U+FFFF U+FDD0 U+1FFFE */
    cli_succeed("diagram agon --caption %s --title %s -o a.svg", words, words);
    g_free(cli_tool("rsvg-convert a.svg -o a.png"));
    g_autofree char *article = g_strdup_printf("# %s\n\n## %s\n\n%s\n", words, words, words);
    cli_write_file("a.md", article);
    g_autofree char *text = text_of("rules a.md");
    assert_contains(text, "A\uFFFD\uFFFD\uFFFDz");
    pdf_assert_sound("out.pdf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_board_has_its_title_and_says_how_to_print_it),
        cli_test(a_title_is_printed_as_written),
        cli_test(a_bare_board_has_no_words),
        cli_test(coordinates_name_every_file_and_rank),
        cli_test(the_rules_cover_the_whole_game),
        cli_test(another_opener_overrules_the_text),
        cli_test(the_rules_show_no_markdown),
        cli_test(a_kit_holds_the_rules_the_board_and_the_pieces),
        cli_test(a_noncharacter_spoils_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
