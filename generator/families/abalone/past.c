/* What a position shows of the game that led to it, and taking a move back. */
#include "families/abalone/abalone.h"
#include "families/shared/checks.h"

void abalone_check_board(const Game *game, const Position *position, bool fragment,
                         GPtrArray *problems) {
    const Abalone *rules = game->rules;
    checks_none_in_hand(game, position, problems);
    int beaten = 0;
    for (int side = 0; side < 2; side++)
        beaten += checks_number_gone(game, position, fragment, rules->marble[side],
                                     rules->at_start[side], rules->to_win, problems);
    if (beaten == 2)
        problems_add(problems, "both-won", NULL,
                     "each side has lost %d pieces, but the game ended when the first did",
                     rules->to_win);
    Captors captors[2];
    for (int side = 0; side < 2; side++)
        captors[side] = (Captors){abalone_lost(rules, position, 1 - side) > 0,
                                  position_count(position, rules->marble[side]), 2};
    if (!fragment)
        checks_last_capture(captors, problems);
}

void abalone_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Abalone *rules = game->rules;
    int side = position->turn;
    if (abalone_lost(rules, position, 1 - side) >= rules->to_win)
        checks_report_turn_after_win(game, side, "won", NULL, problems);
}

static bool offer(const Undo *undo) {
    return !abalone_outcome(undo->game, undo->before).over && undo_visit(undo);
}

static bool holds(const Undo *undo, Cell cell, Piece piece) {
    return cell != NO_CELL && undo->after->cells[cell] == piece;
}

/* A line of `length` went from `tail` until its head stood on `head`. It may have pushed any of the
 * enemies that now stand ahead, and one more if they reach the edge. */
static bool each_push(const Undo *undo, Cell tail, Cell head, int length, int way) {
    const Abalone *rules = undo->game->rules;
    int enemy = undo->after->turn;
    Cell far = head;
    for (int pushed = 0; pushed < length; pushed++) {
        Stack *cells = undo_reset(undo);
        cells[tail] = rules->marble[1 - enemy];
        cells[head] = rules->marble[enemy];
        Cell beyond = board_step(rules->board, far, way);
        if (beyond == NO_CELL && pushed + 1 < length &&
            abalone_lost(rules, undo->after, enemy) > 0 && offer(undo))
            return true;
        cells[far] = NO_PIECE;
        if (offer(undo))
            return true;
        if (!holds(undo, beyond, rules->marble[enemy]))
            break;
        far = beyond;
    }
    return false;
}

/* It follows the line as it stood, since on some boards a group need not arrive in line. */
static bool each_broadside(const Undo *undo, Cell origin, int along, int way) {
    const Abalone *rules = undo->game->rules;
    undo_reset(undo);
    for (int length = 1; length <= rules->longest && holds(undo, origin, NO_PIECE);
         length++, origin = board_step(rules->board, origin, along)) {
        Cell at = board_step(rules->board, origin, way);
        if (!holds(undo, at, rules->marble[undo->before->turn]))
            break;
        position_move(undo->before, at, origin);
        if (length > 1 && offer(undo))
            return true;
    }
    return false;
}

/* The moves that brought the first marble of a group to `first`, going this way. */
static bool each_arrival(const Undo *undo, Cell first, int way) {
    const Abalone *rules = undo->game->rules;
    const Board *board = rules->board;
    int back = board_opposite(board, way);
    Cell origin = board_step(board, first, back);
    if (!holds(undo, origin, NO_PIECE))
        return false;
    Cell head = first;
    for (int length = 1;
         length <= rules->longest && holds(undo, head, rules->marble[undo->before->turn]);
         length++, head = board_step(board, head, way)) {
        if (each_push(undo, origin, head, length, way))
            return true;
    }
    for (int along = 0; along < board->direction_count; along++) {
        if (rules->rising[along] && along != way && along != back &&
            each_broadside(undo, origin, along, way))
            return true;
    }
    return false;
}

bool abalone_each_predecessor(const Undo *undo) {
    const Abalone *rules = undo->game->rules;
    Piece own = rules->marble[undo->before->turn];
    for (Cell cell = 0; cell < undo->after->cell_count; cell++) {
        for (int way = 0; holds(undo, cell, own) && way < rules->board->direction_count; way++) {
            if (each_arrival(undo, cell, way))
                return true;
        }
    }
    return false;
}
