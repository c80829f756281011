/* Games that are built, and not searched for. Part of a legal board is legal too, so its stones can
 * be put down in any order without a capture, while the side with fewer passes. */
#include "families/go/go.h"

/* Ends with a stone of `last`'s; or, for an empty board, where the opener is to move. */
static bool lay_stones(const Game *game, const Position *board, int last, MoveList *moves) {
    const Go *go = game->rules;
    g_autoptr(GArray) own = position_find(board, go->piece[last]);
    g_autoptr(GArray) other = position_find(board, go->piece[1 - last]);
    if (own->len == 0)
        return other->len == 0 && last != game->first;
    bool opens = last == game->first;
    guint turns = 2 * MAX(own->len - opens, other->len) + opens;
    while (turns-- > 0) {
        const GArray *stones = turns % 2 ? other : own;
        if (turns / 2 < stones->len)
            moves_add_placement(moves, cells_at(stones, stones->len - 1 - turns / 2));
        else
            moves_add_pass(moves);
    }
    return true;
}

/* Lays the board as it stood before the ko was taken, and takes it. */
static bool take_ko(const Game *game, const Position *target, MoveList *moves) {
    const Go *go = game->rules;
    Cell point = target->state[GO_KO] - 1;
    g_auto(Groups) groups = go_groups_begin(game, target);
    Cell stone = go_ko_stone(&groups, point, go->piece[1 - target->turn]);
    if (stone == NO_CELL)
        return false;
    g_autoptr(Position) before = position_copy(target);
    before->cells[stone] = NO_PIECE;
    before->cells[point] = go->piece[target->turn];
    lay_stones(game, before, target->turn, moves);
    moves_add_placement(moves, stone);
    return true;
}

bool go_build_proof(const Game *game, const Position *target, MoveList *proof) {
    if (target->state[GO_KO] > 0)
        return take_ko(game, target, proof);
    int passes = MAX(target->state[GO_PASSES], 0);
    while (!lay_stones(game, target, (target->turn + passes + 1) % 2, proof)) {
        if (passes++ != GO_LAST_PASS)
            return false;
    }
    while (passes-- > 0)
        moves_add_pass(proof);
    return true;
}

/* A wave down the middle of the board, gentle enough to leave room on both sides of it. */
static int owner_of(const Board *board, Cell cell) {
    Point at = board->cells[cell].centre;
    double swing = box_width(board->bounds) / 7;
    return at.x > 0.25 + swing * sin(2 * G_PI * at.y / box_height(board->bounds));
}

/* Two walls, back to back, with each side's territory behind its own. */
bool go_build_ending(const Game *game, int winner, MoveList *moves) {
    if (winner != NO_SIDE)
        return false;
    const Go *go = game->rules;
    const Board *board = game->board;
    g_autoptr(Position) walls = position_copy(game->start);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        for (int way = 0; way < board->direction_count; way++) {
            Cell next = board_step(board, cell, way);
            if (next != NO_CELL && owner_of(board, next) != owner_of(board, cell))
                walls->cells[cell] = go->piece[owner_of(board, cell)];
        }
    }
    g_autoptr(Position) end = position_copy(walls);
    g_auto(Groups) groups = go_groups_begin(game, walls);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (walls->cells[cell] && go_liberties(&groups, cell) == 0)
            end->cells[cell] = NO_PIECE;
    }
    if (!lay_stones(game, end, 1 - game->first, moves))
        lay_stones(game, end, game->first, moves);
    moves_add_pass(moves);
    moves_add_pass(moves);
    return true;
}
