#include "support/leaping.h"

typedef struct {
    Table *table;
    bool whole;
    GHashTable *reached; /* by board and turn */
    Position *position;
    int left[LIMIT_PIECE_KINDS + 1];
    Tally tally;
} Count;

static void *key_of(const Position *position) {
    gsize key = position->turn;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        key = 5 * key + position->cells[cell];
    return GSIZE_TO_POINTER(key);
}

static void *result_of(const Game *game, const Position *position, Move move) {
    g_autoptr(Position) next = position_copy(position);
    family_play(game, next, move);
    return GSIZE_TO_POINTER(position_hash(next));
}

static void explore(const Game *game, GHashTable *reached) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_auto(MoveList) moves = {0};
    for (g_ptr_array_add(open, position_copy(game->start)); open->len > 0;) {
        g_autoptr(Position) position = g_ptr_array_steal_index(open, open->len - 1);
        g_hash_table_add(reached, key_of(position));
        family_legal_moves(game, position, &moves);
        for (int i = 0; i < moves.count; i++) {
            if (!g_hash_table_add(seen, result_of(game, position, moves_at(&moves, i))))
                continue;
            g_ptr_array_add(open, position_copy(position));
            family_play(game, open->pdata[open->len - 1], moves_at(&moves, i));
        }
    }
}

static void judge_each_turn(Count *count) {
    const Game *game = count->table->game;
    Position *position = count->position;
    for (position->turn = 0; position->turn < game->side_count; position->turn++) {
        g_autoptr(Finding) finding =
            verdict_find(game, &(Question){.position = position, .turn = position->turn});
        bool arises = g_hash_table_contains(count->reached, key_of(position));
        if (finding->verdict == (arises ? VERDICT_ILLEGAL : VERDICT_PROVED))
            fail_msg("'%s', %s to move, is not %s", list_form(count->table, position),
                     game->sides[position->turn], verdict_name(finding->verdict));
        *(arises ? &count->tally.possible : &count->tally.impossible) += 1;
        count->tally.caught += finding->verdict == VERDICT_ILLEGAL;
    }
}

static void fill_from(Count *count, Cell cell, int pieces_left) {
    int room = count->position->cell_count - cell;
    if (count->whole && pieces_left > room)
        return;
    if (room == 0)
        judge_each_turn(count);
    for (int piece = 0; room > 0 && piece <= count->table->game->piece_count; piece++) {
        if (piece && count->left[piece] == 0)
            continue;
        count->position->cells[cell] = piece;
        count->left[piece]--;
        fill_from(count, cell + 1, pieces_left - (piece != NO_PIECE));
        count->left[piece]++;
    }
}

Tally tally_verdicts(Table *table, bool whole) {
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_autoptr(Position) position = position_new(table->game->board);
    Count count = {.table = table, .whole = whole, .reached = reached, .position = position};
    int pieces = 0;
    for (int i = 0; i < table->game->piece_count; i++)
        pieces += count.left[i + 1] = table->game->pieces[i].count;
    explore(table->game, reached);
    fill_from(&count, 0, pieces);
    print_message("%d can arise; of the %d that cannot, %d are called illegal\n",
                  count.tally.possible, count.tally.impossible, count.tally.caught);
    assert_int_equal(count.tally.possible, g_hash_table_size(reached));
    return count.tally;
}

void assert_may_arise(Table *table, const Position *position) {
    g_autoptr(Position) asked = position_copy(position);
    for (int told = 1; told >= 0; told--) {
        asked->state[0] = told ? position->state[0] : UNKNOWN;
        g_autoptr(Finding) finding = verdict_find(
            table->game, &(Question){.position = asked, .turn = told ? position->turn : NO_SIDE});
        if (finding->verdict == VERDICT_ILLEGAL)
            fail_msg("'%s': %s", list_form(table, position),
                     ((Problem *)finding->problems->pdata[0])->message);
    }
}

GHashTable *assert_listed_moves_read(const Game *game, const Position *position) {
    GHashTable *results = g_hash_table_new(NULL, NULL);
    g_auto(MoveList) legal = {0};
    g_auto(MoveList) read = {0};
    family_legal_moves(game, position, &legal);
    for (int i = 0; i < legal.count && !move_is_pass(moves_at(&legal, i)); i++) {
        void *result = result_of(game, position, moves_at(&legal, i));
        if (!g_hash_table_add(results, result))
            fail_msg("in '%s', %s repeats an earlier move", game_write_position(game, position),
                     move_write(game, moves_at(&legal, i)));
        game->family->playing.generate_written(game, position, moves_at(&legal, i), &read);
        assert_int_equal(read.count, i + 1);
        assert_ptr_equal(result_of(game, position, moves_at(&read, i)), result);
    }
    return results;
}

/* One step, or two where that is a leap over something. */
static Cell stray_from(const Board *board, const Position *position, Cell from, GRand *chance) {
    int direction = g_rand_int_range(chance, 0, board->direction_count);
    Cell next = board_step(board, from, direction);
    return next != NO_CELL && position->cells[next] ? board_step(board, next, direction) : next;
}

int count_accepted_routes(const Game *game, const Position *position, GHashTable *results,
                          GRand *chance) {
    enum { LONGEST = 6 };
    g_auto(MoveList) read = {0};
    for (Cell from = 0; from < position->cell_count; from++) {
        MoveToken route[LONGEST] = {move_token(MOVE_AT, from)};
        Cell at = position->cells[from] ? stray_from(game->board, position, from, chance) : NO_CELL;
        for (int length = 2; at != NO_CELL && length <= LONGEST; length++) {
            route[length - 1] = move_token(MOVE_TO, at);
            game->family->playing.generate_written(game, position, (Move){route, length}, &read);
            at = stray_from(game->board, position, at, chance);
        }
    }
    for (int i = 0; i < read.count; i++)
        assert_true(g_hash_table_contains(results, result_of(game, position, moves_at(&read, i))));
    return read.count;
}
