/* Guesses at the plies to a position or to a win, to guide the searches for them. */
#include "families/jumping/jumping.h"

/* Weights, found by trial on random games. Captures come first, since it takes pieces that are
 * still on their way to arrange one. */
enum { PER_MOVE = 2, PER_CAPTURE = 4, PER_MOVE_TO_A_JUMP = 3, WHILE_CAPTURES_ARE_DUE = 4 };

typedef struct {
    int turn;
    Troop troops[2];
} Aim;

void *jumping_aim(const Game *game, const Position *target) {
    Aim *aim = g_new(Aim, 1);
    aim->turn = target->turn;
    jumping_troops(game->rules, target, aim->troops);
    return aim;
}

static int nearest(const Jumping *rules, const int32_t *distances, const Troop *troop, Cell to) {
    int least = JUMPING_FAR;
    for (int i = 0; i < troop->count; i++)
        least = MIN(least, distances[troop->cells[i] * rules->cell_count + to]);
    return least;
}

/* The moves that both sides need to make before `side` has a jump. */
static int moves_to_a_jump(const Jumping *rules, const Position *position, const Troop troops[2],
                           int side) {
    const Force *force = &rules->forces[side];
    const Force *enemy = &rules->forces[1 - side];
    int least = rules->cell_count;
    for (Cell from = 0; from < rules->cell_count && least > 0; from++) {
        int approach = nearest(rules, force->walks, &troops[side], from) +
                       (position->cells[from] == enemy->piece);
        const Exits *exits = &force->exits[from];
        for (int i = 0; i < exits->jump_count && approach < least; i++) {
            Jump jump = exits->jumps[i];
            int bait = position->cells[jump.over] == enemy->piece
                           ? 0
                           : nearest(rules, enemy->walks, &troops[1 - side], jump.over);
            least = MIN(least, approach + bait + (position->cells[jump.to] != NO_PIECE));
        }
    }
    return least;
}

/* The most moves that `side` can make before the other's pieces have gone too far. */
static int moves_in_hand(const Jumping *rules, const Aim *aim, const Troop troops[2], int side,
                         int turn) {
    const Force *other = &rules->forces[1 - side];
    if (!other->reserves)
        return JUMPING_FAR;
    int lead = turn == side ? aim->turn != side : -(aim->turn == side);
    return jumping_reserve(other, &troops[1 - side]) -
           jumping_reserve(other, &aim->troops[1 - side]) + lead;
}

int jumping_distance(const Game *game, const void *prepared, const Position *position) {
    const Jumping *rules = game->rules;
    const Aim *aim = prepared;
    int turn = position->turn;
    Troop troops[2];
    jumping_troops(rules, position, troops);
    int moves[2];
    int captures = 0;
    for (int side = 0; side < 2; side++) {
        const Force *force = &rules->forces[side];
        int due = troops[1 - side].count - aim->troops[1 - side].count;
        moves[side] = jumping_least_travel(rules, due > 0 ? force->journeys : force->walks,
                                           &troops[side], &aim->troops[side]);
        if (moves[side] == JUMPING_FAR || due < 0 ||
            moves[side] - MAX(due - 1, 0) > moves_in_hand(rules, aim, troops, side, turn))
            return DISTANCE_UNREACHABLE;
        if (due > 0)
            captures += WHILE_CAPTURES_ARE_DUE + PER_CAPTURE * due +
                        PER_MOVE_TO_A_JUMP * moves_to_a_jump(rules, position, troops, side);
    }
    /* Both sides must arrive together, so the one that is ahead has moves to waste. */
    int lead = moves[turn] - moves[1 - turn];
    int spare =
        aim->turn == NO_SIDE ? MIN(ABS(lead), ABS(lead - 1)) : ABS(lead - (turn != aim->turn));
    return PER_MOVE * (moves[0] + moves[1]) + (captures > 0 ? captures : spare);
}

/* The ways out that `side` has, and how far off the other's pieces are. */
static int freedom(const Jumping *rules, const Position *position, const Troop troops[2],
                   int side) {
    const Force *enemy = &rules->forces[1 - side];
    int total = 0;
    for (int i = 0; i < troops[side].count; i++) {
        const Exits *exits = &rules->forces[side].exits[troops[side].cells[i]];
        for (int step = 0; step < exits->step_count; step++) {
            Cell gap = exits->steps[step];
            if (!position->cells[gap])
                total += 2 + MIN(nearest(rules, enemy->walks, &troops[1 - side], gap),
                                 rules->cell_count);
        }
        for (int jump = 0; jump < exits->jump_count; jump++)
            total += 2 * jumping_can_take(position, exits->jumps[jump], enemy->piece);
    }
    return total;
}

int jumping_distance_to_win(const Game *game, const Position *position, int side) {
    const Jumping *rules = game->rules;
    const Force *force = &rules->forces[side];
    Troop troops[2];
    jumping_troops(rules, position, troops);
    int lost = force->count - troops[side].count;
    if (force->goal.count > 0) {
        int in_the_way = 0;
        for (int i = 0; i < force->goal.count; i++)
            in_the_way += position->cells[force->goal.cells[i]] == rules->forces[1 - side].piece;
        return jumping_least_travel(rules, force->journeys, &troops[side], &force->goal) +
               4 * in_the_way + lost;
    }
    if (force->jump_ways)
        return 6 * troops[1 - side].count + moves_to_a_jump(rules, position, troops, side) + lost;
    return freedom(rules, position, troops, 1 - side) + 4 * lost;
}
