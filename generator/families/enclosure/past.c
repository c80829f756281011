/* Taking a move back. What it may have captured is guessed generously, and each guess is tested by
 * playing the move again, so that the rules of capture are written only once. */
#include "families/enclosure/enclosure.h"

enum { MOST_LOSSES = ENCLOSURE_MOST_DIRECTIONS + ENCLOSURE_MOST_ROWS };

/* The places from which the piece on `to` may just have taken men, one or a row at a time. */
static int guess_losses(const Undo *undo, Cell to, Row losses[MOST_LOSSES]) {
    const Enclosure *rules = undo->game->rules;
    const Board *board = rules->board;
    const Position *after = undo->after;
    PieceSet left_behind = 1 << NO_PIECE | (undo->before->turn == rules->attackers) << rules->king |
                           1 << rules->leader[1 - undo->before->turn];
    int count = enclosure_shut_rows(rules, after, to, left_behind, losses);
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, to, direction);
        Cell beyond =
            next == NO_CELL || after->cells[next] ? NO_CELL : board_step(board, next, direction);
        Row row = {next, direction, 0};
        if (next != NO_CELL && !after->cells[next] && rules->cells[next].nook)
            row.length = 1;
        else if (rules->takes_rows)
            row = enclosure_flanked_row(rules, after, to, direction, left_behind);
        else if (beyond != NO_CELL)
            row.length = piece_in(after->cells[beyond], rules->army[undo->before->turn]) ||
                         rules->cells[beyond].place != PLAIN_CELL;
        if (row.length > 0)
            losses[count++] = row;
    }
    return count;
}

/* Sets `before` to the board with the chosen losses put back. False if they cannot have stood,
 * or are more than the number `lost`. */
static bool restore(const Undo *undo, const Row *losses, unsigned chosen, int lost) {
    const Enclosure *rules = undo->game->rules;
    Piece man = rules->man[undo->after->turn];
    Position *before = undo->before;
    undo_reset(undo);
    before->state[STATE_KING] = KING_FREE;
    for (const Row *row = losses; chosen; row++, chosen >>= 1) {
        Cell cell = row->first;
        for (int i = 0; chosen & 1 && i < row->length; i++) {
            if (!before->cells[cell]) {
                if (--lost < 0 || !enclosure_may_stand(undo->game, man, cell))
                    return false;
                before->cells[cell] = man;
            }
            cell = board_step(undo->game->board, cell, row->direction);
        }
    }
    return true;
}

/* Whether the piece on `from` may enter every cell on its way to `to`. */
static bool may_enter_all(const Enclosure *rules, Stack piece, Cell from, Cell to, int back) {
    for (Cell at = to; at != from; at = board_step(rules->board, at, back)) {
        if (!enclosure_may_enter(rules, piece, from, at))
            return false;
    }
    return true;
}

static bool leads_here(const Undo *undo, Cell from, Cell to) {
    g_autoptr(Position) trial = position_copy(undo->before);
    enclosure_move_piece(undo->game->rules, trial, from, to);
    return enclosure_king_is_taken(trial) == enclosure_king_is_taken(undo->after) &&
           position_same_board(trial, undo->after) &&
           !enclosure_outcome(undo->game, undo->before).over &&
           !enclosure_capture_overlooked(undo->game, undo->before);
}

static bool each_origin(const Undo *undo, Cell to) {
    const Enclosure *rules = undo->game->rules;
    Position *before = undo->before;
    Stack piece = before->cells[to];
    before->cells[to] = NO_PIECE;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell from = to;
        for (int left = rules->steps[piece]; left > 0; left--) {
            from = board_step(rules->board, from, direction);
            if (from == NO_CELL || before->cells[from])
                break;
            before->cells[from] = piece;
            if (enclosure_may_stand(undo->game, piece, from) &&
                may_enter_all(rules, piece, from, to, direction) && leads_here(undo, from, to) &&
                undo_visit(undo))
                return true;
            before->cells[from] = NO_PIECE;
            if (!piece_in(piece, rules->cells[from].pass))
                break;
        }
    }
    return false;
}

/* A game that ends on the king's cell was ended by him, or by a piece beside him. */
static bool may_have_moved_last(const Undo *undo, Cell king, Cell to) {
    const Enclosure *rules = undo->game->rules;
    Stack piece = undo->after->cells[to];
    if (!piece_in(piece, rules->army[undo->before->turn] & rules->cells[to].stop))
        return false;
    if (king != NO_CELL && enclosure_king_is_taken(undo->after))
        return board_adjacent(rules->board, king, to);
    return king == NO_CELL || !rules->cells[king].escape || to == king;
}

/* With 0 for `lost`, the moves that captured nothing; otherwise those that took up to so many. */
static bool each_last_move(const Undo *undo, int lost) {
    bool capturing = lost > 0;
    Cell king = enclosure_find_king(undo->game->rules, undo->after);
    for (Cell to = 0; to < undo->after->cell_count; to++) {
        if (!may_have_moved_last(undo, king, to))
            continue;
        Row losses[MOST_LOSSES];
        int count = capturing ? guess_losses(undo, to, losses) : 0;
        for (unsigned chosen = capturing; chosen < 1U << count; chosen++) {
            if (restore(undo, losses, chosen, lost) && each_origin(undo, to))
                return true;
        }
    }
    return false;
}

bool enclosure_each_predecessor(const Undo *undo) {
    const Enclosure *rules = undo->game->rules;
    if (rules->placing && enclosure_each_unplacing(undo))
        return true;
    if (enclosure_is_placing(undo->after))
        return false;
    int side = undo->after->turn;
    int lost = rules->men_at_start[side] - position_count(undo->after, rules->man[side]);
    return each_last_move(undo, 0) || (lost > 0 && each_last_move(undo, lost));
}
