/* Guesses at the plies to an Agon position or to a win, to guide the searches. */
#include "families/agon/agon.h"
#include "families/shared/assignment.h"

/* Going outward takes a trap, which costs both sides moves. A side's distance counts its traps
 * apart from its steps, so that needing one is never mistaken for a way to waste moves. */
enum { COST_OF_A_TRAP = 6, ONE_TRAP = 1 << 15 };

typedef struct {
    int turn;
    Army armies[2];
    int32_t steps[]; /* for each target piece, from each cell; white's pieces first */
} Guide;

/* Breadth first from the goal, backward along the steps that the rules allow. */
static void measure_steps(const Game *game, Cell goal, bool queen, int32_t *steps) {
    const Agon *agon = game->rules;
    const Board *board = game->board;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        steps[cell] = cell == goal ? 0 : -1;
    g_autoptr(GArray) queue = cells_new();
    cells_add(queue, goal);
    for (guint next = 0; next < queue->len; next++) {
        Cell to = cells_at(queue, next);
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell from = board_step(board, to, direction);
            if (from != NO_CELL && steps[from] < 0 &&
                agon->cells[from].ring >= agon->cells[to].ring) {
                steps[from] = steps[to] + 1;
                cells_add(queue, from);
            }
        }
    }
    int from_rim = agon->cells[cells_at(agon->rim, 0)].ring - agon->cells[goal].ring;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (steps[cell] < 0)
            steps[cell] = ONE_TRAP + (queen ? 0 : ABS(from_rim));
    }
}

void *agon_prepare_target(const Game *game, const Position *target) {
    const Agon *agon = game->rules;
    size_t cells = game->board->cell_count;
    Guide *guide = g_malloc(sizeof(Guide) + cells * 2 * (agon->guard_count + 1) * sizeof(int32_t));
    guide->turn = target->turn;
    int32_t *steps = guide->steps;
    for (int side = 0; side < 2; side++) {
        const Army *army = &guide->armies[side];
        guide->armies[side] = agon_army(agon, target, side);
        for (int i = 0; i < army->count; i++, steps += cells)
            measure_steps(game, army->cells[i], army->cells[i] == army->queen, steps);
    }
    return guide;
}

/* `from` is NO_CELL for a piece in hand, which can be placed wherever is nearest. */
static int steps_to_goal(const Agon *agon, const int32_t *steps, Cell from) {
    if (from != NO_CELL)
        return steps[from];
    int nearest = DISTANCE_UNREACHABLE;
    for (guint i = 0; i < agon->rim->len; i++)
        nearest = MIN(nearest, steps[cells_at(agon->rim, i)]);
    return nearest + 1;
}

static int side_distance(const Agon *agon, const Guide *guide, const Position *position,
                         const Army armies[2], int side) {
    Army army = armies[side];
    Cell guards[AGON_MOST_PIECES];
    int placed = 0;
    for (int i = 0; i < army.count; i++) {
        if (army.cells[i] != army.queen)
            guards[placed++] = army.cells[i];
    }
    const Army *goals = &guide->armies[side];
    const int32_t *steps =
        guide->steps + (size_t)side * guide->armies[0].count * position->cell_count;
    int costs[AGON_MOST_GUARDS * AGON_MOST_GUARDS] = {0};
    int queen_cost = 0;
    int goal = 0;
    for (int i = 0; i < goals->count; i++, steps += position->cell_count) {
        if (goals->cells[i] == goals->queen) {
            queen_cost = steps_to_goal(agon, steps, army.queen);
            continue;
        }
        for (int guard = 0; guard < agon->guard_count; guard++)
            costs[goal * agon->guard_count + guard] =
                steps_to_goal(agon, steps, guard < placed ? guards[guard] : NO_CELL);
        goal++;
    }
    return queen_cost + assignment_cheapest(costs, agon->guard_count, agon->guard_count);
}

static int sum_of_rings(const Agon *agon, const Army *armies) {
    int sum = 0;
    for (const Army *army = armies; army < armies + 2; army++) {
        for (int i = 0; i < army->count; i++)
            sum += agon->cells[army->cells[i]].ring;
    }
    return sum;
}

int agon_distance_to_target(const Game *game, const void *data, const Position *position) {
    const Guide *guide = data;
    Army armies[2];
    agon_armies(game->rules, position, armies);
    int mover = side_distance(game->rules, guide, position, armies, position->turn);
    int other = side_distance(game->rules, guide, position, armies, 1 - position->turn);
    int traps = mover / ONE_TRAP + other / ONE_TRAP;
    mover %= ONE_TRAP;
    other %= ONE_TRAP;
    /* Both sides must arrive together, so the one that is ahead has moves to waste: best now, while
     * its pieces still have room to go round. */
    int lead = mover - other;
    int spare = guide->turn == NO_SIDE ? MIN(ABS(lead), ABS(lead - 1))
                                       : ABS(lead - (position->turn != guide->turn));
    /* A ring has an even number of cells, so only a step inward can waste a single move. */
    bool out_of_step =
        guide->turn != NO_SIDE && spare % 2 == 1 &&
        armies[0].count + armies[1].count == guide->armies[0].count + guide->armies[1].count &&
        sum_of_rings(game->rules, armies) <= sum_of_rings(game->rules, guide->armies);
    return mover + other + 2 * spare + COST_OF_A_TRAP * (2 * traps + 4 * out_of_step);
}

enum { COST_OF_A_STEP = 8, COST_OF_A_GAP = 4 * COST_OF_A_STEP };

/* To the nearest cell of the court that lacks one of the side's guards. */
static int way_to_a_gap(const Game *game, const Position *position, int side, Cell from) {
    const Agon *agon = game->rules;
    const Board *board = game->board;
    double nearest = board->cell_count;
    for (const Cell *gap = agon->court; gap < agon->court + agon->guard_count; gap++) {
        Point apart = point_subtract(board->cells[from].centre, board->cells[*gap].centre);
        if (position->cells[*gap] != agon->guard[side])
            nearest = MIN(nearest, point_length(apart));
    }
    return COST_OF_A_GAP + (int)(COST_OF_A_STEP * nearest);
}

/* The queen goes first, before the guards shut her out, and the enemy stays near the rim. */
int agon_distance_to_win(const Game *game, const Position *position, int side) {
    const Agon *agon = game->rules;
    Outcome outcome = agon_outcome(game, position);
    if (outcome.over)
        return outcome.winner == side ? 0 : DISTANCE_UNREACHABLE;
    Army armies[2];
    agon_armies(agon, position, armies);
    const Army *own = &armies[side];
    int rim = agon->cells[cells_at(agon->rim, 0)].ring;
    int total = (agon->guard_count + 1 - own->count) * COST_OF_A_GAP * (rim + 2);
    for (const Cell *cell = own->cells; cell < own->cells + own->count; cell++) {
        int ring = agon->cells[*cell].ring;
        if (*cell == own->queen)
            total += COST_OF_A_GAP * ring;
        else if (ring > 1)
            total += way_to_a_gap(game, position, side, *cell);
    }
    for (int i = 0; i < armies[1 - side].count; i++)
        total += COST_OF_A_STEP * MAX(rim - agon->cells[armies[1 - side].cells[i]].ring, 0);
    return total;
}
