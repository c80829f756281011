/* Guides for the searches.
 *
 * Any piece may leave its stack alone, and single pieces get nearly everywhere, because the edge
 * cuts their moves short. So the guess is the cheapest way to give each piece of the target one
 * that walks there alone: a long game, but one in which each move lowers the guess. */
#include "families/ra/ra.h"
#include "families/shared/assignment.h"

enum {
    COST_OF_A_MOVE = 4,
    COST_OF_CROSSING = 6, /* a cell that the target fills may be blocked by then */
    COST_OF_HELP = 20,    /* a short move needs a group, or something to stop it */
    COST_OF_SURPLUS = 24, /* enough that a capture pays for the detour */
    FAR = 30000,
};

typedef struct {
    int turn;
    int count[2];
    const guint16 *costs[2][RA_MOST_PIECES]; /* for each piece of the target, from each cell */
    guint16 tables[];
} Guide;

/* Backward from the goal, along the moves of one piece on an empty board. */
static void measure(const Game *game, const Position *target, Cell goal, guint16 *costs) {
    const Ra *ra = game->rules;
    const Board *board = game->board;
    Cell enemy_home = ra->home[1 - ra_owner(ra, target->cells[goal])];
    for (Cell cell = 0; cell < board->cell_count; cell++)
        costs[cell] = cell == goal ? 0 : FAR;
    g_autoptr(GArray) queue = cells_new();
    cells_add(queue, goal);
    for (guint next = 0; next < queue->len; next++) {
        Cell to = cells_at(queue, next);
        for (int direction = 0; direction < board->direction_count; direction++) {
            bool at_edge = board_step(board, to, board_opposite(board, direction)) == NO_CELL;
            int cost = costs[to] + COST_OF_A_MOVE;
            Cell from = to;
            for (int steps = 1; steps <= ra_range(1); steps++) {
                cost += from != goal && target->cells[from] ? COST_OF_CROSSING : 0;
                from = board_step(board, from, direction);
                if (from == NO_CELL || from == enemy_home)
                    break;
                int total = cost + (at_edge || steps == ra_range(1) ? 0 : COST_OF_HELP);
                if (total < costs[from]) {
                    costs[from] = (guint16)total;
                    cells_add(queue, from);
                }
            }
        }
    }
}

static bool keep(const Position *position, void *kept) {
    position_assign(kept, position);
    return true;
}

/* The move that ends a round must come last, so the search is guided to the position before it. */
static Position *before_the_end(const Game *game, const Position *target) {
    Position *goal = position_copy(target);
    g_autoptr(Position) end = position_copy(target);
    for (end->turn = 0; end->turn < 2; end->turn++) {
        if (ra_outcome(game, end).winner == 1 - end->turn)
            family_each_predecessor(game, end, keep, goal);
    }
    return goal;
}

void *ra_prepare_target(const Game *game, const Position *target) {
    g_autoptr(Position) goal = before_the_end(game, target);
    size_t tables = 0;
    for (Cell cell = 0; cell < goal->cell_count; cell++)
        tables += goal->cells[cell] != 0;
    Guide *guide = g_malloc0(sizeof(Guide) + tables * goal->cell_count * sizeof(guint16));
    guide->turn = goal->turn;
    guint16 *costs = guide->tables;
    for (Cell cell = 0; cell < goal->cell_count; cell++) {
        int side = ra_owner(game->rules, goal->cells[cell]);
        if (side == NO_SIDE)
            continue;
        measure(game, goal, cell, costs);
        for (int level = 0; level < stack_height(goal->cells[cell]); level++)
            guide->costs[side][guide->count[side]++] = costs;
        costs += goal->cell_count;
    }
    return guide;
}

/* A cell is listed once for each piece on it. */
typedef struct {
    int count;
    Cell cells[RA_MOST_PIECES];
} Army;

static int cells_apart(const Board *board, Cell a, Cell b) {
    Point gap = point_subtract(board->cells[a].centre, board->cells[b].centre);
    return (int)(sqrt(point_dot(gap, gap)) + 0.5);
}

/* How near `hunters` are to a stack of `prey` that the target does not need. */
static int distance_to_capture(const Game *game, const Position *position, const Army *prey,
                               const Army *hunters, int surplus) {
    int nearest = COST_OF_SURPLUS / 2;
    for (int i = 0; i < prey->count; i++) {
        int height = stack_height(position->cells[prey->cells[i]]);
        for (int j = 0; j < hunters->count && height <= surplus; j++) {
            if (stack_height(position->cells[hunters->cells[j]]) >= height)
                nearest = MIN(nearest, cells_apart(game->board, prey->cells[i], hunters->cells[j]));
        }
    }
    return nearest;
}

static int cost_of_walking(const Guide *guide, const Army *army, int side) {
    int costs[RA_MOST_PIECES * RA_MOST_PIECES];
    for (int goal = 0; goal < guide->count[side]; goal++) {
        for (int i = 0; i < army->count; i++)
            costs[goal * army->count + i] = guide->costs[side][goal][army->cells[i]];
    }
    return assignment_cheapest(costs, guide->count[side], army->count);
}

int ra_distance_to_target(const Game *game, const void *data, const Position *position) {
    const Ra *ra = game->rules;
    const Guide *guide = data;
    Army armies[2] = {0};
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Army *army = &armies[(Piece)position->cells[cell] == ra->piece[1]];
        for (Stack rest = position->cells[cell]; rest; rest >>= 8)
            army->cells[army->count++] = cell;
    }
    for (int side = 0; side < 2; side++) {
        if (armies[side].count < guide->count[side] || ra_has_entered(ra, position, side))
            return DISTANCE_UNREACHABLE;
    }
    int distance = 0;
    for (int side = 0; side < 2; side++) {
        int surplus = armies[side].count - guide->count[side];
        distance += cost_of_walking(guide, &armies[side], side) + COST_OF_SURPLUS * surplus;
        if (surplus > 0)
            distance +=
                distance_to_capture(game, position, &armies[side], &armies[1 - side], surplus);
    }
    return distance;
}

int ra_distance_to_win(const Game *game, const Position *position, int side) {
    const Ra *ra = game->rules;
    int nearest = DISTANCE_UNREACHABLE;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (ra_owner(ra, position->cells[cell]) == side)
            nearest = MIN(nearest, cells_apart(game->board, cell, ra->home[1 - side]));
    }
    return nearest;
}
