/* Follows a move as it was written, and says which rule it breaks. */
#include "families/racing/racing.h"
#include "families/shared/refuse.h"
#include "game/group.h"

/* `lifted` is the position without the piece that moves. */
static bool explain_hop(const MoveAttempt *attempt, const Position *lifted, int leg) {
    const Board *board = attempt->game->board;
    Move route = move_without_captures(attempt->move);
    Cell from = move_cell_at(route, leg - 1);
    Cell to = move_cell_at(route, leg);
    const char *origin = mention_only(attempt, from);
    const char *end = cell_name(attempt, to);
    cells_add(attempt->cells, to);
    for (int i = 0; i < leg; i++) {
        if (move_cell_at(route, i) == to)
            return refuse(attempt, "revisit", "a move may not come back to %s", end);
    }
    if (refuse_if_occupied(attempt, to))
        return true;
    Cell over = line_between(board, lifted, from, to);
    if (over != NO_CELL && lifted->cells[over])
        return false;
    if (board_adjacent(board, from, to))
        return refuse(attempt, "step-and-hop", "%s-%s is a step, and a step is a whole turn",
                      origin, end);
    if (over != NO_CELL)
        return refuse(attempt, "nothing-to-hop", "no piece stands on %s to be hopped",
                      mention(attempt, over));
    if (route.length == 2)
        return refuse(attempt, "no-route", "no step and no chain of hops leads from %s to %s",
                      origin, end);
    return refuse(attempt, "no-route", "a hop goes two cells along a line, and %s-%s does not",
                  origin, end);
}

static bool explain_hops(MoveAttempt attempt) {
    int landings = (int)attempt.cells->len;
    g_autoptr(GArray) one_hop = attempt.cells = cells_new();
    g_autoptr(Position) lifted = position_copy(attempt.position);
    lifted->cells[move_cell_at(attempt.move, 0)] = NO_PIECE;
    for (int leg = 1; leg < landings; leg++) {
        if (explain_hop(&attempt, lifted, leg))
            return true;
    }
    return false;
}

bool racing_explain(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    if (attempt->move.length > 1 && attempt->move.tokens[1].verb == MOVE_TAKES)
        return refuse(attempt, "captures", "nothing is captured in this game");
    if (refuse_unless_route(attempt, "FROM-TO, or with every landing of its hops"))
        return true;
    Cell from = cells_at(attempt->cells, 0);
    Cell to = cells_at(attempt->cells, attempt->cells->len - 1);
    Reach reach;
    racing_reach(game->board, attempt->position, from, &reach);
    bool by_its_ends = attempt->cells->len == 2 && reach.before[to] != NO_CELL;
    if (!by_its_ends && explain_hops(*attempt))
        return true;
    return !racing_may_end(game->rules, attempt->position->turn, from, to) &&
           refuse(attempt, "leave-goal",
                  "the piece on %s has reached its goal, and may not end a move outside it",
                  cell_name(attempt, from));
}

/* A move that is written by its two ends is given a whole route. */
void racing_generate_written(const Game *game, const Position *position, Move written,
                             MoveList *moves) {
    if (family_explain(game, position, written, NULL))
        return;
    Move route = move_without_captures(written);
    if (route.length > 2) {
        moves_add(moves, route);
        return;
    }
    Reach reach;
    racing_reach(game->board, position, move_cell_at(route, 0), &reach);
    racing_add_route(&reach, move_cell_at(route, 0), move_cell_at(route, 1), moves);
}
