/* Moving in line and sideways, pushing, and the end of the game. */
#include "families/abalone/abalone.h"

int abalone_lost(const Abalone *rules, const Position *position, int side) {
    return rules->at_start[side] - position_count(position, rules->marble[side]);
}

static bool may_advance(const Abalone *rules, const Position *position, Column column) {
    if (column.own > rules->longest || column.enemy >= column.own)
        return false;
    return column.beyond == NO_CELL ? column.enemy > 0 : !position->cells[column.beyond];
}

/* A bit for each direction in which an empty cell lies. */
static guint32 open_ways(const Board *board, const Position *position, Cell cell) {
    guint32 ways = 0;
    for (int way = 0; way < board->direction_count; way++) {
        Cell next = board_step(board, cell, way);
        ways |= (guint32)(next != NO_CELL && !position->cells[next]) << way;
    }
    return ways;
}

static void list_broadsides(const Abalone *rules, const Position *position, Cell first, int along,
                            guint32 ways, MoveList *moves) {
    const Board *board = rules->board;
    Cell last = first;
    for (int length = 2; length <= rules->longest && ways; length++) {
        last = board_step(board, last, along);
        if (last == NO_CELL || position->cells[last] != position->cells[first])
            return;
        ways &= open_ways(board, position, last);
        for (guint32 left = ways; left; left &= left - 1)
            group_add_move(moves, first, last, board_step(board, first, __builtin_ctz(left)));
    }
}

void abalone_generate_from(const Game *game, const Position *position, Cell from, MoveList *moves) {
    const Abalone *rules = game->rules;
    if (position->cells[from] != rules->marble[position->turn])
        return;
    const Board *board = rules->board;
    guint32 open = open_ways(board, position, from);
    for (int way = 0; way < board->direction_count; way++) {
        Cell next = board_step(board, from, way);
        if (open >> way & 1) {
            moves_add_step(moves, from, next);
        } else if (next != NO_CELL && position->cells[next] == position->cells[from]) {
            Column column = abalone_column(rules, position, from, way);
            if (may_advance(rules, position, column))
                group_add_move(moves, from, column.head, next);
            if (rules->rising[way])
                list_broadsides(rules, position, from, way, open, moves);
        }
    }
}

void abalone_generate(const Game *game, const Position *position, MoveList *moves) {
    const Stack marble = ((const Abalone *)game->rules)->marble[position->turn];
    for (Cell from = 0; from < position->cell_count; from++) {
        if (position->cells[from] == marble)
            abalone_generate_from(game, position, from, moves);
    }
}

/* Whether the move is a group's that goes sideways. */
static bool read_broadside(const Board *board, Move move, Group *group) {
    return group_read(board, move, group) && group->way != group->along;
}

static Column column_of(const Abalone *rules, const Position *position, Move move) {
    Cell tail = move_cell_at(move, 0);
    return abalone_column(
        rules, position, tail,
        line_step_between(rules->board, tail, move_cell_at(move, move.length - 1)));
}

void abalone_play(const Game *game, Position *position, Move move) {
    const Abalone *rules = game->rules;
    Stack *cells = position->cells;
    const Stack own = rules->marble[position->turn];
    Group group;
    if (read_broadside(rules->board, move, &group)) {
        for (Cell at = group.first; group.length-- > 0;
             at = board_step(rules->board, at, group.along)) {
            cells[at] = NO_PIECE;
            cells[board_step(rules->board, at, group.way)] = own;
        }
    } else if (!move_is_pass(move)) {
        Column column = column_of(rules, position, move);
        if (column.beyond != NO_CELL)
            cells[column.beyond] = cells[column.far];
        cells[column.ahead] = own;
        cells[move_cell_at(move, 0)] = NO_PIECE;
    }
    position->turn = 1 - position->turn;
}

/* The cell from which a marble fell. */
GArray *abalone_captures(const Game *game, const Position *before, const Position *after,
                         Move move) {
    const Abalone *rules = game->rules;
    GArray *taken = cells_new();
    if (abalone_lost(rules, after, after->turn) > abalone_lost(rules, before, after->turn))
        cells_add(taken, column_of(rules, before, move).far);
    return taken;
}

/* A group that can go sideways has a marble that can go alone. */
static bool can_move(const Abalone *rules, const Position *position) {
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] != rules->marble[position->turn])
            continue;
        for (int way = 0; way < rules->board->direction_count; way++) {
            if (may_advance(rules, position, abalone_column(rules, position, cell, way)))
                return true;
        }
    }
    return false;
}

Outcome abalone_outcome(const Game *game, const Position *position) {
    const Abalone *rules = game->rules;
    int lost[2] = {abalone_lost(rules, position, 0), abalone_lost(rules, position, 1)};
    for (int side = 0; side < 2 && !position->partial; side++) {
        if (lost[side] >= rules->to_win)
            return outcome_over(1 - side, "pushed-off");
    }
    if ((position->partial && lost[position->turn] > 0) || can_move(rules, position))
        return outcome_ongoing();
    return outcome_over(1 - position->turn, "no-move");
}
