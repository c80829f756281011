/* Stepping, sliding, and going home. */
#include "families/quits/quits.h"
#include "families/shared/sides.h"

bool quits_find_slide(const Board *board, Cell tail, int way, Slide *slide) {
    if (board_step(board, tail, board_opposite(board, way)) != NO_CELL)
        return false;
    *slide = (Slide){tail, tail, way};
    while (board_step(board, slide->head, way) != NO_CELL)
        slide->head = board_step(board, slide->head, way);
    return slide->head != tail;
}

bool quits_line_holds(const Board *board, const Position *position, Slide slide, Piece marble) {
    for (Cell at = slide.tail; at != NO_CELL; at = board_step(board, at, slide.way)) {
        if (position->cells[at] == marble)
            return true;
    }
    return false;
}

bool quits_reverses(const Board *board, const Position *position, Slide slide) {
    return position->state[QUITS_SLID] ==
           state_of_step(board, slide.head, board_opposite(board, slide.way));
}

int quits_count_home(const Quits *rules, const Position *position, int side) {
    return rules->at_start[side] - position_count(position, rules->marble[side]);
}

void quits_generate(const Game *game, const Position *position, MoveList *moves) {
    const Quits *rules = game->rules;
    const Board *board = rules->board;
    const Piece own = rules->marble[position->turn];
    for (Cell from = 0; from < position->cell_count; from++) {
        for (int diagonal = 0; position->cells[from] == own && diagonal < QUITS_WAYS; diagonal++) {
            Cell to = quits_diagonal(board, from, diagonal);
            if (diagonal != rules->backward[position->turn] && to != NO_CELL &&
                !position->cells[to])
                moves_add_step(moves, from, to);
        }
        for (int way = 0; way < QUITS_WAYS; way++) {
            Slide slide;
            if (quits_find_slide(board, from, way, &slide) && !position->cells[slide.head] &&
                quits_line_holds(board, position, slide, own) &&
                !quits_reverses(board, position, slide))
                group_add_move(moves, from, slide.head, board_step(board, from, way));
        }
    }
}

void quits_play(const Game *game, Position *position, Move move) {
    const Quits *rules = game->rules;
    const Board *board = rules->board;
    Stack *cells = position->cells;
    position->state[QUITS_SLID] = 0;
    if (group_is_written(move)) {
        Cell tail = move_cell_at(move, 0);
        int way = line_step_between(board, tail, move_cell_at(move, 2));
        Stack carried = NO_PIECE;
        for (Cell at = tail; at != NO_CELL; at = board_step(board, at, way)) {
            Stack next = cells[at];
            cells[at] = carried;
            carried = next;
        }
        position->state[QUITS_SLID] = state_of_step(board, tail, way);
    } else if (!move_is_pass(move)) {
        position_move(position, move_cell_at(move, 0), move_cell_at(move, 1));
    }
    for (int side = 0; side < game->side_count; side++) {
        if (cells[rules->goal[side]] == rules->marble[side])
            cells[rules->goal[side]] = NO_PIECE;
    }
    position->turn = sides_next(game, position->turn);
}

Outcome quits_outcome(const Game *game, const Position *position) {
    const Quits *rules = game->rules;
    for (int side = 0; side < game->side_count && !position->partial; side++) {
        if (quits_count_home(rules, position, side) >= rules->to_win)
            return outcome_over(side, "home");
    }
    return outcome_ongoing();
}
