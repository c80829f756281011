/* The key that a kit gives in place of counters, to those who name their own pieces. */
#include "support/cli_assert.h"
#include "support/pdf_facts.h"

static void write_game(const char *sides, const char *pieces) {
    g_autofree char *text = g_strdup_printf(
        "format: 1\nname: Trial\nboard: {shape: square, size: 2}\nsides: [%s]\npieces:\n%s", sides,
        pieces);
    cli_write_file("game.yaml", text);
}

/* `phrases` are parted by "|". */
static void assert_key(const char *options, const char *phrases) {
    cli_succeed("kit %s --paper a4 -o kit.pdf", options);
    g_autofree char *text = pdf_page_text("kit.pdf", pdf_page_count("kit.pdf"));
    g_auto(GStrv) each = g_strsplit(phrases, "|", -1);
    for (char **phrase = each; *phrase; phrase++)
        assert_contains(text, *phrase);
}

static void agon_is_played_with_queens_and_pawns(void **state G_GNUC_UNUSED) {
    assert_key(
        "agon --piece chess",
        "nothing to cut out|the white queen|6 white pawns|the black queen|6 black pawns|42.5 mm");
}

static void counters_come_with_a_width_or_when_asked_for(void **state G_GNUC_UNUSED) {
    assert_key("agon --piece 14mm", "the pieces are 14 mm across");
    assert_key("agon --piece marble --counters flat", "the pieces are 14.3 mm across");
}

static void coins_and_stones_tell_sides_and_kinds_apart(void **state G_GNUC_UNUSED) {
    write_game("black, white", "  X: {side: black, count: 5}\n  O: {side: white, count: 4}\n  K: "
                               "{side: white, count: 1}\n");
    assert_key("game.yaml --piece 1-euro",
               "5 coins, tails up|4 coins, heads up|1 stack of 2 coins, heads up");
    assert_key("game.yaml --piece go",
               "5 stones of the darker colour|4 stones of the lighter colour|marked with 1 spot");
}

static void a_second_set_is_asked_for_only_past_sixteen_men(void **state G_GNUC_UNUSED) {
    write_game("white, black", "  O: {side: white, count: 16}\n  X: {side: black, count: 15}\n  R: "
                               "{side: black, count: 2}\n");
    assert_key("game.yaml --piece chess", "8 white pawns, and 8 more of the white men|8 black "
                                          "pawns, and 7 more black men, for|2 black rooks");
}

static void many_sides_are_told_apart_by_stickers(void **state G_GNUC_UNUSED) {
    write_game("red, blue, green", "  R: {side: red, count: 3}\n  K: {side: red, count: 1}\n  B: "
                                   "{side: blue, count: 3}\n  G: {side: green, count: 3}\n");
    assert_key(
        "game.yaml --piece chess",
        "any 3 men, with red stickers|one red sticker marked “K”|any 3 men, with blue stickers");
    assert_key("game.yaml --piece us-cent", "3 coins, with green stickers");
}

static void a_long_key_runs_on_to_more_pages(void **state G_GNUC_UNUSED) {
    g_autoptr(GString) pieces = g_string_new("");
    for (int code = 'A'; code <= 'X'; code++)
        g_string_append_printf(pieces, "  %c: {side: white, count: 1}\n", code);
    write_game("white", pieces->str);
    cli_succeed("kit game.yaml --piece chess --paper a5 -o kit.pdf");
    assert_true(pdf_page_count("kit.pdf") >= 1 + 2);
    g_autofree char *text = pdf_text("kit.pdf");
    for (int code = 'G'; code <= 'X'; code++) {
        g_autofree char *mark = g_strdup_printf("“%c”", code);
        assert_contains(text, mark);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(agon_is_played_with_queens_and_pawns),
        cli_test(counters_come_with_a_width_or_when_asked_for),
        cli_test(coins_and_stones_tell_sides_and_kinds_apart),
        cli_test(a_second_set_is_asked_for_only_past_sixteen_men),
        cli_test(many_sides_are_told_apart_by_stickers),
        cli_test(a_long_key_runs_on_to_more_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
