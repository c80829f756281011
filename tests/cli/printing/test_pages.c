/* The PDFs as files: their soundness, paper and margins. */
#include "support/cli_assert.h"
#include "support/pdf_facts.h"
#include "support/pdf_render.h"

/* In millimetres. A rendered edge may fall a pixel to either side. */
static const double PAPER_TOLERANCE = 0.05;
static const double INK_TOLERANCE = 0.2;

/* The program may turn the sheet. */
static void assert_paper(Millimetres page, double shorter, double longer) {
    assert_near(MIN(page.width, page.height), shorter, PAPER_TOLERANCE);
    assert_near(MAX(page.width, page.height), longer, PAPER_TOLERANCE);
}

static void assert_margin(const char *path, double margin) {
    for (int page = pdf_page_count(path); page >= 1; page--) {
        g_autoptr(Rendering) rendering = pdf_render(path, page);
        double found = rendering_margin(rendering);
        if (found < margin - INK_TOLERANCE)
            fail_msg("page %d of %s has ink %.1f mm from its edge, inside the %g mm margin", page,
                     path, found, margin);
    }
}

static void every_pdf_is_sound_vector_with_its_fonts(void **state G_GNUC_UNUSED) {
    static const char *const commands[] = {"board agon",
                                           "board agon --coordinates --paper fit",
                                           "board blank-square --bare",
                                           "pieces agon",
                                           "diagram agon start",
                                           "diagram agon win",
                                           "rules agon",
                                           "kit agon",
                                           "kit agon --variant free-start --size 5",
                                           NULL};
    for (const char *const *command = commands; *command; command++) {
        g_autoptr(cJSON) result = cli_json(EXIT_DONE, "%s -o out.pdf", *command);
        pdf_assert_sound("out.pdf");
        assert_int_equal(pdf_page_count("out.pdf"), json_integer(result, "pages"));
    }
}

static void a_board_is_one_page_of_the_paper_named(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *name;
        double shorter, longer;
    } papers[] = {
        {"a3", 297, 420},          {"a4", 210, 297},        {"a5", 148, 210},
        {"letter", 215.9, 279.4},  {"legal", 215.9, 355.6}, {"tabloid", 279.4, 431.8},
        {"a2", 420, 594},          {"a1", 594, 841},        {"a0", 841, 1189},
        {"a4+letter", 210, 279.4}, {"300x400mm", 300, 400},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        g_autoptr(cJSON) board =
            cli_json(EXIT_DONE, "board agon --paper %s -o board.pdf", papers[i].name);
        assert_int_equal(pdf_page_count("board.pdf"), 1);
        assert_paper(pdf_page_size("board.pdf", 1), papers[i].shorter, papers[i].longer);
        assert_paper(json_size(board, "paper_mm"), papers[i].shorter, papers[i].longer);
    }
}

static double title_height(const char *paper) {
    cli_succeed("board hex --paper %s --cell 15mm -o board.pdf", paper);
    g_autofree char *words = cli_tool("pdftotext -bbox board.pdf -");
    const char *top = strstr(words, "yMin=\"");
    const char *bottom = strstr(words, "yMax=\"");
    return top && bottom ? g_ascii_strtod(bottom + 6, NULL) - g_ascii_strtod(top + 6, NULL) : NAN;
}

static void a_title_grows_with_paper_over_a3(void **state G_GNUC_UNUSED) {
    assert_near(title_height("a1") / title_height("a3"), 2, 0.05);
}

static void every_page_of_a_kit_is_on_the_paper_named(void **state G_GNUC_UNUSED) {
    cli_succeed("kit agon --paper letter -o kit.pdf");
    int pages = pdf_page_count("kit.pdf");
    assert_true(pages >= 3);
    for (int page = 1; page <= pages; page++)
        assert_paper(pdf_page_size("kit.pdf", page), 215.9, 279.4);
}

/* The line round the board may add up to a millimetre on each side. */
static void fit_makes_the_page_as_large_as_the_board(void **state G_GNUC_UNUSED) {
    cli_succeed(
        "board blank-square --size 12x9 --cell 50 --paper fit --bare --margin 10 -o fit.pdf");
    Millimetres page = pdf_page_size("fit.pdf", 1);
    assert_near(page.width, 12 * 50 + 2 * 10 + 1, 1 + PAPER_TOLERANCE);
    assert_near(page.height, 9 * 50 + 2 * 10 + 1, 1 + PAPER_TOLERANCE);
}

static void a_diagram_is_cropped_to_its_content(void **state G_GNUC_UNUSED) {
    cli_succeed("diagram agon win -o win.pdf");
    g_autoptr(Rendering) rendering = pdf_render("win.pdf", 1);
    assert_true(rendering_margin(rendering) < 3);
}

static void ink_keeps_inside_the_margins(void **state G_GNUC_UNUSED) {
    cli_succeed("kit agon --paper a4 -o kit.pdf");
    assert_margin("kit.pdf", 10);
    cli_succeed("board agon --paper letter --sheets 1 --coordinates --margin 20 -o board.pdf");
    assert_margin("board.pdf", 20);
}

static void a_board_asks_viewers_not_to_scale_it(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon -o board.pdf");
    g_autofree char *objects = cli_tool("qpdf --json --json-key=qpdf board.pdf");
    assert_contains(objects, "\"/PrintScaling\": \"/None\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(every_pdf_is_sound_vector_with_its_fonts),
        cli_test(a_board_is_one_page_of_the_paper_named),
        cli_test(a_title_grows_with_paper_over_a3),
        cli_test(every_page_of_a_kit_is_on_the_paper_named),
        cli_test(fit_makes_the_page_as_large_as_the_board),
        cli_test(a_diagram_is_cropped_to_its_content),
        cli_test(ink_keeps_inside_the_margins),
        cli_test(a_board_asks_viewers_not_to_scale_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
