/* Seeded games that seek captures, so that they reach small armies, passes and both endings. */
#include "families/shared/assignment.h"
#include "search/search.h"
#include "support/soundness.h"

#define OWN                                                                                        \
    "format: 1\nname: Test\nsides: [black, white]\n"                                               \
    "pieces: {w: {side: white, count: start}, b: {side: black, count: start}}\n"

static void play_fiercely(const Game *game, Position *position, GRand *chance) {
    g_auto(MoveList) legal = {0};
    family_legal_moves(game, position, &legal);
    Move move = moves_at(&legal, g_rand_int_range(chance, 0, legal.count));
    for (int tries = 0; tries < 20 && !move_is_pass(move); tries++) {
        if (position->cells[move_cell_at(move, 2)])
            break;
        move = moves_at(&legal, g_rand_int_range(chance, 0, legal.count));
    }
    family_play(game, position, move);
}

static void play_games(Table *table, int games) {
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1981);
    g_autoptr(GHashTable) endings = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < games; i++) {
        g_autoptr(Position) position = position_copy(game->start);
        g_autoptr(Position) before = position_copy(position);
        Outcome outcome = {0};
        for (int ply = 0; ply < 200 && !outcome.over; ply++) {
            position_assign(before, position);
            play_fiercely(game, position, chance);
            outcome = family_outcome(game, position);
            assert_predecessor(table, before, position, G_MAXINT);
            assert_may_arise(table, position);
        }
        if (outcome.over)
            g_hash_table_add(endings, (char *)outcome.ending);
    }
    assert_int_equal(g_hash_table_size(endings), 2);
}

static void predecessors_are_exact_and_no_game_is_illegal(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) usual = table_open("ra");
    g_autoptr(Table) small = table_open("ra", "size: 5", "first: white");
    g_autoptr(Table) strict =
        table_open(OWN "board: {shape: square, size: 5, cut: b3}\nstart: bb:a2,b1 ww:d5,e4\n"
                       "rules: {family: ra, home: {black: a1, white: e5}, short-merge: no}\n");
    play_games(usual, 40);
    play_games(small, 40);
    play_games(strict, 60);
}

static void positions_with_captures_and_endings_are_proved(G_GNUC_UNUSED void **state) {
    g_autoptr(Table) ra = table_open("ra");
    const Game *game = ra->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1985);
    for (int i = 0; i < 20; i++) {
        g_autoptr(Position) position = position_copy(game->start);
        for (int ply = 0; ply < 20 && !family_outcome(game, position).over; ply++)
            play_fiercely(game, position, chance);
        assert_verdict(ask(ra, table_format(ra, "position: %s", list_form(ra, position)),
                           table_format(ra, "turn: %s", game->sides[position->turn]), "prove: yes"),
                       VERDICT_PROVED);
    }
    assert_verdict(ask(ra, "position: bbb:g10 b:d4 ww:k3", "prove: yes"), VERDICT_PROVED);
    assert_verdict(ask(ra, "position: www:d4 w:k3", "prove: yes"), VERDICT_PROVED);
}

static void the_cheapest_assignment_is_not_the_greedy_one(G_GNUC_UNUSED void **state) {
    assert_int_equal(assignment_cheapest((int[]){1, 2, 2, 9}, 2, 2), 2 + 2);
    assert_int_equal(assignment_cheapest((int[]){1, 5, 3, 1, 9, 9}, 2, 3), 3 + 1);
    assert_int_equal(assignment_cheapest((int[]){0}, 0, 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(predecessors_are_exact_and_no_game_is_illegal),
        cmocka_unit_test(positions_with_captures_and_endings_are_proved),
        cmocka_unit_test(the_cheapest_assignment_is_not_the_greedy_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
