/* The moves of Gygès, one for each position that can follow, and how a game ends. */
#include "families/gyges/gyges.h"

int gyges_nearest_row(const Gyges *gyges, CellBits occupied, int side) {
    int row = 0;
    while (!(gyges->rows[side][row] & occupied))
        row++;
    return row;
}

CellBits gyges_drops(const Gyges *gyges, CellBits occupied, int side, Cell from) {
    occupied &= ~gyges_bit(from);
    CellBits drops = gyges->field & ~occupied;
    for (int row = gyges_nearest_row(gyges, occupied, 1 - side); row-- > 0;)
        drops &= ~gyges->rows[1 - side][row];
    return drops;
}

static bool any_end_is_legal(const Gyges *gyges, const Stack *stacks, CellBits ends, int side,
                             Cell from) {
    while (ends) {
        Cell end = gyges_take(&ends);
        CellBits no_change = stacks[end] == stacks[from] ? gyges_bit(from) : 0;
        if (!stacks[end] ||
            gyges_drops(gyges, gyges_occupied(gyges, stacks), side, from) & ~no_change)
            return true;
    }
    return false;
}

int gyges_active_row(const Gyges *gyges, const Stack *stacks, int side) {
    CellBits occupied = gyges_occupied(gyges, stacks);
    for (int row = 0; gyges->rows[side][row]; row++) {
        for (CellBits pieces = gyges->rows[side][row] & occupied; pieces;) {
            Cell from = gyges_take(&pieces);
            /* The first run nearly always settles it, and costs far less. */
            if (any_end_is_legal(gyges, stacks,
                                 gyges_first_ends(gyges, stacks, occupied, side, from), side,
                                 from) ||
                any_end_is_legal(gyges, stacks, gyges_ends(gyges, stacks, side, from, NULL), side,
                                 from))
                return row;
        }
    }
    return -1;
}

static void add_move(MoveList *moves, const Route *route, Cell drop) {
    MoveToken tokens[GYGES_MOST_PIECES + 4];
    int length = 0;
    for (; length < route->length; length++)
        tokens[length] = move_token(length == 0 ? MOVE_AT : MOVE_TO, route->cells[length]);
    if (drop != NO_CELL) {
        tokens[length++] = move_token(MOVE_THEN, 0);
        tokens[length++] = move_token(MOVE_AT, route->cells[route->length - 1]);
        tokens[length++] = move_token(MOVE_TO, drop);
    }
    moves_add(moves, (Move){tokens, length});
}

/* Moves with the same result are listed once. Replacing a piece by one of its kind has the result
 * of a plain move to the drop. Two pieces can change places by a move of either, which `swapped`
 * remembers. */
static void add_moves_from(const Gyges *gyges, const Position *position, Cell from,
                           CellBits *swapped, MoveList *moves) {
    const Stack *stacks = position->cells;
    Route routes[GYGES_MOST_CELLS];
    CellBits occupied = gyges_occupied(gyges, stacks);
    CellBits ends = gyges_ends(gyges, stacks, position->turn, from, routes);
    CellBits reached = gyges_bit(from) | (ends & ~occupied);
    for (CellBits empty = ends & ~occupied; empty;)
        add_move(moves, &routes[gyges_take(&empty)], NO_CELL);
    for (CellBits pieces = ends & occupied; pieces;) {
        Cell end = gyges_take(&pieces);
        CellBits drops = gyges_drops(gyges, occupied, position->turn, from);
        if (stacks[end] == stacks[from]) {
            drops &= ~reached;
            reached |= drops;
        } else if (swapped[end] & gyges_bit(from)) {
            drops &= ~gyges_bit(from);
        } else if (drops & gyges_bit(from)) {
            swapped[from] |= gyges_bit(end);
        }
        while (drops)
            add_move(moves, &routes[end], gyges_take(&drops));
    }
}

void gyges_generate(const Game *game, const Position *position, MoveList *moves) {
    const Gyges *gyges = game->rules;
    int row = gyges_active_row(gyges, position->cells, position->turn);
    if (row < 0)
        return;
    CellBits swapped[GYGES_MOST_CELLS] = {0};
    CellBits pieces = gyges->rows[position->turn][row] & gyges_occupied(gyges, position->cells);
    while (pieces)
        add_moves_from(gyges, position, gyges_take(&pieces), swapped, moves);
}

void gyges_play(G_GNUC_UNUSED const Game *game, Position *position, Move move) {
    Stack *stacks = position->cells;
    if (arrangement_play(position, move))
        return;
    position->turn = 1 - position->turn;
    if (move_is_pass(move))
        return;
    Cell last = move_cell_at(move, move.length - 1);
    bool replaces = move.tokens[move.length - 2].verb == MOVE_AT && move.length > 2;
    Cell end = replaces ? move_cell_at(move, move.length - 2) : last;
    Stack mover = stacks[move_cell_at(move, 0)];
    stacks[move_cell_at(move, 0)] = 0;
    stacks[last] = stacks[end];
    stacks[end] = mover;
}

Outcome gyges_outcome(const Game *game, const Position *position) {
    const Gyges *gyges = game->rules;
    for (int side = 0; side < 2; side++) {
        if (position->cells[gyges->goal[1 - side]])
            return outcome_over(side, "goal");
    }
    return outcome_ongoing();
}
