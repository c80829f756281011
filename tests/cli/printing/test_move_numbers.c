/* A printed record is legible: its move numbers measure 6 points or more in the PDF, and a crop has
 * its coordinates round the edge. */
#include "support/cli_assert.h"
#include "support/pdf_facts.h"

static void assert_legible(const char *path, int last_move) {
    int highest;
    double smallest = pdf_smallest_number(path, &highest);
    assert_in_range(lround(100 * smallest), 600, 3000);
    assert_true(highest >= last_move);
}

/* A text with one diagram of the 120 moves of go-long.sgf. */
static void write_go_text(const char *keys) {
    g_autofree char *record = cli_project_path("tests/cases/go-long.sgf");
    g_autofree char *moves = cli_read_file(record);
    cli_write_file("long.sgf", moves);
    g_autofree char *text =
        g_strdup_printf("```diagram\ngame: go\nrecord: long.sgf\n%s\n```\n", keys);
    cli_write_file("game.md", text);
}

static void a_strip_is_legible_on_any_paper(G_GNUC_UNUSED void **state) {
    g_autofree char *text = cli_project_path("tests/cases/go-strip.md");
    const char *const ways[] = {"--paper a4", "--paper letter --coordinates", "--paper a5",
                                "--paper a4 --booklet", "--paper a4 --columns 1 --theme mono"};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        cli_succeed("rules '%s' %s -o out.pdf", text, ways[i]);
        assert_legible("out.pdf", 120);
    }
}

static void numbers_beside_emblems_are_legible(G_GNUC_UNUSED void **state) {
    const char *const games[] = {"agon", "hnefatafl", "chinese-checkers", "reversi"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *arguments = g_strconcat("check ", games[i], NULL);
        g_autoptr(cJSON) diagrams = cli_json_lines(EXIT_DONE, arguments);
        g_autofree char *text =
            g_strdup_printf("```diagram\ngame: %s\nevery: 20\nmoves: %s\n```\n", games[i],
                            json_text(json_find(diagrams, "name", "win"), "moves"));
        cli_write_file("game.md", text);
        cli_succeed("rules game.md --paper a5 -o out.pdf");
        assert_legible("out.pdf", 20);
    }
}

static void a_board_too_wide_for_a_column_spans_the_page(G_GNUC_UNUSED void **state) {
    cli_write_file("game.md",
                   "```diagram\ngame: go\nsize: 30\nmoves: a1 b2 c3\nshow: numbers\n```\n");
    cli_succeed("rules game.md --paper a4 -o out.pdf");
    assert_legible("out.pdf", 3);
    cli_succeed("rules game.md -o out.html");
    g_autofree char *page = cli_read_file("out.html");
    assert_contains(page, "class=\"figures wide\"");
    g_autoptr(CliRun) run =
        cli_run(EXIT_DONE, "rules game.md --paper a5 --margin 20mm -o small.pdf");
    assert_contains(run->err, "the move numbers are under 6 pt");
}

static void a_diagram_alone_grows_with_its_board(G_GNUC_UNUSED void **state) {
    cli_succeed("diagram go --size 60 --moves 'a1 b2 c3' --show numbers -o out.pdf");
    assert_legible("out.pdf", 3);
}

static void a_size_that_is_asked_for_is_kept_with_a_warning(G_GNUC_UNUSED void **state) {
    write_go_text("every: 50\ncell: 3mm");
    g_autoptr(CliRun) small = cli_run(EXIT_DONE, "rules game.md --paper a4 -o small.pdf");
    assert_matches(small->err, "game.md:5:.*under 6 pt; they need cells of 4.2 mm");
    write_go_text("every: 50\ncell: 4.2mm");
    cli_succeed("rules game.md --paper a4 -o enough.pdf");
    assert_legible("enough.pdf", 120);
    g_autoptr(CliRun) alone =
        cli_run(EXIT_DONE, "diagram go --record long.sgf --show numbers --width 50mm -o one.pdf");
    assert_contains(alone->err, "the move numbers are under 6 pt");
}

static void a_cropped_record_has_its_coordinates_round_the_edge(G_GNUC_UNUSED void **state) {
    g_autofree char *record = cli_project_path("tests/cases/go-corner.sgf");
    cli_succeed(
        "diagram go --record '%s' --crop 'block(a14,g19)' --coordinates --to-move no -o out.pdf",
        record);
    g_autofree char *text = pdf_text("out.pdf");
    g_autofree char *words = cli_sort_words(text);
    assert_string_equal(words, "14 15 16 17 18 19 A B C D E F G");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_strip_is_legible_on_any_paper),
        cli_test(numbers_beside_emblems_are_legible),
        cli_test(a_board_too_wide_for_a_column_spans_the_page),
        cli_test(a_cropped_record_has_its_coordinates_round_the_edge),
        cli_test(a_diagram_alone_grows_with_its_board),
        cli_test(a_size_that_is_asked_for_is_kept_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
