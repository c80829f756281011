#include "support/games.h"

#define START "W:a6 w:a2,e1,e10,i1,j7,k3 B:k1 b:a4,b1,c8,g1,g10,k5"

static const char *const small_game = "format: 1\nname: Small\nboard: {shape: square, size: 3}\n"
                                      "pieces: {X: {count: 5}, O: {count: 5}}\n";

static void assert_reads(const char *game, const char *picture, const char *expected) {
    g_autoptr(Table) table = table_open(game);
    assert_string_equal(list_form(table, position_of(table, picture, NO_SIDE)), expected);
}

static void assert_refused_in(const char *game, const char *picture, const char *message) {
    g_autoptr(Table) table = table_open(game);
    assert_null(position_read(table->game, phrase_of(table->report, picture), table->report));
    assert_says(table->report, message);
}

static void assert_refused(const char *picture, const char *message) {
    assert_refused_in(small_game, picture, message);
}

static void a_hexagon_reads_with_labels_and_indentation(G_GNUC_UNUSED void **state) {
    assert_reads("agon",
                 "k            B   .   w   .   b   .\n"
                 "j          .   .   .   .   .   .   w\n"
                 "i        w   .   .   .   .   .   .   .\n"
                 "h      .   .   .   .   .   .   .   .   .\n"
                 "g    b   .   .   .   .   .   .   .   .   b\n"
                 "f  .   .   .   .   .   .   .   .   .   .   .\n"
                 "e    w   .   .   .   .   .   .   .   .   w\n"
                 "d      .   .   .   .   .   .   .   .   .\n"
                 "c        .   .   .   .   .   .   .   b\n"
                 "b          b   .   .   .   .   .   .\n"
                 "a            .   w   .   b   .   W\n",
                 START);
}

static void a_rows_length_tells_its_label_from_a_piece(G_GNUC_UNUSED void **state) {
    assert_reads("agon",
                 "B.w.b.\n......w\nw.......\n.........\nb........b\n.....+.....\n"
                 "w........w\n.........\n.......b\nb......\n.w.b.W",
                 START);
    const char *above = "kB.w.b.\nj......w\niw.......\nh.........\ngb........b\nf...........\n"
                        "ew........w\nd.........\nc.......b\n";
    g_autofree char *piece = g_strconcat(above, "bb......\na.w.b.W", NULL);
    g_autofree char *label = g_strconcat(above, "b.......\na.w.b.W", NULL);
    assert_reads("agon", piece, START);
    assert_reads("agon", label, "W:a6 w:a2,e1,e10,i1,j7,k3 B:k1 b:a4,c8,g1,g10,k5");
}

static void labels_and_lines_round_a_grid_are_skipped(G_GNUC_UNUSED void **state) {
    const char *const *pictures =
        WORDS("X..\n.O.\n..X", "\n x + #\n\n * o .\n . . x\n",
              "  A B C\n3 X . . 3\n2 . O . 2\n1 . . X 1\n  A B C",
              "X-.-.\n|\\|/|\n.-O-.\n|/|\\|\n.-.-X", "┌───┐\n│X..│\n│.O.│\n│..X│\n└───┘",
              "  +-------+\n3 | X . . |\n2 | . O . |\n1 | . . X |\n  +-------+\n    a b c");
    for (; *pictures; pictures++)
        assert_reads(small_game, *pictures, "X:a3,c1 O:b2");
    assert_reads(small_game,
                 "+---+---+---+\n| X | . | . |\n+---+---+---+\n| . | O | . |\n+---+---+---+\n"
                 "| . | . | X |\n+---+---+---+",
                 "X:a3,c1 O:b2");
    assert_reads(small_game, "+-+-+\n| | |\n+-O-+\n| | |\n+-+-+", "O:b2");
    assert_reads(small_game, "XO . .\n. . .\n. . .", "XO:a3");
}

static void a_picture_that_does_not_fit_is_refused(G_GNUC_UNUSED void **state) {
    assert_refused("X..\n.O.", "has 3 rows, but the picture has 2");
    assert_refused("X..\n.O\n..X", "input:2:1: error: row 2 has 3 cells, but this line shows 2");
    assert_refused("3 X..\n2 .O.\n4 ..X", "input:3:1: error: this is row 1");
    assert_refused("X..\n.Q.\n..X", "input:2:2: error: unknown piece 'Q'");
    assert_refused("1 X..\n2 .O.\n3 ..X", "error");
    assert_refused("c b a\nX..\n.O.\n..X", "the picture has 4");
    assert_refused("X..\n+-+-+\n.O.\n..X\n...", "the picture has 5");
}

#define GAME_ON(board, start)                                                                      \
    "format: 1\nname: Test\nboard: {" board "}\npieces: {X: {count: 5}, O: {count: 5}}\n"          \
    "start: '" start "'\n"

static void a_cross_reads_with_or_without_its_corners(G_GNUC_UNUSED void **state) {
    const char *cross = GAME_ON("shape: points, size: 5, cut: corners", "X:c3");
    assert_reads(cross,
                 "5      X---#---#\n"
                 "       | / | \\ |\n"
                 "4  *---.---.---.---O\n"
                 "   | / | \\ | / | \\ |\n"
                 "3  +---.---X---.---+\n"
                 "   | \\ | / | \\ | / |\n"
                 "2  .---.---.---.---.\n"
                 "       | \\ | / |\n"
                 "1      .---.---O\n"
                 "   a   b   c   d   e\n",
                 "X:b5,c3 O:d1,e4");
    assert_reads(cross, "#X..#\n....O\n..X..\n.....\n#..O#", "X:b5,c3 O:d1,e4");
    assert_refused_in(cross, "#X..O\n.....\n..X..\n.....\n#..O#",
                      "input:1:5: error: 'O' is drawn on e5, where this board has no cell");
    assert_refused_in(cross, "X..\n.....\n..X..\n.....\n#..O#", "row 1 has 3 cells");
}

static void rows_that_begin_on_different_files_keep_their_numbers(G_GNUC_UNUSED void **state) {
    assert_reads(GAME_ON("shape: points, size: 3, cut: 'a2,c2'", "X:a1"),
                 "3 X-.-.\n2   O\n1 .-.-X\n  a b c", "X:a3,c1 O:b2");
}

static void a_board_of_one_colour_reads_with_or_without_the_other(G_GNUC_UNUSED void **state) {
    const char *kept = GAME_ON("shape: square, size: 4, diagonals: only", "X:c4 O:b1");
    const char *cut = GAME_ON("shape: square, size: 4, diagonals: only, cut: dark", "X:c4 O:b1");
    const char *const *pictures =
        WORDS("4 .   X\n3   .   .\n2 O   .\n1   .   O\n  a b c d", ".X\n..\nO.\n.O",
              "4 . # X #\n3 # . # .\n2 O # . #\n1 # . # O\n  a b c d", "..X.\n....\nO...\n...O");
    for (; *pictures; pictures++) {
        assert_reads(kept, *pictures, "X:c4 O:a2,d1");
        assert_reads(cut, *pictures, "X:c4 O:a2,d1");
    }
    assert_reads(kept, ".X..\n....\n....\n....", "X:b4");
    assert_refused_in(cut, ".X..\n....\n....\n....", "'X' is drawn on b4");
    assert_refused_in(GAME_ON("shape: square, size: 4", "X:c4 O:b1"), ".X\n..\nO.\n.O",
                      "row 4 has 4 cells");
}

static void a_stack_may_be_drawn_as_a_letter_and_a_height(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) table = table_open("ra", "size: 5");
    const char *picture = ". . . . .\n. . . . . .\nB3 . . . . . w2\n. . . . . . . .\n"
                          ". @b . b1 . www . @w .\n"
                          ". . . . . . . .\n. . . . . . .\n. . . . . .\n. . . . .";
    assert_true(position_same_board(position_of(table, picture, NO_SIDE),
                                    position_of(table, "bbb:g1 ww:g7 b:e4 www:e6", NO_SIDE)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hexagon_reads_with_labels_and_indentation),
        cmocka_unit_test(a_rows_length_tells_its_label_from_a_piece),
        cmocka_unit_test(labels_and_lines_round_a_grid_are_skipped),
        cmocka_unit_test(a_picture_that_does_not_fit_is_refused),
        cmocka_unit_test(a_cross_reads_with_or_without_its_corners),
        cmocka_unit_test(rows_that_begin_on_different_files_keep_their_numbers),
        cmocka_unit_test(a_board_of_one_colour_reads_with_or_without_the_other),
        cmocka_unit_test(a_stack_may_be_drawn_as_a_letter_and_a_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
