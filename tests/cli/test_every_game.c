/* Every built-in game, in every variant, has what a kit needs. */
#include "support/cli_assert.h"
#include "support/cli_json.h"
#include "support/every_game.h"
#include "support/pdf_facts.h"

static void check_diagrams(Table *table, const char *label) {
    cli_succeed("check %s --time 600", label);
    g_autoptr(cJSON) verdicts =
        cli_json_lines(EXIT_DONE, table_format(table, "check %s --time 600", label));
    assert_string_equal(json_text(json_find(verdicts, "name", "start"), "verdict"), "proved");
    assert_string_equal(json_text(json_find(verdicts, "name", "win"), "verdict"), "proved");
    if (g_str_equal(table->game->family->name, "go")) {
        const cJSON *end = json_find(verdicts, "name", "win");
        assert_true(cJSON_IsTrue(cJSON_GetObjectItem(end, "over")));
        assert_true(cJSON_IsNull(cJSON_GetObjectItem(end, "winner")));
        cli_succeed("check %s --position '%s' --proof '%s'", label, json_text(end, "position"),
                    json_text(end, "moves"));
        return;
    }
    for (char *const *side = table->game->sides; *side; side++) {
        const cJSON *win = json_find(verdicts, "name", table_format(table, "win-%s", *side));
        assert_string_equal(json_text(win, "verdict"), "proved");
        assert_string_equal(json_text(win, "winner"), *side);
        cli_succeed("check %s --position '%s' --proof '%s'", label, json_text(win, "position"),
                    json_text(win, "moves"));
    }
}

static void each_side_has_a_proved_win(void **state G_GNUC_UNUSED) {
    each_game_and_variant(check_diagrams);
}

/* A label names up to four kinds of piece; of more it gives the sum. Otherwise 0. */
static int sum_of_many_kinds(const Game *game, int side) {
    int kinds = 0, sum = 0;
    for (int i = 0; i < game->piece_count; i++) {
        kinds += game->pieces[i].side == side;
        sum += game->pieces[i].side == side ? game->pieces[i].count : 0;
    }
    return kinds > 4 ? sum : 0;
}

static void print_kit(Table *table, const char *label) {
    cli_succeed("kit %s --paper a4 --sheets 1 --time 600 -o kit.pdf", label);
    pdf_assert_sound("kit.pdf");
    g_autofree char *text = pdf_text("kit.pdf");
    assert_contains(text, "Figure");
    assert_contains(text, "Print at actual size");
    for (int i = 0; i < table->game->piece_count; i++) {
        int sum = sum_of_many_kinds(table->game, table->game->pieces[i].side);
        if (sum > 0) {
            assert_contains(text, table_format(table, ": %d pieces", sum));
            continue;
        }
        g_autofree char *name =
            game_name_piece(table->game, (Piece)(i + 1), table->game->pieces[i].count);
        const char *last_word = strrchr(name, ' ') ? strrchr(name, ' ') + 1 : name;
        assert_matches(
            text, table_format(table, "\\b%d (\\w+ )?%s", table->game->pieces[i].count, last_word));
    }
}

static void each_kit_has_rules_board_and_pieces(void **state G_GNUC_UNUSED) {
    each_game_and_variant(print_kit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cli_test(each_side_has_a_proved_win),
        cli_test(each_kit_has_rules_board_and_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
