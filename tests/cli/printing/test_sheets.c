/* Choosing a size by pieces or by sheets, what a run says of it, and sheets for a shop or a class.
 */
#include <string.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"
#include "support/pdf_picture.h"

static double cell_for(const char *command) {
    g_autoptr(cJSON) made = cli_json(EXIT_DONE, "%s -o /dev/null", command);
    return json_size(made, "cell_mm").width;
}

static int sheets_at(const char *board, double cell) {
    g_autoptr(cJSON) made = cli_json(EXIT_DONE, "board %s --cell %.2f -o /dev/null", board, cell);
    return json_integer(made, "sheets");
}

/* A piece that moves takes 0.78 of its cell and one that stays 0.95, to the next tenth up. */
static void a_cell_leaves_room_round_its_piece(void **state G_GNUC_UNUSED) {
    assert_near(cell_for("board agon --piece chess"), 54.5, 0);
    assert_near(cell_for("pieces agon --piece 1-euro"), 29.9, 0);
    assert_near(cell_for("kit agon --piece 'US cent'"), 24.5, 0);
    assert_near(cell_for("board blank-hexagon --piece 3.9cm"), 50, 0);
    assert_near(cell_for("board blank-points --variant go --piece go"), 23.7, 0);
    assert_near(cell_for("board blank-hexagon --width 55cm"), 50, 0);
    g_autoptr(CliRun) list = cli_run(EXIT_DONE, "list pieces");
    assert_matches(list->out, "^ *1-euro .*23\\.25");
}

static void sheets_gives_a_board_that_a_step_larger_would_not_fit(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *board;
        int sheets;
    } cases[] = {{"agon --paper a4", 2},
                 {"agon --paper a4", 6},
                 {"agon --paper letter --seams cells", 4},
                 {"blank-rings --paper a5 --margin 5", 7},
                 {"blank-star --paper a4 --bleed 3", 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(cJSON) made = cli_json(EXIT_DONE, "board %s --sheets %d -o board.pdf",
                                         cases[i].board, cases[i].sheets);
        assert_in_range(pdf_page_count("board.pdf") - 1, 1, cases[i].sheets);
        assert_true(sheets_at(cases[i].board, json_size(made, "cell_mm").width + 0.1) >
                    cases[i].sheets);
    }
    /* Two widths of 190 mm less an overlap hold eight cells and a border of 1.7 mm. */
    assert_near(cell_for("board blank-square --paper a4 --sheets 4"), 46, 0);
    assert_near(cell_for("board agon --sheets 1"), cell_for("board agon"), 0);
    assert_near(cell_for("pieces agon --sheets 6"), cell_for("board agon --sheets 6"), 0);
}

static void a_run_says_in_one_line_what_it_made(void **state G_GNUC_UNUSED) {
    g_autoptr(CliRun) one = cli_run(EXIT_DONE, "board blank-square --cell 20 --paper a4");
    assert_string_equal(one->out, "blank-square-board.pdf: 1 page of 210 × 297 mm; cell 20 mm, "
                                  "board 160 × 160 mm on 1 sheet\n");
    g_autoptr(CliRun) six = cli_run(EXIT_DONE, "board blank-square --cell 48 --paper a4 -o b.pdf");
    assert_string_equal(six->out, "b.pdf: 7 pages of 210 × 297 mm; cell 48 mm, board 384 × 384 mm "
                                  "on 6 sheets and a map; --cell 46mm would take 4\n");
}

static void the_smaller_cell_that_is_suggested_saves_sheets(void **state G_GNUC_UNUSED) {
    static const char *const boards[] = {"agon --paper a4",
                                         "blank-rhombus --paper letter --seams cells"};
    int suggestions = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        for (int cell = 20; cell <= 56; cell += 9) {
            g_autoptr(cJSON) made =
                cli_json(EXIT_DONE, "board %s --cell %d -o /dev/null", boards[i], cell);
            const cJSON *smaller = json_field(made, "smaller");
            if (cJSON_IsNull(smaller))
                continue;
            double suggested = json_field(smaller, "cell")->valuedouble;
            assert_true(suggested < cell && suggested >= 0.9 * cell - 1e-9);
            g_autoptr(cJSON) then =
                cli_json(EXIT_DONE, "board %s --cell %g -o /dev/null", boards[i], suggested);
            assert_int_equal(json_integer(then, "sheets"), json_integer(smaller, "sheets"));
            assert_true(json_integer(then, "pages") < json_integer(made, "pages"));
            suggestions++;
        }
    }
    assert_true(suggestions >= 4);
}

static void assert_same_box(Box box, Box expected, double tolerance) {
    assert_near(box.left, expected.left, tolerance);
    assert_near(box.top, expected.top, tolerance);
    assert_near(box.right, expected.right, tolerance);
    assert_near(box.bottom, expected.bottom, tolerance);
}

static void the_trim_box_lies_round_the_board(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-square --size 6x4 --cell 20 --paper a5 --bare --correction "
                "102%%,105%% -o board.pdf");
    g_autoptr(Picture) page = picture_of_pdf("board.pdf", 1, 5);
    assert_same_box(pdf_page_box("board.pdf", 1, "TrimBox"), box_scale(picture_ink_box(page), 0.2),
                    0.3);
    g_autofree char *objects = cli_tool("qpdf --json --json-key=qpdf board.pdf");
    assert_null(strstr(objects, "BleedBox"));
}

static void colour_fills_the_bleed_box(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon --cell 10 --paper a5 --bleed 3mm -o board.pdf");
    Box trim = pdf_page_box("board.pdf", 1, "TrimBox");
    assert_same_box(pdf_page_box("board.pdf", 1, "BleedBox"), box_grow(trim, 3), 0.01);
    g_autoptr(Picture) page = picture_of_pdf("board.pdf", 1, 5);
    assert_int_not_equal(
        picture_at(page, (int)(5 * (trim.right + 2.6)), (int)(5 * (trim.top - 2.6))), COLOUR_WHITE);
    assert_int_equal(picture_at(page, (int)(5 * (trim.right + 3.4)), (int)(5 * (trim.top - 3.4))),
                     COLOUR_WHITE);
}

static void the_trim_boxes_of_the_sheets_add_up_to_the_board(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-square --cell 40 --paper a4 --copies 2 --duplex -o board.pdf");
    pdf_assert_sound("board.pdf");
    assert_int_equal(pdf_page_count("board.pdf"), 2 * 2 * (1 + 4));
    double area = 0;
    for (int page = 13; page < 20; page += 2) {
        Box trim = pdf_page_box("board.pdf", page, "TrimBox");
        area += box_width(trim) * box_height(trim);
    }
    assert_near(sqrt(area), 320 + 1.7, 0.1); /* with its border */
    g_autofree char *objects = cli_tool("qpdf --json --json-key=qpdf board.pdf");
    assert_contains(objects, "\"/PrintScaling\": \"/None\"");
}

static void copies_are_whole_sets_and_duplex_leaves_backs_blank(void **state G_GNUC_UNUSED) {
    cli_succeed("rules agon --paper a4 -o rules.pdf");
    int rules = pdf_page_count("rules.pdf");
    cli_succeed("kit agon --paper a4 --copies 3 -o class.pdf");
    assert_int_equal(pdf_page_count("class.pdf"), 3 * (rules + 2));

    cli_succeed("kit agon --paper a4 --copies 2 --duplex -o class.pdf");
    int each = rules + rules % 2 + 4;
    assert_int_equal(pdf_page_count("class.pdf"), 2 * each);
    for (int page = each - 3; page <= each; page++) {
        g_autofree char *text = pdf_page_text("class.pdf", page);
        g_autofree char *again = pdf_page_text("class.pdf", page + each);
        assert_int_equal(*text == '\0', page % 2 == 0);
        assert_string_equal(text, again);
    }
    assert_near(pdf_page_size("class.pdf", each - 2).width,
                pdf_page_size("class.pdf", each - 3).width, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_cell_leaves_room_round_its_piece),
        cli_test(sheets_gives_a_board_that_a_step_larger_would_not_fit),
        cli_test(a_run_says_in_one_line_what_it_made),
        cli_test(the_smaller_cell_that_is_suggested_saves_sheets),
        cli_test(the_trim_box_lies_round_the_board),
        cli_test(colour_fills_the_bleed_box),
        cli_test(the_trim_boxes_of_the_sheets_add_up_to_the_board),
        cli_test(copies_are_whole_sets_and_duplex_leaves_backs_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
