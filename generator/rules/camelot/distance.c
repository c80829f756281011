/* Guides for the searches. */
#include "rules/camelot/camelot.h"

#include <stdlib.h>
static int knob(const char *n, int d) {
    const char *v = getenv(n);
    return v ? atoi(v) : d;
}
static int K[6];

/* How far the nearest of these pieces is from an enemy, who must come to take it. */
static double nearest_enemy(const Game *game, const Position *position, const Strays *strays,
                            int side) {
    const CellInfo *cells = game->board->cells;
    double nearest = CAMELOT_MOST_CELLS;
    for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
         cell = position_next_occupied(position, cell + 1)) {
        if (camelot_owner(game->rules, position, cell) != 1 - side)
            continue;
        for (int i = 0; i < strays->count; i++) {
            Point apart = point_subtract(cells[cell].centre, cells[strays->cells[i]].centre);
            double steps = MAX(fabs(apart.x), fabs(apart.y));
            nearest = MIN(nearest, steps);
        }
    }
    return nearest;
}

int camelot_distance(const Game *game, const void *errands, const Position *position) {
    const Camelot *rules = game->rules;
    if (!K[0]) {
        K[0] = knob("K0", 2);
        K[1] = knob("K1", 16);
        K[2] = knob("K2", 1);
        K[3] = knob("K3", 1);
        K[4] = knob("K4", 0);
    }
    int moves[2] = {0};
    int total = 0;
    for (int piece = 1; piece <= game->piece_count; piece++) {
        int side = rules->owner[piece];
        Strays strays;
        errands_find_strays(errands, position, (Piece)piece, &strays);
        if (strays.spare < 0)
            return DISTANCE_UNREACHABLE;
        moves[side] += strays.steps;
        moves[1 - side] += strays.spare;
        total += K[0] * strays.steps + K[1] * strays.spare;
        if (strays.spare > 0)
            total += K[2] * (int)nearest_enemy(game, position, &strays, side);
    }
    return total + K[3] * errands_plies(game, errands, position->turn, moves);
}

enum { COST_OF_A_STEP = 4 };

/* The steps that the leading pieces have still to go, as many as the castle holds. */
int camelot_distance_to_win(const Game *game, const Position *position, int side) {
    const Camelot *rules = game->rules;
    const Army *army = &rules->armies[side];
    int steps[CAMELOT_MOST_PIECES];
    int count = 0;
    for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
         cell = position_next_occupied(position, cell + 1)) {
        if (camelot_owner(rules, position, cell) != side)
            continue;
        int to_go = MIN(army->to_castle[cell], CAMELOT_MOST_CELLS);
        int at = count++;
        for (; at > 0 && steps[at - 1] > to_go; at--)
            steps[at] = steps[at - 1];
        steps[at] = to_go;
    }
    int needed = (int)rules->armies[1 - side].castle->len;
    if (count < needed)
        return DISTANCE_UNREACHABLE;
    int distance = position->turn != side;
    for (int i = 0; i < needed; i++)
        distance += COST_OF_A_STEP * steps[i];
    return distance;
}
