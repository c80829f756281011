/* Markdown as it is found on the web, on paper and as a web page. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"
#include "support/pdf_links.h"
#include "support/pdf_picture.h"
#include "support/web_page.h"

#define POINTS_PER_MM (72 / 25.4)

/* Writes a.pdf, and returns the web page. `warning` is NULL if there must be none. */
static GPtrArray *set_file(const char *path, const char *warning) {
    for (int web = 0; web < 2; web++) {
        g_autoptr(CliRun) run =
            cli_run(EXIT_DONE, "rules '%s' --paper a4 -o a.%s", path, web ? "html" : "pdf");
        if (warning)
            assert_matches(run->err, warning);
        else
            assert_string_equal(run->err, "");
    }
    return web_page_read("a.html");
}

static GPtrArray *set_case(const char *name, const char *warning) {
    g_autofree char *relative = g_strconcat("tests/cases/", name, NULL);
    g_autofree char *path = cli_project_path(relative);
    return set_file(path, warning);
}

static GPtrArray *set_text(const char *text, const char *warning) {
    cli_write_file("a.md", text);
    return set_file("a.md", warning);
}

static void assert_prints(const char *pattern) {
    g_autofree char *text = pdf_text("a.pdf");
    assert_matches(text, pattern);
}

/* Where a word first comes in a.pdf, in millimetres. */
static Box box_of(const char *word) {
    g_autofree char *boxes = cli_tool("pdftotext -bbox a.pdf -");
    g_autofree char *pattern =
        g_strdup_printf("xMin=\"(.*)\" yMin=\"(.*)\" xMax=\"(.*)\" yMax=\"(.*)\">%s<", word);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, boxes, 0, 0);
    assert_true(g_strv_length(parts) > 4);
    return box_scale((Box){g_ascii_strtod(parts[1], NULL), g_ascii_strtod(parts[2], NULL),
                           g_ascii_strtod(parts[3], NULL), g_ascii_strtod(parts[4], NULL)},
                     1 / POINTS_PER_MM);
}

/* The share of a box on the first page that is not white. */
static double ink_in(Box box) {
    enum { PER_MM = 10 };
    g_autoptr(Picture) page = picture_of_pdf("a.pdf", 1, PER_MM);
    box = box_scale(box, PER_MM);
    int inked = 0;
    int all = 0;
    for (int y = (int)box.top; y < (int)box.bottom; y++) {
        for (int x = (int)box.left; x < (int)box.right; x++, all++)
            inked += picture_at(page, x, y) != COLOUR_WHITE;
    }
    return (double)inked / MAX(all, 1);
}

static Box between(const char *word, const char *next) {
    Box first = box_of(word);
    return (Box){first.right + 0.3, first.top, box_of(next).left - 0.3, first.bottom};
}

static void other_keys_in_front_matter_are_one_warning(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_case("md-front-matter.md", ":2:1: warning: .*layout and date$");
    assert_prints("(?i)^Rules Move one piece\\. 1$");
    assert_selects(page, "h1", NULL, "Rules");
}

static void a_subtitle_comes_before_the_author(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page =
        set_text("---\ntitle: One\nauthor: Three\nsubtitle: Two\n---\nFour\n", NULL);
    assert_prints("(?i)^One Two Three Four");
    assert_selects(page, "header/p", NULL, "Two|Three");
}

static void a_cell_may_have_two_lines(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_case("md-br-in-table.md", NULL);
    assert_near(box_of("with").left, box_of("Full").left, 0.1);
    assert_true(box_of("with").top > box_of("Full").top + 3);
    assert_selects(page, "td", NULL, "Full row\nwith no gap|5");
}

static void a_picture_may_stand_in_a_line(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_case("md-inline-picture.md", NULL);
    assert_near(box_of("one").top, box_of("to").top, 0.1);
    assert_in_range(box_width(between("one", "to")), 4, 6);
    assert_true(ink_in(between("one", "to")) > 0.3);
    assert_selects(page, "p/img", "alt", "coin");
}

static void a_picture_on_the_web_gives_its_words(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page =
        set_case("md-web-picture.md", ":3:1: warning: .*nothing is fetched");
    assert_prints("The board");
    assert_selects(page, "main/p", NULL, "The board");
    assert_selects(page, "img", "src", "");
}

static void a_wide_listing_keeps_its_rows_whole(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_case("md-wide-listing.md", NULL);
    g_autofree char *rows = cli_tool("pdftotext -layout a.pdf -");
    assert_matches(rows, "^(.*A\\WK\\WA){5}.*$");
    assert_true(box_of("Five").bottom < box_of("K").top && box_of("K").bottom < box_of("Some").top);
    assert_selects(page, "pre", "style", "--letters: 97; column-span: all");
}

static void a_wide_table_goes_across_the_page(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page =
        set_text("|a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|\n|Alphabetical|Bureaucratic|Categorical|"
                 "Diplomatic|Economical|Fantastical|Geographical|Hypothetical|\n\nAfter\n",
                 NULL);
    assert_true(box_of("Hypothetical").right - box_of("Alphabetical").left > 120);
    assert_true(box_of("After").top > box_of("Alphabetical").bottom);
    assert_selects(page, "th", NULL, "a|b|c|d|e|f|g|h");
}

static void strokes_boxes_and_addresses_are_set(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_case("md-gfm.md", NULL);
    assert_prints("This rule is wrong right\\. See https://example\\.org/a--b for more\\.");
    assert_prints("^[^][]*$");
    g_autoptr(GArray) links = pdf_links("a.pdf");
    assert_string_equal(g_array_index(links, PdfLink, 0).address, "https://example.org/a--b");
    Box ticked = box_of("done");
    Box empty = box_of("to");
    double unticked = ink_in((Box){empty.left - 4.5, empty.top, empty.left - 1, empty.bottom});
    assert_true(unticked > 0.05);
    assert_true(ink_in((Box){ticked.left - 4.5, ticked.top, ticked.left - 1, ticked.bottom}) >
                unticked + 0.03);
    assert_selects(page, "del", NULL, "wrong");
    assert_selects(page, "input", "type", "checkbox|checkbox");
    assert_selects(page, "p/a", NULL, "https://example.org/a--b");
}

static void a_stroke_runs_through_the_spaces(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_text("~~one two~~ six H<sub>2</sub> m<sup>3</sup>\n", NULL);
    assert_true(ink_in(between("one", "two")) > 0);
    assert_near(ink_in(between("two", "six")), 0, 0);
    assert_selects(page, "sub", NULL, "2");
    assert_selects(page, "sup", NULL, "3");
}

static void a_link_leads_to_an_anchor(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_text("[Go](#there)\n\n<a name=\"there\"></a>Here\n", NULL);
    g_autoptr(GArray) links = pdf_links("a.pdf");
    assert_int_equal(links->len, 1);
    assert_int_equal(g_array_index(links, PdfLink, 0).target, 1);
    assert_selects(page, "p/a", "href", "#there");
}

static void a_web_page_gives_each_paragraph_its_direction(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_case("md-right-to-left.md", "");
    g_autofree char *directions = web_page_select(page, "main/p", "dir");
    assert_matches(directions, "^\\|?rtl\\|rtl$");
}

static void an_alert_is_headed_in_the_language_of_the_text(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_text("---\nlang: fr\n---\n> [!TIP]\n> Jouez.\n", NULL);
    assert_prints("Conseil Jouez");
    assert_selects(page, "strong", NULL, "Conseil");
}

static void a_cramped_table_goes_across_the_page(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_text(
        "|Card|Cost|Type|Effect|Count|Notes|\n|-|-|-|-|-|-|\n|Lighthouse|3|Character|Shows every "
        "neighbouring space at the start of a turn, and then you draw|4|Cannot be played in a "
        "storm|\n",
        NULL);
    assert_true(box_of("Cannot").left - box_of("Lighthouse").left > 100);
    assert_selects(page, "th", NULL, "Card|Cost|Type|Effect|Count|Notes");
}

static void a_drawing_in_characters_stays_in_one_column(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_text("```\ntop\n.\n.\n.\n.\n.\n.\nend\n```\n", NULL);
    assert_near(box_of("end").left, box_of("top").left, 0.1);
}

static void an_emoji_has_a_font(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = set_text("Roll 🎲 and pay 💰.\n", NULL);
    assert_true(ink_in(between("Roll", "and")) > 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(other_keys_in_front_matter_are_one_warning),
        cli_test(a_subtitle_comes_before_the_author),
        cli_test(a_cell_may_have_two_lines),
        cli_test(a_picture_may_stand_in_a_line),
        cli_test(a_picture_on_the_web_gives_its_words),
        cli_test(a_wide_listing_keeps_its_rows_whole),
        cli_test(a_wide_table_goes_across_the_page),
        cli_test(strokes_boxes_and_addresses_are_set),
        cli_test(a_stroke_runs_through_the_spaces),
        cli_test(a_link_leads_to_an_anchor),
        cli_test(a_web_page_gives_each_paragraph_its_direction),
        cli_test(an_alert_is_headed_in_the_language_of_the_text),
        cli_test(a_cramped_table_goes_across_the_page),
        cli_test(a_drawing_in_characters_stays_in_one_column),
        cli_test(an_emoji_has_a_font),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
