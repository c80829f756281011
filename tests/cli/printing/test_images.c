/* SVG, PNG and the folder for a virtual table. */
#include <string.h>

#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/pdf_picture.h"

/* Enough for the finest line, which poppler would widen to a whole pixel. */
enum { PER_MM = 9 };

static int count_unmatched(const Picture *picture, const Picture *other) {
    int count = 0;
    for (int y = 0; y < picture->height - 1; y++) {
        for (int x = 0; x < picture->width - 1; x++)
            count += !picture_shows_near(other, x, y, 1, picture_at(picture, x, y));
    }
    return count;
}

/* Two renderers weigh fine lines and letters a little differently. One missing letter of a cell's
 * name would be about as much as is allowed. */
static void an_svg_shows_what_the_pdf_does(void **state G_GNUC_UNUSED) {
    static const char *const jobs[] = {
        "board agon --paper 110x160mm --sheets 1 --coordinates --correction 100%,104%",
        "board blank-rings --variant chequered --theme mono --bleed 3 --paper 80x80mm --bare",
        "pieces agon --counters fold-over --spares 0 --cell 16 --paper fit --bare",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        cli_succeed("%s --margin 2 -o page.pdf", jobs[i]);
        cli_succeed("%s --margin 2 -o page.svg", jobs[i]);
        g_autoptr(Picture) pdf = picture_of_pdf("page.pdf", 1, PER_MM);
        g_autoptr(Picture) svg = picture_of_svg("page.svg", PER_MM);
        assert_near(svg->width, pdf->width, 1);
        assert_near(svg->height, pdf->height, 1);
        assert_in_range(count_unmatched(svg, pdf) + count_unmatched(pdf, svg), 0, 20);
    }
}

static void an_svg_is_in_millimetres_whatever_its_title(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-square --paper letter --cell 20 --title "
                "'</title><a>&amp;\"]]>\x01\xFF' -o board.svg");
    g_autofree char *svg = cli_read_file("board.svg");
    assert_contains(svg, " width=\"215.9mm\" height=\"279.4mm\" viewBox=\"0 0 215.9 279.4\"");
    assert_contains(svg, "<title>&lt;/title&gt;&lt;a&gt;&amp;amp;&quot;]]&gt;");
    g_autoptr(Picture) picture = picture_of_svg("board.svg", 1);
    assert_int_equal(picture->width, 216);
}

static void a_folder_takes_a_file_for_each_sheet(void **state G_GNUC_UNUSED) {
    cli_succeed("board agon --sheets 2 --format svg -o sheets/");
    assert_folder_holds("sheets", "agon-board-1.svg agon-board-2.svg agon-board-3.svg");
}

static guint32 pixels_a_metre(const char *path) {
    g_autofree char *png = cli_read_file(path);
    const guchar *chunk = memmem(png, 64, "pHYs", 4);
    assert_non_null(chunk);
    assert_int_equal(chunk[12], 1);
    return chunk[5] << 16 | chunk[6] << 8 | chunk[7];
}

static void a_png_records_its_true_size(void **state G_GNUC_UNUSED) {
    cli_succeed("board blank-square --paper a5 --cell 12 --dpi 127 -o board.png");
    g_autoptr(Picture) board = picture_of_png("board.png");
    assert_int_equal(board->width, 148 * 5);
    assert_int_equal(board->height, 210 * 5);
    assert_int_equal(pixels_a_metre("board.png"), 5000);
    assert_int_equal(picture_at(board, 0, 0), COLOUR_WHITE);
    cli_succeed("board blank-square --paper 200x200mm --bare --width 800px -o board.png");
    assert_int_equal(pixels_a_metre("board.png"), 4000);
}

static void assert_round_and_clear(const char *path) {
    g_autoptr(Picture) piece = picture_of_png(path);
    assert_int_equal(piece->width, piece->height);
    for (int y = 0; y < piece->height; y++) {
        for (int x = 0; x < piece->width; x++) {
            double out =
                hypot(x + 0.5 - piece->width / 2.0, y + 0.5 - piece->width / 2.0) / piece->width;
            if (out < 0.45 || out > 0.49)
                assert_int_equal(level_of(picture_at(piece, x, y), CHANNEL_ALPHA),
                                 out < 0.45 ? 255 : 0);
        }
    }
}

static void pieces_are_round_on_a_transparent_ground(void **state G_GNUC_UNUSED) {
    static const char *const themes[] = {"classic", "mono", "outline", "laser"};
    for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
        cli_succeed("pieces agon --theme %s --format png -o set/", themes[i]);
        assert_folder_holds(
            "set",
            "agon-black-guard.png agon-black-queen.png agon-white-guard.png agon-white-queen.png");
        assert_round_and_clear("set/agon-white-queen.png");
    }
    cli_succeed("pieces agon --dpi 30 -o page.png");
    g_autoptr(Picture) page = picture_of_png("page.png");
    assert_int_equal(picture_at(page, 0, 0), NO_COLOUR);
}

static cJSON *read_index(const char *path) {
    g_autofree char *text = cli_read_file(path);
    cJSON *index = cJSON_Parse(text);
    assert_non_null(index);
    return index;
}

static Colour colour_beside(const Picture *board, const cJSON *cell, Point offset) {
    return picture_at(board, (int)(json_field(cell, "x")->valuedouble + offset.x),
                      (int)(json_field(cell, "y")->valuedouble + offset.y));
}

/* Half a pitch from a centre there is a line, and nearer there is only the cell's own colour. */
static void a_tables_centres_lie_on_the_cells_of_its_image(void **state G_GNUC_UNUSED) {
    cli_succeed("tabletop blank-hexgrid --size 7x4 --coordinates --width 1500px -o table/");
    g_autoptr(cJSON) index = read_index("table/tabletop.json");
    g_autoptr(Picture) board = picture_of_png("table/board.png");
    assert_int_equal(board->width, 1500);
    assert_int_equal(json_integer(json_field(index, "board"), "height"), board->height);
    assert_int_equal(cJSON_GetArraySize(json_field(index, "cells")), 28);
    double pitch = json_field(json_field(index, "board"), "pitch")->valuedouble;
    for (const cJSON *cell = json_field(index, "cells")->child; cell; cell = cell->next) {
        for (int side = 0; side < 6; side++) {
            assert_true(colour_lightness(colour_beside(
                            board, cell, point_polar(0.5 * pitch, side * G_PI / 3))) < 40);
            assert_true(colour_lightness(colour_beside(
                            board, cell, point_polar(0.46 * pitch, side * G_PI / 3))) > 90);
        }
    }
}

static void a_table_has_the_pieces_and_their_start(void **state G_GNUC_UNUSED) {
    cli_succeed("tabletop agon");
    assert_folder_holds(
        "agon-tabletop",
        "black-guard.png black-queen.png board.png tabletop.json white-guard.png white-queen.png");
    assert_round_and_clear("agon-tabletop/black-guard.png");
    g_autoptr(cJSON) index = read_index("agon-tabletop/tabletop.json");
    assert_int_equal(json_integer(json_field(index, "board"), "width"), 2048);
    assert_int_equal(cJSON_GetArraySize(json_field(index, "start")), 14);
    assert_string_equal(json_text(json_find(json_field(index, "start"), "cell", "k1"), "piece"),
                        "B");
    const cJSON *guard = json_find(json_field(index, "pieces"), "code", "w");
    assert_int_equal(json_integer(guard, "count"), 6);
    assert_string_equal(json_text(guard, "image"), "white-guard.png");
    const cJSON *throne = json_find(json_field(index, "cells"), "name", "f6");
    assert_near(json_field(throne, "x")->valuedouble, 1024, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(an_svg_shows_what_the_pdf_does),
        cli_test(an_svg_is_in_millimetres_whatever_its_title),
        cli_test(a_folder_takes_a_file_for_each_sheet),
        cli_test(a_png_records_its_true_size),
        cli_test(pieces_are_round_on_a_transparent_ground),
        cli_test(a_tables_centres_lie_on_the_cells_of_its_image),
        cli_test(a_table_has_the_pieces_and_their_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
