/* A designer's own picture on a piece: one that is red on the left and blue on the right. */
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "support/cli_assert.h"
#include "support/pdf_picture.h"

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 200'>"
#define DIAGRAM "diagram game/a.yaml --cell 20"

/* The piece is on both cells of the board. */
static void write_game(const char *keys) {
    g_mkdir("game", 0700);
    cli_write_file("game/art.svg", SVG "<rect width='100' height='200' fill='red'/><rect x='100' "
                                       "width='100' height='200' fill='blue'/></svg>");
    g_autofree char *text =
        g_strdup_printf("format: 1\nname: A\nboard: {shape: square, size: 2x1}\nstart: 'K:a1,b1'\n"
                        "pieces:\n  K: {count: 2, %s}\n",
                        keys);
    cli_write_file("game/a.yaml", text);
}

/* `right` is in millimetres from the middle of a picture of 10 pixels to each. */
static Colour colour_at(const Picture *picture, int right) {
    return picture_at(picture, picture->width / 2 + 10 * right, picture->height / 2);
}

static void assert_on_both_pieces(Picture *taken) {
    g_autoptr(Picture) picture = taken;
    for (int centre = -10; centre <= 10; centre += 20) {
        assert_int_equal(colour_at(picture, centre - 2), 0xFFFF0000);
        assert_int_equal(colour_at(picture, centre + 2), 0xFF0000FF);
        assert_int_equal(colour_at(picture, centre + 6), COLOUR_WHITE);
    }
}

static void assert_stored_once(const char *path) {
    g_autofree char *text = cli_read_file(path);
    g_auto(GStrv) parts = g_strsplit(text, "data:image/png", 0);
    assert_int_equal(g_strv_length(parts), 2);
}

static void a_picture_shows_on_each_piece_and_is_stored_once(void **state G_GNUC_UNUSED) {
    write_game("colour: white, picture: art.svg");
    cli_succeed(DIAGRAM " -o a.pdf");
    assert_on_both_pieces(picture_of_pdf("a.pdf", 1, 10));
    g_free(cli_tool("rsvg-convert -o game/art.png game/art.svg"));
    write_game("colour: white, picture: art.png");
    cli_succeed(DIAGRAM " -o a.svg");
    assert_on_both_pieces(picture_of_svg("a.svg", 10));
    assert_stored_once("a.svg");
    cli_write_file("game/a.md", "# A\n\n```diagram\nname: start\n```\n");
    cli_succeed("rules game/a.yaml -o a.html");
    assert_stored_once("a.html");
}

static void a_black_picture_shows_on_a_black_piece(void **state G_GNUC_UNUSED) {
    write_game("colour: black, picture: bar.svg");
    cli_write_file("game/bar.svg", SVG "<rect x='75' width='50' height='200'/></svg>");
    cli_succeed(DIAGRAM " -o a.pdf");
    g_autoptr(Picture) picture = picture_of_pdf("a.pdf", 1, 10);
    assert_int_equal(colour_at(picture, 10), 0xFF000000);
    assert_int_equal(colour_at(picture, 13), COLOUR_WHITE);
    assert_true(colour_lightness(colour_at(picture, 16)) < 30);
}

static void a_copy_of_a_game_takes_its_pictures(void **state G_GNUC_UNUSED) {
    write_game("colour: white, picture: art.svg");
    cli_succeed("new copy --from game/a.yaml");
    cli_succeed("diagram copy/copy.yaml --cell 20 -o a.pdf");
    assert_on_both_pieces(picture_of_pdf("a.pdf", 1, 10));
}

static void a_bad_picture_or_label_is_refused_where_it_is_written(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *keys, *says;
        int status;
    } cases[] = {
        {"picture: gone.png", "cannot read 'game/gone.png'", EXIT_FILE},
        {"picture: ../outer.svg", "outside this file's own folder", EXIT_NOT_UNDERSTOOD},
        {"picture: link.svg", "outside this file's own folder", EXIT_NOT_UNDERSTOOD},
        {"picture: a.yaml", "not a PNG, JPEG or SVG", EXIT_NOT_UNDERSTOOD},
        {"picture: long.png", "limit of 64 MB", EXIT_NOT_UNDERSTOOD},
        {"picture: art.svg, form: ring", "no room for a picture", EXIT_NOT_UNDERSTOOD},
        {"picture: art.svg, emblem: crown", "only one of", EXIT_NOT_UNDERSTOOD},
        {"label: ' '", "1 to 8 characters", EXIT_NOT_UNDERSTOOD},
        {"label: Chancellor", "1 to 8 characters", EXIT_NOT_UNDERSTOOD},
        {"label: \"a\\nb\\nc\"", "one or two lines", EXIT_NOT_UNDERSTOOD},
    };
    write_game("label: K");
    cli_write_file("outer.svg", SVG "</svg>");
    assert_int_equal(symlink("../outer.svg", "game/link.svg"), 0);
    cli_write_file("game/long.png", "");
    assert_int_equal(truncate("game/long.png", 65 << 20), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_game(cases[i].keys);
        g_autoptr(CliRun) run = cli_run(cases[i].status, "pieces game/a.yaml");
        assert_contains(run->err, "a.yaml:6:");
        assert_contains(run->err, cases[i].says);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_picture_shows_on_each_piece_and_is_stored_once),
        cli_test(a_black_picture_shows_on_a_black_piece),
        cli_test(a_copy_of_a_game_takes_its_pictures),
        cli_test(a_bad_picture_or_label_is_refused_where_it_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
