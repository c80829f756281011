/* Past a limit there is a refusal that names it, and up to it the work is done, all within 1 GB. */
#include <string.h>
#include <sys/resource.h>

#include "support/cli_assert.h"

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

enum { MB = 1024 * 1024 };

#define NAMED "format: 1\nname: A\n"
#define SMALL NAMED "board: {shape: square, size: 7}\n"
#define LARGEST NAMED "board:\n  shape: square\n  size: 500\n"
#define ABOUT_TAFL "---\ngame: brandubh\n---\n"
#define TO_AND_FRO "d2-e2 d3-c3 e2-d2 c3-d3 "
#define IN_ALL "limit of 5 million cells"

/* A file of `count` parts between a head and a tail. In a part, '@' stands for its number. */
typedef struct {
    const char *head, *part;
    int count;
    const char *tail;
} Repeated;

static void write_repeated(const char *path, Repeated file) {
    g_autoptr(GString) text = g_string_new(file.head);
    const char *number = strchr(file.part, '@');
    for (int i = 0; i < file.count; i++) {
        if (number)
            g_string_append_printf(text, "%.*s%d%s", (int)(number - file.part), file.part, i,
                                   number + 1);
        else
            g_string_append(text, file.part);
    }
    g_string_append(text, file.tail ? file.tail : "");
    cli_write_file(path, text->str);
}

static void assert_refused(const char *command, const char *message) {
    g_autoptr(CliRun) run = cli_run(EXIT_NOT_UNDERSTOOD, "%s", command);
    assert_contains(run->err, message);
}

static void assert_template_refused(Repeated file, const char *message) {
    write_repeated("a.yaml", file);
    assert_refused("check a.yaml", message);
}

static void assert_text_refused(Repeated file, const char *message) {
    write_repeated("a.md", file);
    assert_refused("rules a.md", message);
}

static void assert_done(const char *command) { cli_run_free(cli_run(EXIT_DONE, "%s", command)); }

static void a_board_has_250000_cells(void **state G_GNUC_UNUSED) {
    /* A hexagon has 3n(n - 1) + 1 cells: 249,697 for 289, and 251,431 for 290. */
    cli_succeed("check blank-hexagon --size 289");
    assert_refused("check blank-hexagon --size 290", "limit of 250,000 cells");
    cli_succeed("check blank-square --size 500");
    assert_refused("check blank-square --size 500x501", "limit of 250,000 cells");
    assert_refused("board go --size 65536", "limit of 250,000 cells"); /* whose square is 2^32 */
    assert_refused("board go --size 99999999999999999999", "limit of 250,000 cells");
    cli_write_file("a.yaml", NAMED "board: {shape: points, size: 501}\n");
    assert_refused("board a.yaml", "limit of 250,000 cells");
    cli_write_file("a.md", "```diagram\ngame: hex\nsize: 501\n```\n");
    assert_refused("rules a.md", "limit of 250,000 cells");
    cli_write_file("a.sgf", "(;GM[1]SZ[501];B[aa])\n");
    assert_refused("check go --records a.sgf", "limit of 250,000 cells");
}

static void a_file_has_8_megabytes(void **state G_GNUC_UNUSED) {
    Repeated file = {SMALL, "#", 8 * MB - (int)strlen(SMALL), NULL};
    write_repeated("a.yaml", file);
    cli_succeed("check a.yaml");
    file.count++;
    assert_template_refused(file, "limit of 8 MB");
    assert_text_refused(file, "limit of 8 MB");
    assert_refused("board agon --theme a.yaml", "limit of 8 MB");
    assert_refused("check agon --position-file /dev/zero", "limit of 8 MB");
    write_repeated("a.txt", (Repeated){"", "d2-e2 ", 2 * MB, NULL});
    assert_refused("check brandubh --records a.txt", "limit of 8 MB");
}

static void nesting_is_32_deep(void **state G_GNUC_UNUSED) {
    static const char limit[] = "nesting is over the limit of 32 deep";
    /* The file's own keys are the first level. */
    assert_template_refused((Repeated){SMALL "aliases: ", "[", 31, "\n"}, "not valid YAML");
    assert_template_refused((Repeated){SMALL "aliases: ", "[", 32, "\n"}, limit);
    assert_template_refused((Repeated){SMALL "aliases: ", "{a: ", MB, NULL}, limit);
    write_repeated("a.md", (Repeated){"", ">", 32, " Words.\n"});
    assert_done("rules a.md -o a.html");
    assert_text_refused((Repeated){"", ">", 33, " Words.\n"}, limit);
    assert_text_refused((Repeated){"", ">", 8 * MB, NULL}, limit);
    assert_text_refused((Repeated){"", "1. ", 2 * MB, "a"}, limit);
    g_autofree char *stars = g_strnfill(66, '*'); /* two for each level */
    assert_text_refused((Repeated){stars, "a", 1, stars}, limit);
}

static void a_set_has_32_parts(void **state G_GNUC_UNUSED) {
    Repeated file = {NAMED "board:\n  shape: square\n  size: 7\n  cut: rim", "&all", 31, NULL};
    write_repeated("a.yaml", file);
    cli_succeed("check a.yaml");
    file.count++;
    assert_template_refused(file, "limit of 32 parts");
    assert_template_refused((Repeated){LARGEST "  cut: ", "mirror(", MB, "a1)"},
                            "cannot hold another");
}

static void paper_and_images_have_their_limits(void **state G_GNUC_UNUSED) {
    assert_refused("board blank-square --size 500 --cell 100", "limit of 2,000 pages");
    assert_refused("kit agon --copies 2000", "limit of 2,000 pages");
    cli_succeed("board brandubh --paper 5080x300mm");
    assert_refused("board brandubh --paper 5081x300mm", "limit of 5,080 mm");
    assert_refused("board brandubh --paper fit --cell 726", "limit of 5,080 mm"); /* x 7 = 5,082 */
    assert_refused("diagram brandubh --width 32768px -o a.png", "32,767");
    assert_refused("board brandubh --paper 3000x300mm --dpi 300 -o a.png", "32,767 pixels");
    assert_refused("diagram brandubh --width 15000px -o a.png", "limit of 200 million pixels");
    /* At 10.5 points, a sheet of A5 has room for fewer than 57 lines. */
    write_repeated("a.md", (Repeated){"", "a\n\n", 2000 * 57, NULL});
    assert_refused("rules a.md --paper a5", "limit of 2,000 pages");
    assert_folder_holds(".", "a.md brandubh-board.pdf");
}

static void an_alias_bomb_and_a_circle_go_nowhere(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) bomb = g_string_new(SMALL "a0: &a0 [x, x]\n");
    for (int i = 1; i < 64; i++)
        g_string_append_printf(bomb, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    cli_write_file("a.yaml", bomb->str);
    assert_refused("check a.yaml", "YAML aliases are not read");
    cli_write_file("a.yaml", NAMED "extends: a.yaml\n");
    assert_refused("check a.yaml", "in a circle");
}

static void a_template_has_10000_values(void **state G_GNUC_UNUSED) {
    /* Seven come first: the file itself, format, name, board, shape, size and variants. */
    Repeated file = {SMALL "variants:\n", "  v@: {}\n", 10000 - 7, NULL};
    write_repeated("base.yaml", file);
    cli_succeed("check base.yaml");
    cli_write_file("heir.yaml", NAMED "extends: base.yaml\n");
    assert_refused("check heir.yaml", "limit of 10,000 values");
    file.count++;
    assert_template_refused(file, "limit of 10,000 values");
    assert_template_refused((Repeated){SMALL "aliases: [", "[],", 2 * MB, "]"},
                            "limit of 10,000 values");
}

static void what_is_typeset_has_a_length(void **state G_GNUC_UNUSED) {
    write_repeated("a.yaml", (Repeated){SMALL "summary: ", "a", 10000, NULL});
    cli_succeed("check a.yaml");
    assert_template_refused((Repeated){SMALL "summary: ", "a", 10001, NULL}, "10,000 bytes");
    assert_text_refused((Repeated){"---\ntitle: ", "a", 10001, "\n---\n"}, "10,000 bytes");
    assert_text_refused((Repeated){ABOUT_TAFL "```diagram\ncaption: ", "a", 10001, "\n```\n"},
                        "10,000 bytes");
    write_repeated("a.md", (Repeated){"", "word ", 19999, "words"});
    cli_succeed("rules a.md");
    assert_text_refused((Repeated){"", "word ", 20000, "s"}, "limit of 100,000 bytes");
    assert_text_refused((Repeated){"```\n", "a\n", MB, "```\n"}, "limit of 100,000 bytes");
}

static void a_list_of_cells_may_be_longer(void **state G_GNUC_UNUSED) {
    write_repeated("a.yaml", (Repeated){LARGEST "  cut: ", "a1 ", 250000, NULL});
    cli_succeed("check a.yaml");
}

static void a_text_of_countless_parts_is_not_built(void **state G_GNUC_UNUSED) {
    assert_text_refused((Repeated){"", "- a\n", 2 * MB, NULL}, "limit of 160 MB");
    assert_text_refused((Repeated){"", "[", 8 * MB, NULL}, "limit of 160 MB");
    /* Each 4 KB stand for 500 x 1,000 cells, about the most that newer cmark-gfm fills in. */
    g_autoptr(GString) table = g_string_new("\n");
    for (int i = 0; i < 1000; i++)
        g_string_append(table, i == 499 || i == 999 ? "-|\n" : "-|");
    for (int i = 0; i < 1000; i++)
        g_string_append(table, "a\n");
    assert_text_refused((Repeated){"", table->str, 200, NULL}, "limit of 160 MB");
}

static void eight_megabytes_of_prose_are_read(void **state G_GNUC_UNUSED) {
    static const char paragraph[] =
        "The attackers begin by strengthening their formation, and the defenders answer\n"
        "at once. Yet no side can afford a careless move on so small a board, where every\n"
        "square is within reach of the corners, and a king who slips past is never caught.\n\n";
    write_repeated("a.md", (Repeated){"", paragraph, 8 * MB / (int)strlen(paragraph), NULL});
    assert_done("check a.md");
}

static void a_few_bytes_cannot_ask_for_endless_boards(void **state G_GNUC_UNUSED) {
    /* The game counts 25,000, its board 500,500 and each diagram 250,500: there is room for 17. */
    Repeated file = {"", "```diagram\ngame: blank-square\nsize: 500\n```\n", 17, NULL};
    write_repeated("a.md", file);
    cli_succeed("check a.md");
    file.count++;
    assert_text_refused(file, IN_ALL);
    assert_text_refused(
        (Repeated){"", "```board\ngame: blank-square\nsize: 400x1@\n```\n", 99, NULL}, IN_ALL);
    assert_text_refused((Repeated){ABOUT_TAFL, "```diagram\n```\n", 10000, NULL}, IN_ALL);
    assert_template_refused((Repeated){LARGEST "  regions:\n", "    r@x: all\n", 5000, NULL},
                            IN_ALL);
    assert_template_refused((Repeated){LARGEST "diagrams:\n", "  d@: {}\n", 5000, NULL}, IN_ALL);
}

static void nor_for_endless_moves_and_marks(void **state G_GNUC_UNUSED) {
    assert_text_refused((Repeated){ABOUT_TAFL "```diagram\n```\n",
                                   "```diagram\ncontinue: yes\nmoves: " TO_AND_FRO "\n```\n", 5000,
                                   NULL},
                        IN_ALL);
    assert_text_refused(
        (Repeated){ABOUT_TAFL "```diagram\nevery: 100\nmoves: ", TO_AND_FRO, 45000, "\n```\n"},
        IN_ALL);
    assert_text_refused((Repeated){ABOUT_TAFL "```diagram\n", "show: moves\n", 1001, "```\n"},
                        "limit of 1,000");
}

/* Were each field or tag sought from the start of its game, these would take hours. */
static void a_record_may_have_any_number_of_fields_and_tags(void **state G_GNUC_UNUSED) {
    write_repeated("a.txt", (Repeated){"d2-e2", ",1", 3 * MB, "\n"});
    cli_succeed("check brandubh --records a.txt");
    write_repeated("a.txt", (Repeated){"", "[a:b]\n", MB, "1. d2-e2\n"});
    cli_succeed("check brandubh --records a.txt");
}

/* Every run inherits the cap. AddressSanitizer reserves terabytes, and cannot start under it. */
static int cap_memory(void **state G_GNUC_UNUSED) {
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
    return 0;
#else
    return setrlimit(RLIMIT_AS, &(struct rlimit){1024L * MB, 1024L * MB});
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(a_board_has_250000_cells),
        cli_test(a_file_has_8_megabytes),
        cli_test(nesting_is_32_deep),
        cli_test(a_set_has_32_parts),
        cli_test(paper_and_images_have_their_limits),
        cli_test(an_alias_bomb_and_a_circle_go_nowhere),
        cli_test(a_template_has_10000_values),
        cli_test(what_is_typeset_has_a_length),
        cli_test(a_list_of_cells_may_be_longer),
        cli_test(a_text_of_countless_parts_is_not_built),
        cli_test(eight_megabytes_of_prose_are_read),
        cli_test(a_few_bytes_cannot_ask_for_endless_boards),
        cli_test(nor_for_endless_moves_and_marks),
        cli_test(a_record_may_have_any_number_of_fields_and_tags),
    };
    return cmocka_run_group_tests(tests, cap_memory, NULL);
}
