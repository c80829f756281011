/* Takes one move back. Each guess is tried forward, so the rules of moving are written only once.
 */
#include "families/ra/ra.h"

typedef struct {
    const Game *game;
    Position *earlier; /* as the position was given, between one guess and the next */
    PositionVisitor *visit;
    void *data;
} Retreat;

static bool may_stand(const Game *game, const Position *earlier) {
    return !ra_outcome(game, earlier).over &&
           ra_count_pieces(game->rules, earlier, 1 - earlier->turn) > 0;
}

/* `to` already holds what the group found there. */
static bool send_back(const Retreat *retreat, Cell to, int count, int direction) {
    const Game *game = retreat->game;
    const Ra *ra = game->rules;
    Position *earlier = retreat->earlier;
    Departure group = {to, count, direction};
    for (int steps = 1; steps <= ra_range(count); steps++) {
        group.from = board_step(game->board, group.from, board_opposite(game->board, direction));
        if (group.from == NO_CELL)
            break;
        Stack left = earlier->cells[group.from];
        int height = stack_height(left) + count;
        if (ra_owner(ra, left) == 1 - earlier->turn || height > RA_TALLEST)
            break;
        earlier->cells[group.from] = ra_stack(ra, earlier->turn, height);
        LineEnd end = ra_follow(game, earlier, group);
        bool stop = end.kind == END_CLEAR && end.cell == to && may_stand(game, earlier) &&
                    retreat->visit(earlier, retreat->data);
        earlier->cells[group.from] = left;
        if (stop || left)
            return stop;
    }
    return false;
}

static bool take_back_from(const Retreat *retreat, Cell to, int captured) {
    const Ra *ra = retreat->game->rules;
    Position *earlier = retreat->earlier;
    Stack now = earlier->cells[to];
    int height = stack_height(now);
    bool stop = false;
    /* A group that captures is all that stands there afterwards. */
    for (int count = captured ? height : 1; count <= height && !stop; count++) {
        earlier->cells[to] = captured ? ra_stack(ra, 1 - earlier->turn, captured)
                                      : ra_stack(ra, earlier->turn, height - count);
        for (int way = 0; way < retreat->game->board->direction_count && !stop; way++)
            stop = send_back(retreat, to, count, way);
    }
    earlier->cells[to] = now;
    return stop;
}

bool ra_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                         void *data) {
    const Ra *ra = game->rules;
    g_autoptr(Position) earlier = position_copy(position);
    earlier->turn = 1 - position->turn;
    Retreat retreat = {game, earlier, visit, data};
    int lost = game_piece(game, ra->piece[position->turn])->count -
               ra_count_pieces(ra, position, position->turn);
    for (int captured = 0; captured <= MIN(lost, RA_TALLEST); captured++) {
        for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
             cell = position_next_occupied(position, cell + 1)) {
            Stack stack = position->cells[cell];
            if (ra_owner(ra, stack) == earlier->turn && stack_height(stack) >= captured &&
                take_back_from(&retreat, cell, captured))
                return true;
        }
    }
    g_auto(MoveList) moves = {0};
    ra_generate(game, earlier, &moves);
    return move_is_pass(moves_at(&moves, 0)) && may_stand(game, earlier) && visit(earlier, data);
}
