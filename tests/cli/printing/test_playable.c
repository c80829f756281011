/* Counters that can be handled, and kits that hold what their texts need. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"

#define GAME                                                                                       \
    "format: 1\nname: Corners\nboard: {shape: square, size: 7}\nsides: [red, blue]\n"              \
    "pieces: {R: {side: red, count: 4}, K: {side: blue, count: 1}}\n"                              \
    "start: R:corners K:centre\n"

static double piece_of(const cJSON *line) { return json_field(line, "piece_mm")->valuedouble; }

static void agons_counters_are_16_mm_on_one_sheet(void **state G_GNUC_UNUSED) {
    for (const char *const *paper = (const char *[]){"a4", "letter", "a4+letter", NULL}; *paper;
         paper++) {
        cli_succeed("board agon --paper %s", *paper);
        g_autoptr(cJSON) line = cli_json(EXIT_DONE, "board agon --paper %s --sheets auto", *paper);
        assert_int_equal(json_integer(line, "sheets"), 1);
        assert_true(piece_of(line) >= 16);
    }
}

static void piece_mm_is_the_width_that_is_printed(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *arguments;
        double width;
    } cases[] = {
        {"board agon --cell 20", 17},    {"pieces agon --cell 20", 17},
        {"kit agon --cell 20", 17},      {"pieces go --size 5 --cell 20", 19},
        {"board agon --piece 23mm", 23}, {"pieces agon --cell 20 --counters standing", 13.6}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(cJSON) line = cli_json(EXIT_DONE, "%s", cases[i].arguments);
        assert_near(piece_of(line), cases[i].width, 0.001);
    }
    g_autoptr(cJSON) plain = cli_json(EXIT_DONE, "board blank-square");
    assert_true(cJSON_IsNull(json_field(plain, "piece_mm")));
}

static void small_counters_get_a_warning_unless_a_size_is_given(void **state G_GNUC_UNUSED) {
    for (const char *const *job = (const char *[]){"board", "pieces", "kit", "book", NULL}; *job;
         job++) {
        g_autoptr(CliRun) run = cli_run(EXIT_DONE, "%s tawlbwrdd --paper a4", *job);
        assert_contains(run->err, "warning: on one sheet the counters are");
        assert_contains(run->err, "--sheets auto");
    }
    cli_succeed("board tawlbwrdd --sheets 1");
    cli_succeed("board tawlbwrdd --cell 10");
    cli_succeed("board tawlbwrdd -o one-image.svg");
    cli_succeed("board blank-square --size 30");
}

static void auto_takes_the_fewest_sheets_that_are_enough(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *game;
        double least;
    } cases[] = {{"go", 16}, {"hex", 16}, {"hnefatafl", 16}, {"ra", 20}, {"wide.yaml", 30}};
    cli_write_file("wide.yaml", GAME "piece-width: 3cm\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *game = cases[i].game;
        g_autoptr(cJSON) line = cli_json(EXIT_DONE, "board %s --paper a4 --sheets auto", game);
        assert_true(piece_of(line) >= cases[i].least);
        g_autoptr(cJSON) fewer = cli_json(EXIT_DONE, "board %s --paper a4 --sheets %d", game,
                                          json_integer(line, "sheets") - 1);
        assert_true(piece_of(fewer) < cases[i].least);
    }
    g_autoptr(cJSON) fitted = cli_json(EXIT_DONE, "board wide.yaml --paper fit --sheets AUTO");
    assert_near(piece_of(fitted), 30, 0.001);
}

static void the_library_takes_enough_sheets_unless_told(void **state G_GNUC_UNUSED) {
    cli_write_file("wide.yaml", GAME "piece-width: 30\n");
    g_autoptr(cJSON) usual = cli_json_lines(EXIT_DONE, "library wide.yaml");
    assert_true(piece_of(cJSON_GetArrayItem(usual, 0)) >= 30);
    g_autoptr(cJSON) told = cli_json_lines(EXIT_DONE, "library wide.yaml --sheets 1");
    assert_int_equal(json_integer(cJSON_GetArrayItem(told, 0), "sheets"), 1);
}

static void wrong_values_are_refused(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {{"board agon --sheets many", "'auto'"},
                                           {"board agon --sheets auto --cell 20", "both set"},
                                           {"diagram agon --sheets auto", "has no sheets"},
                                           {"board agon --setup maybe", "yes or no"},
                                           {"board huge.yaml", "from 1 to 100 mm"}};
    cli_write_file("huge.yaml", GAME "piece-width: 20cm\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s", cases[i][0]);
        assert_contains(run->err, cases[i][1]);
    }
}

static bool prints(const char *arguments, const char *words) {
    cli_succeed("%s -o out.pdf", arguments);
    g_autofree char *text = pdf_text("out.pdf");
    return strstr(text, words) != NULL;
}

/* Draughtsmen are 35 mm across, chessmen 42.5, Go stones 22.5 and a one-euro coin 23.25. */
static void household_pieces_fit_the_cell_and_the_game(void **state G_GNUC_UNUSED) {
    assert_false(prints("kit fox-and-geese --paper a4", "draughts"));
    assert_true(prints("pieces fox-and-geese --cell 27", "Go stones"));
    assert_false(prints("pieces fox-and-geese --cell 26", "Go stones"));
    assert_true(prints("pieces fox-and-geese --cell 42", "draughtsmen"));
    assert_false(prints("pieces agon --cell 52", "chessmen"));
    assert_true(prints("pieces agon --cell 55", "chessmen"));
    assert_false(prints("pieces ra --cell 28", "Go stones")); /* which do not stack */
    assert_true(prints("pieces ra --cell 28", "one-euro coins"));
    assert_false(prints("pieces reversi --size 4 --cell 40", "draughtsmen")); /* of one colour */
    assert_false(prints("pieces quarto", "of your own"));
}

static void there_are_colours_for_every_number_of_players(void **state G_GNUC_UNUSED) {
    cli_succeed("pieces chinese-checkers --sheets 1 -o all.pdf");
    g_autofree char *text = pdf_text("all.pdf");
    for (const char *const *side =
             (const char *[]){"red", "yellow", "blue", "green", "orange", "purple", NULL};
         *side; side++) {
        g_autofree char *label = g_strdup_printf("(?i)%s(, for more players)?: 10 pieces", *side);
        assert_matches(text, label);
    }
    assert_false(prints("pieces chinese-checkers --sheets 1 --players 2", "more players"));
    assert_false(prints("pieces chinese-checkers --sheets 1 --variant fifteen", "more players"));
}

static char *page_with(const char *arguments, const char *words) {
    cli_succeed("%s -o out.pdf", arguments);
    for (int page = pdf_page_count("out.pdf"); page > 0; page--) {
        g_autofree char *text = pdf_page_text("out.pdf", page);
        if (strstr(text, words))
            return g_steal_pointer(&text);
    }
    return g_strdup("");
}

static void a_kits_board_has_names_if_its_text_uses_them(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *text, *options;
        bool named;
    } cases[] = {{"Open with a1-b2.\n", "", true},
                 {"```diagram\nname: start\ncoordinates: yes\n```\n", "", true},
                 {"Open with a1-b2.\n", "--coordinates=no", false},
                 {"Run, as they did in z99 and 1912.\n", "", false}};
    cli_write_file("g.yaml", GAME);
    g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board g.yaml");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_write_file("g.md", cases[i].text);
        g_autoptr(cJSON) kit = cli_json(EXIT_DONE, "kit g.yaml %s -o out.pdf", cases[i].options);
        g_autofree char *text = pdf_page_text("out.pdf", 2);
        assert_contains(text, "Cells are");
        assert_int_equal(strstr(text, "g7") != NULL, cases[i].named);
        assert_near(json_size(kit, "cell_mm").width, json_size(board, "cell_mm").width, 0.001);
    }
    g_autofree char *morris = page_with("kit nine-mens-morris", "Points are");
    assert_matches(morris, "\\bg\\b");
    g_autofree char *gadis = page_with("kit gadis --sheets 1", "Rings are");
    assert_contains(gadis, "O24");
}

static void a_second_board_has_counters_that_suit_it(void **state G_GNUC_UNUSED) {
    cli_write_file("g.yaml", GAME);
    cli_write_file("g.md", "Learn here.\n\n```board\nsize: 3\n```\n");
    static const struct {
        const char *options;
        int pages; /* the text, the boards, and the counters */
    } cases[] = {{"--sheets 1", 1 + 2 + 2}, {"--width 140", 1 + 2 + 1}, {"--size 3 --cell 20", 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(cJSON) kit =
            cli_json(EXIT_DONE, "kit g.yaml --spares 0 --paper a3 %s", cases[i].options);
        assert_int_equal(json_integer(kit, "pages"), cases[i].pages);
    }
    g_autofree char *small = page_with("kit go --cell 18 --paper a4", "162");
    assert_contains(small, "Points are 18"); /* nine lines, and half a space at each edge */
}

static void a_game_with_no_text_gets_a_page_with_its_start(void **state G_GNUC_UNUSED) {
    cli_write_file("g.yaml", GAME);
    cli_succeed("kit g.yaml -o out.pdf");
    assert_int_equal(pdf_page_count("out.pdf"), 3);
    g_autofree char *text = pdf_page_text("out.pdf", 1);
    assert_contains(text, "The start.");
    cli_succeed("kit g.yaml --paper 60x60mm --bare --cell 5"); /* which has no room for text */
    assert_false(prints("kit blank-square", "The start."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(agons_counters_are_16_mm_on_one_sheet),
        cli_test(piece_mm_is_the_width_that_is_printed),
        cli_test(small_counters_get_a_warning_unless_a_size_is_given),
        cli_test(auto_takes_the_fewest_sheets_that_are_enough),
        cli_test(the_library_takes_enough_sheets_unless_told),
        cli_test(wrong_values_are_refused),
        cli_test(household_pieces_fit_the_cell_and_the_game),
        cli_test(there_are_colours_for_every_number_of_players),
        cli_test(a_kits_board_has_names_if_its_text_uses_them),
        cli_test(a_second_board_has_counters_that_suit_it),
        cli_test(a_game_with_no_text_gets_a_page_with_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
