/* The captures that a move makes: between two enemies, of a shieldwall, and of the king. */
#include "families/enclosure/enclosure.h"

bool enclosure_take(const Enclosure *rules, Position *position, Cell cell) {
    Piece piece = (Piece)position->cells[cell];
    if (!piece_in(piece, rules->victims))
        return false;
    PieceSet other_form = enclosure_forms(rules, piece) & ~piece_set(piece);
    position->cells[cell] = other_form ? g_bit_nth_lsf(other_form, -1) : NO_PIECE;
    return true;
}

/* Whether `cell`, which may be NO_CELL, holds an armed enemy of the victim or is hostile to it. */
bool enclosure_threatens(const Enclosure *rules, const Position *position, Cell cell,
                         Stack victim) {
    if (cell == NO_CELL)
        return false;
    Stack there = position->cells[cell];
    if (!there)
        return piece_in(victim, rules->cells[cell].hostile);
    return piece_in(there,
                    rules->standing_captors & rules->army[1 - enclosure_side_of(rules, victim)]) ||
           piece_in(victim, rules->cells[cell].hostile_if_held);
}

static bool is_officer_or_corner(const Enclosure *rules, const Position *position, Cell cell) {
    return cell != NO_CELL && (piece_in(position->cells[cell], rules->king_captors) ||
                               (rules->cells[cell].place == CORNER_CELL &&
                                piece_in(rules->king, rules->cells[cell].hostile)));
}

static bool is_between_officers(const Enclosure *rules, const Position *position, Cell king,
                                int direction) {
    const Board *board = rules->board;
    Cell behind = board_step(board, king, board_opposite(board, direction));
    Cell beyond = board_step(board, king, direction);
    return rules->cells[king].place != THRONE_CELL &&
           is_officer_or_corner(rules, position, behind) &&
           is_officer_or_corner(rules, position, beyond) &&
           (piece_in(position->cells[behind], rules->king_captors) ||
            piece_in(position->cells[beyond], rules->king_captors));
}

bool enclosure_holds_king(const Enclosure *rules, const Position *position, Cell king,
                          int direction) {
    const Board *board = rules->board;
    if (is_between_officers(rules, position, king, direction))
        return true;
    if (rules->cells[king].king_capture == BY_TWO)
        return enclosure_threatens(rules, position, board_step(board, king, direction),
                                   rules->king);
    for (int way = 0; way < board->direction_count; way++) {
        Cell next = board_step(board, king, way);
        if (next != NO_CELL && !enclosure_threatens(rules, position, next, rules->king))
            return false;
    }
    return rules->cells[king].king_capture == BY_ALL_SIDES;
}

/* Linnaeus's case: the king is on the throne, and attackers stand on every side but his guard's. */
static bool is_last_guard(const Enclosure *rules, const Position *position, Cell guard,
                          Cell throne) {
    if (throne == NO_CELL || rules->cells[throne].place != THRONE_CELL ||
        position->cells[throne] != rules->king ||
        !piece_in(position->cells[guard], rules->men[rules->defenders]))
        return false;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell next = board_step(rules->board, throne, direction);
        if (next != NO_CELL && next != guard &&
            !piece_in(position->cells[next],
                      rules->men[rules->attackers] & rules->standing_captors))
            return false;
    }
    return true;
}

typedef struct {
    const Enclosure *rules;
    const Position *position;
    PieceSet members, captors;
    int outward;
} Wall;

static bool is_pinned(const Wall *wall, Cell cell) {
    const Board *board = wall->rules->board;
    if (cell == NO_CELL || !piece_in(wall->position->cells[cell], wall->members) ||
        wall->rules->cells[cell].place == CORNER_CELL ||
        board_step(board, cell, wall->outward) != NO_CELL)
        return false;
    Cell front = board_step(board, cell, board_opposite(board, wall->outward));
    return front != NO_CELL && piece_in(wall->position->cells[front], wall->captors);
}

static bool closes(const Wall *wall, Cell end) {
    return end != NO_CELL && (piece_in(wall->position->cells[end], wall->captors) ||
                              (wall->rules->shieldwall == WALL_WITH_CORNERS &&
                               wall->rules->cells[end].place == CORNER_CELL));
}

/* The row that is pinned from `cell` on, if it is closed at that far end; else one of no length. */
static Row follow_row(const Wall *wall, Cell cell, int direction) {
    Row row = {cell, direction, 0};
    for (; is_pinned(wall, cell); cell = board_step(wall->rules->board, cell, direction))
        row.length++;
    row.length = closes(wall, cell) ? row.length : 0;
    return row;
}

static Row row_through(const Wall *wall, Cell cell, int direction) {
    const Board *board = wall->rules->board;
    int back = board_opposite(board, direction);
    Row behind = follow_row(wall, cell, back);
    for (int i = 1; i < behind.length; i++)
        cell = board_step(board, cell, back);
    return behind.length > 0 ? follow_row(wall, cell, direction) : behind;
}

int enclosure_shut_rows(const Enclosure *rules, const Position *position, Cell to, PieceSet members,
                        Row rows[ENCLOSURE_MOST_ROWS]) {
    if (!rules->shieldwall || (rules->wall_from_flank && !rules->cells[to].rim))
        return 0;
    const Board *board = rules->board;
    PieceSet captors =
        rules->standing_captors & rules->army[enclosure_side_of(rules, position->cells[to])];
    int count = 0;
    for (int outward = 0; outward < 4; outward++) {
        Wall wall = {rules, position, members, captors, outward};
        int along = (outward + 1) % 4;
        Cell ahead = board_step(board, to, outward);
        Row found[2] = {{0}};
        if (ahead == NO_CELL) {
            int back = board_opposite(board, along);
            found[0] = follow_row(&wall, board_step(board, to, along), along);
            found[1] = follow_row(&wall, board_step(board, to, back), back);
        } else if (!rules->wall_from_flank) {
            found[0] = row_through(&wall, ahead, along);
        }
        for (int i = 0; i < 2; i++) {
            if (found[i].length >= 2)
                rows[count++] = found[i];
        }
    }
    return count;
}

static bool take_shieldwalls(const Enclosure *rules, Position *position, Cell to, int enemy) {
    Row rows[ENCLOSURE_MOST_ROWS];
    int count = enclosure_shut_rows(rules, position, to, rules->army[enemy], rows);
    bool taken = false;
    for (const Row *row = rows; row < rows + count; row++) {
        Cell cell = row->first;
        for (int i = 0; i < row->length; i++) {
            taken |= piece_in(position->cells[cell], rules->army[enemy]) &&
                     enclosure_take(rules, position, cell);
            cell = board_step(rules->board, cell, row->direction);
        }
    }
    return taken;
}

bool enclosure_capture(const Enclosure *rules, Position *position, Cell to) {
    const Board *board = rules->board;
    if (!piece_in(position->cells[to], rules->moving_captors))
        return false;
    int enemy = 1 - enclosure_side_of(rules, position->cells[to]);
    bool taken = take_shieldwalls(rules, position, to, enemy);
    if (rules->takes_rows || rules->takes_in_nooks)
        taken |= enclosure_capture_kingless(rules, position, to, enemy);
    int to_king = -1;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, to, direction);
        if (next == NO_CELL || !piece_in(position->cells[next], rules->army[enemy]))
            continue;
        Cell beyond = board_step(board, next, direction);
        if (position->cells[next] == rules->king)
            to_king = direction;
        else if (enclosure_threatens(rules, position, beyond, position->cells[next]) ||
                 (rules->linnaean && is_last_guard(rules, position, next, beyond)))
            taken |= enclosure_take(rules, position, next);
    }
    /* The king comes last, so that his capture can be read off the board that is left. */
    if (to_king < 0 ||
        !enclosure_holds_king(rules, position, board_step(board, to, to_king), to_king))
        return taken;
    position->state[STATE_KING] = KING_TAKEN;
    return true;
}
