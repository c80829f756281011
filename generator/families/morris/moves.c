/* Placing, sliding and flying, with a move for each choice of victim. */
#include "families/morris/morris.h"

Forces morris_forces(const Morris *rules, const Position *position) {
    Forces forces = {
        {0, 0}, {MAX(position->hand[0], 0), MAX(position->hand[1], 0)}, position->partial};
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        forces.men[0] |= (Points)(position->cells[cell] == rules->man[0]) << cell;
        forces.men[1] |= (Points)(position->cells[cell] == rules->man[1]) << cell;
    }
    return forces;
}

void morris_add_cells(GArray *cells, Points points) {
    for (; points; points &= points - 1)
        cells_add(cells, morris_first(points));
}

bool morris_in_mill(const Morris *rules, Points men, Cell cell) {
    const Junction *junction = &rules->junctions[cell];
    men |= morris_point(cell);
    for (int i = 0; i < junction->mill_count; i++) {
        if (!(junction->mills[i] & ~men))
            return true;
    }
    return false;
}

Points morris_victims(const Morris *rules, Points men) {
    Points loose = men;
    for (int i = 0; i < rules->mill_count; i++) {
        if (!(rules->mills[i] & ~men))
            loose &= ~rules->mills[i];
    }
    return loose ? loose : men;
}

/* With so few men that the game would be over, this is a fragment, which may leave out any number:
 * they do not fly. */
Points morris_reach(const Morris *rules, const Forces *forces, int side, Cell from) {
    int men = morris_count(forces->men[side]);
    return men <= rules->flying && men > rules->loses_at ? rules->all & ~morris_point(from)
                                                         : rules->junctions[from].neighbours;
}

static Points empty_points(const Morris *rules, const Forces *forces) {
    return rules->all & ~(forces->men[0] | forces->men[1]);
}

/* `from` is NO_CELL for a man in hand. */
static void add_arrivals(const Morris *rules, const Forces *forces, int side, Cell from,
                         Points ends, MoveList *moves) {
    bool placed = from == NO_CELL;
    Points others = forces->men[side] & ~(placed ? 0 : morris_point(from));
    MoveToken tokens[3] = {move_token(MOVE_AT, MAX(from, 0))};
    int length = placed ? 1 : 2;
    for (ends &= empty_points(rules, forces); ends; ends &= ends - 1) {
        Cell to = morris_first(ends);
        tokens[length - 1] = move_token(placed ? MOVE_AT : MOVE_TO, to);
        Points victims =
            morris_in_mill(rules, others, to) ? morris_victims(rules, forces->men[1 - side]) : 0;
        if (!victims)
            moves_add(moves, (Move){tokens, length});
        for (; victims; victims &= victims - 1) {
            tokens[length] = move_token(MOVE_TAKES, morris_first(victims));
            moves_add(moves, (Move){tokens, length + 1});
        }
    }
}

void morris_generate(const Game *game, const Position *position, MoveList *moves) {
    const Morris *rules = game->rules;
    int side = position->turn;
    Forces forces = morris_forces(rules, position);
    if (forces.hand[side] > 0) {
        add_arrivals(rules, &forces, side, NO_CELL, rules->all, moves);
        return;
    }
    for (Points starts = forces.men[side]; starts; starts &= starts - 1) {
        Cell from = morris_first(starts);
        add_arrivals(rules, &forces, side, from, morris_reach(rules, &forces, side, from), moves);
    }
}

void morris_play(const Game *game, Position *position, Move move) {
    const Morris *rules = game->rules;
    int side = position->turn;
    position->turn = 1 - side;
    if (move_is_pass(move))
        return;
    bool placed = position->hand[side] > 0;
    position->hand[side] -= placed;
    for (int i = 0; i < move.length; i++)
        position->cells[move_cell_at(move, i)] = NO_PIECE;
    position->cells[move_cell_at(move, placed ? 0 : 1)] = rules->man[side];
}

static bool can_move(const Morris *rules, const Forces *forces, int side) {
    Points reach = forces->hand[side] > 0 ? rules->all : 0;
    for (Points rest = forces->men[side]; rest && reach != rules->all; rest &= rest - 1)
        reach |= morris_reach(rules, forces, side, morris_first(rest));
    return reach & empty_points(rules, forces);
}

Outcome morris_outcome(const Game *game, const Position *position) {
    const Morris *rules = game->rules;
    int turn = position->turn;
    Forces forces = morris_forces(rules, position);
    for (int i = 0, side = turn; i < 2 && !forces.partial; i++, side = 1 - turn) {
        if (morris_strength(&forces, side) <= rules->loses_at)
            return outcome_over(1 - side, "too-few");
    }
    if (!empty_points(rules, &forces))
        return outcome_over(NO_SIDE, "full-board");
    bool all_shown = !forces.partial || morris_strength(&forces, turn) == rules->count;
    if (all_shown && !can_move(rules, &forces, turn))
        return outcome_over(1 - turn, "no-move");
    return outcome_ongoing();
}
