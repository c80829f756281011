/* What a record holds beside its main line: variations, marks, stones set up later, and names. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/cli_json.h"

#define TREE "1. d2 d6 (1... f4 2. d6 (2. b4)) (1... a1) 2. f4"
#define SEVEN "[rules:dim:7 start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n"

static void variations_are_numbered_as_written(void **state G_GNUC_UNUSED) {
    static const char *const lines[] = {"d2 d6 f4", "d2 f4 d6", "d2 f4 b4", "d2 a1"};
    for (int i = 0; i < (int)G_N_ELEMENTS(lines); i++) {
        g_autoptr(cJSON) line =
            cli_json(EXIT_DONE, "check morris --moves '" TREE "' --variation %d", i);
        assert_string_equal(json_text(line, "moves"), lines[i]);
        assert_int_equal(json_integer(line, "variations"), 3);
    }
    g_autoptr(CliRun) run =
        cli_run(EXIT_NOT_UNDERSTOOD, "check morris --moves '" TREE "' --variation 4");
    assert_contains(run->err, "from 0 to 3");
    g_autoptr(cJSON) sgf = cli_json(
        EXIT_DONE, "check go --variation 1 --moves '(;SZ[9];B[ee](;W[cc])(;W[gg];B[cg]))'");
    assert_string_equal(json_text(sgf, "moves"), "e5 g3 c3");
    cli_write_file("a.otg",
                   SEVEN "1. d2-e2 d3-b3\n2. d1-e1\n\n1b.1.1a. ..... d3-c3\n1b.1.2a. d1-c1\n");
    g_autoptr(cJSON) tafl = cli_json(EXIT_DONE, "check brandubh --record a.otg --variation 1");
    assert_string_equal(json_text(tafl, "moves"), "d2-e2 d3-c3 d1-c1");
}

static void each_variation_is_checked(void **state G_GNUC_UNUSED) {
    cli_write_file("a.pgn", "1. d2 d6 (1... f4)\n(1... d2 2. a1 (2. a4)) 2. f4 *\n");
    g_autoptr(CliRun) all = cli_run(EXIT_ILLEGAL, "check morris --records a.pgn");
    assert_matches(all->err, "^a.pgn:2:7: error: in variation 2, move 2, d2: ");
    assert_null(strstr(all->err, "variation 3"));
    assert_contains(all->out, "illegal");
    cli_run_free(cli_run(EXIT_ILLEGAL, "check morris --record a.pgn"));
    /* A diagram does not show the fault. */
    g_autoptr(CliRun) drawn = cli_run(EXIT_DONE, "diagram morris --record a.pgn -o a.svg");
    assert_matches(drawn->err, "^a.pgn:2:7: warning: in variation 2");
    cli_run_free(cli_run(EXIT_ILLEGAL, "diagram morris --record a.pgn --variation 2 -o b.svg"));
    g_autoptr(cJSON) unread = cli_json(EXIT_NOT_UNDERSTOOD, "check morris --moves 'd2 (z9)'");
    assert_true(cJSON_IsNull(json_field(unread, "verdict")));
    /* In a problem, either colour may begin a variation. */
    cli_succeed("check go --moves '(;SZ[9]AB[aa](;B[bb];W[cc])(;W[bb];B[cc]))'");
}

static char *print_page(int status, const char *text) {
    cli_write_file("a.md", text);
    g_autoptr(CliRun) run = cli_run(status, "rules a.md --format html -o -");
    g_autoptr(GRegex) tags = g_regex_new("</?(span|i)>", 0, 0, NULL);
    g_autofree char *plain =
        g_regex_replace_literal(tags, status ? run->err : run->out, -1, 0, "", 0, NULL);
    GString *page = g_string_new(plain);
    g_string_replace(page, "\u00A0", " ", 0);
    return g_string_free(page, FALSE);
}

#define SCORE(lines) "```moves\ngame: morris\n" lines "\n```\n"

static void a_score_prints_its_variations(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {SCORE(TREE), ">1. d2 d6 (1… f4 2. d6 (2. b4)) (1… a1) 2. f4<"},
        {SCORE("d2 $1 {Best.} ({Or} f4?! {is slow}) {So:} d6 1-0"),
         ">1. d2! Best. (Or 1. f4?! is slow) So: 1… d6 1–0<"},
        {SCORE("after: 1\nd2 d6 {Late.} (f4) f4") "```moves\ncontinue: yes\nafter: 3\n```\n",
         ">1… d6 Late. (1… f4) 2. f4<"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *page = print_page(EXIT_DONE, cases[i][0]);
        assert_contains(page, cases[i][1]);
    }
    g_autofree char *errors = print_page(EXIT_ILLEGAL, SCORE("1. d2 d6 (1... d2)"));
    assert_matches(errors, "^a.md:3:16: error: in variation 1");
}

static void marks_are_those_of_the_move_shown(void **state G_GNUC_UNUSED) {
    g_autofree char *path = cli_project_path("tests/cases/go-markup.sgf");
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "diagram go --record '%s' --format html -o -", path);
    static const char *const said[] = {"Part of the board.", "Crossed: g3.", "Ringed: e7.",
                                       "Triangles: c7.",     "Squares: d6.", "Label on e6: a.",
                                       "Label on f6: b."};
    for (size_t i = 0; i < G_N_ELEMENTS(said); i++)
        assert_contains(run->out, said[i]);
    cli_write_file("a.sgf", "(;SZ[9]VW[aa:ee];MA[aa]B[cc];W[dd]MA[ba:ca]AR[aa:bb]VW[])");
    g_autoptr(CliRun) first =
        cli_run(EXIT_DONE, "diagram go --record a.sgf --after 1 --format html -o -");
    assert_matches(first->out, "Part of the board.*Crossed: a9\\.");
    g_autoptr(CliRun) last = cli_run(EXIT_DONE, "diagram go --record a.sgf --format html -o -");
    assert_matches(last->out, "Arrows: a9-b8\\. Crossed: b9(,| and) c9\\.");
    assert_null(strstr(last->out, "Part of the board"));
}

static void stones_set_up_later_begin_a_new_position(void **state G_GNUC_UNUSED) {
    cli_write_file("a.sgf", "(;SZ[9];B[ee];W[cc];AE[ee]AW[gc];W[ee];B[aa])");
    cli_write_file("a.md", "```diagram\ngame: go\nrecord: a.sgf\nafter: 2\n```\n"
                           "```diagram\ncontinue: yes\nafter: 3\n```\n"
                           "```diagram\ncontinue: yes\nafter: 4\n```\n");
    g_autoptr(cJSON) shown = cli_json_lines(EXIT_DONE, "check a.md");
    assert_string_equal(json_text(shown->child, "moves"), "e5 c7");
    assert_string_equal(json_text(shown->child->next, "verdict"), "plausible");
    assert_string_equal(json_text(shown->child->next, "position"), "O:c7,e5,g7");
    assert_string_equal(json_text(shown->child->next->next, "position"), "X:a9 O:c7,e5,g7");
    g_autofree char *strip =
        print_page(EXIT_DONE, "```diagram\ngame: go\nrecord: a.sgf\nevery: 9\n```\n");
    assert_matches(strip, "(?s)Moves 1–2\\..*Moves 3–4\\.");
    g_autoptr(CliRun) early =
        cli_run(EXIT_ILLEGAL, "check go --moves '(;B[aa];W[aa];AE[aa];B[aa])'");
    assert_contains(early->err, "move 2");
}

static void a_heading_names_the_players_and_the_result(void **state G_GNUC_UNUSED) {
    static const char *const cases[][3] = {
        {"go", "(;PB[Ann <b>]PW[Bo]EV[Cup]DT[1999]RE[W+3.5];B[aa])",
         "Ann <b> \\(black\\) – Bo \\(white\\)\\s+Cup, 1999 · Won by white, by 3\\.5"},
        {"morris", "[Black \"Bo\"][White \"Ann\"][Date \"1999.??.??\"] 1. d2 1/2-1/2",
         "Ann \\(white\\) – Bo \\(black\\)\\s+1999 · Drawn"},
        {"brandubh", "[attackers:Ann][defenders:Bo][result:-1] 1. d2-e2",
         "Ann \\(the attackers\\) – Bo \\(the defenders\\)\\s+Won by the defenders"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_succeed("diagram %s --heading --width 15cm --moves '%s' -o a.pdf", cases[i][0],
                    cases[i][1]);
        g_autofree char *words = cli_tool("pdftotext a.pdf -");
        g_autofree char *pattern = g_strconcat("(?i)", cases[i][2], NULL);
        assert_matches(words, pattern);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(variations_are_numbered_as_written),
        cli_test(each_variation_is_checked),
        cli_test(a_score_prints_its_variations),
        cli_test(marks_are_those_of_the_move_shown),
        cli_test(stones_set_up_later_begin_a_new_position),
        cli_test(a_heading_names_the_players_and_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
