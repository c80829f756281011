#include "support/audit.h"

PositionSet *audit_reach(const Game *game) {
    PositionSet *reached = position_set_new(game);
    g_autoptr(Position) position = position_copy(game->start);
    g_autoptr(Position) next = position_copy(game->start);
    g_auto(MoveList) legal = {0};
    position_set_find(reached, position, true);
    for (guint32 number = 0; number < position_set_count(reached); number++) {
        position_set_get(reached, number, position);
        family_legal_moves(game, position, &legal);
        for (int i = 0; i < legal.count; i++) {
            position_assign(next, position);
            family_play(game, next, moves_at(&legal, i));
            position_set_find(reached, next, true);
        }
    }
    return reached;
}

static Position *without_hands(const Position *position) {
    Position *bare = position_copy(position);
    bare->hand[0] = bare->hand[1] = UNKNOWN;
    return bare;
}

static bool is_illegal(Table *table, const Position *position, int turn, bool possible) {
    g_autoptr(Finding) finding =
        verdict_find(table->game, &(Question){.position = position, .turn = turn});
    if (finding->verdict == (possible ? VERDICT_ILLEGAL : VERDICT_PROVED))
        fail_msg("%s with side %d to move is called %s", list_form(table, position), turn,
                 verdict_name(finding->verdict));
    return finding->verdict == VERDICT_ILLEGAL;
}

void audit_board(Table *table, PositionSet *reached, const Position *board, Audit *audit) {
    g_autoptr(Position) bare = without_hands(board);
    g_autoptr(GPtrArray) readings = family_list_hands(table->game, bare);
    for (guint i = 0; i < 2 * readings->len; i++) {
        Position *reading = readings->pdata[i / 2];
        reading->turn = (int)i % 2;
        bool possible = position_set_find(reached, reading, false) != NOT_IN_SET;
        audit->possible += possible;
        audit->impossible += !possible;
        audit->caught += is_illegal(table, reading, reading->turn, possible);
    }
}

void audit_close(const Audit *audit, int percent) {
    print_message("%d can arise; of the %d that cannot, %d are called illegal\n", audit->possible,
                  audit->impossible, audit->caught);
    assert_true(audit->possible > 0 && audit->impossible > 0);
    assert_true(100.0 * audit->caught >= (double)percent * audit->impossible);
}

static void play_greedily(const Game *game, Position *position, const MoveList *legal,
                          GRand *chance) {
    int best = 0;
    for (int tries = 0, most = -1; tries < 3; tries++) {
        int i = g_rand_int_range(chance, 0, legal->count);
        g_autoptr(GArray) taken = family_captures(game, position, moves_at(legal, i));
        best = (int)taken->len > most ? i : best;
        most = MAX(most, (int)taken->len);
    }
    family_play(game, position, moves_at(legal, best));
}

static bool fits(const Position *position, void *wanted) { return position_fits(position, wanted); }

int audit_games(Table *table, int games, int most_plies) {
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(games);
    g_auto(MoveList) legal = {0};
    int ended = 0;
    for (; games > 0; games--) {
        g_autoptr(Position) position = position_copy(game->start);
        family_legal_moves(game, position, &legal);
        for (int ply = 0; ply < most_plies && legal.count > 0; ply++) {
            g_autoptr(Position) before = position_copy(position);
            play_greedily(game, position, &legal, chance);
            g_autoptr(Position) bare = without_hands(position);
            is_illegal(table, position, position->turn, true);
            is_illegal(table, bare, NO_SIDE, true);
            assert_true(game->family->backward.each_predecessor(game, position, fits, before));
            family_legal_moves(game, position, &legal);
        }
        ended += legal.count == 0;
    }
    return ended;
}

void audit_proof(Table *table, int plies, guint32 seed) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    g_autoptr(Position) position = position_copy(table->game->start);
    while (plies > 0 && random_move(table->game, position, chance))
        plies--;
    g_autoptr(Position) bare = without_hands(position);
    Question question = {.position = bare, .turn = NO_SIDE, .prove = true, .allowance.seconds = 60};
    g_autoptr(Finding) finding = verdict_find(table->game, &question);
    assert_verdict(finding, VERDICT_PROVED);
}

void audit_sequences(const Game *game, const Position *from, const guint64 *counts) {
    for (int depth = 0; counts[depth]; depth++)
        assert_int_equal(search_count_sequences(game, from, depth + 1), counts[depth]);
}
