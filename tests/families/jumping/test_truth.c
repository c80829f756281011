/* On boards small enough to list every position that can arise, the verdict on every arrangement
 * of the right pieces, with either side to move, is compared with the truth. */
#include "designs.h"

typedef struct {
    Table *table;
    GHashTable *reached;
    Position *position;
    int possible, impossible, caught;
} Census;

static void *key_of(const Position *position) {
    gsize key = position->turn;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        key = 3 * key + position->cells[cell];
    return GSIZE_TO_POINTER(key);
}

static void list_reached(Census *census) {
    const Game *game = census->table->game;
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_auto(MoveList) moves = {0};
    g_ptr_array_add(queue, position_copy(game->start));
    g_hash_table_add(census->reached, key_of(game->start));
    for (guint head = 0; head < queue->len; head++) {
        family_legal_moves(game, queue->pdata[head], &moves);
        if (head == 0)
            game->family->setup.generate(game, &moves);
        for (int i = 0; i < moves.count; i++) {
            g_autoptr(Position) next = position_copy(queue->pdata[head]);
            family_play(game, next, moves_at(&moves, i));
            if (g_hash_table_add(census->reached, key_of(next)))
                g_ptr_array_add(queue, g_steal_pointer(&next));
        }
    }
}

static void judge(Census *census) {
    Position *position = census->position;
    for (position->turn = 0; position->turn < 2; position->turn++) {
        Question question = {.position = position, .turn = position->turn};
        g_autoptr(Finding) finding = verdict_find(census->table->game, &question);
        bool possible = g_hash_table_contains(census->reached, key_of(position));
        if (finding->verdict == (possible ? VERDICT_ILLEGAL : VERDICT_PROVED))
            fail_msg("%s with side %d to move is called %s", list_form(census->table, position),
                     position->turn, verdict_name(finding->verdict));
        census->possible += possible;
        census->impossible += !possible;
        census->caught += finding->verdict == VERDICT_ILLEGAL;
    }
}

/* Any number of white pieces up to the full set, and at least one black. */
static void arrange(Census *census, Cell cell, int white, int black) {
    const PieceKind *kinds = census->table->game->pieces;
    if (cell == census->position->cell_count) {
        if (black > 0)
            judge(census);
        return;
    }
    for (Piece piece = NO_PIECE; piece <= 2; piece++) {
        census->position->cells[cell] = piece;
        if (white + (piece == 1) <= kinds[0].count && black + (piece == 2) <= kinds[1].count)
            arrange(census, cell + 1, white + (piece == 1), black + (piece == 2));
    }
}

/* The shares are those that the manual states. */
static void assert_catches(const char *template, int percent) {
    g_autoptr(Table) table = table_open(template);
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_autoptr(Position) position = position_new(table->game->board);
    Census census = {table, reached, position, 0, 0, 0};
    list_reached(&census);
    arrange(&census, 0, 0, 0);
    print_message("%d can arise; of the %d that cannot, %d are called illegal\n", census.possible,
                  census.impossible, census.caught);
    assert_true(census.possible > 0 && census.impossible > 0);
    assert_true(100 * census.caught >= percent * census.impossible);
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
