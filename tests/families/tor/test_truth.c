/* Every position of some small games, which are crowded enough for discs to find no room. */
#include "support/games.h"

#define GAME                                                                                       \
    "format: 1\nname: A\nsides: [white, black]\n"                                                  \
    "board: {shape: square, size: %s, diagonals: all}\nrules: {family: tor%s}\nstart: '%s'\n"      \
    "pieces: {O: {count: start}, P: {count: start}, Y: {count: start},\n"                          \
    "  w: {side: white, count: 1}, b: {side: black, count: 1}}\n"

typedef struct {
    Table *table;
    GHashTable *seen;
    int discards;
} Tour;

static bool is_wanted(const Position *position, void *wanted) {
    return position_fits(position, wanted);
}

static void assert_passes(Tour *tour, const Position *reached, bool told) {
    g_autoptr(Position) position = position_copy(reached);
    position->state[0] = told ? position->state[0] : UNKNOWN;
    Question question = {.position = position, .turn = told ? reached->turn : NO_SIDE};
    g_autoptr(Finding) finding = verdict_find(tour->table->game, &question);
    if (finding->verdict == VERDICT_ILLEGAL)
        fail_msg("%s: %s", list_form(tour->table, reached),
                 ((Problem *)finding->problems->pdata[0])->message);
}

static void visit(Tour *tour, Position *position) {
    const Game *game = tour->table->game;
    if (!g_hash_table_add(tour->seen, GSIZE_TO_POINTER(position_hash(position))))
        return;
    assert_passes(tour, position, true);
    assert_passes(tour, position, false);
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    for (int i = 0; i < legal.count; i++) {
        g_autoptr(Position) next = position_copy(position);
        family_play(game, next, moves_at(&legal, i));
        tour->discards += position->state[0] > 0 && moves_at(&legal, i).length == 2;
        assert_true(game->family->backward.each_predecessor(game, next, is_wanted, position));
        visit(tour, next);
    }
}

static int count_discards(const char *size, const char *rules, const char *start) {
    g_autofree char *text = g_strdup_printf(GAME, size, rules, start);
    g_autoptr(Table) table = table_open(text);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Tour tour = {table, seen, 0};
    visit(&tour, table->game->start);
    assert_true(g_hash_table_size(seen) > 100);
    return tour.discards;
}

static void nothing_that_arises_is_called_illegal(G_GNUC_UNUSED void **state) {
    const char *six = "O:a1,c2 P:b1,a2 Y:c1,b2";
    const char *eight = "O:a1,c2,d1,b2 P:b1,a2 Y:c1,d2";
    assert_true(count_discards("3x2", "", six) > 0);
    assert_true(count_discards("4x2", "", eight) > 0);
    assert_true(count_discards("3x2", ", dealt: yes", six) > 0);
    assert_int_equal(count_discards("4x2", ", dealt: yes, discards: yes", eight), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_that_arises_is_called_illegal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
