/* What is wrong with a position of Gygès, and the positions that can have come just before it. */
#include "families/gyges/gyges.h"
#include "families/shared/checks.h"

void gyges_check_board(const Game *game, const Position *position, bool fragment,
                       GPtrArray *problems) {
    const Gyges *gyges = game->rules;
    for (int piece = 1; piece <= GYGES_KINDS && !fragment; piece++)
        checks_none_missing(game, position, (Piece)piece, problems);
    checks_none_in_hand(game, position, problems);
    if (position->cells[gyges->goal[0]] && position->cells[gyges->goal[1]]) {
        Problem *problem = problems_add(problems, "both-won", NULL,
                                        "both goals are filled, but the first ends the game");
        g_array_append_vals(problem->cells, gyges->goal, 2);
    }
}

void gyges_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    Cell goal = ((const Gyges *)game->rules)->goal[1 - position->turn];
    if (!position->cells[goal])
        return;
    Problem *problem =
        checks_report_turn_after_win(game, position->turn, "reached the goal", NULL, problems);
    cells_add(problem->cells, goal);
}

/* Whether a move from this cell, if there is one, is from the right row. */
static bool may_be_active(const Undo *undo, CellBits occupied, Cell from) {
    const Gyges *gyges = undo->game->rules;
    int side = undo->before->turn;
    int row = gyges->row_of[side][from];
    return gyges_nearest_row(gyges, occupied, side) == row ||
           gyges_active_row(gyges, undo->before->cells, side) == row;
}

/* `mover` has been lifted from `end`, and any piece that it replaced is back there from `drop`. */
static bool try_each_origin(const Undo *undo, Stack mover, Cell end, Cell drop) {
    const Gyges *gyges = undo->game->rules;
    Stack *stacks = undo->before->cells;
    int side = undo->before->turn;
    CellBits others = gyges_occupied(gyges, stacks);
    CellBits origins = gyges->field & ~others & ~gyges_bit(end);
    if (drop != NO_CELL && stacks[end] == mover)
        origins &= ~gyges_bit(drop);
    bool stopped = false;
    while (origins && !stopped) {
        Cell from = gyges_take(&origins);
        CellBits occupied = others | gyges_bit(from);
        stacks[from] = mover;
        stopped = (drop == NO_CELL || gyges_drops(gyges, occupied, side, from) & gyges_bit(drop)) &&
                  may_be_active(undo, occupied, from) &&
                  gyges_ends(gyges, stacks, side, from, NULL) & gyges_bit(end) && undo_visit(undo);
        stacks[from] = 0;
    }
    return stopped;
}

static bool take_back(const Undo *undo, Cell end, Cell drop) {
    Stack *stacks = undo->before->cells;
    Stack mover = stacks[end];
    Stack replaced = drop == NO_CELL ? 0 : stacks[drop];
    stacks[drop == NO_CELL ? end : drop] = 0;
    stacks[end] = replaced;
    bool stopped = try_each_origin(undo, mover, end, drop);
    stacks[drop == NO_CELL ? end : drop] = replaced;
    stacks[end] = mover;
    return stopped;
}

bool gyges_each_predecessor(const Undo *undo) {
    const Gyges *gyges = undo->game->rules;
    int side = undo->before->turn;
    Outcome outcome = gyges_outcome(undo->game, undo->after);
    if (outcome.over)
        return outcome.winner == side && take_back(undo, gyges->goal[1 - side], NO_CELL);
    CellBits occupied = gyges_occupied(gyges, undo->after->cells);
    for (CellBits ends = occupied; ends;) {
        if (take_back(undo, gyges_take(&ends), NO_CELL))
            return true;
    }
    for (CellBits ends = occupied; ends;) {
        Cell end = gyges_take(&ends);
        for (CellBits drops = occupied & ~gyges_bit(end); drops;) {
            if (take_back(undo, end, gyges_take(&drops)))
                return true;
        }
    }
    return gyges_active_row(gyges, undo->after->cells, side) < 0 && undo_visit(undo);
}
