/* Follows a move as it was written, and says which rule it breaks. */
#include "families/racing/racing.h"
#include "families/shared/route.h"

typedef struct {
    const Game *game;
    const Position *position;
    GArray *route;
    GPtrArray *problems;
} Case;

static const char *name(const Case *c, Cell cell) { return board_cell_name(c->game->board, cell); }

static bool follow_hop(const Case *c, const Position *lifted, guint leg) {
    const Board *board = c->game->board;
    Cell from = cells_at(c->route, leg - 1);
    Cell to = cells_at(c->route, leg);
    Cell over = route_between(board, lifted, from, to);
    bool hops = over != NO_CELL && lifted->cells[over];
    bool again = false;
    for (guint i = 0; i < leg; i++)
        again |= cells_at(c->route, i) == to;
    g_autoptr(GArray) cells = cells_new();
    g_array_append_vals(cells, (Cell[]){from, to}, 2);
    if (again)
        problems_add(c->problems, "revisit", cells, "a move may not come back to %s", name(c, to));
    else if (lifted->cells[to])
        problems_add(c->problems, "occupied", cells, "a piece already stands on %s", name(c, to));
    else if (hops)
        return true;
    else if (board_adjacent(board, from, to))
        problems_add(c->problems, "step-and-hop", cells,
                     "%s-%s is a step, and a step is a whole turn", name(c, from), name(c, to));
    else if (over != NO_CELL)
        cells_add(problems_add(c->problems, "nothing-to-hop", cells,
                               "no piece stands on %s to be hopped", name(c, over))
                      ->cells,
                  over);
    else if (c->route->len == 2)
        problems_add(c->problems, "no-route", cells,
                     "no step and no chain of hops leads from %s to %s", name(c, from),
                     name(c, to));
    else
        problems_add(c->problems, "no-route", cells,
                     "a hop goes two cells along a line, and %s-%s does not", name(c, from),
                     name(c, to));
    return false;
}

static bool follow_hops(const Case *c) {
    g_autoptr(Position) lifted = position_copy(c->position);
    lifted->cells[cells_at(c->route, 0)] = NO_PIECE;
    for (guint leg = 1; leg < c->route->len; leg++) {
        if (!follow_hop(c, lifted, leg))
            return false;
    }
    return true;
}

/* Appends the move with its whole route, or else adds a problem. */
static void judge(const Game *game, const Position *position, Move move, MoveList *moves,
                  GPtrArray *problems) {
    if (!route_check_mover(game, position, move, "FROM-TO, or with every landing of its hops",
                           problems))
        return;
    g_autoptr(GArray) route = move_cells(move);
    Case c = {game, position, route, problems};
    Cell from = cells_at(route, 0);
    Cell to = cells_at(route, route->len - 1);
    Reach reach;
    racing_reach(game->board, position, from, &reach);
    bool by_its_ends = route->len == 2 && reach.before[to] != NO_CELL;
    if (!by_its_ends && !follow_hops(&c))
        return;
    if (!racing_may_end(game->rules, position->turn, from, to))
        problems_add(problems, "leave-goal", route,
                     "the piece on %s has reached its goal, and may not end a move outside it",
                     name(&c, from));
    else if (by_its_ends)
        racing_add_route(&reach, from, to, moves);
    else
        moves_add(moves, (Move){move.tokens, (int)route->len});
}

void racing_generate_written(const Game *game, const Position *position, Move written,
                             MoveList *moves) {
    g_autoptr(GPtrArray) problems = problems_new();
    judge(game, position, written, moves, problems);
}

void racing_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_auto(MoveList) unwanted = {0};
    if (move.length > 1 && move.tokens[1].verb == MOVE_TAKES) {
        g_autoptr(GArray) cells = move_cells(move);
        problems_add(problems, "captures", cells, "nothing is captured in this game");
        return;
    }
    judge(game, position, move, &unwanted, problems);
}
