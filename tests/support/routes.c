#include "support/routes.h"

static void *result_of(const Game *game, const Position *position, Move move) {
    g_autoptr(Position) next = position_copy(position);
    family_play(game, next, move);
    return GSIZE_TO_POINTER(position_hash(next));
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
