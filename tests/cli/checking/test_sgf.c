/* Games in SGF and in tables. The real ones are read from $RECORDS, or else ../shared/records, and
 * those tests are skipped where that is absent. */
#include <string.h>

#include "game/family.h"
#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/games.h"

static void sgf_is_read_wherever_moves_are(void **state G_GNUC_UNUSED) {
    static const char *const cases[][3] = {
        {"go", "(;B[pd];W[ii];B[tt];W[])", "q16 j11 pass pass"},
        {"go", "(;SZ[9]C[a \\] ( ;B[aa\\]];B[ai](;W[ia];B[ee])(;W[bb]))", "a1 j9 e5"},
        {"go", " ( ; SiZe [5:3] ; Black [ea] ; W[ac] )", "e3 a1"},
        {"go", "(;SZ[21];B[tt])", "u2"},
        {"go", "(;SZ[9];W[ee];B[aa])", "e5 a9"},
        {"hex", "(;GM[11]SZ[13];B[m2];W[swap-sides];W[i9];B[resign])", "m2 swap i9"},
        {"hex --variant swap-pieces", "(;GM[11];B[be];W[swap-pieces];B[ff])", "b5 swap f6"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_write_file("game.sgf", cases[i][1]);
        g_autoptr(cJSON) pasted =
            cli_json(EXIT_DONE, "check %s --moves '%s'", cases[i][0], cases[i][1]);
        g_autoptr(cJSON) proof =
            cli_json(EXIT_DONE, "check %s --proof '%s'", cases[i][0], cases[i][1]);
        g_autoptr(cJSON) one = cli_json(EXIT_DONE, "check %s --record game.sgf", cases[i][0]);
        g_autoptr(cJSON) all = cli_json(EXIT_DONE, "check %s --records game.sgf", cases[i][0]);
        assert_string_equal(json_text(pasted, "moves"), cases[i][2]);
        assert_string_equal(json_text(proof, "moves"), cases[i][2]);
        assert_string_equal(json_text(one, "moves"), cases[i][2]);
        assert_string_equal(json_text(all, "moves"), cases[i][2]);
    }
}

static void stones_that_are_set_up_are_a_position_and_no_proof(void **state G_GNUC_UNUSED) {
    const char *sgf = "(;SZ[9]HA[3]AB[cg][gc:hd]AE[hd]AW[aa];W[ee])";
    g_autoptr(cJSON) verdict = cli_json(EXIT_DONE, "check go --moves '%s'", sgf);
    assert_string_equal(json_text(verdict, "verdict"), "plausible");
    assert_string_equal(json_text(verdict, "position"), "X:c3,g6,g7,h7 O:a9,e5");
    assert_string_equal(json_text(verdict, "turn"), "black");
    g_autoptr(cJSON) proved = cli_json(EXIT_DONE, "check go --prove --moves '%s'", sgf);
    assert_string_equal(json_text(proved, "verdict"), "proved");
    g_autoptr(cJSON) fox =
        cli_json(EXIT_DONE, "check go --moves '(;HA[0]AP[foxwq];B[aa];B[bb];W[cc])'");
    assert_string_equal(json_text(fox, "position"), "X:a19,b18 O:c17");
    g_autoptr(cJSON) problem = cli_json(EXIT_DONE, "check go --moves '(;AB[aa]AW[cc]PL[W])'");
    assert_string_equal(json_text(problem, "turn"), "white");
}

static void faults_are_named_where_they_stand(void **state G_GNUC_UNUSED) {
    static const struct {
        int status;
        const char *arguments, *message;
    } cases[] = {
        {2, "go --moves '(;B[aa'", "no closing ']'"},
        {2, "go --moves '(;B[aa]'", "no closing ')'"},
        {2, "go --moves '(;B[aa]) b2'", "more follows"},
        {2, "go --moves '(;B aa)'", "this is not SGF"},
        {2, "go --moves '(;SZ[9];B[jj])'", "no point 'jj'"},
        {2, "go --moves '(;SZ[big];B[aa])'", "'big' is not a size"},
        {2, "go --moves '(;GM[11];B[a1])'", "another game"},
        {2, "go --size 13 --moves '(;SZ[9];B[aa])'", "of size 9, but the board is of size 13"},
        {2, "go --proof '(;B[aa];AW[bb])'", "cannot be a proof"},
        {2, "go --proof '(;AB[aa];W[bb])'", "cannot be a proof"},
        {2, "agon --moves '(;B[aa])'", "this is SGF"},
        {2, "hex --variant default --moves '(;B[a2];W[swap-pieces];B[c3])'",
         "the record swaps pieces"},
        {1, "go --moves '(;B[aa];B[bb])'", "move 2, b18: it is not black's turn"},
        {1, "go --first black --moves '(;W[aa])'", "move 1, a19: it is not white's turn"},
        {1, "go --moves '(;AB[ab][ba]AW[aa])'", "[no-liberty]"},
        {0, "go --moves '(;B[aa])(;B[bb])'", "only the first is read"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run(cases[i].status, "check %s", cases[i].arguments);
        assert_contains(run->err, cases[i].message);
    }
    cli_write_file("bad.sgf", "(;SZ[9]\nC[one\\\n(two]\n;B[ee]\n;W[ee])\n");
    g_autoptr(CliRun) run = cli_run(EXIT_ILLEGAL, "check go --record bad.sgf");
    assert_contains(run->err, "bad.sgf:5:4: error: move 2, e5:");
}

static void a_collection_is_read_game_by_game(void **state G_GNUC_UNUSED) {
    cli_write_file("all.sgf", "(;SZ[5];B[aa])(;SZ[7]\n;B[zz])\n\n(\n;SZ[9];B[aa];W[bb];B[cc])\n");
    g_autoptr(cJSON) games = cli_json_lines(EXIT_NOT_UNDERSTOOD, "check go --records all.sgf");
    assert_int_equal(cJSON_GetArraySize(games), 3);
    assert_string_equal(json_text(cJSON_GetArrayItem(games, 0), "moves"), "a5");
    assert_int_equal(json_integer(cJSON_GetArrayItem(games, 2), "line"), 4);
    cli_write_file("a.md",
                   "```diagram\ngame: go\nrecord: all.sgf\nrecord-game: 3\nafter: 1\n```\n\n"
                   "```diagram\ncontinue: yes\nafter: 2\n```\n");
    g_autoptr(cJSON) diagrams = cli_json_lines(EXIT_DONE, "check a.md");
    assert_string_equal(json_text(cJSON_GetArrayItem(diagrams, 1), "position"), "X:a9 O:b8");
}

static void a_heading_names_the_columns(void **state G_GNUC_UNUSED) {
    cli_write_file("games.csv",
                   "Event,Size,Moves,Result\n\"e2, e4\",2,\"b1, a1, a2\",3-40\nb,3,c3,\nc,3\n");
    g_autoptr(cJSON) games = cli_json_lines(EXIT_NOT_UNDERSTOOD, "check hex --records games.csv");
    assert_string_equal(json_text(games->child, "winner"), "black");
    assert_string_equal(json_text(json_field(games->child, "warnings")->child, "rule"), "result");
    assert_string_equal(json_text(games->child->next, "moves"), "c3");
    assert_contains(json_text(json_field(games->child->next->next, "problems")->child, "message"),
                    "before the column of moves");
    g_autoptr(cJSON) first = cli_json(EXIT_DONE, "check hex --record games.csv --record-game 1");
    assert_string_equal(json_text(first, "winner"), "black");
}

static char *find_records(const char *name) {
    g_autofree char *usual = cli_project_path("../shared/records");
    g_autofree char *path =
        g_build_filename(g_getenv("RECORDS") ? g_getenv("RECORDS") : usual, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

typedef struct {
    int moves, stones[2], captured_by[2];
} GoCounts;

static void assert_counts(const char *size, const cJSON *verdict, GoCounts expected) {
    g_autoptr(Table) go = table_open("go", size);
    const Finding *finding = ask(go, table_format(go, "moves: %s", json_text(verdict, "moves")));
    g_autoptr(Position) position = position_copy(go->game->start);
    GoCounts found = {finding->played.count, {0, 0}, {0, 0}};
    for (int i = 0; i < found.moves; i++) {
        g_autoptr(GArray) taken =
            family_captures(go->game, position, moves_at(&finding->played, i));
        found.captured_by[position->turn] += (int)taken->len;
        family_play(go->game, position, moves_at(&finding->played, i));
    }
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) stones = position_find(position, (Piece)(side + 1));
        found.stones[side] = (int)stones->len;
    }
    assert_memory_equal(&found, &expected, sizeof found);
}

static void professional_games_of_go_replay(void **state G_GNUC_UNUSED) {
    static const GoCounts small[] = {{33, {17, 13}, {3, 0}},
                                     {52, {24, 24}, {2, 2}},
                                     {33, {17, 15}, {1, 0}},
                                     {33, {15, 16}, {0, 2}},
                                     {50, {24, 24}, {1, 1}}};
    g_autofree char *one = find_records("go-1976-maruyama-ito.sgf");
    g_autofree char *five = find_records("go-2012-pros-vs-zen-9x9.sgf");
    if (!one || !five)
        return;
    g_autoptr(cJSON) verdict = cli_json(EXIT_DONE, "check go --record '%s'", one);
    assert_counts("size: 19", verdict, (GoCounts){235, {109, 109}, {8, 9}});
    g_autofree char *arguments = g_strdup_printf("check go --records '%s'", five);
    g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, arguments);
    assert_int_equal(cJSON_GetArraySize(games), G_N_ELEMENTS(small));
    for (int i = 0; i < (int)G_N_ELEMENTS(small); i++)
        assert_counts("size: 9", cJSON_GetArrayItem(games, i), small[i]);
}

static void olympiad_games_of_hex_end_as_recorded(void **state G_GNUC_UNUSED) {
    g_autofree char *path = find_records("hex-olympiad-games.tsv");
    if (!path)
        return;
    g_autofree char *arguments = g_strdup_printf("check hex --records '%s'", path);
    g_autoptr(cJSON) games = cli_json_lines(EXIT_DONE, arguments);
    g_autofree char *text = cli_read_file(path);
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    assert_int_equal(cJSON_GetArraySize(games), 87);
    for (const cJSON *game = games->child; game; game = game->next) {
        char connected = strrchr(rows[json_integer(game, "line") - 1], '\t')[1];
        const char *winner = cJSON_GetStringValue(json_field(game, "winner"));
        assert_string_equal(json_text(game, "verdict"), "proved");
        assert_int_equal(winner ? g_ascii_toupper(*winner) : '-', connected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(sgf_is_read_wherever_moves_are),
        cli_test(stones_that_are_set_up_are_a_position_and_no_proof),
        cli_test(faults_are_named_where_they_stand),
        cli_test(a_collection_is_read_game_by_game),
        cli_test(a_heading_names_the_columns),
        cli_test(professional_games_of_go_replay),
        cli_test(olympiad_games_of_hex_end_as_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
