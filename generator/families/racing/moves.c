/* The legal moves of a race, what they do, and how it ends. */
#include <string.h>

#include "families/racing/racing.h"
#include "families/shared/sides.h"

static void arrive(Reach *reach, Cell before, Cell cell) {
    reach->before[cell] = (int16_t)before;
    reach->ends[reach->count++] = (int16_t)cell;
}

static void hop_from(const Board *board, const Position *position, Cell origin, Cell at,
                     Reach *reach) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell over = board_step(board, at, direction);
        if (over == NO_CELL || over == origin || !position->cells[over])
            continue;
        Cell to = board_step(board, over, direction);
        if (to != NO_CELL && !position->cells[to] && reach->before[to] == NO_CELL)
            arrive(reach, at, to);
    }
}

void racing_reach(const Board *board, const Position *position, Cell from, Reach *reach) {
    reach->count = 0;
    memset(reach->before, NO_CELL, board->cell_count * sizeof reach->before[0]);
    hop_from(board, position, from, from, reach);
    for (int next = 0; next < reach->count; next++)
        hop_from(board, position, from, reach->ends[next], reach);
    /* Steps come last, since no chain goes on from one. */
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell to = board_step(board, from, direction);
        if (to != NO_CELL && !position->cells[to] && reach->before[to] == NO_CELL)
            arrive(reach, from, to);
    }
}

void racing_add_route(const Reach *reach, Cell from, Cell to, MoveList *moves) {
    MoveToken route[RACING_MOST_CELLS];
    int first = RACING_MOST_CELLS;
    for (Cell cell = to; cell != from; cell = reach->before[cell])
        route[--first] = move_token(MOVE_TO, cell);
    route[--first] = move_token(MOVE_AT, from);
    moves_add(moves, (Move){route + first, RACING_MOST_CELLS - first});
}

void racing_generate(const Game *game, const Position *position, MoveList *moves) {
    const Racing *rules = game->rules;
    for (Cell from = 0; from < position->cell_count; from++) {
        if (position->cells[from] != rules->teams[position->turn].piece)
            continue;
        Reach reach;
        racing_reach(game->board, position, from, &reach);
        for (int i = 0; i < reach.count; i++) {
            if (racing_may_end(rules, position->turn, from, reach.ends[i]))
                racing_add_route(&reach, from, reach.ends[i], moves);
        }
    }
}

void racing_play(const Game *game, Position *position, Move move) {
    if (!move_is_pass(move))
        position_move(position, move_cell_at(move, 0), move_cell_at(move, move.length - 1));
    position->turn = sides_next(game, position->turn);
}

/* The name of the side's win, or NULL. */
static const char *find_win(const Racing *rules, const Position *position, int side) {
    const Team *team = &rules->teams[side];
    int size = (int)team->goal->len;
    int own = 0;
    int empty = 0;
    for (int i = 0; i < size && empty <= MAX(0, size - team->count); i++) {
        Stack stack = position->cells[cells_at(team->goal, i)];
        own += stack == team->piece;
        empty += stack == NO_PIECE;
    }
    if (own >= MIN(size, team->count))
        return "goal";
    return rules->full_goal_wins && own > 0 && empty == 0 ? "full-goal" : NULL;
}

bool racing_has_won(const Racing *rules, const Position *position, int side) {
    return find_win(rules, position, side) != NULL;
}

Outcome racing_outcome(const Game *game, const Position *position) {
    for (int side = 0; side < game->side_count; side++) {
        const char *ending = find_win(game->rules, position, side);
        if (ending)
            return outcome_over(side, ending);
    }
    return outcome_ongoing();
}
