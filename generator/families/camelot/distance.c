/* Guides for the searches.
 *
 * Any piece can walk to its place, so the guess is the steps still to be walked, and a price on
 * each piece that has yet to be given up. Forced captures are left to the search. */
#include "families/camelot/camelot.h"

enum { COST_OF_SURPLUS = 6 }; /* in steps: enough that a capture pays for the detour */

/* How far the nearest of these pieces is from an enemy, who must come to take it. */
static double nearest_enemy(const Game *game, const Position *position, const Misplaced *misplaced,
                            int side) {
    const CellInfo *cells = game->board->cells;
    double nearest = CAMELOT_MOST_CELLS;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (camelot_owner(game->rules, position, cell) != 1 - side)
            continue;
        for (int i = 0; i < misplaced->count; i++) {
            Point apart = point_subtract(cells[cell].centre, cells[misplaced->cells[i]].centre);
            double steps = MAX(fabs(apart.x), fabs(apart.y));
            nearest = MIN(nearest, steps);
        }
    }
    return nearest;
}

int camelot_distance_to_target(const Game *game, const void *guide, const Position *position) {
    int moves[2] = {0};
    int total = 0;
    for (int piece = 1; piece <= game->piece_count; piece++) {
        int side = game_piece(game, (Piece)piece)->side;
        Misplaced misplaced;
        walk_guide_find_misplaced(guide, position, (Piece)piece, &misplaced);
        if (misplaced.spare < 0)
            return DISTANCE_UNREACHABLE;
        moves[side] += misplaced.steps;
        moves[1 - side] += misplaced.spare;
        total += misplaced.steps + COST_OF_SURPLUS * misplaced.spare;
        if (misplaced.spare > 0)
            total += (int)nearest_enemy(game, position, &misplaced, side);
    }
    return total + walk_guide_plies(game, guide, position->turn, moves);
}

enum { COST_OF_A_STEP = 4 };

/* The steps that the leading pieces have still to go, as many as the castle holds. */
int camelot_distance_to_win(const Game *game, const Position *position, int side) {
    const Camelot *rules = game->rules;
    const Army *army = &rules->armies[side];
    int steps[CAMELOT_MOST_PIECES];
    int count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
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
