/* Says which of Ra's rules a move breaks. */
#include "families/ra/ra.h"

typedef struct {
    const Game *game;
    const Position *position;
    Group group;
    Cell to;
    int steps;     /* from the group to `to` */
    GArray *cells; /* of the move, and then of whatever forbids it */
    GPtrArray *problems;
} Case;

static const char *name(const Case *c, Cell cell) { return board_cell_name(c->game->board, cell); }

static const char *const groups[] = {NULL, "a single piece", "a group of two", "a group of three"};

static bool find_line(Case *c) {
    const Board *board = c->game->board;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell cell = c->group.from;
        for (int steps = 1; (cell = board_step(board, cell, direction)) != NO_CELL; steps++) {
            if (cell == c->to) {
                c->group.direction = direction;
                c->steps = steps;
                return true;
            }
        }
    }
    return false;
}

static void explain_line(const Case *c) {
    const char *group = groups[c->group.count];
    int range = ra_range(c->group.count);
    LineEnd end = ra_follow(c->game, c->position, c->group);
    int height = stack_height(c->position->cells[end.cell]);
    bool cut_short = end.steps < c->steps && c->steps <= range;
    if (cut_short)
        cells_add(c->cells, end.cell);
    if (cut_short && height > 0)
        problems_add(c->problems, "no-jumping", c->cells, "nothing may jump, and %s is in the way",
                     name(c, end.cell));
    else if (cut_short)
        problems_add(c->problems, "stop-at-home", c->cells,
                     "a move that reaches the enemy's Ra cell, %s, ends there", name(c, end.cell));
    else if (end.cell != c->to)
        problems_add(c->problems, "distance", c->cells, "%s goes %d cell%s%s, and %s is %d away",
                     group, range, range == 1 ? "" : "s",
                     c->steps < range ? " unless something stops it" : "", name(c, c->to),
                     c->steps);
    else if (end.kind == END_TALLER_ENEMY)
        problems_add(c->problems, "taller-enemy", c->cells,
                     "%s cannot capture the stack of %d on %s", group, height, name(c, c->to));
    else if (end.kind == END_FULL_FRIEND)
        problems_add(c->problems, "stacking", c->cells,
                     "a stack holds at most %d pieces, and this would make %d on %s", RA_TALLEST,
                     height + c->group.count, name(c, c->to));
    else if (end.kind == END_NEAR_FRIEND)
        problems_add(c->problems, "short-merge", c->cells,
                     "%s joins a stack only at its full distance of %d, and %s is %d away", group,
                     range, name(c, c->to), c->steps);
    else
        problems_add(c->problems, "captures", c->cells, "it captures nothing");
}

static void explain_journey(Case *c, bool counted) {
    const Game *game = c->game;
    const char *from = name(c, c->group.from);
    Stack stack = c->position->cells[c->group.from];
    int owner = ra_owner(game->rules, stack);
    int height = stack_height(stack);
    if (owner == NO_SIDE) {
        problems_add(c->problems, "no-piece", c->cells, "no piece stands on %s", from);
    } else if (owner != c->position->turn) {
        problems_add_kind(c->problems, PROBLEM_TURN, c->cells,
                          "it is %s turn, but the stack on %s is %s", game->words[1 - owner].owning,
                          from, game->words[owner].owning);
    } else if (counted && (c->group.count < 1 || c->group.count > height)) {
        problems_add(c->problems, "group-size", c->cells,
                     "the stack on %s holds %d, so %d cannot move from it", from, height,
                     c->group.count);
    } else if (!find_line(c)) {
        problems_add(c->problems, "straight-line", c->cells,
                     "a move keeps to one straight line, and none leads from %s to %s", from,
                     name(c, c->to));
    } else {
        /* With no count written, the group whose range is nearest is the one most likely meant. */
        if (!counted)
            c->group.count = CLAMP(ra_range(c->steps), 1, height);
        explain_line(c);
    }
}

void ra_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    bool counted = move.tokens[0].verb == MOVE_COUNT;
    const MoveToken *path = move.tokens + counted;
    bool plain = move.length >= counted + 2 && path[0].verb == MOVE_AT &&
                 (path[1].verb == MOVE_TO || path[1].verb == MOVE_TAKES);
    for (int i = counted + 2; i < move.length; i++)
        plain &= move.tokens[i].verb == MOVE_TAKES && path[1].verb == MOVE_TO;
    if (move_is_pass(move)) {
        problems_add(problems, "pass", cells, "%s %s a legal move, and so may not pass",
                     game->words[position->turn].name,
                     game_verb(game, position->turn, "has", "have"));
    } else if (!plain) {
        problems_add(problems, "straight-line", cells,
                     "a turn moves one group along one line, written as its size and FROM-TO");
    } else {
        Group group = {(Cell)path[0].value, counted ? (int)move.tokens[0].value : 0, 0};
        Case c = {game, position, group, (Cell)path[1].value, 0, cells, problems};
        if (cells->len == 1)
            cells_add(cells, c.to);
        explain_journey(&c, counted);
    }
}
