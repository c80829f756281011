/* Guesses that guide the searches for a proof and for a win. */
#include "families/morris/morris.h"

/* Weights, found by trial on random games. */
enum { PER_CAPTURE = 24, PER_STEP = 2, PER_PLACEMENT = 1, PER_EARLY_PLACEMENT = 4, FAR = 5 };

static int steps_to(const Morris *rules, Points men, Cell cell) {
    Points near = morris_point(cell);
    int steps = 0;
    for (Points edge = near; steps < FAR && !(near & men); steps++) {
        Points beyond = 0;
        for (; edge; edge &= edge - 1)
            beyond |= rules->junctions[morris_first(edge)].neighbours;
        edge = beyond & ~near;
        near |= beyond;
    }
    return steps;
}

/* Roughly the moves that would bring three of the side's men into line. */
static int steps_to_a_mill(const Morris *rules, const Forces *forces, int side) {
    Points men = forces->men[side];
    int least = MORRIS_MILL * FAR;
    for (const Points *mill = rules->mills; mill < rules->mills + rules->mill_count; mill++) {
        int steps = morris_count(*mill & forces->men[1 - side]);
        for (Points gaps = *mill & ~men; gaps && steps < least; gaps &= gaps - 1)
            steps += steps_to(rules, men & ~*mill, morris_first(gaps));
        least = MIN(least, steps);
    }
    return least;
}

/* A capture is taken back from a mill, and that is hard to arrange once men go back to the hand. */
int morris_distance_from_start(const Game *game, const Position *position) {
    const Morris *rules = game->rules;
    Forces forces = morris_forces(rules, position);
    int captures = 0;
    for (int side = 0; side < 2; side++) {
        int taken = rules->count - morris_strength(&forces, 1 - side);
        if (taken > 0)
            captures += PER_CAPTURE * taken + PER_STEP * steps_to_a_mill(rules, &forces, side);
    }
    int in_hand = forces.hand[0] + forces.hand[1];
    return captures + in_hand * (captures > 0 ? PER_EARLY_PLACEMENT : -PER_PLACEMENT);
}

int morris_distance_to_win(const Game *game, const Position *position, int side) {
    const Morris *rules = game->rules;
    Forces forces = morris_forces(rules, position);
    return PER_CAPTURE * (morris_strength(&forces, 1 - side) - morris_strength(&forces, side)) +
           steps_to_a_mill(rules, &forces, side) + forces.hand[side];
}
