#include "support/soundness.h"

static void forget_state(Position *position) {
    for (int i = 0; i < POSITION_STATES; i++)
        position->state[i] = UNKNOWN;
}

static void forget_hands(Position *position) {
    for (int side = 0; side < LIMIT_SIDES; side++)
        position->hand[side] = UNKNOWN;
}

static void assert_passes(Table *table, const Position *reached, const Question *question) {
    const Game *game = table->game;
    Outcome outcome = family_outcome(game, reached);
    g_autoptr(Finding) finding = verdict_find(game, question);
    bool misjudged =
        finding->verdict != VERDICT_PROVED && finding->over != ANSWER_UNKNOWN &&
        (finding->over != answer_of(outcome.over) || finding->outcome.winner != outcome.winner);
    if (finding->verdict == VERDICT_ILLEGAL || misjudged)
        fail_msg("%s --position '%s' --turn %s, asked as '%s': %s", table->label,
                 list_form(table, reached), game->sides[reached->turn],
                 list_form(table, question->position),
                 finding->problems->len ? ((Problem *)finding->problems->pdata[0])->message
                                        : "the outcome is misjudged");
}

void assert_may_arise(Table *table, const Position *position) {
    Outcome outcome = family_outcome(table->game, position);
    Question whole = {.position = position, .turn = position->turn, .claim.ongoing = !outcome.over};
    if (outcome.winner != NO_SIDE)
        whole.claim.win[outcome.winner].claimed = true;
    assert_passes(table, position, &whole);
    g_autoptr(Position) bare = position_copy(position);
    forget_state(bare);
    forget_hands(bare);
    if (position_hash(bare) != position_hash(position))
        assert_passes(table, position, &(Question){.position = bare, .turn = position->turn});
    assert_passes(table, position, &(Question){.position = bare, .turn = NO_SIDE});
}

typedef struct {
    Table *table;
    const Position *before, *after;
    bool found;
    int to_replay;
} PredecessorCheck;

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
    PredecessorCheck *check = data;
    Table *table = check->table;
    check->found |= position_fits(position, check->before);
    if (check->to_replay-- > 0 && !leads_to(table->game, position, check->after))
        fail_msg("%s: no move leads from '%s' to '%s'", table->label, list_form(table, position),
                 list_form(table, check->after));
    return check->found && check->to_replay <= 0;
}

void assert_predecessor(Table *table, const Position *before, const Position *after,
                        int to_replay) {
    const Game *game = table->game;
    PredecessorCheck check = {table, before, after, false, to_replay};
    bool stopped = family_each_predecessor(game, after, check_predecessor, &check);
    bool gave_up = stopped && !check.found;
    if (!check.found && !(gave_up && to_replay == 0))
        fail_msg("%s: '%s' is not among the predecessors of '%s'", table->label,
                 list_form(table, before), list_form(table, after));
}

/* Less is better. */
static int cost_of(const Game *game, const Position *position, Move move, PlayStyle style,
                   int helped) {
    if (style == PLAY_FOR_CAPTURES) {
        g_autoptr(GArray) taken = family_captures(game, position, move);
        return -(int)taken->len;
    }
    g_autoptr(Position) next = position_copy(position);
    family_play(game, next, move);
    return family_outcome(game, next).over
               ? -1
               : game->family->proving.distance_to_win(game, next, helped);
}

/* The best of some moves drawn by chance. */
static Move choose(const Game *game, const Position *position, const MoveList *legal,
                   PlayStyle style, int helped, GRand *chance) {
    Move best = moves_at(legal, g_rand_int_range(chance, 0, legal->count));
    if (style == PLAY_AT_RANDOM)
        return best;
    int least = cost_of(game, position, best, style, helped);
    for (int more = style == PLAY_FOR_CAPTURES ? 2 : g_rand_int_range(chance, 0, 2 * legal->count);
         more > 0; more--) {
        Move move = moves_at(legal, g_rand_int_range(chance, 0, legal->count));
        int cost = cost_of(game, position, move, style, helped);
        best = cost < least ? move : best;
        least = MIN(least, cost);
    }
    return best;
}

/* If the family reads the move for itself, that leads to the same position. */
static void assert_read_alike(const Game *game, const Position *before, Move move,
                              const Position *after) {
    g_auto(MoveList) read = {0};
    if (game->family->playing.generate_written)
        game->family->playing.generate_written(game, before, move, &read);
    for (int i = 0; i < read.count; i++) {
        g_autoptr(Position) result = position_copy(before);
        family_play(game, result, moves_at(&read, i));
        assert_true(position_fits(result, after));
    }
}

/* Where the set-up takes several moves, those are never taken back. */
static bool is_being_set_up(const Game *game, const Position *position) {
    const SetupRules *setup = &game->family->setup;
    g_auto(MoveList) moves = {0};
    return setup->find && !setup->is_setup && setup->find(game, position, &moves) != SETUP_NONE;
}

int assert_sound_game(Table *table, Position *position, PlayStyle style, int most_plies,
                      GRand *chance) {
    enum { PLIES_FOR_EACH_SIDE = 25, TO_REPLAY = 8 };
    const Game *game = table->game;
    int first_helped = g_rand_int_range(chance, 0, game->side_count);
    g_auto(MoveList) legal = {0};
    assert_may_arise(table, position);
    int ply = 0;
    for (; ply < most_plies && !family_outcome(game, position).over; ply++) {
        family_legal_moves(game, position, &legal);
        assert_true(legal.count > 0);
        g_autoptr(Position) before = position_copy(position);
        int helped = (first_helped + MIN(ply / PLIES_FOR_EACH_SIDE, 2)) % game->side_count;
        Move move = choose(game, before, &legal, style, helped, chance);
        family_play(game, position, move);
        assert_read_alike(game, before, move, position);
        assert_may_arise(table, position);
        if (game->family->backward.each_predecessor && !is_being_set_up(game, position))
            assert_predecessor(table, before, position, style == PLAY_FOR_WINS ? TO_REPLAY : 0);
    }
    return ply;
}

int assert_sound_games(Table *table, PlayStyle style, int games, int most_plies) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(1987);
    int ended = 0;
    for (; games > 0; games--) {
        g_autoptr(Position) position = position_copy(table->game->start);
        assert_sound_game(table, position, style, most_plies, chance);
        ended += family_outcome(table->game, position).over;
    }
    return ended;
}

/* With a table, checks each position and move on the way. */
static PositionSet *explore(const Game *game, Table *table) {
    PositionSet *reached = position_set_new(game);
    g_autoptr(Position) position = position_copy(game->start);
    g_autoptr(Position) next = position_copy(game->start);
    g_auto(MoveList) moves = {0};
    position_set_find(reached, position, true);
    for (guint32 number = 0; number < position_set_count(reached); number++) {
        position_set_get(reached, number, position);
        if (table)
            assert_may_arise(table, position);
        family_legal_moves(game, position, &moves);
        if (number == 0 && game->family->setup.generate)
            game->family->setup.generate(game, &moves);
        for (int i = 0; i < moves.count; i++) {
            position_assign(next, position);
            family_play(game, next, moves_at(&moves, i));
            guint32 known = position_set_count(reached);
            bool is_new = position_set_find(reached, next, true) == known;
            if (table && game->family->backward.each_predecessor &&
                !family_is_setup(game, moves_at(&moves, i)))
                assert_predecessor(table, position, next, is_new ? G_MAXINT : 0);
        }
    }
    return reached;
}

PositionSet *list_reachable(const Game *game) { return explore(game, NULL); }

int assert_sound_throughout(Table *table) {
    g_autoptr(PositionSet) reached = explore(table->game, table);
    g_autoptr(Position) position = position_copy(table->game->start);
    int endings = 0;
    for (guint32 number = 0; number < position_set_count(reached); number++) {
        position_set_get(reached, number, position);
        endings += family_outcome(table->game, position).over;
    }
    return endings;
}

Census census_new(Table *table) {
    Census census = {table, position_set_new(table->game), 0, 0, 0};
    g_autoptr(PositionSet) reached = list_reachable(table->game);
    g_autoptr(Position) position = position_copy(table->game->start);
    for (guint32 number = 0; number < position_set_count(reached); number++) {
        position_set_get(reached, number, position);
        forget_state(position);
        position_set_find(census.reached, position, true);
    }
    return census;
}

void census_judge(Census *census, const Position *board) {
    const Game *game = census->table->game;
    g_autoptr(Position) bare = position_copy(board);
    forget_state(bare);
    forget_hands(bare);
    g_autoptr(GPtrArray) readings = family_list_hands(game, bare);
    for (guint i = 0; i < readings->len; i++) {
        Position *reading = readings->pdata[i];
        for (reading->turn = 0; reading->turn < game->side_count; reading->turn++) {
            bool possible = position_set_find(census->reached, reading, false) != NOT_IN_SET;
            g_autoptr(Finding) finding =
                verdict_find(game, &(Question){.position = reading, .turn = reading->turn});
            if (finding->verdict == (possible ? VERDICT_ILLEGAL : VERDICT_PROVED))
                fail_msg("'%s' with %s to move is wrongly called %s",
                         list_form(census->table, reading), game->sides[reading->turn],
                         verdict_name(finding->verdict));
            census->possible += possible;
            census->impossible += !possible;
            census->caught += finding->verdict == VERDICT_ILLEGAL;
        }
    }
}

static void arrange(Census *census, BoardFilter *wanted, Position *board, Cell from, int *used) {
    const Game *game = census->table->game;
    if (!wanted || wanted(game, board))
        census_judge(census, board);
    for (int i = 0; i < game->piece_count; i++) {
        if (used[i] == game->pieces[i].count)
            continue;
        used[i]++;
        for (Cell cell = from; cell < board->cell_count; cell++) {
            board->cells[cell] = i + 1;
            arrange(census, wanted, board, cell + 1, used);
            board->cells[cell] = NO_PIECE;
        }
        used[i]--;
    }
}

void census_judge_all(Census *census, BoardFilter *wanted) {
    g_autoptr(Position) board = position_new(census->table->game->board);
    arrange(census, wanted, board, 0, (int[LIMIT_PIECE_KINDS]){0});
    int expected = 0;
    for (guint32 number = 0; number < position_set_count(census->reached); number++) {
        position_set_get(census->reached, number, board);
        expected += !wanted || wanted(census->table->game, board);
    }
    assert_int_equal(census->possible, expected);
}

bool has_every_piece(const Game *game, const Position *board) {
    int missing = 0;
    for (int i = 0; i < game->piece_count; i++)
        missing += game->pieces[i].count;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        missing -= board->cells[cell] != NO_PIECE;
    return missing == 0;
}

void assert_census_catches(const Census *census, int percent) {
    print_message("%d can arise; of the %d that cannot, %d are called illegal\n", census->possible,
                  census->impossible, census->caught);
    assert_true(census->possible > 0 && census->impossible > 0);
    assert_true(100.0 * census->caught >= (double)percent * census->impossible);
}

void assert_random_position_provable(Table *table, int plies, guint32 seed) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    g_autoptr(Position) position = position_copy(table->game->start);
    while (plies > 0 && random_move(table->game, position, chance))
        plies--;
    forget_hands(position);
    Question question = {
        .position = position, .turn = NO_SIDE, .prove = true, .allowance.seconds = 60};
    g_autoptr(Finding) finding = verdict_find(table->game, &question);
    assert_verdict(finding, VERDICT_PROVED);
}

void assert_sequences(const Game *game, const Position *from, const guint64 *counts) {
    for (int depth = 0; counts[depth]; depth++)
        assert_int_equal(search_count_sequences(game, from, depth + 1), counts[depth]);
}
