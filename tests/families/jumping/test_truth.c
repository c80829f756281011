/* On boards small enough to list every position that can arise, the verdict on every arrangement
 * of the right pieces, with either side to move, is compared with the truth. */
#include "designs.h"
#include "support/soundness.h"

static bool has_a_black_piece(G_GNUC_UNUSED const Game *game, const Position *board) {
    g_autoptr(GArray) black = position_find(board, 2);
    return black->len > 0;
}

/* The shares are those that the manual states. */
static void assert_catches(const char *template, int percent) {
    g_autoptr(Table) table = table_open(template);
    g_auto(Census) census = census_new(table);
    census_judge_all(&census, has_a_black_piece);
    assert_census_catches(&census, percent);
}

#define TWELVE_POINTS "shape: points, size: 3x4, diagonals: alternate"

static void a_small_asalto(G_GNUC_UNUSED void **state) {
    assert_catches(DESIGN(TWELVE_POINTS,
                          "steps: {white: forward forward-diagonal}, jumps: {black: all}, "
                          "chains: must-finish, must-capture: yes, loses-at: {white: 2}, "
                          "goal: {white: top}, set-up: {black: top}",
                          "O:block(a1,c2) X:b4"),
                   97);
}

static void a_small_fox_and_geese(G_GNUC_UNUSED void **state) {
    assert_catches(DESIGN(TWELVE_POINTS,
                          "steps: {white: forward sideways}, jumps: {black: all}, chains: may-stop",
                          "O:bottom,b2 X:b4"),
                   100);
}

static void a_small_alquerque(G_GNUC_UNUSED void **state) {
    assert_catches(
        DESIGN("shape: points, size: 3, diagonals: alternate", BOTH_MUST_JUMP, "O:bottom X:top"),
        35);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_asalto),
        cmocka_unit_test(a_small_fox_and_geese),
        cmocka_unit_test(a_small_alquerque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
