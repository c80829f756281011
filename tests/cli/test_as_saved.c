/* Files as people save and type them give what a clean file gives. */
#include <string.h>
#include <unistd.h>

#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/pdf_facts.h"

/* One of each kind of file. All show Brandubh after d2-e2 d3-b3. */
#define POSITION "A:a4,b4,d1,d6,d7,e2,f4,g4 D:b3,c4,d5,e4 K:d4"

static const struct {
    const char *name, *command, *text;
} files[] = {
    {"a.yaml", "check a.yaml",
     "format: 1\nname: \"Zoé\"\nextends: brandubh\ndiagrams:\n    last:\n        moves: \"d2-e2 "
     "d3-b3\"\n"},
    {"a.md", "check a.md",
     "---\ntitle: \"Zoé\"\ngame: brandubh\n---\n\n```diagram\nmoves: \"d2-e2 d3-b3\"\nclaim: "
     "ongoing\n```\n"},
    {"list.txt", "check brandubh --position-file list.txt",
     "A:a4,b4,d1,d6,d7,e2,f4,g4\nD:b3,c4,d5,e4 K:d4\n"},
    {"picture.txt", "check brandubh --position-file picture.txt",
     "    . . . A . . .\n    . . . A . . .\n    . . . D . . .\n    A A D K D A A\n    . D . . . . "
     ".\n"
     "    . . . . A . .\n    . . . A . . .\n"},
    {"games.txt", "check brandubh --records games.txt", "d2-c2\n1. d2-e2 d3-b3 {Zoé}\n"},
};

static void assert_shows_the_position(const char *command) {
    g_autoptr(cJSON) verdicts = cli_json_lines(EXIT_DONE, command);
    const cJSON *last = json_find(verdicts, "position", POSITION);
    assert_string_not_equal(json_text(last, "verdict"), "illegal");
}

static void any_encoding_reads(void **state G_GNUC_UNUSED) {
    const char *const encodings[][2] = {
        {"\uFEFF", "UTF-8"}, {"\uFEFF", "UTF-16LE"}, {"\uFEFF", "UTF-16BE"}, {"", "WINDOWS-1252"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files) * G_N_ELEMENTS(encodings); i++) {
        size_t file = i % G_N_ELEMENTS(files);
        const char *const *encoding = encodings[i / G_N_ELEMENTS(files)];
        g_autofree char *text = g_strconcat(encoding[0], files[file].text, NULL);
        gsize length;
        g_autofree char *bytes = g_convert(text, -1, encoding[1], "UTF-8", NULL, &length, NULL);
        assert_true(g_file_set_contents(files[file].name, bytes, (gssize)length, NULL));
        assert_shows_the_position(files[file].command);
    }
}

static void any_habit_of_typing_reads(void **state G_GNUC_UNUSED) {
    const char *const habits[][2] = {
        {"\n", "\r\n"},        {"\n", "\r"},       {"\n", "  \n"},     {"\n", "\u00A0\t\n"},
        {"\n", "\n\n"},        {"    ", "\t"},     {" ", "\t"},        {" ", "\u00A0"},
        {"\"(.*)\"", "“\\1”"}, {"(\\d)-", "\\1–"}, {"(\\d)-", "\\1—"}, {"\\b[a-g]\\d\\b", "\\U\\0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files) * G_N_ELEMENTS(habits); i++) {
        size_t file = i % G_N_ELEMENTS(files);
        const char *const *habit = habits[i / G_N_ELEMENTS(files)];
        g_autoptr(GRegex) regex = g_regex_new(habit[0], 0, 0, NULL);
        g_autofree char *text = g_regex_replace(regex, files[file].text, -1, 0, habit[1], 0, NULL);
        cli_write_file(files[file].name, text);
        assert_shows_the_position(files[file].command);
    }
}

static void records_read_as_spreadsheets_save_them(void **state G_GNUC_UNUSED) {
    const char *const tables[] = {
        "Club night\n\nd2-e2 d3-b3\n",
        "\"d2-e2 d3-b3\";\"ongoing\";1999\n",
        "Club night;;\nMoves;Result;Remarks\n\"d2-e2 d3-b3\";ongoing;\"board b2; late\"\n",
        "moves,result,year,remarks\nd2-e2, d3-b3,ongoing,1999,checked\n",
        "moves,result,year\nd2-e2, d3-b3\n",
        "Player,Moves\n\"Zoé, jr\",\"d2-e2, d3-b3\"\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        cli_write_file("games.csv", tables[i]);
        assert_shows_the_position("check brandubh --records games.csv");
    }
}

#define HEXAGON "format: 1\nname: A\nboard: {shape: hexagon, size: 2}\npieces: {w: {count: 1}}\n"

static void the_traps_of_yaml_read_rightly_or_show_the_cure(void **state G_GNUC_UNUSED) {
    cli_write_file("a.yaml", HEXAGON "start: |\n   . .\n  # w .\n   . .\n");
    g_autoptr(cJSON) start = cli_json(EXIT_DONE, "check a.yaml");
    assert_string_equal(json_text(start, "position"), "w:b2");
    const char *const traps[][2] = {
        {HEXAGON "start: |\n  . .\n# w .\n# .\n", "A row that begins with '#'"},
        {HEXAGON "start: >\n  . .\n  . w .\n  . .\n", "after 'start: |'"},
        {HEXAGON "start:\n  . .\n  . w .\n  . .\n", "after 'start: |'"},
        {HEXAGON "name: B\n", "Keep one of them"},
        {HEXAGON "subtitle: Hex: the game\n", "Put quotes round"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(traps); i++) {
        cli_write_file("a.yaml", traps[i][0]);
        g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "check a.yaml");
        assert_contains(run->err, traps[i][1]);
    }
}

static void a_comment_may_follow_a_picture(void **state G_GNUC_UNUSED) {
    g_autofree char *path = cli_project_path("tests/cases/yaml-comment-after-picture.yaml");
    g_autoptr(cJSON) start = cli_json(EXIT_DONE, "check '%s'", path);
    assert_string_equal(json_text(start, "position"), "A:a3 B:c1");
    cli_write_file("a.yaml", HEXAGON "start: |\n   . .\n  . w .\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "check a.yaml");
    assert_matches(run->err, "^a.yaml:5:8: error: .*\n    start: \\|\n");
}

static void no_break_spaces_hide_no_structure(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md", "Words.\n\n## Head\n\n- one\n  - two\n\n1. three\n\n> four\n");
    cli_succeed("rules a.md -o clean.html");
    cli_write_file("a.md", "Words.\n\u00A0\n##\u00A0Head\n\n-\u00A0one\n\u00A0\u00A0-"
                           "\u00A0two\n\n1.\u00A0three\n\n>\u00A0four\u00A0\n");
    cli_succeed("rules a.md -o pasted.html");
    assert_same_bytes("clean.html", "pasted.html");
}

static void no_break_spaces_hide_no_fence_table_or_section(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md", "> ```diagram\n> game: agon\n> ```\n\n|a|b|\n|-|-|\n|1|2|\n\n"
                           "<!-- only: other -->\nHidden.\n<!-- end -->\n");
    cli_succeed("rules a.md -o clean.html");
    cli_write_file("a.md", "\u00A0>\u00A0```diagram\n\u00A0>\u00A0game: agon\n\u00A0>\u00A0```\n\n"
                           "|a|b|\n|-|-|\n\u00A0|1|2|\u00A0\n\n"
                           "\u200B<!-- only: other -->\u00A0\nHidden.\n<!-- end -->\u200B\n");
    cli_succeed("rules a.md -o pasted.html");
    assert_same_bytes("clean.html", "pasted.html");
}

static void an_error_quotes_markdown_as_it_was_written(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md", "```diagram\n\u200B\u00A0game: agom\u00A0\n```\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "check a.md");
    assert_contains(run->err, "a.md:2:9: error: ");
    assert_contains(run->err, "\n    \u200B\u00A0game: agom\u00A0\n");
}

static void an_unclosed_fence_is_named(void **state G_GNUC_UNUSED) {
    cli_write_file("a.md", "```diagram\ngame: agon\n\nSome words.\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "rules a.md");
    assert_matches(run->err, "^a.md:1:1: error: .*never closed");
}

static void a_null_is_no_value(void **state G_GNUC_UNUSED) {
    g_autofree char *path = cli_project_path("tests/cases/yaml-null.yaml");
    cli_succeed("board '%s' -o a.pdf", path);
    g_autofree char *text = pdf_text("a.pdf");
    assert_null(strchr(text, '~'));
    cli_write_file("a.yaml", "format: 1\nname: Null\nsubtitle: '~'\nstart: null\nrules: ~\n"
                             "board: {shape: square, size: 3, regions: ~}\n");
    cli_succeed("board a.yaml -o a.pdf");
    g_autofree char *quoted = pdf_text("a.pdf");
    assert_matches(quoted, "(?i)Null ~");
}

static void a_stray_byte_is_pointed_out_once(void **state G_GNUC_UNUSED) {
    g_autofree char *path = cli_project_path("tests/cases/yaml-stray-byte.yaml");
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "board '%s'", path);
    assert_contains(run->err, "yaml-stray-byte.yaml:2:6: warning: the byte 0xE9 here is not UTF-8");
    assert_ptr_equal(strstr(run->err, "warning"), g_strrstr(run->err, "warning"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(any_encoding_reads),
        cli_test(any_habit_of_typing_reads),
        cli_test(records_read_as_spreadsheets_save_them),
        cli_test(the_traps_of_yaml_read_rightly_or_show_the_cure),
        cli_test(a_comment_may_follow_a_picture),
        cli_test(no_break_spaces_hide_no_structure),
        cli_test(no_break_spaces_hide_no_fence_table_or_section),
        cli_test(an_error_quotes_markdown_as_it_was_written),
        cli_test(an_unclosed_fence_is_named),
        cli_test(a_null_is_no_value),
        cli_test(a_stray_byte_is_pointed_out_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
