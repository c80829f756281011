#include "support/cli_assert.h"
#include "support/cli_json.h"

#define CHECK "check fox-and-hounds --size 4 --records "

/* The hounds shut the fox in on c4. */
#define WON "c4-d3 d1-c2 d3-c4 c2-b3 c4-d3 b1-c2 d3-c4 c2-d3"

static void a_bad_game_does_not_stop_the_rest(void **state G_GNUC_UNUSED) {
    cli_write_file("games.txt",
                   "c4-d3\n\nc4-b3 b1-b2\n# a remark\n1. c4-d3, d1-c2 resign\n" WON "\n");
    g_autoptr(cJSON) games = cli_json_lines(EXIT_ILLEGAL, CHECK "games.txt");
    static const struct {
        int line;
        const char *verdict;
    } expected[] = {{1, "proved"}, {3, "illegal"}, {5, "proved"}, {6, "proved"}};
    assert_int_equal(cJSON_GetArraySize(games), G_N_ELEMENTS(expected));
    for (int i = 0; i < (int)G_N_ELEMENTS(expected); i++) {
        assert_int_equal(json_integer(cJSON_GetArrayItem(games, i), "line"), expected[i].line);
        assert_string_equal(json_text(cJSON_GetArrayItem(games, i), "verdict"),
                            expected[i].verdict);
    }
    assert_string_equal(json_text(cJSON_GetArrayItem(games, 3), "winner"), "hounds");

    g_autoptr(CliRun) run = cli_run(EXIT_ILLEGAL, CHECK "games.txt");
    assert_matches(run->out, "^games.txt:3: illegal: move 2, b1-b2: .* \\[[a-z-]+\\]$");
    assert_matches(run->err, "^games.txt:3:7: error: move 2");
    assert_contains(run->err, "of 4 games, 1 is not legal");
}

static void an_unreadable_game_has_no_verdict(void **state G_GNUC_UNUSED) {
    cli_write_file("games.txt", "c4-d3\nc4-z9\nc4-b3\n");
    g_autoptr(cJSON) games = cli_json_lines(EXIT_NOT_UNDERSTOOD, CHECK "games.txt");
    assert_int_equal(cJSON_GetArraySize(games), 3);
    assert_true(cJSON_IsNull(json_field(cJSON_GetArrayItem(games, 1), "verdict")));
    assert_string_equal(json_text(cJSON_GetArrayItem(games, 2), "verdict"), "proved");
}

static void a_file_reads_the_same_however_it_is_saved(void **state G_GNUC_UNUSED) {
    static const char *const forms[][2] = {
        {"c4-d3,0,0,Ongoing\n" WON ",0.0,0.0,hounds\n", "UTF-8"},
        {"\uFEFF\"c4-d3\";0;0;\"\"\r\n\"" WON "\";0;0;\"Hounds\"\r\n;;;\r\n", "UTF-8"},
        {"c4–d3\t0\r" WON "\t0", "WINDOWS-1252"},
        {"\uFEFFC4-D3 {é}\r\n" WON "\r\n", "UTF-16LE"},
        {"\uFEFFc4-d3\n" WON, "UTF-16BE"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        gsize length;
        g_autofree char *bytes =
            g_convert(forms[i][0], -1, forms[i][1], "UTF-8", NULL, &length, NULL);
        assert_true(g_file_set_contents("games.csv", bytes, (gssize)length, NULL));
        g_autoptr(CliRun) run =
            cli_run_under((CliConditions){.input = "games.csv"}, EXIT_DONE, CHECK "-");
        assert_string_equal(
            run->out,
            "<stdin>:1: proved, the hounds to move\n<stdin>:2: proved, the hounds have won\n");
        bool guessed = g_str_equal(forms[i][1], "WINDOWS-1252");
        assert_matches(run->err, guessed ? "\\A<stdin>:1:3: warning: .*Windows-1252" : "\\A\\z");
    }
}

static void a_heading_and_a_false_result_are_warnings(void **state G_GNUC_UNUSED) {
    cli_write_file("games.csv", "Club night\n" WON ",fox\nc4-d3,fox\n");
    g_autoptr(CliRun) run = cli_run(EXIT_DONE, CHECK "games.csv");
    assert_contains(run->err, "line 1 of games.csv has no moves");
    assert_matches(run->err, "^games.csv:2:\\d+: warning: the result recorded is 'fox'");
    assert_null(strstr(run->err, "games.csv:3"));
}

/* Only a stream can do this: the file is over the limit for one that is read whole. */
static void a_long_file_is_no_trouble(void **state G_GNUC_UNUSED) {
    enum { GAMES = 900 };
    g_autofree char *remark = g_strnfill(10000, 'x');
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < GAMES; i++)
        g_string_append_printf(text, "c4-d3 {%s}\n", remark);
    cli_write_file("games.txt", text->str);
    g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, CHECK "games.txt");
    assert_int_equal(cJSON_GetArraySize(games), GAMES);
}

static void a_tagged_game_is_played_by_its_own_rules(void **state G_GNUC_UNUSED) {
    cli_write_file("games.txt",
                   "[event:One]\n[rules:dim:5 esc:e atkf:n surf:n start:/2t2/5/t1K2/5/5/]\n\n"
                   "1. Kc3-c5-- [out,\n[at:last]\n"
                   "[event:Two]\n[rules:dim:5 nonsense:y start:/2t2/5/t1K2/5/5/]\n1. a3-b3\n"
                   "[event:Three]\n1. d1-d3 Kf6-f3\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "check hnefatafl --records games.txt");
    assert_matches(run->out, "^games.txt:1: proved, the defenders have won\n"
                             "games.txt:6: unreadable: .*nonsense.*\n"
                             "games.txt:9: illegal: move 2, Kf6-f3");
    assert_matches(run->err, "^games.txt:7:14: error: ");
}

static void what_spoils_every_game_is_said_once(void **state G_GNUC_UNUSED) {
    cli_write_file("games.txt", "c4-d3\n");
    static const struct {
        int status;
        const char *arguments;
    } cases[] = {{EXIT_FILE, CHECK "missing.txt"},
                 {EXIT_FILE, CHECK "."},
                 {EXIT_NOT_UNDERSTOOD, CHECK "games.txt --moves c4-d3"},
                 {EXIT_NOT_UNDERSTOOD, CHECK "games.txt --claim wni"},
                 {EXIT_NOT_UNDERSTOOD, "check blank-square --records games.txt"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run(cases[i].status, "%s", cases[i].arguments);
        assert_string_equal(run->out, "");
    }
}

static void a_game_for_another_board_gets_few_errors(G_GNUC_UNUSED void **state) {
    cli_write_file("games.txt", "e8-f7 h1-g2 f7-g6 f1-e2 g6-h5 h5-g4 g4-h3 e2-f3\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, CHECK "games.txt");
    assert_contains(run->err, "'e8'");
    assert_null(strstr(run->err, "no cell 'g6'"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_bad_game_does_not_stop_the_rest),
        cli_test(an_unreadable_game_has_no_verdict),
        cli_test(a_file_reads_the_same_however_it_is_saved),
        cli_test(a_heading_and_a_false_result_are_warnings),
        cli_test(a_long_file_is_no_trouble),
        cli_test(a_tagged_game_is_played_by_its_own_rules),
        cli_test(what_spoils_every_game_is_said_once),
        cli_test(a_game_for_another_board_gets_few_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
