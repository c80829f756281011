/* Reads a move in any of its spellings, and says which rule it breaks. */
#include "families/abalone/abalone.h"
#include "families/shared/refuse.h"

static bool is_step(Move move) {
    return move_has_form(move_without_captures(move), MOVE_AT, MOVE_TO);
}

/* FROM-TO moves the whole run that begins on FROM. TO is where its tail goes, or else its head. */
static bool read_by_tail(const Abalone *rules, const Position *position, Move move, Group *group) {
    if (!is_step(move))
        return false;
    Cell tail = move_cell_at(move, 0);
    int way;
    int steps = line_measure(rules->board, tail, move_cell_at(move, 1), &way);
    if (steps == 0 || !position->cells[tail])
        return false;
    Column column = abalone_column(rules, position, tail, way);
    *group = (Group){tail, column.head, way, column.own, way};
    return steps == 1 || steps == column.own;
}

static bool read_move(const Abalone *rules, const Position *position, Move move, Group *group) {
    if (!group_read(rules->board, move, group))
        return read_by_tail(rules, position, move, group);
    bool backwards = group->way == board_opposite(rules->board, group->along);
    if (backwards || (group->way != group->along && !rules->rising[group->along]))
        *group = group_reversed(rules->board, *group);
    return true;
}

void abalone_generate_written(const Game *game, const Position *position, Move written,
                              MoveList *moves) {
    Group group;
    if (!read_move(game->rules, position, written, &group))
        return;
    g_auto(MoveList) legal = {0};
    abalone_generate_from(game, position, group.first, &legal);
    group_add_if_listed(game->board, group, &legal, moves);
}

static bool explain_fall(const MoveAttempt *attempt, Cell cell) {
    return refuse(attempt, "off-board",
                  "the piece on %s would leave the board, and only an enemy's may be pushed off",
                  mention(attempt, cell));
}

static bool explain_broadside(const MoveAttempt *attempt, Group group) {
    const Board *board = attempt->game->board;
    for (Cell at = group.first; group.length-- > 0; at = board_step(board, at, group.along)) {
        Cell to = board_step(board, at, group.way);
        if (to == NO_CELL)
            return explain_fall(attempt, at);
        if (attempt->position->cells[to])
            return refuse(attempt, "broadside",
                          "a group that moves sideways never pushes, and %s is not empty",
                          mention(attempt, to));
    }
    return false;
}

static bool explain_push(const MoveAttempt *attempt, Group group) {
    const Game *game = attempt->game;
    const Abalone *rules = game->rules;
    Column column = abalone_column(rules, attempt->position, group.first, group.way);
    if (column.own == group.length && column.ahead == NO_CELL)
        return explain_fall(attempt, column.head);
    if (column.own == group.length && column.enemy >= column.own)
        return refuse(attempt, "outnumbered",
                      "a line pushes only a shorter one, and here %d meet%s %s%d on %s", column.own,
                      column.own == 1 ? "s" : "", column.enemy > rules->longest ? "at least " : "",
                      column.enemy, mention(attempt, column.ahead));
    Cell own =
        column.own > group.length ? board_step(game->board, group.last, group.way) : column.beyond;
    return refuse(attempt, "blocked", "%s own piece on %s is in the way",
                  game->words[attempt->position->turn].owning, mention(attempt, own));
}

static bool explain_group(const MoveAttempt *attempt, Group group) {
    const Abalone *rules = attempt->game->rules;
    Cell at = group.first;
    for (int i = 0; i < group.length; i++, at = board_step(rules->board, at, group.along)) {
        if (refuse_unless_own(attempt, at))
            return true;
    }
    if (group.length > rules->longest)
        return refuse(attempt, "too-many", "at most %d pieces move together", rules->longest);
    return group.way == group.along ? explain_push(attempt, group)
                                    : explain_broadside(attempt, group);
}

bool abalone_explain(const MoveAttempt *attempt) {
    Move move = attempt->move;
    GArray *cells = attempt->cells;
    group_drop_repeated_cell(move, cells);
    Group group;
    if (read_move(attempt->game->rules, attempt->position, move, &group))
        return explain_group(attempt, group);
    if (!is_step(move) && !group_is_written(move))
        return refuse_if_pass(attempt) ||
               refuse(attempt, "one-move",
                      "a turn moves one piece, written FROM-TO, or a group, written FIRST:LAST-TO");
    if (refuse_unless_own(attempt, cells_at(cells, 0)))
        return true;
    if (!is_step(move) && group.length == 1)
        return refuse(attempt, "straight-line",
                      "a group is two or more pieces in line, and none runs from %s to %s",
                      cell_name(attempt, group.first), cell_name(attempt, group.last));
    return refuse(attempt, "one-step", "a move is one step, and %s is not next to %s",
                  cell_name(attempt, cells_at(cells, cells->len - 1)),
                  cell_name(attempt, cells_at(cells, 0)));
}
