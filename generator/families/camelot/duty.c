/* What a position demands of the side to move, and whether it ends the game. */
#include "families/camelot/camelot.h"

Cell camelot_find_victim(const Game *game, const Position *position, int side, Cell from,
                         Cell vacated) {
    const Camelot *rules = game->rules;
    const Board *board = game->board;
    if (rules->castle_of[from] == 1 - side)
        return NO_CELL;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell over = board_step(board, from, direction);
        if (over == NO_CELL || camelot_owner(rules, position, over) != 1 - side)
            continue;
        Cell to = board_step(board, over, direction);
        if (to != NO_CELL && (to == vacated || !position->cells[to]))
            return over;
    }
    return NO_CELL;
}

Duty camelot_duty(const Game *game, const Position *position) {
    const Camelot *rules = game->rules;
    int side = position->turn;
    const GArray *castle = rules->armies[side].castle;
    for (guint i = 0; i < castle->len; i++) {
        Cell cell = cells_at(castle, i);
        if (camelot_owner(rules, position, cell) == side)
            return (Duty){cell, camelot_find_victim(game, position, side, cell, cell) == NO_CELL
                                    ? NO_CELL
                                    : cell};
    }
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (camelot_owner(rules, position, cell) == side &&
            camelot_find_victim(game, position, side, cell, cell) != NO_CELL)
            return (Duty){NO_CELL, cell};
    }
    return (Duty){NO_CELL, NO_CELL};
}

GArray *camelot_in_castle(const Camelot *rules, const Position *position, int side, int defender) {
    const GArray *castle = rules->armies[defender].castle;
    GArray *cells = cells_new();
    for (guint i = 0; i < castle->len; i++) {
        if (rules->owner[stack_top(position->cells[cells_at(castle, i)])] == side)
            cells_add(cells, cells_at(castle, i));
    }
    return cells;
}

void camelot_count(const Camelot *rules, const Position *position, int counts[2]) {
    counts[0] = counts[1] = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell])
            counts[rules->owner[stack_top(position->cells[cell])]]++;
    }
}

bool camelot_has_taken_castle(const Camelot *rules, const Position *position, int side) {
    const GArray *castle = rules->armies[1 - side].castle;
    for (guint i = 0; i < castle->len; i++) {
        if (rules->owner[stack_top(position->cells[cells_at(castle, i)])] != side)
            return false;
    }
    return true;
}

/* Unless a piece must leave its own castle, any free step shows that there is a legal move: that
 * step, or a capture that is compulsory instead. */
static bool can_move(const Game *game, const Position *position) {
    const Camelot *rules = game->rules;
    const Board *board = game->board;
    const GArray *castle = rules->armies[position->turn].castle;
    bool in_own_castle = false;
    for (guint i = 0; i < castle->len; i++)
        in_own_castle |= camelot_owner(rules, position, cells_at(castle, i)) == position->turn;
    for (Cell cell = 0; cell < position->cell_count && !in_own_castle; cell++) {
        if (camelot_owner(rules, position, cell) != position->turn ||
            rules->castle_of[cell] != NO_SIDE)
            continue;
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell to = board_step(board, cell, direction);
            if (to != NO_CELL && !position->cells[to] && rules->castle_of[to] != position->turn)
                return true;
        }
    }
    g_auto(MoveList) moves = {0};
    camelot_generate(game, position, &moves);
    return moves.count > 0;
}

Outcome camelot_outcome(const Game *game, const Position *position) {
    const Camelot *rules = game->rules;
    int turn = position->turn;
    for (int side = 0; side < 2; side++) {
        if (camelot_has_taken_castle(rules, position, side))
            return outcome_over(side, "castle");
    }
    if (position->partial)
        return outcome_ongoing();
    int counts[2];
    camelot_count(rules, position, counts);
    bool enough[2];
    for (int side = 0; side < 2; side++)
        enough[side] = counts[side] >= (int)rules->armies[1 - side].castle->len;
    if (!enough[0] && !enough[1])
        return outcome_over(NO_SIDE, "too-few");
    if (counts[0] == 0 || counts[1] == 0)
        return outcome_over(counts[0] == 0, "all-taken");
    if (!can_move(game, position))
        return outcome_over(enough[1 - turn] ? 1 - turn : NO_SIDE, "no-move");
    return outcome_ongoing();
}
