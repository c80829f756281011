/* A won game for a board of any size: a wandering chain, with the loser's stones beside it. */
#include "families/hex/hex.h"
#include "geometry/regions.h"

enum { SEED = 1942 };

/* For each cell, the stones in a shortest chain from it to the side's far edge, or 0. */
static int *measure(const Game *game, int side) {
    g_autoptr(GArray) edge = cells_new();
    for (Cell cell = 0; cell < game->board->cell_count; cell++) {
        if (hex_edges(game->rules, cell, side) & FAR_EDGE)
            cells_add(edge, cell);
    }
    int *lengths = region_steps(game->board, edge);
    for (Cell cell = 0; cell < game->board->cell_count; cell++)
        lengths[cell] = lengths[cell] == STEPS_NEVER ? 0 : lengths[cell] + 1;
    return lengths;
}

/* Two thirds of the way along those cells of the near edge that are nearest to the far one. */
static Cell choose_start(const Game *game, int side, const int *lengths) {
    g_autoptr(GArray) best = cells_new();
    for (Cell cell = 0; cell < game->board->cell_count; cell++) {
        if (!lengths[cell] || !(hex_edges(game->rules, cell, side) & NEAR_EDGE))
            continue;
        if (best->len > 0 && lengths[cell] < lengths[cells_at(best, 0)])
            g_array_set_size(best, 0);
        if (best->len == 0 || lengths[cell] == lengths[cells_at(best, 0)])
            cells_add(best, cell);
    }
    return best->len > 0 ? cells_at(best, 2 * best->len / 3) : NO_CELL;
}

/* One of the neighbours whose length is from `least` to `most`, or NO_CELL. */
static Cell choose_neighbour(const Board *board, Cell cell, const int *lengths, int least, int most,
                             GRand *random) {
    Cell chosen = NO_CELL;
    for (int way = 0, count = 0; way < board->direction_count; way++) {
        Cell next = board_step(board, cell, way);
        if (next != NO_CELL && lengths[next] >= least && lengths[next] <= most &&
            g_rand_int_range(random, 0, ++count) == 0)
            chosen = next;
    }
    return chosen;
}

bool hex_build_ending(const Game *game, int winner, MoveList *moves) {
    enum { TAKEN = -1 };
    const Hex *hex = game->rules;
    const Board *board = game->board;
    int side = winner == NO_SIDE ? game->first : winner;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED + side);
    g_autofree int *lengths = measure(game, side);
    g_autoptr(Position) end = position_copy(game->start);
    g_autoptr(GArray) chain = cells_new();
    for (Cell cell = choose_start(game, side, lengths); cell != NO_CELL;) {
        int left = lengths[cell] - 1;
        cells_add(chain, cell);
        end->cells[cell] = hex->piece[side];
        lengths[cell] = TAKEN;
        cell = left > 0 ? choose_neighbour(board, cell, lengths, left, left, random) : NO_CELL;
    }
    Cell spare = 0;
    for (guint i = side == game->first; i < chain->len; i++) {
        Cell cell = choose_neighbour(board, cells_at(chain, i), lengths, 0, G_MAXINT, random);
        for (; cell == NO_CELL && spare < board->cell_count; spare++)
            cell = end->cells[spare] ? NO_CELL : spare;
        if (cell == NO_CELL)
            return false;
        end->cells[cell] = hex->piece[1 - side];
        lengths[cell] = TAKEN;
    }
    end->turn = 1 - side;
    return chain->len > 0 && hex_build_proof(game, end, moves);
}
