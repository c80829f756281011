/* What only the games without a king have: the capture of rows and in corners, and leaders. */
#include "families/enclosure/enclosure.h"

Row enclosure_flanked_row(const Enclosure *rules, const Position *position, Cell to, int direction,
                          PieceSet members) {
    Row row = {board_step(rules->board, to, direction), direction, 0};
    Cell at = row.first;
    for (; at != NO_CELL && piece_in(position->cells[at], members); row.length++)
        at = board_step(rules->board, at, direction);
    PieceSet friends =
        rules->standing_captors & rules->army[enclosure_side_of(rules, position->cells[to])];
    row.length = at != NO_CELL && piece_in(position->cells[at], friends) ? row.length : 0;
    return row;
}

/* A bit for each kind of piece that stands next to the cell, NO_PIECE among them. */
static PieceSet neighbours_of(const Enclosure *rules, const Position *position, Cell cell) {
    PieceSet found = 0;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell next = board_step(rules->board, cell, direction);
        found |= next == NO_CELL ? 0 : 1 << position->cells[next];
    }
    return found;
}

bool enclosure_capture_kingless(const Enclosure *rules, Position *position, Cell to, int enemy) {
    PieceSet captors =
        (rules->standing_captors & rules->army[1 - enemy]) | 1 << position->cells[to];
    bool taken = false;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Row row = enclosure_flanked_row(rules, position, to, direction, rules->army[enemy]);
        if (row.first != NO_CELL && rules->cells[row.first].nook)
            row.length = !(neighbours_of(rules, position, row.first) & ~captors);
        else if (!rules->takes_rows)
            continue;
        for (Cell at = row.first; row.length-- > 0; at = board_step(rules->board, at, direction))
            taken |= piece_in(position->cells[at], rules->army[enemy]) &&
                     enclosure_take(rules, position, at);
    }
    return taken;
}

Cell enclosure_shut_leader(const Enclosure *rules, const Position *position, int side) {
    Cell cell = enclosure_find(position, rules->leader[side]);
    PieceSet around = cell == NO_CELL ? 0 : neighbours_of(rules, position, cell);
    return !piece_in(NO_PIECE, around) && around & rules->army[1 - side] ? cell : NO_CELL;
}
