/* Every arrangement of the small boards, against the positions that play really reaches. */
#include "support/soundness.h"

static bool fills_the_field(const Game *game, const Position *board) {
    const GArray *field = g_hash_table_lookup(game->regions, "field");
    int pieces = 0;
    for (guint i = 0; i < field->len; i++)
        pieces += board->cells[cells_at(field, i)] != NO_PIECE;
    return pieces == game->pieces[0].count + game->pieces[1].count;
}

/* Returns how many can arise. */
static int take_census(int size, const char *variant, const char *first) {
    g_autofree char *sized = g_strdup_printf("size: %d", size);
    g_autoptr(Table) table = table_open("fox-and-hounds", sized, variant, first);
    g_auto(Census) census = census_new(table);
    census_judge_all(&census, fills_the_field);
    assert_census_catches(&census, 100);
    /* The hounds' squares, then the fox's, then the turn. */
    assert_int_equal(census.possible + census.impossible, size == 4 ? 28 * 6 * 2 : 816 * 15 * 2);
    return (int)position_set_count(census.reached);
}

static void the_verdict_is_the_truth_with_the_published_rules(G_GNUC_UNUSED void **state) {
    assert_int_equal(take_census(4, "variant: escape", "first: fox"), 83);
    assert_int_equal(take_census(6, "variant: escape", "first: fox"), 8175);
}

static void and_with_the_other_ending_and_opener(G_GNUC_UNUSED void **state) {
    for (int size = 4; size <= 6; size += 2) {
        take_census(size, "variant: escape", "first: hounds");
        take_census(size, "variant: default", "first: fox");
        take_census(size, "variant: default", "first: hounds");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_verdict_is_the_truth_with_the_published_rules),
        cmocka_unit_test(and_with_the_other_ending_and_opener),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
