/* Input that cannot be understood: the error's form, its place and the nearest right word. */
#include <string.h>

#include "support/cli_assert.h"

/* The error must start with `place`, and its caret must stand under `culprit`. */
static void assert_points_at(const char *error, const char *place, const char *culprit) {
    assert_true(cli_matches(error, place));
    g_auto(GStrv) lines = g_strsplit(error, "\n", -1);
    assert_true(g_strv_length(lines) >= 3);
    assert_matches(lines[2], "^ *\\^~*$");
    size_t caret = strspn(lines[2], " ");
    assert_true(caret < strlen(lines[1]));
    g_autofree char *marked = g_strndup(lines[1] + caret, strlen(culprit));
    assert_string_equal(marked, culprit);
}

static void assert_refused(const char *arguments, const char *culprit, const char *advice) {
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s", arguments);
    assert_points_at(run->err, "\\A<command-line>:1:\\d+: error: ", culprit);
    assert_contains(run->err, advice);
    assert_string_equal(run->out, "");
    assert_folder_holds(".", "");
}

static void a_misspelt_word_gets_the_nearest_right_one(void **state G_GNUC_UNUSED) {
    assert_refused("baord agon", "baord", "Did you mean 'board'?");
    assert_refused("board agno", "agno", "Did you mean 'agon'?");
    assert_refused("board agon --papr a4", "--papr", "Did you mean '--paper'?");
    assert_refused("board agon --paper leter", "leter", "Did you mean 'letter'?");
    assert_refused("board agon --variant freestart", "freestart", "Did you mean 'free-start'?");
    assert_refused("diagram agon strat", "strat", "Did you mean 'start'?");
    assert_refused("check agon --turn whte", "whte", "Did you mean 'white'?");
    assert_refused("check agon --claim ongiong", "ongiong", "Did you mean 'ongoing'?");
}

static void a_cell_off_the_board_gets_the_nearest_on_it(void **state G_GNUC_UNUSED) {
    assert_refused("check agon --position 'W:a7 B:k1'", "a7", "a6");
    assert_refused("check agon --moves 'a6-b6 k1-k7'", "k7", "k6");
}

static void a_bad_length_is_refused(void **state G_GNUC_UNUSED) {
    assert_refused("board agon --cell 1,000", "1,000", "ambiguous");
    assert_refused("board agon --cell wide", "wide", "mm");
    assert_refused("board agon --cell 0", "0", "error");
}

static void two_physical_sizes_are_refused(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board agon --cell 15 --width 150");
    assert_matches(run->err, "^<command-line>:1:\\d+: error: ");
    assert_folder_holds(".", "");
}

static void a_missing_game_or_value_is_refused(void **state G_GNUC_UNUSED) {
    static const char *const commands[] = {"board", "board agon --cell", NULL};
    for (const char *const *arguments = commands; *arguments; arguments++) {
        g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s", *arguments);
        assert_matches(run->err, "^<command-line>:1:\\d+: error: ");
    }
    assert_folder_holds(".", "");
}

static void a_misspelt_key_is_located_in_its_template(void **state G_GNUC_UNUSED) {
    cli_write_file("mine.yaml", "format: 1\n"
                                "name: Mine\n"
                                "board:\n"
                                "  shape: hexagon\n"
                                "  size: 4\n"
                                "  shadnig: rings\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board mine.yaml");
    assert_points_at(run->err, "\\Amine\\.yaml:6:3: error: ", "shadnig");
    assert_contains(run->err, "Did you mean 'shading'?");
    assert_folder_holds(".", "mine.yaml");
}

static void a_misspelt_cell_is_located_in_its_file(void **state G_GNUC_UNUSED) {
    cli_write_file("position.txt", "W:a6\nB:k1 b:a4,k9\n");
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "check agon --position-file position.txt");
    assert_points_at(run->err, "\\Aposition\\.txt:2:11: error: ", "k9");
}

static void under_json_an_error_leaves_standard_output_empty(void **state G_GNUC_UNUSED) {
    assert_refused("board agno --json", "agno", "Did you mean 'agon'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_misspelt_word_gets_the_nearest_right_one),
        cli_test(a_cell_off_the_board_gets_the_nearest_on_it),
        cli_test(a_bad_length_is_refused),
        cli_test(two_physical_sizes_are_refused),
        cli_test(a_missing_game_or_value_is_refused),
        cli_test(a_misspelt_key_is_located_in_its_template),
        cli_test(a_misspelt_cell_is_located_in_its_file),
        cli_test(under_json_an_error_leaves_standard_output_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
