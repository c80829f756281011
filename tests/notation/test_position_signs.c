#include "support/games.h"

#define EMPTY "--------"
#define START EMPTY EMPTY EMPTY "---OX------XO---" EMPTY EMPTY EMPTY

/* After f5, which no reflection of the rows or the columns gives. */
#define AFTER_F5 "X:d5,e4,e5,f5 O:d4"
#define ABOVE EMPTY EMPTY EMPTY
#define LINE ABOVE "---OX------XXX--" ABOVE
#define STARS ABOVE "---O*------***--" ABOVE
#define THREE_ROWS EMPTY "\n" EMPTY "\n" EMPTY "\n"
#define ROWS THREE_ROWS "---OX---\n---XXX--\n" THREE_ROWS

enum { BLACK, WHITE };

static void assert_reads(Table *table, const char *written, const char *expected, int turn) {
    g_autoptr(PositionText) text =
        position_read(table->game, phrase_of(table->report, written), table->report);
    if (!text) {
        fail_msg("refused: %s", written);
        return;
    }
    assert_string_equal(list_form(table, text->position), expected);
    assert_int_equal(text->turn, turn);
}

static void assert_refused(const char *game, const char *written, const char *message) {
    g_autoptr(Table) table = table_open(game);
    assert_null(position_read(table->game, phrase_of(table->report, written), table->report));
    assert_says(table->report, message);
}

static void a_board_reads_from_one_line_or_from_rows(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi");
    const char *const *without_turn =
        WORDS(LINE, STARS "\n", ROWS, LINE " -", "% a comment\n" LINE,
              "...........................wb......bbb..........................",
              THREE_ROWS "--*OX---\n---XXX--\n" THREE_ROWS,
              "1 --------\n2 --------\n3 --------\n4 ---OX---\n5 ---XXX--\n6 --------\n"
              "7 --------\n8 --------\n  abcdefgh\n");
    for (; *without_turn; without_turn++)
        assert_reads(table, *without_turn, AFTER_F5, NO_SIDE);
    const char *const *with_turn =
        WORDS(LINE " O", LINE "O", LINE " o;", LINE "\nWhite\n", LINE " w", STARS " O",
              LINE " O; F6:+0; D6:+0; F4:-6;\n", LINE " O % +0", ROWS "O to move",
              "8 -------- -------- -------- ---O*--- ---***-- -------- -------- -------- O",
              THREE_ROWS "---OX---\n---XXX--\n" EMPTY "\n" EMPTY "\n" EMPTY " O",
              "  A B C D E F G H\n1 - - - - - - - - 1\n2 - - - - - - - - 2 O to move\n"
              "3 - - - - - - - - 3\n4 - - - O * . - - 4 *: discs =  4\n"
              "5 - - - * * * - - 5 O: discs =  1\n6 - - - . - . - - 6\n7 - - - - - - - - 7\n"
              "8 - - - - - - - - 8\n  A B C D E F G H\n");
    for (; *with_turn; with_turn++)
        assert_reads(table, *with_turn, AFTER_F5, WHITE);
    assert_reads(table, STARS " *", AFTER_F5, BLACK);
    g_autoptr(Table) small = table_open("reversi", "size: 4");
    assert_reads(small, "-----OX--XO----- X", "X:b3,c2 O:b2,c3", BLACK);
}

static void a_picture_keeps_its_dashes_as_gaps_and_its_stars_as_empty(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi", "size: 4");
    assert_reads(table, "----\n.-*-.-.\n*-O-X-.\n.-X-O-*\n.-.-*-.\n----", "X:b3,c2 O:b2,c3",
                 NO_SIDE);
    assert_reads(table, "****\n*OO*\n*OO*\n****", "O:b2,b3,c2,c3", NO_SIDE);
    assert_says(table->report, "each '*' here is read as an empty cell");
}

static void a_board_that_does_not_fit_is_refused(G_GNUC_UNUSED void **state) {
    assert_refused("reversi", &(START " X")[1], "has 64 cells, but the line shows 63");
    assert_refused("reversi", START "-", "has 64 cells, but the line shows 65");
    assert_refused("reversi", ABOVE "---OQ------XO---" ABOVE,
                   "input:1:29: error: unknown piece 'Q'");
    assert_refused("reversi", START " Z", "input:1:66: error: the board has ended");
    assert_refused("reversi", START " X\n" LINE " O\n", "input:2:1: error: the board has ended");
    assert_refused("reversi", THREE_ROWS "---OX--\n---XO---\n" THREE_ROWS,
                   "input:4:1: error: row 4 has 8 cells, but this line shows 7");
    assert_refused("reversi", THREE_ROWS "---OX---\n", "has 8 rows, but the picture has 4");
    assert_refused("reversi", "8 " EMPTY "\n7 " EMPTY, "this is row 1, but that is not its label");
    assert_refused("petteia", START, "has 8 rows, but the picture has 1");
}

static void the_side_after_the_board_is_the_turn(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("reversi");
    assert_int_equal(ask(table, "position: " LINE " O")->position->turn, WHITE);
    assert_verdict(ask(table, "position: " LINE " X"), VERDICT_ILLEGAL);
    const char *full = table_keep(table, g_strnfill(64, 'X'));
    assert_verdict(ask(table, table_format(table, "position: %s X", full)), VERDICT_PLAUSIBLE);
    assert_verdict(ask(table, table_format(table, "position: %s O", full)), VERDICT_PLAUSIBLE);
    g_autoptr(Options) options =
        options_of(table->report, WORDS("position: " LINE " O", "turn: black"));
    assert_null(read_question(table->game, options, table->report));
    assert_says(table->report, "the position says that it is white's turn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_reads_from_one_line_or_from_rows),
        cmocka_unit_test(a_picture_keeps_its_dashes_as_gaps_and_its_stars_as_empty),
        cmocka_unit_test(a_board_that_does_not_fit_is_refused),
        cmocka_unit_test(the_side_after_the_board_is_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
