/* Every arrangement of the small boards, against the positions that play really reaches. */
#include "support/every_game.h"

typedef struct {
    Table *table;
    GHashTable *reached; /* list forms, with the turn */
    GArray *field;
    int arrangements;
} Census;

static char *key_of(const Game *game, const Position *position) {
    g_autofree char *list = game_write_position(game, position);
    return g_strdup_printf("%s --turn %s", list, game->sides[position->turn]);
}

static void reach(Census *census, const Position *position) {
    const Game *game = census->table->game;
    if (!g_hash_table_add(census->reached, key_of(game, position)))
        return;
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    g_autoptr(Position) next = position_copy(position);
    for (int i = 0; i < legal.count; i++) {
        position_assign(next, position);
        family_play(game, next, moves_at(&legal, i));
        reach(census, next);
    }
}

static void compare(Census *census, Position *position) {
    const Game *game = census->table->game;
    for (position->turn = 0; position->turn < 2; position->turn++) {
        g_autofree char *key = key_of(game, position);
        g_autoptr(Finding) finding =
            verdict_find(game, &(Question){.position = position, .turn = position->turn});
        if (g_hash_table_contains(census->reached, key) == (finding->verdict == VERDICT_ILLEGAL))
            fail_msg("%s is wrongly called %s", key, verdict_name(finding->verdict));
        census->arrangements++;
    }
}

static void arrange(Census *census, Position *position, guint from, int hounds_left) {
    const Game *game = census->table->game;
    for (guint i = hounds_left ? from : 0; i < census->field->len; i++) {
        Stack *cell = &position->cells[cells_at(census->field, i)];
        if (*cell)
            continue;
        *cell = game_find_piece(game, hounds_left ? "H" : "F", 1);
        if (hounds_left)
            arrange(census, position, i + 1, hounds_left - 1);
        else
            compare(census, position);
        *cell = NO_PIECE;
    }
}

/* Returns how many can arise. */
static int take_census(int size, const char *variant, const char *first) {
    g_autofree char *sized = g_strdup_printf("size: %d", size);
    g_autoptr(Table) table = table_open("fox-and-hounds", sized, variant, first);
    g_autoptr(GHashTable) reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Census census = {table, reached, g_hash_table_lookup(table->game->regions, "field"), 0};
    reach(&census, table->game->start);
    g_autoptr(Position) position = position_new(table->game->board);
    arrange(&census, position, 0, size / 2);
    /* The hounds' squares, then the fox's, then the turn. */
    assert_int_equal(census.arrangements, size == 4 ? 28 * 6 * 2 : 816 * 15 * 2);
    return (int)g_hash_table_size(reached);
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
