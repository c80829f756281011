/* `rules` and `diagram` as HTML. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/pdf_picture.h"
#include "support/web_page.h"

#define DIAGRAM(lines) "```diagram\ngame: fox-and-hounds\n" lines "```\n\n"
#define SQUARE_SVG                                                                                 \
    "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><rect width='9' "              \
    "height='9'/></svg>"

static GPtrArray *page_of(const char *markdown) {
    cli_write_file("a.md", markdown);
    cli_succeed("rules a.md -o a.html");
    return web_page_read("a.html");
}

static void a_games_rules_have_its_title_facts_and_positions(void **state G_GNUC_UNUSED) {
    cli_succeed("rules agon --format html");
    g_autoptr(GPtrArray) page = web_page_read("agon-rules.html");
    assert_selects(page, "/html", "lang", "en");
    assert_selects(page, "/head/title", NULL, "Agon");
    assert_selects(page, "/h1", NULL, "Agon");
    g_autofree char *facts = web_page_select(page, "/dl/div", NULL);
    assert_contains(facts, "Board91 cells");
    g_autofree char *words = web_page_select(page, "/figure/svg/desc", NULL);
    assert_matches(words, "^[^|]*[Ww]hite queen on a6");
    assert_null(strstr(words, "||"));
}

static void lists_and_quotations_nest(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = page_of("3. three\n   - in\n     > said\n   - on\n\n   more\n"
                                        "4. four\n\n1) anew\n\n> - quoted\n>\n> after\n\nend\n");
    assert_selects(page, "/main/ol", "start", "3|1");
    assert_selects(page, "/main/ol/li/p", NULL, "three|more|four|anew");
    assert_selects(page, "/main/ol/li/ul/li", NULL, "in\n\nsaid|on");
    assert_selects(page, "/main/ol/li/ul/li/blockquote/p", NULL, "said");
    assert_selects(page, "/main/blockquote/ul/li", NULL, "quoted");
    assert_selects(page, "/main/blockquote/p", NULL, "after");
    assert_selects(page, "/main/p", NULL, "end");
}

static void headings_skip_no_rank_and_have_ids_of_their_own(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page =
        page_of("# Top\n\n### Été\n\n##### Play\n\n### Play\n\n[up](#top) [on](#Play) [x](#été)\n");
    assert_selects(page, "/h1", NULL, "Top");
    assert_selects(page, "/h2", "id", "été|play-1");
    assert_selects(page, "/h3", "id", "play");
    assert_selects(page, "/main/p/a", "href", "#top|#play|#été");
}

static void tables_code_and_emphasis_are_kept(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page =
        page_of("*a **b** c* `<i>`\n\n| x | y | z |\n|:-|:-:|-:|\n| 1 | 2 |\n"
                "\n```\nif a<b\n\tgo\n```\n");
    assert_selects(page, "/em", NULL, "a|b|c");
    assert_selects(page, "/strong", NULL, "b");
    assert_selects(page, "/code", NULL, "<i>|if a<b\n\tgo");
    assert_selects(page, "/thead/tr/th", NULL, "x|y|z");
    assert_selects(page, "/tbody/tr/td", NULL, "1|2|");
    assert_selects(page, "/tbody/tr/td", "class", "|c|r");
}

static void footnotes_link_both_ways(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = page_of("A[^x] b[^y] c[^x].\n\n[^y]: Why.\n[^x]: Ex.\n");
    assert_selects(page, "/sup/a", "href", "#note.1|#note.2|#note.1");
    assert_selects(page, "/sup/a", "id", "call.1.1|call.2.1|call.1.2");
    assert_selects(page, "/section/ol/li", NULL, "Ex.\u00A0↑\u00A0↑|Why.\u00A0↑");
    assert_selects(page, "/section/ol/li/p/a", "href", "#call.1.1|#call.1.2|#call.2.1");
}

static void pictures_and_diagrams_share_one_run_of_numbers(void **state G_GNUC_UNUSED) {
    cli_write_file("p.svg", SQUARE_SVG);
    g_autoptr(GPtrArray) page =
        page_of("See [](#Two).\n\n![](p.svg)\n\n![Box](p.svg)\n\nText.\n\n" DIAGRAM(
            "name: two\nmoves: e8-f7\n") DIAGRAM("claim: start\ncaption: Again\n"));
    assert_selects(page, "/main/p/a", NULL, "figure\u00A02");
    assert_selects(page, "/figcaption", NULL,
                   "Figure\u00A01. Box|Figure\u00A02.|Figure\u00A03. Again");
    assert_selects(page, "/figure", "id", "||two|");
    assert_selects(page, "/main/div", "class", "figures|figures");
    g_autofree char *sources = web_page_select(page, "/img", "src");
    assert_matches(sources, "^data:image/svg\\+xml;base64,");
}

static void scores_strips_and_boards_are_set(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page =
        page_of("---\ngame: agon\n---\n\n[](#strip), [](#after).\n\n```moves\na6-b6 {a <fine> "
                "step} k1-j2\n```\n\n"
                "```diagram\nname: strip\nmoves: a6-b6 k1-j2\nevery: 1\n```\n\n```board\n```\n\n"
                "```diagram\nname: after\nmoves: a2-a3\n```\n");
    g_autofree char *paragraphs = web_page_select(page, "/main/p", NULL);
    assert_matches(paragraphs, "^figure.1, figure.3\\.\\|1\\..a6.b6 .*k1.j2");
    assert_selects(page, "/p/i", NULL, "a <fine> step");
    assert_selects(page, "/figure", "id", "strip|||after");
    g_autofree char *words = web_page_select(page, "/desc", NULL);
    assert_matches(words, "queen on k1[^|]*\\|[^|]*queen on j2[^|]*\\|The board is empty\\.\\|");
}

static void a_page_has_the_language_of_its_text(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) page = page_of("---\nlang: fr_CA\n---\n\n" DIAGRAM("claim: start\n"));
    assert_selects(page, "/html", "lang", "fr-CA");
    g_autofree char *words = web_page_select(page, "/desc", NULL);
    assert_contains(words, "enard");
}

static void a_repeated_diagram_adds_no_outline(void **state G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) once = page_of(DIAGRAM("claim: start\n"));
    g_autoptr(GPtrArray) twice = page_of(DIAGRAM("claim: start\n") DIAGRAM("claim: start\n"));
    g_autofree char *outlines = web_page_select(once, "/path", "d");
    assert_true(strlen(outlines) > 0);
    assert_selects(twice, "/path", "d", outlines);
}

/* The page's drawing, made a file of its own, beside the same diagram as SVG. */
static void a_diagram_looks_as_it_does_in_svg(void **state G_GNUC_UNUSED) {
    cli_succeed("diagram agon -o a.html");
    cli_succeed("diagram agon -o a.svg");
    g_autofree char *html = cli_read_file("a.html");
    const char *defs = strstr(html, "<defs>");
    const char *uses = strstr(html, "</desc>") + strlen("</desc>");
    const char *box = strstr(html, "viewBox");
    g_autoptr(Picture) expected = picture_of_svg("a.svg", 4);
    g_autofree char *svg = g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%gmm' height='%gmm' "
        "%.*s>%.*s</defs>%.*s</svg>",
        expected->width / 4.0, expected->height / 4.0, (int)(strstr(box, " role") - box), box,
        (int)(strstr(defs, "</defs>") - defs), defs, (int)(strstr(uses, "</svg>") - uses), uses);
    cli_write_file("b.svg", svg);
    g_autoptr(Picture) actual = picture_of_svg("b.svg", 4);
    int unmatched = 0;
    for (int y = 0; y < expected->height; y++) {
        for (int x = 0; x < expected->width; x++)
            unmatched += !picture_shows_near(actual, x, y, 2, picture_at(expected, x, y));
    }
    assert_in_range(unmatched, 0, 20);
}

static void markup_in_any_text_stays_text(void **state G_GNUC_UNUSED) {
    cli_write_file("p.svg", SQUARE_SVG);
    g_autoptr(GPtrArray) page = page_of(
        "---\ntitle: A & </title> <b>\nauthor: O\"Neil <x>\n---\n\n"
        "[go](<https://example.org/?a=\"1\"&b=\\<2 3>)\n\n![\\\"\\<x\\> &](p.svg)\n\n" DIAGRAM(
            "name: a\"><b\nmoves: e8-f7\ncaption: </svg> &amp; <i>\n"));
    assert_selects(page, "/head/title", NULL, "A & </title> <b>");
    assert_selects(page, "/h1", NULL, "A & </title> <b>");
    g_autofree char *metadata = web_page_select(page, "/meta", "content");
    assert_matches(metadata, "\\|O.Neil <x>$");
    assert_selects(page, "/main/p/a", "href", "https://example.org/?a=%221%22&b=%3C2%203");
    g_autofree char *alt = web_page_select(page, "/img", "alt");
    assert_matches(alt, "^.<x> &$");
    g_autofree char *captions = web_page_select(page, "/figcaption", NULL);
    assert_contains(captions, "</svg> &amp; <i>");
}

static void only_links_of_known_schemes_are_live(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md",
                   "[a](HTTPS://example.org) [b](mailto:x@example.org) [c](../x.pdf?a:b)\n\n"
                   "[d](JavaScript:go) [e](java&#9;script:go) [f](data:text/html,x)\n");
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "rules a.md -o a.html");
    assert_matches(run->err, "^a.md:3:1: warning: .*JavaScript:go");
    g_autoptr(GPtrArray) page = web_page_read("a.html");
    assert_selects(page, "/a", NULL, "a|b|c");
    assert_selects(page, "/main/p", NULL, "a b c|d e f");
}

static void a_fault_is_told_as_for_a_pdf_and_leaves_no_file(void **state G_GNUC_UNUSED) {
    const struct {
        int status;
        const char *text;
    } cases[] = {{EXIT_NOT_UNDERSTOOD, "Text.\n\n```diagrm\n```\n"},
                 {EXIT_ILLEGAL, DIAGRAM("claim: win fox\n")}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_write_file("a.md", cases[i].text);
        g_autoptr(CliRun) paper = cli_run(cases[i].status, "rules a.md -o a.pdf");
        g_autoptr(CliRun) web = cli_run(cases[i].status, "rules a.md -o a.html");
        assert_string_equal(web->err, paper->err);
        assert_folder_holds(".", "a.md");
    }
}

static void the_page_goes_to_standard_output_or_is_told_in_json(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) told = cli_json(EXIT_DONE, "rules agon --theme mono -o a.html");
    assert_string_equal(json_text(told, "output"), "a.html");
    assert_int_equal(json_integer(told, "cells"), 91);
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "rules agon --theme mono --format html -o -");
    g_autofree char *file = cli_read_file("a.html");
    assert_string_equal(run->out, file);
    assert_contains(file, "--accent: #000000;");
}

static void what_has_a_true_size_is_no_web_page(void **state G_GNUC_UNUSED) {
    for (const char *const *command = (const char *[]){"board", "pieces", "kit", NULL}; *command;
         command++) {
        g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s agon -o a.html", *command);
        assert_contains(run->err, "Write a PDF.");
    }
    assert_folder_holds(".", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_games_rules_have_its_title_facts_and_positions),
        cli_test(lists_and_quotations_nest),
        cli_test(headings_skip_no_rank_and_have_ids_of_their_own),
        cli_test(tables_code_and_emphasis_are_kept),
        cli_test(footnotes_link_both_ways),
        cli_test(pictures_and_diagrams_share_one_run_of_numbers),
        cli_test(scores_strips_and_boards_are_set),
        cli_test(a_page_has_the_language_of_its_text),
        cli_test(a_repeated_diagram_adds_no_outline),
        cli_test(a_diagram_looks_as_it_does_in_svg),
        cli_test(markup_in_any_text_stays_text),
        cli_test(only_links_of_known_schemes_are_live),
        cli_test(a_fault_is_told_as_for_a_pdf_and_leaves_no_file),
        cli_test(the_page_goes_to_standard_output_or_is_told_in_json),
        cli_test(what_has_a_true_size_is_no_web_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
