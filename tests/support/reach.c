#include "support/reach.h"

typedef struct {
    Table *table;
    const Position *before, *after;
    bool found;
    int to_replay; /* only the first few are, since each costs a list of moves */
} Retraction;

static bool leads_to(const Game *game, const Position *before, const Position *after) {
    g_auto(MoveList) legal = {0};
    g_autoptr(Position) next = position_copy(before);
    family_legal_moves(game, before, &legal);
    for (int i = 0; i < legal.count; i++) {
        position_assign(next, before);
        family_play(game, next, moves_at(&legal, i));
        if (position_fits(next, after))
            return true;
    }
    return false;
}

static bool check_predecessor(const Position *position, void *data) {
    Retraction *retraction = data;
    Table *table = retraction->table;
    retraction->found |= position_fits(position, retraction->before);
    if (retraction->to_replay-- > 0 && !leads_to(table->game, position, retraction->after))
        fail_msg("no move leads from '%s' to '%s'", list_form(table, position),
                 list_form(table, retraction->after));
    return retraction->found && retraction->to_replay <= 0;
}

static void assert_retractable(Table *table, const Position *before, const Position *after,
                               int to_replay) {
    Retraction retraction = {table, before, after, false, to_replay};
    table->game->family->backward.each_predecessor(table->game, after, check_predecessor,
                                                   &retraction);
    if (!retraction.found)
        fail_msg("'%s' is not among the predecessors of '%s'", list_form(table, before),
                 list_form(table, after));
}

static void assert_passes(Table *table, const Position *reached) {
    g_autoptr(Position) bare = position_copy(reached);
    for (int i = 0; i < POSITION_STATES; i++)
        bare->state[i] = UNKNOWN;
    for (int side = 0; side < LIMIT_SIDES; side++)
        bare->hand[side] = UNKNOWN;
    for (int told = 0; told < 2; told++) {
        Question question = {.position = told ? reached : bare, .turn = reached->turn};
        g_autoptr(Finding) finding = verdict_find(table->game, &question);
        if (finding->verdict == VERDICT_ILLEGAL)
            fail_msg("'%s', %s to move: %s", list_form(table, reached),
                     table->game->sides[reached->turn],
                     ((Problem *)finding->problems->pdata[0])->message);
    }
}

int assert_sound_throughout(Table *table) {
    const Game *game = table->game;
    g_autoptr(GPtrArray) reached = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_auto(MoveList) legal = {0};
    g_ptr_array_add(reached, position_copy(game->start));
    int endings = 0;
    for (guint n = 0; n < reached->len; n++) {
        const Position *position = reached->pdata[n];
        assert_passes(table, position);
        family_legal_moves(game, position, &legal);
        endings += legal.count == 0;
        for (int i = 0; i < legal.count; i++) {
            g_autoptr(Position) next = position_copy(position);
            family_play(game, next, moves_at(&legal, i));
            bool fresh = g_hash_table_add(seen, GSIZE_TO_POINTER(position_hash(next)));
            assert_retractable(table, position, next, fresh ? G_MAXINT : 0);
            if (fresh)
                g_ptr_array_add(reached, g_steal_pointer(&next));
        }
    }
    return endings;
}

/* The best of some moves drawn by chance. */
static Move choose_eagerly(const Game *game, const Position *position, const MoveList *legal,
                           int side, GRand *chance) {
    g_autoptr(Position) next = position_copy(position);
    int best = 0;
    int least = G_MAXINT;
    for (int tries = g_rand_int_range(chance, 1, 2 * legal->count + 1); tries > 0; tries--) {
        int i = g_rand_int_range(chance, 0, legal->count);
        position_assign(next, position);
        family_play(game, next, moves_at(legal, i));
        int distance = family_outcome(game, next).over
                           ? -1
                           : game->family->proving.distance_to_win(game, next, side);
        best = distance < least ? i : best;
        least = MIN(least, distance);
    }
    return moves_at(legal, best);
}

int assert_sound_in_eager_games(Table *table, int games, int most_plies) {
    enum { SEED = 1987, SPELL = 25, TO_REPLAY = 8 };
    const Game *game = table->game;
    g_autoptr(GRand) chance = g_rand_new_with_seed(SEED);
    g_auto(MoveList) legal = {0};
    int endings = 0;
    for (int round = 0; round < games; round++) {
        g_autoptr(Position) position = position_copy(game->start);
        family_legal_moves(game, position, &legal);
        for (int ply = 0; ply < most_plies && legal.count > 0; ply++) {
            g_autoptr(Position) before = position_copy(position);
            int helped = (round + MIN(ply / SPELL, 2)) % game->side_count;
            family_play(game, position, choose_eagerly(game, position, &legal, helped, chance));
            assert_passes(table, position);
            assert_retractable(table, before, position, TO_REPLAY);
            family_legal_moves(game, position, &legal);
        }
        endings += legal.count == 0;
    }
    return endings;
}
