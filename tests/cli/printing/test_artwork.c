/* --artwork, with a picture that is red on the left and blue on the right. */
#include <glib/gstdio.h>
#include <string.h>
#include <zlib.h>

#include "support/cli_assert.h"
#include "support/pdf_facts.h"
#include "support/pdf_picture.h"

#define SMALL_BOARD "board blank-square --size 2 --cell 20 --paper fit --bare --margin 0"

static void write_drawing(const char *path, int specks) {
    g_autoptr(GString) svg = g_string_new(
        "<svg xmlns='http://www.w3.org/2000/svg' width='300' height='200' viewBox='0 0 300 200'>"
        "<rect width='150' height='200' fill='red'/><rect x='150' width='150' height='200' "
        "fill='blue'/>");
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    for (int i = 0; i < specks; i++)
        g_string_append_printf(svg, "<circle cx='%d' cy='%d' r='2'/>",
                               g_rand_int_range(dice, 0, 300), g_rand_int_range(dice, 0, 200));
    cli_write_file(path, g_string_append(svg, "</svg>")->str);
}

static void write_pictures(void) {
    write_drawing("art.svg", 0);
    g_free(cli_tool("rsvg-convert -o art.png art.svg"));
    g_free(cli_tool("rsvg-convert -f pdf -o art.pdf art.svg"));
    g_free(cli_tool("pdftoppm -jpeg -singlefile -r 96 art.pdf art"));
}

static GString *read_bytes(const char *path) {
    g_autofree char *bytes = NULL;
    gsize length;
    assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    return g_string_new_len(bytes, (gssize)length);
}

static void write_bytes(const char *path, const GString *bytes) {
    assert_true(g_file_set_contents(path, bytes->str, (gssize)bytes->len, NULL));
}

/* 'r' or 'b' for a clearly red or blue place, and otherwise '-'. */
static char hue_at(const Picture *picture, double across, double down) {
    Colour colour = picture_sample(picture, across, down);
    int warmth = level_of(colour, CHANNEL_RED) - level_of(colour, CHANNEL_BLUE);
    return (char)(warmth > 80 ? 'r' : warmth < -80 ? 'b' : '-');
}

/* The hues, in reading order, of the frame's top left, the four cells, and its bottom right. */
static void assert_hues(const char *options, const char *expected) {
    cli_succeed(SMALL_BOARD " %s -o board.pdf", options);
    cli_succeed(SMALL_BOARD " %s -o board.svg", options);
    g_autoptr(Picture) pdf = picture_of_pdf("board.pdf", 1, 4);
    g_autoptr(Picture) svg = picture_of_svg("board.svg", 4);
    for (int i = 0; i < 2; i++) {
        const Picture *page = i ? svg : pdf;
        const char hues[] = {hue_at(page, 0.04, 0.04),
                             hue_at(page, 0.3, 0.3),
                             hue_at(page, 0.7, 0.3),
                             hue_at(page, 0.3, 0.7),
                             hue_at(page, 0.7, 0.7),
                             hue_at(page, 0.96, 0.96),
                             0};
        assert_string_equal(hues, expected);
    }
}

static void each_kind_of_picture_goes_behind_or_round_the_board(void **state G_GNUC_UNUSED) {
    write_pictures();
    assert_hues("--artwork art.png", "rrbrbb");
    assert_hues("--artwork art.jpg --artwork-place round", "r----b");
    assert_hues("--artwork art.svg --artwork-place both", "rrbrbb");
    assert_hues("--artwork art.svg --artwork-place round --theme mono", "r----b");
}

static void a_photograph_stored_sideways_is_turned_upright(void **state G_GNUC_UNUSED) {
    static const char turn_clockwise[] = "\xFF\xE1\0\x22"
                                         "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01"
                                         "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    write_pictures();
    g_autoptr(GString) jpeg = read_bytes("art.jpg");
    write_bytes("turned.jpg",
                g_string_insert_len(jpeg, 2, turn_clockwise, sizeof turn_clockwise - 1));
    assert_hues("--artwork turned.jpg", "rrrbbb");
}

static goffset size_of(const char *path) {
    GStatBuf facts;
    assert_int_equal(g_stat(path, &facts), 0);
    return facts.st_size;
}

static void one_copy_of_a_picture_serves_every_sheet(void **state G_GNUC_UNUSED) {
    write_drawing("busy.svg", 1500);
    g_free(cli_tool("rsvg-convert -z 2 -o busy.png busy.svg"));
    for (int i = 0; i < 2; i++) {
        const char *file = i ? "busy.svg" : "busy.png";
        g_autoptr(CliRun) one = cli_run(
            EXIT_DONE, "board blank-square --cell 60 --paper fit --artwork %s -o one.pdf", file);
        g_autoptr(CliRun) many = cli_run(
            EXIT_DONE, "board blank-square --cell 60 --paper a5 --artwork %s -o many.pdf", file);
        cli_succeed("board blank-square --cell 60 --paper a5 -o plain.pdf");
        assert_true(pdf_page_count("many.pdf") > 10);
        assert_true(size_of("many.pdf") - size_of("plain.pdf") < 1.5 * size_of("one.pdf"));
        g_free(cli_tool("qpdf --check many.pdf"));
        /* 400 pixels cover 480 mm. */
        assert_matches(many->err, i ? "\\A\\z" : "warning: .* 21 pixels to the inch");
    }
}

static void assert_picture_refused(int status, const char *file, const char *says) {
    g_autoptr(CliRun) run = cli_run(status, SMALL_BOARD " --artwork %s -o board.pdf", file);
    assert_contains(run->err, says);
    assert_false(g_file_test("board.pdf", G_FILE_TEST_EXISTS));
}

static void a_broken_or_huge_picture_is_refused(void **state G_GNUC_UNUSED) {
    write_pictures();
    assert_picture_refused(EXIT_FILE, "absent.png", "absent.png");
    assert_picture_refused(EXIT_NOT_UNDERSTOOD, "art.pdf", "not a PNG, JPEG or SVG");
    cli_write_file("empty.png", "");
    assert_picture_refused(EXIT_NOT_UNDERSTOOD, "empty.png", "not a PNG, JPEG or SVG");
    for (const char *const *file = (const char *[]){"art.png", "art.jpg", "art.svg", NULL}; *file;
         file++) {
        g_autoptr(GString) bytes = read_bytes(*file);
        write_bytes("half", g_string_truncate(bytes, bytes->len * 3 / 4));
        assert_picture_refused(EXIT_NOT_UNDERSTOOD, "half", "cannot be read");
    }
    g_autoptr(GString) png = read_bytes("art.png");
    g_string_overwrite_len(png, 16, "\0\0\x4E\x20\0\0\x4E\x20", 8); /* 20,000 pixels each way */
    guint32 sum = GUINT32_TO_BE(crc32(0, (const Bytef *)png->str + 12, 17));
    write_bytes("huge.png", g_string_overwrite_len(png, 29, (const char *)&sum, sizeof sum));
    assert_picture_refused(EXIT_NOT_UNDERSTOOD, "huge.png", "200 million");
}

static void a_picture_is_never_overwritten(void **state G_GNUC_UNUSED) {
    write_pictures();
    goffset before = size_of("art.png");
    g_autoptr(CliRun) run =
        cli_run(EXIT_NOT_UNDERSTOOD, SMALL_BOARD " --artwork art.png -o ./art.png");
    assert_contains(run->err, "would be lost");
    assert_int_equal(size_of("art.png"), before);
}

static void the_pictures_beside_a_drawing_are_drawn(void **state G_GNUC_UNUSED) {
    g_autofree char *path = cli_project_path("tests/cases/linked.svg");
    g_autofree char *options = g_strdup_printf("--artwork '%s'", path);
    assert_hues(options, "rrrrrr");
}

static void any_other_link_in_a_drawing_is_a_warning(void **state G_GNUC_UNUSED) {
    write_pictures();
    assert_int_equal(g_mkdir("gift", 0700), 0);
    const char *const cases[][2] = {{"../art.png", "outside this file's own folder"},
                                    {"absent.png", "No such file"},
                                    {"https://example.org/a.png", "nothing is fetched"},
                                    {"a.svg", "itself linked from another"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *svg = g_strdup_printf(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 2'><!-- <image href='x'/> -->"
            "<image width='3' height='2' href='%s'/></svg>",
            cases[i][0]);
        cli_write_file("gift/a.svg", svg);
        g_autoptr(CliRun) run = cli_run(EXIT_DONE, SMALL_BOARD " --artwork gift/a.svg -o a.pdf");
        assert_contains(run->err, cases[i][1]);
        assert_null(strstr(run->err, "gift/x"));
        g_autoptr(Picture) page = picture_of_pdf("a.pdf", 1, 4);
        assert_int_equal(hue_at(page, 0.3, 0.3), '-');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(each_kind_of_picture_goes_behind_or_round_the_board),
        cli_test(a_photograph_stored_sideways_is_turned_upright),
        cli_test(one_copy_of_a_picture_serves_every_sheet),
        cli_test(a_broken_or_huge_picture_is_refused),
        cli_test(a_picture_is_never_overwritten),
        cli_test(the_pictures_beside_a_drawing_are_drawn),
        cli_test(any_other_link_in_a_drawing_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
