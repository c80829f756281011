/* Takes one move back. Each guess is tried forward, so the rules of moving are written once. */
#include "families/ra/ra.h"

static bool may_stand(const Game *game, const Position *before) {
    return !ra_outcome(game, before).over &&
           ra_count_pieces(game->rules, before, 1 - before->turn) > 0;
}

/* `to` already holds what the group found there. */
static bool send_back(const Undo *undo, Cell to, int count, int direction) {
    const Game *game = undo->game;
    const Ra *ra = game->rules;
    Position *before = undo->before;
    Departure group = {to, count, direction};
    for (int steps = 1; steps <= ra_range(count); steps++) {
        group.from = board_step(game->board, group.from, board_opposite(game->board, direction));
        if (group.from == NO_CELL)
            break;
        Stack left = before->cells[group.from];
        int height = stack_height(left) + count;
        if (ra_owner(ra, left) == 1 - before->turn || height > RA_TALLEST)
            break;
        before->cells[group.from] = ra_stack(ra, before->turn, height);
        LineEnd end = ra_follow(game, before, group);
        bool stop =
            end.kind == END_CLEAR && end.cell == to && may_stand(game, before) && undo_visit(undo);
        before->cells[group.from] = left;
        if (stop || left)
            return stop;
    }
    return false;
}

static bool take_back_from(const Undo *undo, Cell to, int captured) {
    const Ra *ra = undo->game->rules;
    Position *before = undo->before;
    Stack now = before->cells[to];
    int height = stack_height(now);
    bool stop = false;
    /* A group that captures is all that stands there afterwards. */
    for (int count = captured ? height : 1; count <= height && !stop; count++) {
        before->cells[to] = captured ? ra_stack(ra, 1 - before->turn, captured)
                                     : ra_stack(ra, before->turn, height - count);
        for (int way = 0; way < undo->game->board->direction_count && !stop; way++)
            stop = send_back(undo, to, count, way);
    }
    before->cells[to] = now;
    return stop;
}

bool ra_each_predecessor(const Undo *undo) {
    const Game *game = undo->game;
    const Ra *ra = game->rules;
    const Position *position = undo->after;
    const Position *before = undo->before;
    int lost = game_piece(game, ra->piece[position->turn])->count -
               ra_count_pieces(ra, position, position->turn);
    for (int captured = 0; captured <= MIN(lost, RA_TALLEST); captured++) {
        for (Cell cell = 0; cell < position->cell_count; cell++) {
            Stack stack = position->cells[cell];
            if (ra_owner(ra, stack) == before->turn && stack_height(stack) >= captured &&
                take_back_from(undo, cell, captured))
                return true;
        }
    }
    g_auto(MoveList) moves = {0};
    ra_generate(game, before, &moves);
    return moves.count == 0 && may_stand(game, before) && undo_visit(undo);
}
