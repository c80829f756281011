/* Turning rings, as discs to cut out. */
#include "support/cli_assert.h"
#include "support/pdf_facts.h"
#include "support/pdf_picture.h"

/* Two rings of six round a hub of radius half a ring, of which the inner turns. */
static void write_template(void) {
    cli_write_file("wheel.yaml", "format: 1\nname: Wheel\n"
                                 "board: {shape: rings, size: 2x6, turning: ring(0)}\n"
                                 "pieces: {X: {count: 2}}\n");
}

static void a_disc_has_the_size_of_its_ring(void **state G_GNUC_UNUSED) {
    write_template();
    cli_succeed("board wheel.yaml --cell 20mm --bare --paper a4 -o board.pdf");
    assert_int_equal(pdf_page_count("board.pdf"), 2);
    for (int page = 1; page <= 2; page++) {
        g_autoptr(Picture) picture = picture_of_pdf("board.pdf", page, 4);
        double across = box_width(picture_ink_box(picture)) / 4;
        assert_near(across, page == 1 ? 101 : 61, 0.6); /* the border is 1 mm wide */
    }
}

static void each_command_prints_them_once_with_their_instruction(void **state G_GNUC_UNUSED) {
    for (const char *const *job = (const char *[]){"board", "pieces", "kit", "book", NULL}; *job;
         job++) {
        cli_succeed("%s gadis --paper a4 --sheets 1 -o out.pdf", *job);
        g_autofree char *text = pdf_text("out.pdf");
        g_auto(GStrv) parts = g_strsplit(text, "cut out each disc", -1);
        assert_int_equal(g_strv_length(parts), 2);
    }
}

static void one_wider_than_the_paper_is_split_over_sheets(void **state G_GNUC_UNUSED) {
    write_template();
    cli_succeed("pieces wheel.yaml --cell 70mm --paper a4 -o pieces.pdf");
    g_autofree char *text = pdf_text("pieces.pdf");
    assert_contains(text, "cut here and lay on");
    assert_contains(text, "split pin");
}

static void one_image_says_that_it_lacks_them(void **state G_GNUC_UNUSED) {
    for (const char *const *job =
             (const char *[]){"board gadis -o a.svg", "board gadis --format png --dpi 20",
                              "pieces gadis -o b.svg", NULL};
         *job; job++) {
        g_autoptr(CliRun) run = cli_run(EXIT_DONE, "%s", *job);
        assert_contains(run->err, "warning: the discs for the turning rings are left out");
        assert_contains(run->err, "-o DIR/");
    }
    cli_succeed("board gadis --sheets 1 --format svg -o pages/");
}

/* Only the pin's hole and the edge are cut: the hub stays in. */
static void a_cutter_leaves_the_hub_and_makes_a_hole(void **state G_GNUC_UNUSED) {
    write_template();
    g_autoptr(CliRun) run =
        cli_run(EXIT_DONE, "board wheel.yaml --cell 20mm --theme laser --paper a4 -o board.svg");
    g_autofree char *svg = cli_read_file("board.svg");
    const char *cuts = strstr(svg, "id=\"cut\"");
    assert_non_null(cuts);
    g_auto(GStrv) loops = g_strsplit(cuts, "M", -1);
    assert_int_equal(g_strv_length(loops) - 1, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_disc_has_the_size_of_its_ring),
        cli_test(each_command_prints_them_once_with_their_instruction),
        cli_test(one_wider_than_the_paper_is_split_over_sheets),
        cli_test(one_image_says_that_it_lacks_them),
        cli_test(a_cutter_leaves_the_hub_and_makes_a_hole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
