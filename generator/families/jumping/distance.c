/* Guesses at the plies to a position or to a win, to guide the searches for them. */
#include "families/jumping/jumping.h"

/* Weights, found by trial on random games. Captures come first, since it takes pieces that are
 * still on their way to arrange one. */
enum { PER_MOVE = 2, PER_CAPTURE = 4, PER_MOVE_TO_A_JUMP = 3, WHILE_CAPTURES_ARE_DUE = 4 };

typedef struct {
    int turn;
    CellList lists[2];
} Guide;

void *jumping_prepare_target(const Game *game, const Position *target) {
    Guide *guide = g_new(Guide, 1);
    guide->turn = target->turn;
    jumping_list_pieces(game->rules, target, guide->lists);
    return guide;
}

static int nearest(const Jumping *rules, const int32_t *distances, const CellList *list, Cell to) {
    int least = JUMPING_FAR;
    for (int i = 0; i < list->count; i++)
        least = MIN(least, distances[list->cells[i] * rules->cell_count + to]);
    return least;
}

/* The moves that both sides need to make before `side` has a jump. */
static int moves_to_a_jump(const Jumping *rules, const Position *position, const CellList lists[2],
                           int side) {
    const SideRules *own = &rules->sides[side];
    const SideRules *enemy = &rules->sides[1 - side];
    int least = rules->cell_count;
    for (Cell from = 0; from < rules->cell_count && least > 0; from++) {
        int jumper_moves = nearest(rules, own->walks, &lists[side], from) +
                           (position->cells[from] == enemy->piece);
        const Exits *exits = &own->exits[from];
        for (int i = 0; i < exits->jump_count && jumper_moves < least; i++) {
            Jump jump = exits->jumps[i];
            int victim_moves = position->cells[jump.over] == enemy->piece
                                   ? 0
                                   : nearest(rules, enemy->walks, &lists[1 - side], jump.over);
            least =
                MIN(least, jumper_moves + victim_moves + (position->cells[jump.to] != NO_PIECE));
        }
    }
    return least;
}

/* The most moves that `side` can make before the other's pieces have gone too far. */
static int moves_allowed(const Jumping *rules, const Guide *guide, const CellList lists[2],
                         int side, int turn) {
    const SideRules *other = &rules->sides[1 - side];
    if (!other->moves_left)
        return JUMPING_FAR;
    int lead = turn == side ? guide->turn != side : -(guide->turn == side);
    return jumping_moves_left(other, &lists[1 - side]) -
           jumping_moves_left(other, &guide->lists[1 - side]) + lead;
}

int jumping_distance_to_target(const Game *game, const void *data, const Position *position) {
    const Jumping *rules = game->rules;
    const Guide *guide = data;
    int turn = position->turn;
    CellList lists[2];
    jumping_list_pieces(rules, position, lists);
    int moves[2];
    int captures = 0;
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &rules->sides[side];
        int due = lists[1 - side].count - guide->lists[1 - side].count;
        moves[side] = jumping_least_travel(rules, due > 0 ? own->with_jumps : own->walks,
                                           &lists[side], &guide->lists[side]);
        if (moves[side] == JUMPING_FAR || due < 0 ||
            moves[side] - MAX(due - 1, 0) > moves_allowed(rules, guide, lists, side, turn))
            return DISTANCE_UNREACHABLE;
        if (due > 0)
            captures += WHILE_CAPTURES_ARE_DUE + PER_CAPTURE * due +
                        PER_MOVE_TO_A_JUMP * moves_to_a_jump(rules, position, lists, side);
    }
    /* Both sides must arrive together, so the one that is ahead has moves to waste. */
    int lead = moves[turn] - moves[1 - turn];
    int spare =
        guide->turn == NO_SIDE ? MIN(ABS(lead), ABS(lead - 1)) : ABS(lead - (turn != guide->turn));
    return PER_MOVE * (moves[0] + moves[1]) + (captures > 0 ? captures : spare);
}

/* The ways out that `side` has, and how far off the other's pieces are. */
static int freedom(const Jumping *rules, const Position *position, const CellList lists[2],
                   int side) {
    const SideRules *enemy = &rules->sides[1 - side];
    int total = 0;
    for (int i = 0; i < lists[side].count; i++) {
        const Exits *exits = &rules->sides[side].exits[lists[side].cells[i]];
        for (int step = 0; step < exits->step_count; step++) {
            Cell gap = exits->steps[step];
            if (!position->cells[gap])
                total +=
                    2 + MIN(nearest(rules, enemy->walks, &lists[1 - side], gap), rules->cell_count);
        }
        for (int jump = 0; jump < exits->jump_count; jump++)
            total += 2 * jumping_can_take(position, exits->jumps[jump], enemy->piece);
    }
    return total;
}

int jumping_distance_to_win(const Game *game, const Position *position, int side) {
    const Jumping *rules = game->rules;
    const SideRules *own = &rules->sides[side];
    CellList lists[2];
    jumping_list_pieces(rules, position, lists);
    int lost = own->count - lists[side].count;
    if (own->goal.count > 0) {
        int in_the_way = 0;
        for (int i = 0; i < own->goal.count; i++)
            in_the_way += position->cells[own->goal.cells[i]] == rules->sides[1 - side].piece;
        return jumping_least_travel(rules, own->with_jumps, &lists[side], &own->goal) +
               4 * in_the_way + lost;
    }
    if (own->jump_ways)
        return 6 * lists[1 - side].count + moves_to_a_jump(rules, position, lists, side) + lost;
    return freedom(rules, position, lists, 1 - side) + 4 * lost;
}
