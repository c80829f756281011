/* What an editor does with a Markdown file: records, strips, scores, and hearing of every fault. */
#include <glib/gstdio.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"

#define AGON "---\ngame: agon\n---\n"
#define DIAGRAM(lines) "```diagram\n" lines "\n```\n"
#define SCORE(lines) "```moves\n" lines "\n```\n"

/* Each queen steps in, aside and back, so that moves 5 and 6 end where 1 and 2 did. */
#define GAME "a6-b6 k1-j2 b6-b5 j2-j3 b5-b6 j3-j2 b6-c6"

static void assert_positions(const char *arguments, const char *const *expected, int count) {
    g_autoptr(cJSON) lines = cli_json_lines(EXIT_DONE, arguments);
    assert_int_equal(cJSON_GetArraySize(lines), count);
    for (int i = 0; i < count; i++) {
        assert_string_equal(json_text(cJSON_GetArrayItem(lines, i), "verdict"), "proved");
        assert_matches(json_text(cJSON_GetArrayItem(lines, i), "position"), expected[i]);
    }
}

static void a_record_beside_the_text_is_followed_from_block_to_block(G_GNUC_UNUSED void **state) {
    assert_int_equal(g_mkdir("in", 0700), 0);
    cli_write_file("in/games.txt", "a2-b2\n1. a6-b6 k1-j2\n2. b6-b5 j2-j3\n\n3. b5-b6 j3-j2\n");
    cli_write_file("in/a.md",
                   AGON DIAGRAM("record: games.txt\nrecord-game: 2\nafter: 1")
                       DIAGRAM("continue: yes") "```board\n```\n" DIAGRAM("continue: yes\nafter: 4")
                           SCORE("continue: yes\nb5-c5") DIAGRAM("continue: yes\nturn: black"));
    assert_positions(
        "check in/a.md",
        (const char *[]){"W:b6.*B:k1", "W:b6.*B:k1", "W:b5.*B:j3", "W:c5.*B:j3", "W:c5.*B:j3"}, 5);
    cli_succeed("diagram in/a.md -o out/ --format svg");
    cli_succeed("diagram agon win --after 2");
    assert_folder_holds("out", "a-01.svg a-02.svg a-03.svg a-04.svg");
}

static void a_strip_names_its_moves_and_notes_a_cell_used_twice(G_GNUC_UNUSED void **state) {
    cli_write_file("game.txt", GAME "\n");
    cli_succeed("diagram agon --record game.txt --every 6 --width 85mm -o out/");
    assert_folder_holds("out", "agon-diagram-01.pdf agon-diagram-02.pdf");
    g_autofree char *first = pdf_text("out/agon-diagram-01.pdf");
    g_autofree char *second = pdf_text("out/agon-diagram-02.pdf");
    assert_contains(first, "Moves 1–6. (5 at 1, 6 at 2)");
    assert_matches(second, "Move 7\\.$");
    assert_near(pdf_page_size("out/agon-diagram-02.pdf", 1).width, 85, 0.05);
    g_autoptr(CliRun) run =
        cli_run(EXIT_NOT_UNDERSTOOD, "diagram agon --record game.txt --every 6");
    assert_contains(run->err, "-o DIR/");
}

static void a_score_is_printed_as_in_a_book(G_GNUC_UNUSED void **state) {
    cli_write_file("games.txt", "a2-b2\n" GAME "\n");
    const char *const cases[][2] = {
        {AGON SCORE("record: games.txt\nrecord-game: 2\nafter: 3") SCORE("continue: yes\nafter: 5"),
         "1. a6-b6 k1-j2 2. b6-b5 2… j2-j3 3. b5-b6"},
        {AGON SCORE("a6-b6 {Note: a queen.} k1-j2"), "1. a6-b6 Note: a queen. 1… k1-j2"},
        {AGON SCORE("a6-b6, k1-j2 b6-b5!? {Slow.}") SCORE("continue: yes\nj2-j3 b5-b6"),
         "1. a6-b6 k1-j2 2. b6-b5!? Slow. 2… j2-j3 3. b5-b6"},
        {AGON SCORE("1. a6-b6 2. k1-j2") SCORE("continue: yes\nb6-b5 j2-j3"),
         "1. a6-b6 2. k1-j2 3. b6-b5 4. j2-j3"},
        {SCORE("game: fox-and-geese\nclaim: fragment\nposition: F:c3 G:d4,d6,g5\n"
               "17. c3-e5 g5-g4 e5-c7 resign"),
         "17. c3-e5xd4 g5-g4 18. e5-c7xd6 resign"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_write_file("a.md", cases[i][0]);
        cli_succeed("rules a.md");
        g_autofree char *text = pdf_text("a.pdf");
        g_auto(GStrv) parts = g_strsplit(text, "\u00A0", -1);
        g_autofree char *plain = g_strjoinv(" ", parts);
        assert_contains(plain, cases[i][1]);
    }
}

static void titles_and_captions_have_curly_quotes(G_GNUC_UNUSED void **state) {
    cli_write_file("a.md",
                   "---\ngame: agon\ntitle: The Queen's Walk\nauthor: O'Hara\n---\n" DIAGRAM(
                       "caption: White's \"first 'step'\"."));
    cli_succeed("rules a.md");
    g_autofree char *text = pdf_text("a.pdf");
    assert_matches(text, "The Queen’s Walk.*O’Hara.*White’s “first ‘step’”");
}

static void every_fault_is_reported_by_its_line_and_none_cascades(G_GNUC_UNUSED void **state) {
    cli_write_file("a.md", AGON                                  /* lines 1 to 3 */
                               SCORE("1. a6-b6 k1-j2\n2. b6-a6") /* 4 to 7: outward */
                   DIAGRAM("continue: yes\nmoves: j2-j3")        /* 8 to 11 */
                   DIAGRAM("continue: yes\nmoves: a1-a2")        /* 12 to 15 */
                   DIAGRAM("moves: a6-b6\nclaim: win white")     /* 16 to 19 */
                   DIAGRAM("continue: yes\nmoves: k1-h4")        /* 20 to 23: too far */
                   DIAGRAM("claim: fragment\nposition: w:f6"));  /* 24 to 27: the throne */
    const char *const commands[] = {"check a.md", "rules a.md", "diagram a.md -o out/"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(CliRun) run = cli_run(EXIT_ILLEGAL, "%s", commands[i]);
        g_autoptr(GRegex) rest =
            g_regex_new("^    .*\n|:\\d+(?=: )|(?<=error|warning):.*", G_REGEX_MULTILINE, 0, NULL);
        g_autofree char *places = g_regex_replace(rest, run->err, -1, 0, "", 0, NULL);
        assert_string_equal(places, "a.md:6: error\na.md:9: warning\na.md:18: error\n"
                                    "a.md:22: error\na.md:26: error\n");
        assert_folder_holds(".", "a.md");
    }
}

static void what_cannot_be_followed_is_refused_at_its_place(G_GNUC_UNUSED void **state) {
    cli_write_file("game.txt", GAME "\n");
    cli_write_file("false.txt", "# two lines\n1. a6-b6 k1-j2\n2. b6-a6\n");
    const struct {
        const char *text, *said;
        int status;
    } cases[] = {
        {DIAGRAM("continue: yes"), "a.md:2:.*no diagram or score before", 2},
        {AGON DIAGRAM("record: game.txt\nafter: 8"), "a.md:6:.*from 0 to 7", 2},
        {AGON DIAGRAM("record: game.txt\nrecord-game: 2"), "a.md:6:.*holds 1 game$", 2},
        {AGON DIAGRAM("record: false.txt\nafter: 1"), "^false.txt:3:4: error: move 3", 1},
        {AGON DIAGRAM("record: none.txt"), "a.md:5:", 3},
        {AGON DIAGRAM("every: 2"), "a.md:5:.*no moves", 2},
        {AGON DIAGRAM("moves: a6-b6") DIAGRAM("continue: yes\nsize: 7"), "keeps its variant", 2},
        {AGON DIAGRAM("moves: a6-b6") DIAGRAM("continue: yes\ngame: ra"),
         "continues, which is agon", 2},
        {AGON DIAGRAM("mvoes: a6-b6") DIAGRAM("continue: yes"), "a.md:8:.*warning: .*not checked",
         2},
        {AGON SCORE("show: last\na6-b6"), "a.md:5:.*draws nothing", 2},
        {AGON SCORE("1. a6-b6 k1-j2 3. b6-b5 j2-j3 4. b5-b6"), "a.md:5:.*this is move 2", 0},
        {AGON "```board\nmoves: a6-b6\n```\n", "a.md:5:.*is empty", 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_write_file("a.md", cases[i].text);
        g_autoptr(CliRun) run = cli_run(cases[i].status, "check a.md");
        assert_matches(run->err, cases[i].said);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_record_beside_the_text_is_followed_from_block_to_block),
        cli_test(a_strip_names_its_moves_and_notes_a_cell_used_twice),
        cli_test(a_score_is_printed_as_in_a_book),
        cli_test(titles_and_captions_have_curly_quotes),
        cli_test(every_fault_is_reported_by_its_line_and_none_cascades),
        cli_test(what_cannot_be_followed_is_refused_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
