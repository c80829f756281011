/* The pitch of every shape, on every paper and under a correction, measured on the rendered page.
 */
#include "support/cli_assert.h"
#include "support/pdf_cells.h"
#include "support/pdf_facts.h"

#define PITCH_TOLERANCE 0.05 /* mm */
#define PAPER_TOLERANCE 0.01

static double apart(const GArray *cells, guint a, guint b) {
    const Patch *patches = (const Patch *)cells->data;
    return hypot(patches[a].x - patches[b].x, patches[a].y - patches[b].y);
}

/* The mean distance between neighbours that are not on the rim, whose line is heavier. */
static double measure_pitch(int neighbours) {
    g_autoptr(GArray) cells = pdf_cells("board.pdf", 1);
    double reach = INFINITY;
    for (guint i = 1; i < cells->len; i++)
        reach = fmin(reach, 1.2 * apart(cells, 0, i));
    g_autofree int *counts = g_new0(int, cells->len);
    for (guint i = 0; i < cells->len * cells->len; i++)
        counts[i / cells->len] += apart(cells, i / cells->len, i % cells->len) < reach;
    double sum = 0;
    int pairs = 0;
    for (guint a = 0; a < cells->len; a++) {
        for (guint b = 0; b < a; b++) {
            if (counts[a] > neighbours && counts[b] > neighbours && apart(cells, a, b) < reach) {
                sum += apart(cells, a, b);
                pairs++;
            }
        }
    }
    assert_true(pairs >= 3);
    return sum / pairs;
}

static void every_shape_has_the_pitch_asked_for(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *board;
        int neighbours;
        double pitch;
    } cases[] = {
        {"blank-hexagon --size 4 --variant flat", 6, 13.7},
        {"blank-rhombus --size 6", 6, 12.25},
        {"blank-rhombus --size 6 --variant flat", 6, 11},
        {"blank-triangle --size 8", 6, 14.1},
        {"blank-hexgrid --size 7x5", 6, 15.5},
        {"blank-hexgrid --size 7x5 --variant flat", 6, 15.5},
        {"blank-points --size 7", 4, 16.3},
        {"blank-star --size 3", 6, 17.4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cli_succeed("board %s --cell %g --paper fit --bare -o board.pdf", cases[i].board,
                    cases[i].pitch);
        assert_near(measure_pitch(cases[i].neighbours), cases[i].pitch, PITCH_TOLERANCE);
    }
}

/* With five cells to a ring, no side lies along the radius that runs east. */
static void rings_are_as_wide_as_was_asked(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-rings --size 6x5 --cell 9.3 --paper fit --bare -o board.pdf");
    g_autoptr(Rendering) page = pdf_render("board.pdf", 1);
    const guchar *row = page->grey + (size_t)page->height / 2 * page->width;
    double lines[8] = {0};
    int count = 0;
    for (int x = page->width / 2, start = 0; x < page->width && count < 8; x++) {
        if (row[x] < 160 && row[x - 1] >= 160)
            start = x;
        if (row[x] >= 160 && row[x - 1] < 160)
            lines[count++] = (start + x) / 2.0 / PIXELS_PER_MM;
    }
    assert_int_equal(count, 7);
    assert_near((lines[6] - lines[0]) / 6, 9.3, PITCH_TOLERANCE);
}

static void assert_page(int page, double width, double height) {
    Millimetres size = pdf_page_size("board.pdf", page);
    assert_near(size.width, width, PAPER_TOLERANCE);
    assert_near(size.height, height, PAPER_TOLERANCE);
}

static void every_paper_has_its_size_and_the_same_pitch(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *name;
        double width, height;
    } papers[] = {{"a5", 148, 210},          {"a4", 210, 297},        {"A3", 297, 420},
                  {"letter", 215.9, 279.4},  {"legal", 215.9, 355.6}, {"tabloid", 279.4, 431.8},
                  {"a4+letter", 210, 279.4}, {"6x9in", 152.4, 228.6}};
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        cli_succeed("board blank-square --size 6 --cell 14.3 --paper %s -o board.pdf",
                    papers[i].name);
        assert_page(1, papers[i].width, papers[i].height);
        assert_near(measure_pitch(4), 14.3, PITCH_TOLERANCE);
    }
}

static void assert_stretched(int files, int ranks, double across, double down) {
    g_autoptr(GArray) cells = pdf_cells("board.pdf", 1);
    Millimetres span = pdf_cells_inner_span(cells, 4);
    assert_near(span.width / (files - 3), across, PITCH_TOLERANCE);
    assert_near(span.height / (ranks - 3), down, PITCH_TOLERANCE);
}

static void a_correction_follows_the_sheet_when_that_is_turned(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-square --size 6x9 --cell 18 --paper a5 --bare --correction "
                "100/98,105%% -o board.pdf");
    assert_page(1, 148, 210);
    assert_stretched(6, 9, 18 / 0.98, 18 * 1.05);
    cli_succeed("board blank-square --size 9x6 --cell 18 --paper a5 --bare --correction '1,02 "
                "1,05' -o board.pdf");
    assert_page(1, 210, 148);
    assert_stretched(9, 6, 18 * 1.05, 18 * 1.02);
}

static void a_correction_leaves_a_square_sheet_square(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-square --size 6 --cell 18 --paper 150x150mm --bare --correction "
                "100%%,105%% -o board.pdf");
    assert_page(1, 150, 150);
    assert_stretched(6, 6, 18, 18 * 1.05);
    cli_succeed("kit agon --cell 30 --paper 200x204mm --correction 100%%,105%% -o board.pdf");
    for (int page = pdf_page_count("board.pdf"); page > 0; page--) {
        bool upright = pdf_page_size("board.pdf", page).width < 202;
        assert_page(page, upright ? 200 : 204, upright ? 204 : 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(every_shape_has_the_pitch_asked_for),
        cli_test(rings_are_as_wide_as_was_asked),
        cli_test(every_paper_has_its_size_and_the_same_pitch),
        cli_test(a_correction_follows_the_sheet_when_that_is_turned),
        cli_test(a_correction_leaves_a_square_sheet_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
