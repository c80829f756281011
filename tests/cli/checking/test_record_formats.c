/* Records as programs and people save them. Every way of giving one must read it alike. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/cli_json.h"

static char *find_case(const char *name) {
    g_autofree char *folder = cli_project_path("tests/cases");
    return g_build_filename(folder, name, NULL);
}

static cJSON *check_all(int status, const char *game, const char *path) {
    g_autofree char *arguments = g_strdup_printf("check %s --records '%s'", game, path);
    return cli_json_lines(status, arguments);
}

static void assert_reads(const char *game, const char *path, const char *field, const char *value) {
    g_autoptr(cJSON) all = check_all(EXIT_DONE, game, path);
    assert_int_equal(cJSON_GetArraySize(all), 1);
    assert_string_equal(json_text(all->child, field), value);
    g_autoptr(cJSON) one = cli_json(EXIT_DONE, "check %s --record '%s'", game, path);
    assert_string_equal(json_text(one, field), value);
    g_autofree char *text = cli_read_file(path);
    if (!g_utf8_validate(text, -1, NULL) || g_str_has_prefix(text, "Here"))
        return;
    g_autofree char *quoted = g_shell_quote(text);
    g_autoptr(cJSON) pasted = cli_json(EXIT_DONE, "check %s --moves %s", game, quoted);
    assert_string_equal(json_text(pasted, field), value);
}

static void each_saved_file_is_one_legal_game(void **state G_GNUC_UNUSED) {
    static const char *const cases[][4] = {
        {"go", "go-shift-jis.sgf", "moves", "e5 c7 g7 c3"},
        {"go", "go-three-passes.sgf", "moves", "e5 c7 g7 c3 pass pass pass"},
        {"go", "go-resumed.sgf", "moves", "e5 c7 pass pass c6 d7 pass pass"},
        {"go", "go-handicap-as-moves.sgf", "position", "X:d4,f17,q4,q16 O:c14,d16"},
        {"go", "go-no-first-semicolon.sgf", "moves", "r16 d17 q3 c4"},
        {"go", "go-after-text.sgf", "moves", "e5"},
        {"go", "go-empty-list.sgf", "moves", "e5"},
        {"go", "go-setup-later.sgf", "verdict", "plausible"},
        {"go", "go-setup-later.sgf", "position", "X:c3,e5,g3 O:c7,g7"},
        {"go", "go-variation.sgf", "moves", "e5 c7 g7"},
        {"hex", "hex-little-golem.sgf", "winner", "black"},
        {"hex", "hex-little-golem-swap.sgf", "position", "X:g7 O:c2,e9"},
        {"hnefatafl", "tafl-start-comment.otg", "moves", "d2-e2 d3-b3 d1-e1 d4-d1"},
        {"hnefatafl", "tafl-variation.otg", "moves", "d2-e2 d3-b3 d1-e1 d4-d1"},
        {"hnefatafl", "tafl-position.otg", "verdict", "plausible"},
        {"reversi", "othello.ggf", "moves", "c4 e3 f4 c5"},
        {"reversi", "othello.sgf", "moves", "f5 d6 c3"},
        {"morris", "morris-one-round-a-line.txt", "moves", "d2 d6 f4 b4 f2 f6 b2xf6 f6"},
        {"morris", "morris-result.pgn", "moves", "d2 d6 f4 b4"},
        {"morris", "morris-variation.pgn", "moves", "d2 d6 f4 b4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = find_case(cases[i][1]);
        assert_reads(cases[i][0], path, cases[i][2], cases[i][3]);
    }
}

static void tags_and_numbers_say_where_a_game_ends(void **state G_GNUC_UNUSED) {
    g_autofree char *path = find_case("othello.pgn");
    g_autoptr(cJSON) games = check_all(EXIT_DONE, "reversi", path);
    assert_int_equal(cJSON_GetArraySize(games), 2);
    assert_string_equal(json_text(games->child->next, "moves"), "f5 f6 e6 f4");
    assert_int_equal(json_integer(games->child->next, "line"), 7);
    g_autoptr(cJSON) second =
        cli_json(EXIT_DONE, "check reversi --record '%s' --record-game 2", path);
    assert_string_equal(json_text(second, "moves"), "f5 f6 e6 f4");

    static const char *const pairs[] = {"1. d2 d6\n2. f4\n1. a1\n", "1. d2 d6 2. f4 1-0 1. a1 0-1",
                                        "d2 d6 f4\na1\n",
                                        "[Event \"a\"]\n\n1. d2 {a comment\n\n1. of [two] rows} d6 "
                                        "; to the end\n2.\nf4 *\n[Event \"b\"]\n1. a1",
                                        "[Event \"a\"]\r\n1.d2 $1 d6?! (1...f4 (1...b4)\r\n2.d6) "
                                        "2.f4 1/2-1/2\r\n\r\n[Event \"b\"]\r\n1.a1 *"};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        cli_write_file("two.pgn", pairs[i]);
        g_autoptr(cJSON) two = check_all(EXIT_DONE, "morris", "two.pgn");
        assert_int_equal(cJSON_GetArraySize(two), 2);
        assert_string_equal(json_text(two->child, "moves"), "d2 d6 f4");
        assert_string_equal(json_text(two->child->next, "moves"), "a1");
    }
}

static void no_moves_are_no_game(void **state G_GNUC_UNUSED) {
    g_autofree char *path = find_case("othello-no-moves.tsv");
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, "check reversi --records '%s'", path);
    assert_matches(run->out, "\\A[^\n]*:2: proved[^\n]*\n\\z");
    assert_matches(run->err, "tsv:3:.*warning: this has no moves");
    assert_matches(run->err, "tsv:4:.*warning: ");
    cli_write_file("tags.pgn", "---\n[Event \"a\"]\n[Result \"1-0\"]\n\n1-0\n");
    g_autoptr(CliRun) none = cli_run(EXIT_DONE, "check reversi --records tags.pgn");
    assert_string_equal(none->out, "");
    assert_contains(none->err, "this file has no games");
    g_autoptr(CliRun) one = cli_run(EXIT_NOT_UNDERSTOOD, "check reversi --record tags.pgn");
    assert_contains(one->err, "this record has no moves");
    assert_string_equal(one->out, "");
}

static void a_charset_is_named_or_warned_of(void **state G_GNUC_UNUSED) {
    /* The second byte of 表 in Shift-JIS is a backslash, and of 許 in Big5. */
    static const char *const named[] = {"(;CA[Shift_JIS]SZ[9]C[\x95\x5C];B[ee];W[cc])",
                                        "(;PB[\x95\x5C]\nCA[sjis]SZ[9];B[ee];W[cc])",
                                        "(;CA[Big5]SZ[9];B[ee]C[\xB3\x5C];W[cc])",
                                        "(;CA[gb2312]SZ[9]PB[古力];B[ee];W[cc])"};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        cli_write_file("a.sgf", named[i]);
        cli_succeed("check go --record a.sgf");
        assert_reads("go", "a.sgf", "moves", "e5 c7");
    }
    cli_write_file("a.sgf", "(;SZ[9]\nPB[Ren\xE9];B[ee])");
    g_autoptr(CliRun) western = cli_run(EXIT_DONE, "check go --record a.sgf");
    assert_matches(western->err, "^a.sgf:2:7: warning: .*Windows-1252");
    cli_write_file("a.sgf", "(;SZ[9];B[ee]C[\x95\x5C];W[cc])");
    g_autoptr(CliRun) unnamed = cli_run(EXIT_NOT_UNDERSTOOD, "check go --record a.sgf");
    assert_contains(unnamed->err, "wrong character set");
}

static void tags_choose_what_the_command_leaves_open(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) forbidden =
        cli_run(EXIT_ILLEGAL, "check hex --moves '[Variant \"No-Swap\"] 1. a2 swap'");
    assert_contains(forbidden->err, "move 2, swap");
    g_autoptr(CliRun) unknown = cli_run(EXIT_DONE, "check hex --moves '[Variant \"Rex\"] 1. a2'");
    assert_contains(unknown->err, "no variant 'Rex'");
    g_autoptr(cJSON) set_up =
        cli_json(EXIT_DONE, "check go --moves '[Size \"5\"] [Position \"X:a1,b1\"] 1... e5'");
    assert_string_equal(json_text(set_up, "position"), "X:a1,b1 O:e5");
}

static void a_game_that_plays_like_the_rules_tag_is_kept(void **state G_GNUC_UNUSED) {
    cli_write_file("a.otg", "[rules:dim:7 start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n1. d2-e2\n");
    g_autoptr(cJSON) alike = cli_json(EXIT_DONE, "check brandubh --record a.otg");
    assert_matches(json_text(alike, "position"), "\\bA:");
    g_autoptr(cJSON) unlike = cli_json(EXIT_DONE, "check tablut --record a.otg");
    assert_matches(json_text(unlike, "position"), "\\bK:d4");
    cli_write_file("b.otg",
                   "[rules:dim:7 spd:1 start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n1. d2-f2\n");
    cli_run_free(cli_run(EXIT_ILLEGAL, "check brandubh --record b.otg"));
}

static void either_side_may_resume_a_game_of_go(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) resumed =
        cli_json(EXIT_DONE, "check go --moves '(;SZ[9];B[ee];W[];B[];B[cc])'");
    assert_string_equal(json_text(resumed, "moves"), "e5 pass pass pass c7");
    g_autoptr(CliRun) taken = cli_run(EXIT_ILLEGAL, "check go --moves 'e5 pass pass e5'");
    assert_contains(taken->err, "[occupied]");
    g_autoptr(cJSON) third =
        cli_json(EXIT_DONE, "check go --size 3 --position 'X:a1 passes=2' --turn black --prove");
    assert_string_equal(json_text(third, "moves"), "a1 pass pass pass");
}

static void a_start_drawn_by_lot_needs_no_past(void **state G_GNUC_UNUSED) {
    const char *game = "BO[4 ---- -**- -OO- ---- *]B[b4];)";
    g_autoptr(cJSON) dealt =
        cli_json(EXIT_DONE, "check reversi --moves '(;GM[Othello]TY[4r4]%s'", game);
    assert_string_equal(json_text(dealt, "verdict"), "plausible");
    cli_run_free(cli_run(EXIT_ILLEGAL, "check reversi --moves '(;GM[Othello]TY[4]%s'", game));
}

static void too_many_rectangles_are_refused(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) sgf = g_string_new("(;TR");
    while (sgf->len < strlen("[aa:ss]") * 700) /* of 361 points each */
        g_string_append(sgf, "[aa:ss]");
    cli_write_file("a.sgf", g_string_append(sgf, ")")->str);
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "check go --record a.sgf");
    assert_contains(run->err, "over the limit of 250,000 points");
}

static void cells_may_run_together(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) hex = cli_json(EXIT_DONE, "check hex --moves a2swapk11b10");
    assert_string_equal(json_text(hex, "moves"), "a2 swap k11 b10");
    g_autoptr(cJSON) joined = cli_json(EXIT_DONE, "check abalone --moves 'c3c5d4 i5h5'");
    g_autoptr(cJSON) parted = cli_json(EXIT_DONE, "check abalone --moves 'c3:c5-d4 i5-h5'");
    assert_string_equal(json_text(joined, "position"), json_text(parted, "position"));
}

static void senseis_diagrams_are_positions(void **state G_GNUC_UNUSED) {
    g_autofree char *path = find_case("go-senseis.txt");
    g_autoptr(cJSON) whole = cli_json(EXIT_DONE, "check go --size 5 --position-file '%s'", path);
    assert_string_equal(json_text(whole, "position"), "X:b3,b4 O:c4,d3");
    /* The top right corner of 19 lines. White plays 1 and Black 2. */
    cli_write_file("a.md", "```diagram\ngame: go\n$$Wm41 Joseki: a start\n$$ ------+\n$$ . . 1 |\n"
                           "$$ Y 2 a |\n```\n");
    g_autoptr(cJSON) corner = cli_json(EXIT_DONE, "check a.md");
    assert_string_equal(json_text(corner, "position"), "X:r18,s18 O:t19");
    g_autoptr(CliRun) page = cli_run(EXIT_DONE, "rules a.md --format html -o -");
    assert_contains(page->out, "41 at t19, 42 at s18");
    assert_contains(page->out, "Label on t18: a.");
    assert_contains(page->out, "Part of the board.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(each_saved_file_is_one_legal_game),
        cli_test(tags_and_numbers_say_where_a_game_ends),
        cli_test(no_moves_are_no_game),
        cli_test(a_charset_is_named_or_warned_of),
        cli_test(tags_choose_what_the_command_leaves_open),
        cli_test(a_game_that_plays_like_the_rules_tag_is_kept),
        cli_test(either_side_may_resume_a_game_of_go),
        cli_test(a_start_drawn_by_lot_needs_no_past),
        cli_test(too_many_rectangles_are_refused),
        cli_test(cells_may_run_together),
        cli_test(senseis_diagrams_are_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
