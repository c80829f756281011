/* Lengths, measured on the rendered page. */
#include <math.h>

#include "support/cli_assert.h"
#include "support/pdf_cells.h"
#include "support/pdf_facts.h"

/* In millimetres. */
static const double PITCH_TOLERANCE = 0.05;
static const double JSON_TOLERANCE = 0.01;

/* Rows of hexagons are this many cells apart. */
#define ROW_PITCH (sqrt(3) / 2)

static int hexagon_cells(int size) { return 3 * size * (size - 1) + 1; }

/* Agon's throne is not found, so its neighbours count five. A rim cell has at most four. */
static void assert_hexagon_pitch(const GArray *cells, int size, double pitch) {
    Millimetres span = pdf_cells_inner_span(cells, 5);
    int steps = 2 * (size - 2);
    assert_near(span.width / steps, pitch, PITCH_TOLERANCE);
    assert_near(span.height / steps / ROW_PITCH, pitch, PITCH_TOLERANCE);
}

static void assert_agon_pitch(const char *path, int page, int size, double pitch) {
    g_autoptr(GArray) cells = pdf_cells(path, page);
    assert_int_equal(cells->len, hexagon_cells(size) - 1);
    assert_hexagon_pitch(cells, size, pitch);
}

static void agon_has_the_cell_that_was_asked_for(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *options;
        int size;
        double pitch;
    } cases[] = {
        {"--cell 18 --paper a4", 6, 18},
        {"--cell 12.3mm --paper a4 --coordinates", 6, 12.3},
        {"--cell 0.7in --paper letter", 6, 17.78},
        {"--cell '2,5 cm' --paper a3", 6, 25},
        {"--cell '1 1/4in' --paper fit", 6, 31.75},
        {"--cell 36pt --paper a4+letter --size 8", 8, 12.7},
        {"--width 165 --paper a4 --bare", 6, 165.0 / 11},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_succeed("board agon %s --setup no -o board.pdf", cases[i].options);
        assert_agon_pitch("board.pdf", 1, cases[i].size, cases[i].pitch);
    }
}

static void blank_hexagons_have_the_cell_that_was_asked_for(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-hexagon --size 4 --cell 24.4 --paper letter -o board.pdf");
    g_autoptr(GArray) cells = pdf_cells("board.pdf", 1);
    assert_int_equal(cells->len, hexagon_cells(4));
    assert_hexagon_pitch(cells, 4, 24.4);
}

static void squares_have_the_cell_that_was_asked_for(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *paper;
        int files, ranks;
        double pitch;
    } cases[] = {{"a4", 8, 8, 22}, {"letter", 9, 7, 19.05}, {"a3", 7, 9, 33.3}, {"fit", 6, 6, 57}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int files = cases[i].files;
        int ranks = cases[i].ranks;
        cli_succeed("board blank-square --size %dx%d --cell %g --paper %s -o board.pdf", files,
                    ranks, cases[i].pitch, cases[i].paper);
        g_autoptr(GArray) cells = pdf_cells("board.pdf", 1);
        assert_int_equal(cells->len, files * ranks);
        Millimetres span = pdf_cells_inner_span(cells, 4);
        assert_near(span.width / (files - 3), cases[i].pitch, PITCH_TOLERANCE);
        assert_near(span.height / (ranks - 3), cases[i].pitch, PITCH_TOLERANCE);
    }
}

/* Inside 10 mm margins, A4 is 190 mm across, and Agon is 9.81 cells across its narrower way. */
static void with_no_cell_the_board_fills_the_sheet(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board agon --paper a4 -o board.pdf");
    double pitch = json_size(board, "cell_mm").width;
    assert_true(pitch <= 190 / 9.81);
    assert_true(pitch >= 0.95 * 190 / 9.81);
    assert_agon_pitch("board.pdf", 1, 6, pitch);
}

static void json_gives_the_sizes_of_cell_and_board(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) agon = cli_json(EXIT_DONE, "board agon --cell 18 --paper a4");
    assert_near(json_size(agon, "cell_mm").width, 18, JSON_TOLERANCE);
    assert_near(json_size(agon, "cell_mm").height, 18 / ROW_PITCH, JSON_TOLERANCE);
    assert_near(json_size(agon, "board_mm").width, 11 * 18, JSON_TOLERANCE);
    assert_near(json_size(agon, "board_mm").height, 10 * 18 * ROW_PITCH + 18 / ROW_PITCH,
                JSON_TOLERANCE);

    g_autoptr(cJSON) grid = cli_json(EXIT_DONE, "board blank-square --size 9x7 --cell 20");
    assert_near(json_size(grid, "cell_mm").width, 20, JSON_TOLERANCE);
    assert_near(json_size(grid, "cell_mm").height, 20, JSON_TOLERANCE);
    assert_near(json_size(grid, "board_mm").width, 180, JSON_TOLERANCE);
    assert_near(json_size(grid, "board_mm").height, 140, JSON_TOLERANCE);
}

static void board_pieces_and_kit_agree_on_the_cell(void **state G_GNUC_UNUSED) {
    static const char *const option_sets[] = {"--paper a4", "--paper letter --size 7",
                                              "--paper a3 --coordinates", "--cell 15 --paper a4",
                                              NULL};
    for (const char *const *options = option_sets; *options; options++) {
        g_autoptr(cJSON) board = cli_json(EXIT_DONE, "board agon %s", *options);
        g_autoptr(cJSON) pieces = cli_json(EXIT_DONE, "pieces agon %s", *options);
        g_autoptr(cJSON) kit = cli_json(EXIT_DONE, "kit agon %s", *options);
        assert_near(json_size(pieces, "cell_mm").width, json_size(board, "cell_mm").width, 0);
        assert_near(json_size(kit, "cell_mm").width, json_size(board, "cell_mm").width, 0);
    }
}

static void the_board_in_a_kit_is_true_too(void **state G_GNUC_UNUSED) {
    g_autoptr(cJSON) rules = cli_json(EXIT_DONE, "rules agon --paper a4");
    cli_succeed("kit agon --cell 17 --paper a4 -o kit.pdf");
    assert_agon_pitch("kit.pdf", json_integer(rules, "pages") + 1, 6, 17);
}

/* A counter should nearly fill its cell, and leave room for fingers. */
static void there_are_counters_to_suit_the_cell(void **state G_GNUC_UNUSED) {
    for (int cell = 14; cell <= 24; cell += 10) {
        cli_succeed("pieces agon --cell %d --paper a3 --bare -o pieces.pdf", cell);
        g_autoptr(Rendering) rendering = pdf_render("pieces.pdf", 1);
        g_autoptr(GArray) patches = rendering_patches(rendering, PATCHES_DARK);
        int counters = 0;
        for (guint i = 0; i < patches->len; i++) {
            Patch patch = g_array_index(patches, Patch, i);
            double across = patch.right - patch.left;
            counters += fabs(patch.bottom - patch.top - across) < 0.3 && across > 0.72 * cell &&
                        across < 0.9 * cell;
        }
        assert_true(counters >= 14);
    }
}

static void a_page_past_the_limit_is_refused(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "board agon --cell 500 --paper fit");
    assert_contains(run->err, "5,080");
    assert_folder_holds(".", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(agon_has_the_cell_that_was_asked_for),
        cli_test(blank_hexagons_have_the_cell_that_was_asked_for),
        cli_test(squares_have_the_cell_that_was_asked_for),
        cli_test(with_no_cell_the_board_fills_the_sheet),
        cli_test(json_gives_the_sizes_of_cell_and_board),
        cli_test(board_pieces_and_kit_agree_on_the_cell),
        cli_test(the_board_in_a_kit_is_true_too),
        cli_test(there_are_counters_to_suit_the_cell),

        cli_test(a_page_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
