/* Seeded games, against which the validator must be sound and the moves those of the rules. */
#include "support/games.h"
#include "verdict/replay.h"

enum { GAMES = 4, MOST_PLIES = 200 };

typedef struct {
    int positions, guard_rescues, queen_rescues, passes, wins, losses;
} Tally;

/* A second statement of the rules, cell by cell and with no tables. */
static int side_on(const Game *game, const Position *position, Cell cell) {
    Piece piece = cell == NO_CELL ? NO_PIECE : stack_top(position->cells[cell]);
    return piece ? game_piece(game, piece)->side : NO_SIDE;
}

static bool between_enemies(const Game *game, const Position *position, Cell cell) {
    for (int way = 0; way < 3; way++) {
        if (side_on(game, position, board_step(game->board, cell, way)) == 1 - position->turn &&
            side_on(game, position, board_step(game->board, cell, way + 3)) == 1 - position->turn)
            return true;
    }
    return false;
}

static bool is_queen(const Game *game, const Position *position, Cell cell) {
    return g_str_equal(game_piece(game, stack_top(position->cells[cell]))->name, "queen");
}

/* 2 for a trapped queen and 1 for a trapped guard: only the most urgent pieces may move. */
static int urgency(const Game *game, const Position *position, Cell cell) {
    return between_enemies(game, position, cell) ? 1 + is_queen(game, position, cell) : 0;
}

static bool may_go(const Game *game, const Position *position, Cell from, Cell to) {
    const Board *board = game->board;
    int ring = board->cells[to].ring;
    bool queen = is_queen(game, position, from);
    bool reaches = between_enemies(game, position, from)
                       ? queen || ring == board->size.width - 1
                       : ring <= board->cells[from].ring && (queen || ring > 0) &&
                             board_adjacent(board, from, to);
    return reaches && !position->cells[to] && !between_enemies(game, position, to);
}

static void assert_moves_follow_the_rules(const Game *game, const Position *position,
                                          const MoveList *legal) {
    g_autoptr(GArray) movers = cells_new();
    int most = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (side_on(game, position, cell) != position->turn || urgency(game, position, cell) < most)
            continue;
        if (urgency(game, position, cell) > most)
            g_array_set_size(movers, 0);
        most = urgency(game, position, cell);
        cells_add(movers, cell);
    }
    int count = 0;
    for (guint i = 0; i < movers->len; i++) {
        for (Cell to = 0; to < position->cell_count; to++)
            count += may_go(game, position, cells_at(movers, i), to);
    }
    assert_int_equal(legal->count, MAX(count, 1));
    assert_int_equal(move_is_pass(moves_at(legal, 0)), count == 0);
    for (int i = 0; i < count; i++) {
        Move move = moves_at(legal, i);
        assert_true(cells_contain(movers, move_cell_at(move, 0)));
        assert_true(may_go(game, position, move_cell_at(move, 0), move_cell_at(move, 1)));
    }
}

static void assert_replays_to(const Game *game, const MoveList *moves, const Position *position) {
    g_autoptr(Position) end = position_copy(game->start);
    g_autoptr(GPtrArray) problems = problems_new();
    g_auto(MoveList) played = {0};
    assert_true(replay(game, end, moves, ABOUT_PROOF, 0, &played, problems, problems));
    assert_true(position_same_board(end, position));
    assert_int_equal(end->turn, position->turn);
}

static void assert_passes(const Game *game, const Position *position, int turn) {
    Outcome outcome = family_outcome(game, position);
    Question question = {.position = position, .turn = turn, .claim.ongoing = !outcome.over};
    if (outcome.over)
        question.claim.win[outcome.winner].claimed = true;
    g_autoptr(Finding) finding = verdict_find(game, &question);
    if (finding->verdict == VERDICT_ILLEGAL)
        fail_msg("size %d, turn %d, %s: %s", game->board->size.width, turn,
                 game_write_position(game, position),
                 ((Problem *)finding->problems->pdata[0])->message);
    if (finding->verdict == VERDICT_PROVED)
        assert_replays_to(game, &finding->played, finding->position);
}

static bool is_same_position(const Position *position, void *wanted) {
    return position_same_board(position, wanted) && position->turn == ((Position *)wanted)->turn;
}

static int steps_inward(const Game *game, Move move) {
    const CellInfo *cells = game->board->cells;
    return move.tokens[0].verb == MOVE_AT
               ? cells[move.tokens[0].value].ring - cells[move.tokens[1].value].ring
               : 0;
}

/* An eager side takes the most inward of several draws, so that games crowd and finish. */
static Move choose(const Game *game, const MoveList *legal, int draws, GRand *chance) {
    Move best = moves_at(legal, g_rand_int_range(chance, 0, legal->count));
    for (int i = 1; i < draws; i++) {
        Move move = moves_at(legal, g_rand_int_range(chance, 0, legal->count));
        best = steps_inward(game, move) > steps_inward(game, best) ? move : best;
    }
    return best;
}

static void play_game(const Game *game, const int draws[2], GRand *chance, Tally *tally) {
    g_autoptr(Position) position = position_copy(game->start);
    g_autoptr(Position) before = position_copy(position);
    g_auto(MoveList) legal = {0};
    for (int ply = 0; ply < MOST_PLIES; ply++) {
        family_legal_moves(game, position, &legal);
        Move move = choose(game, &legal, draws[position->turn], chance);
        bool placing = move.tokens[0].verb == MOVE_PIECE;
        if (!placing)
            assert_moves_follow_the_rules(game, position, &legal);
        int rescue =
            move.tokens[0].verb == MOVE_AT ? urgency(game, position, move_cell_at(move, 0)) : 0;
        tally->guard_rescues += rescue == 1;
        tally->queen_rescues += rescue == 2;
        tally->passes += move_is_pass(move);
        tally->positions++;

        position_assign(before, position);
        family_play(game, position, move);
        assert_true(placing || family_each_predecessor(game, position, is_same_position, before));
        assert_passes(game, position, position->turn);
        assert_passes(game, position, NO_SIDE);
        Outcome outcome = family_outcome(game, position);
        if (outcome.over) {
            tally->wins += outcome.winner == before->turn;
            tally->losses += outcome.winner != before->turn;
            return;
        }
    }
}

static void play_games(const char *variant, int smallest) {
    static const int draws[GAMES][2] = {{1, 1}, {8, 8}, {20, 1}, {1, 20}};
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    Tally tally = {0};
    for (int size = smallest; size <= 7; size++) {
        g_autofree char *sized = g_strdup_printf("size: %d", size);
        for (int first = 0; first < 2; first++) {
            g_autoptr(Table) agon =
                table_open("agon", variant, sized, first ? "first: black" : "first: white");
            for (int i = 0; i < 2 * GAMES; i++)
                play_game(agon->game, draws[i % GAMES], chance, &tally);
        }
    }
    assert_true(tally.positions > 3000);
    assert_true(tally.guard_rescues > 50 && tally.queen_rescues > 5);
    assert_true(tally.wins > 0 && tally.losses > 0);
}

static void games_from_the_start_are_never_illegal(G_GNUC_UNUSED void **state) {
    play_games("variant: default", 5);
}

static void games_from_the_free_start_are_never_illegal(G_GNUC_UNUSED void **state) {
    play_games("variant: free-start", 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_from_the_start_are_never_illegal),
        cmocka_unit_test(games_from_the_free_start_are_never_illegal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
