/* Seeded games that capture whenever chance lets them, so that they reach their endings. */
#include "designs.h"
#include "support/soundness.h"

enum { MOST_PLIES = 200, GAMES = 3, PROOFS = 3, PROOF_PLIES = 20 };

static void each_table(void (*visit)(Table *table, GRand *chance)) {
    const char *const *const tables[] = {
        WORDS("fox-and-geese", "first: geese"),
        WORDS("fox-and-geese", "variant: 15", "first: geese"),
        WORDS("fox-and-geese", "variant: 17"),
        WORDS("fox-and-geese", "variant: free-start", "first: geese"),
        WORDS("halatafl", "first: fox"),
        WORDS("asalto"),
        WORDS("asalto", "first: officers"),
        WORDS("asalto", "variant: royal-garrison", "first: officers"),
        WORDS(ALQUERQUE),
        WORDS(HEXAGON),
        WORDS(HEXAGON, "size: 4", "first: black"),
        WORDS(DESIGN("shape: rings, size: 3x6", BOTH_MUST_JUMP, "O:a1,b1,c1 X:a4,b4,c4")),
        WORDS(DESIGN("shape: square, size: 5x4",
                     "forward: {white: right, black: left}, steps: forward inward, jumps: all",
                     "O:left X:right")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(Table) table = table_open_words(tables[i]);
        g_autoptr(GRand) chance = g_rand_new_with_seed(i);
        visit(table, chance);
    }
}

static int count_captures(const Game *game, const Position *position, Move move) {
    g_autoptr(GArray) taken = family_captures(game, position, move);
    return (int)taken->len;
}

/* The greediest of four moves drawn at random. */
static Move choose_move(const Game *game, const Position *position, const MoveList *legal,
                        GRand *chance) {
    Move best = moves_at(legal, g_rand_int_range(chance, 0, legal->count));
    for (int i = 0; i < 3; i++) {
        Move move = moves_at(legal, g_rand_int_range(chance, 0, legal->count));
        if (count_captures(game, position, move) > count_captures(game, position, best))
            best = move;
    }
    return best;
}

static void play_games(Table *table, GRand *chance) {
    const Game *game = table->game;
    g_auto(MoveList) legal = {0};
    int captures = 0;
    for (int round = 0; round < GAMES; round++) {
        g_autoptr(Position) position = position_copy(game->start);
        random_set_up(game, position, chance);
        family_legal_moves(game, position, &legal);
        for (int ply = 0; ply < MOST_PLIES && legal.count > 0; ply++) {
            g_autoptr(Position) before = position_copy(position);
            g_auto(MoveList) written = {0};
            Move move = choose_move(game, position, &legal, chance);
            game->family->playing.generate_written(game, position, move, &written);
            assert_int_equal(written.count, 1);
            captures += count_captures(game, position, move);
            family_play(game, position, move);
            assert_predecessor(table, before, position, 0);
            assert_may_arise(table, position);
            family_legal_moves(game, position, &legal);
        }
    }
    assert_true(captures > 0);
}

static void no_position_that_is_reached_is_called_illegal(G_GNUC_UNUSED void **state) {
    each_table(play_games);
}

/* The two ways of judging a move, by list and leg by leg, must agree on every step and jump. */
static void compare_judges(Table *table, GRand *chance) {
    const Game *game = table->game;
    g_autoptr(Position) position = position_copy(game->start);
    g_auto(MoveList) legal = {0};
    for (int ply = 0; ply < PROOF_PLIES; ply++) {
        family_legal_moves(game, position, &legal);
        if (legal.count == 0)
            return;
        Cell from = move_cell_at(choose_move(game, position, &legal, chance), 0);
        for (Cell to = 0; to < position->cell_count; to++) {
            Move move = {(MoveToken[]){move_token(MOVE_AT, from), move_token(MOVE_TO, to)}, 2};
            g_auto(MoveList) written = {0};
            game->family->playing.generate_written(game, position, move, &written);
            int listed = 0;
            for (int i = 0; i < legal.count; i++)
                listed += move_matches(move, moves_at(&legal, i));
            assert_int_equal(written.count, listed);
        }
        random_move(game, position, chance);
    }
}

static void a_written_move_is_legal_only_if_it_is_listed(G_GNUC_UNUSED void **state) {
    each_table(compare_judges);
}

static void prove_positions(Table *table, GRand *chance) {
    for (int round = 0; round < PROOFS; round++) {
        g_autoptr(Position) position = position_copy(table->game->start);
        random_set_up(table->game, position, chance);
        for (int ply = 0; ply < PROOF_PLIES; ply++)
            random_move(table->game, position, chance);
        Question question = {
            .position = position, .turn = position->turn, .prove = true, .allowance = {60, 0}};
        g_autoptr(Finding) finding = verdict_find(table->game, &question);
        assert_verdict(finding, VERDICT_PROVED);
    }
}

static void positions_twenty_plies_deep_are_proved(G_GNUC_UNUSED void **state) {
    each_table(prove_positions);
}

static void find_wins(Table *table, G_GNUC_UNUSED GRand *chance) {
    for (char *const *side = table->game->sides; *side; side++)
        assert_verdict(ask(table, "find: yes", table_format(table, "claim: win %s", *side)),
                       VERDICT_PROVED);
}

static void a_win_is_found_for_each_side(G_GNUC_UNUSED void **state) { each_table(find_wins); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_position_that_is_reached_is_called_illegal),
        cmocka_unit_test(a_written_move_is_legal_only_if_it_is_listed),
        cmocka_unit_test(positions_twenty_plies_deep_are_proved),
        cmocka_unit_test(a_win_is_found_for_each_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
