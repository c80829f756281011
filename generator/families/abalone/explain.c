/* Reads a move in any of its spellings, and says which rule it breaks. */
#include "families/abalone/abalone.h"

static bool is_step(Move move) {
    for (int i = 2; i < move.length; i++) {
        if (move.tokens[i].verb != MOVE_TAKES)
            return false;
    }
    return move.length >= 2 && move.tokens[0].verb == MOVE_AT && move.tokens[1].verb == MOVE_TO;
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

typedef struct {
    const Game *game;
    const Abalone *rules;
    const Position *position;
    GArray *cells; /* of the move, and then of whatever forbids it */
    GPtrArray *problems;
} Case;

static const char *blame(const Case *c, Cell cell) {
    if (!cells_contain(c->cells, cell))
        cells_add(c->cells, cell);
    return board_cell_name(c->game->board, cell);
}

static bool explain_owner(const Case *c, Cell cell) {
    const Game *game = c->game;
    int side = c->position->turn;
    if (c->position->cells[cell] == c->rules->marble[side])
        return false;
    const char *name = blame(c, cell);
    if (!c->position->cells[cell])
        return problems_add(c->problems, "no-piece", c->cells, "no piece stands on %s", name);
    return problems_add_kind(c->problems, PROBLEM_TURN, c->cells,
                             "%s %s to move, but the piece on %s is %s", game->words[side].name,
                             game_verb(game, side, "is", "are"), name,
                             game->words[1 - side].owning);
}

static void explain_fall(const Case *c, Cell cell) {
    const char *name = blame(c, cell);
    problems_add(c->problems, "off-board", c->cells,
                 "the piece on %s would leave the board, and only an enemy's may be pushed off",
                 name);
}

static void explain_broadside(const Case *c, Group group) {
    const Board *board = c->game->board;
    for (Cell at = group.first; group.length-- > 0; at = board_step(board, at, group.along)) {
        Cell to = board_step(board, at, group.way);
        if (to == NO_CELL) {
            explain_fall(c, at);
            return;
        }
        if (c->position->cells[to]) {
            const char *name = blame(c, to);
            problems_add(c->problems, "broadside", c->cells,
                         "a group that moves sideways never pushes, and %s is not empty", name);
            return;
        }
    }
}

static void explain_push(const Case *c, Group group) {
    Column column = abalone_column(c->rules, c->position, group.first, group.way);
    if (column.own == group.length && column.ahead == NO_CELL) {
        explain_fall(c, column.head);
    } else if (column.own == group.length && column.enemy >= column.own) {
        const char *name = blame(c, column.ahead);
        problems_add(c->problems, "outnumbered", c->cells,
                     "a line pushes only a shorter one, and here %d meet%s %s%d on %s", column.own,
                     column.own == 1 ? "s" : "",
                     column.enemy > c->rules->longest ? "at least " : "", column.enemy, name);
    } else {
        const char *name =
            blame(c, column.own > group.length ? board_step(c->game->board, group.last, group.way)
                                               : column.beyond);
        problems_add(c->problems, "blocked", c->cells, "%s own piece on %s is in the way",
                     c->game->words[c->position->turn].owning, name);
    }
}

static void explain_group(const Case *c, Group group) {
    Cell at = group.first;
    for (int i = 0; i < group.length; i++, at = board_step(c->game->board, at, group.along)) {
        if (explain_owner(c, at))
            return;
    }
    if (group.length > c->rules->longest)
        problems_add(c->problems, "too-many", c->cells, "at most %d pieces move together",
                     c->rules->longest);
    else if (group.way == group.along)
        explain_push(c, group);
    else
        explain_broadside(c, group);
}

void abalone_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = group_cells_named(move);
    Case c = {game, game->rules, position, cells, problems};
    Group group;
    if (move_is_pass(move)) {
        problems_add(problems, "pass", cells, "%s must move: there is no passing",
                     game->words[position->turn].name);
    } else if (read_move(c.rules, position, move, &group)) {
        explain_group(&c, group);
    } else if (!is_step(move) && !group_is_written(move)) {
        problems_add(problems, "one-move", cells,
                     "a turn moves one piece, written FROM-TO, or a group, written FIRST:LAST-TO");
    } else if (explain_owner(&c, cells_at(cells, 0))) {
        return;
    } else if (!is_step(move) && group.length == 1) {
        problems_add(problems, "straight-line", cells,
                     "a group is two or more pieces in line, and none runs from %s to %s",
                     board_cell_name(game->board, group.first),
                     board_cell_name(game->board, group.last));
    } else {
        problems_add(problems, "one-step", cells, "a move is one step, and %s is not next to %s",
                     board_cell_name(game->board, cells_at(cells, cells->len - 1)),
                     board_cell_name(game->board, cells_at(cells, 0)));
    }
}
