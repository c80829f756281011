#include "game/group.h"

int line_measure(const Board *board, Cell from, Cell to, int *direction) {
    for (*direction = 0; *direction < board->direction_count; ++*direction) {
        Cell at = board_step(board, from, *direction);
        for (int steps = 1; at != NO_CELL && at != from && steps < board->cell_count; steps++) {
            if (at == to)
                return steps;
            at = board_step(board, at, *direction);
        }
    }
    return 0;
}

Cell line_between(const Board *board, const Position *position, Cell from, Cell to) {
    Cell between = NO_CELL;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell over = board_step(board, from, direction);
        if (over != NO_CELL && board_step(board, over, direction) == to &&
            (between == NO_CELL || !position->cells[between]))
            between = over;
    }
    return between;
}

int line_step_between(const Board *board, Cell from, Cell to) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (board_step(board, from, direction) == to)
            return direction;
    }
    return -1;
}

bool line_runs_in_a_ring(const Board *board) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        int on_open_lines = 0;
        for (Cell cell = 0; cell < board->cell_count; cell++) {
            if (board_step(board, cell, board_opposite(board, direction)) != NO_CELL)
                continue;
            for (Cell at = cell; at != NO_CELL && on_open_lines <= board->cell_count;
                 at = board_step(board, at, direction))
                on_open_lines++;
        }
        if (on_open_lines != board->cell_count)
            return true;
    }
    return false;
}

bool group_is_written(Move move) {
    return move_has_form(move_without_captures(move), MOVE_AT, MOVE_THROUGH, MOVE_TO);
}

bool group_read(const Board *board, Move move, Group *group) {
    if (!group_is_written(move))
        return false;
    *group = (Group){.first = move_cell_at(move, 0), .last = move_cell_at(move, 1)};
    group->length = 1 + line_measure(board, group->first, group->last, &group->along);
    group->way = line_step_between(board, group->first, move_cell_at(move, 2));
    if (group->way < 0)
        group->way = line_step_between(board, group->last, move_cell_at(move, 2));
    return group->length > 1 && group->way >= 0;
}

void group_drop_repeated_cell(Move move, GArray *cells) {
    if (group_is_written(move) && cells_at(cells, 1) == cells_at(cells, 2))
        g_array_set_size(cells, 2);
}

Group group_reversed(const Board *board, Group group) {
    return (Group){group.last, group.first, board_opposite(board, group.along), group.length,
                   group.way};
}

void group_add_if_listed(const Board *board, Group group, const MoveList *legal, MoveList *moves) {
    Cell to = board_step(board, group.first, group.way);
    if (to == NO_CELL)
        return;
    g_auto(MoveList) wanted = {0};
    group_add_move(&wanted, group.first, group.last, to);
    moves_add_matching(moves, legal, moves_at(&wanted, 0));
}
