/* Jumping over an enemy on the next cell, to the empty cell beyond. */
#include "families/enclosure/enclosure.h"

static bool is_special_to(const Enclosure *rules, Cell cell, int side) {
    int place = rules->cells[cell].place;
    return place != PLAIN_CELL && place != FORTRESS_CELL + 1 - side;
}

bool enclosure_within_jump_limit(const Enclosure *rules, Stack piece, Cell from, Cell to) {
    int side = enclosure_side_of(rules, piece);
    return !piece_in(piece, rules->limited_jumpers) || is_special_to(rules, from, side) ||
           is_special_to(rules, to, side);
}

Cell enclosure_landing(const Enclosure *rules, const Position *position, Cell from, int direction) {
    Stack piece = position->cells[from];
    PieceSet hurdles = rules->jumpable & rules->army[1 - enclosure_side_of(rules, piece)];
    Cell over = board_step(rules->board, from, direction);
    if (!piece_in(piece, rules->jumpers) || over == NO_CELL ||
        !piece_in(position->cells[over], hurdles))
        return NO_CELL;
    Cell to = board_step(rules->board, over, direction);
    return to != NO_CELL && !position->cells[to] && enclosure_may_stop(rules, piece, from, to) &&
                   enclosure_within_jump_limit(rules, piece, from, to)
               ? to
               : NO_CELL;
}

bool enclosure_capture_jumped(const Enclosure *rules, Position *position, Cell from, Cell to) {
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        if (enclosure_landing(rules, position, from, direction) == to)
            return enclosure_take(rules, position, board_step(rules->board, from, direction));
    }
    return false;
}
