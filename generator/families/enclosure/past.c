/* Taking a move back. What it may have captured is guessed generously, and each guess is tested by
 * playing the move again, so that the rules of capture are written only once. */
#include "families/enclosure/enclosure.h"

enum { MOST_LOSSES = ENCLOSURE_MOST_DIRECTIONS + ENCLOSURE_MOST_ROWS };

typedef struct {
    const Game *game;
    const Enclosure *rules;
    const Position *after;
    Position *before, *trial;
    int mover;
    int lost; /* how many men the other side has lost since the start */
    PositionVisitor *visit;
    void *data;
} Undoing;

/* The places from which the piece on `to` may just have taken men, one or a row at a time. */
static int guess_losses(const Undoing *undoing, Cell to, Row losses[MOST_LOSSES]) {
    const Enclosure *rules = undoing->rules;
    const Board *board = rules->board;
    const Position *after = undoing->after;
    PieceSet left_behind = 1 << NO_PIECE | (undoing->mover == rules->attackers) << rules->king |
                           1 << rules->leader[1 - undoing->mover];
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
            row.length = piece_in(after->cells[beyond], rules->army[undoing->mover]) ||
                         rules->cells[beyond].throne || rules->cells[beyond].corner;
        if (row.length > 0)
            losses[count++] = row;
    }
    return count;
}

/* Sets `before` to the board with the chosen losses put back. False if they cannot have stood. */
static bool restore(const Undoing *undoing, const Row *losses, unsigned chosen) {
    Piece man = undoing->rules->man[1 - undoing->mover];
    Position *before = undoing->before;
    position_assign(before, undoing->after);
    before->turn = undoing->mover;
    before->state[STATE_KING] = KING_FREE;
    int restored = 0;
    for (const Row *row = losses; chosen; row++, chosen >>= 1) {
        Cell cell = row->first;
        for (int i = 0; chosen & 1 && i < row->length; i++) {
            if (!before->cells[cell]) {
                if (++restored > undoing->lost || !enclosure_may_stand(undoing->game, man, cell))
                    return false;
                before->cells[cell] = man;
            }
            cell = board_step(undoing->game->board, cell, row->direction);
        }
    }
    return true;
}

static bool leads_here(const Undoing *undoing, Cell from, Cell to) {
    position_assign(undoing->trial, undoing->before);
    enclosure_slide(undoing->rules, undoing->trial, from, to);
    return enclosure_king_is_taken(undoing->trial) == enclosure_king_is_taken(undoing->after) &&
           position_same_board(undoing->trial, undoing->after) &&
           !enclosure_outcome(undoing->game, undoing->before).over &&
           !enclosure_capture_overlooked(undoing->game, undoing->before);
}

static bool each_origin(const Undoing *undoing, Cell to) {
    const Enclosure *rules = undoing->rules;
    Position *before = undoing->before;
    Stack piece = before->cells[to];
    before->cells[to] = NO_PIECE;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell from = to;
        for (int left = rules->steps[undoing->mover]; left > 0; left--) {
            from = board_step(rules->board, from, direction);
            if (from == NO_CELL || before->cells[from])
                break;
            before->cells[from] = piece;
            if (enclosure_may_stand(undoing->game, piece, from) && leads_here(undoing, from, to) &&
                undoing->visit(before, undoing->data))
                return true;
            before->cells[from] = NO_PIECE;
            if (!piece_in(piece, rules->cells[from].pass))
                break;
        }
    }
    return false;
}

/* A game that ends on the king's cell was ended by him, or by a piece beside him. */
static bool may_have_moved_last(const Undoing *undoing, Cell king, Cell to) {
    const Enclosure *rules = undoing->rules;
    Stack piece = undoing->after->cells[to];
    if (!piece_in(piece, rules->army[undoing->mover] & rules->cells[to].stop))
        return false;
    if (king != NO_CELL && enclosure_king_is_taken(undoing->after))
        return board_adjacent(rules->board, king, to);
    return king == NO_CELL || !rules->cells[king].escape || to == king;
}

static bool each_last_move(const Undoing *undoing, bool capturing) {
    Cell king = enclosure_find_king(undoing->rules, undoing->after);
    for (Cell to = 0; to < undoing->after->cell_count; to++) {
        if (!may_have_moved_last(undoing, king, to))
            continue;
        Row losses[MOST_LOSSES];
        int count = capturing ? guess_losses(undoing, to, losses) : 0;
        for (unsigned chosen = capturing; chosen < 1U << count; chosen++) {
            if (restore(undoing, losses, chosen) && each_origin(undoing, to))
                return true;
        }
    }
    return false;
}

bool enclosure_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                                void *data) {
    const Enclosure *rules = game->rules;
    if (rules->placing && enclosure_each_unplacing(game, position, visit, data))
        return true;
    if (enclosure_is_placing(position))
        return false;
    g_autoptr(Position) before = position_copy(position);
    g_autoptr(Position) trial = position_copy(position);
    Undoing undoing = {game, rules, position, before, trial, 1 - position->turn, 0, visit, data};
    if (each_last_move(&undoing, false))
        return true;
    int now[ENCLOSURE_MOST_KINDS + 1];
    enclosure_count(position, now);
    undoing.lost = rules->men_at_start[position->turn] - now[rules->man[position->turn]];
    return undoing.lost > 0 && each_last_move(&undoing, true);
}
