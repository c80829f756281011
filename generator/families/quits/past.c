/* Taking a move back. The state says whether it was a slide, and which; the state before it may be
 * any that the earlier board allows. */
#include "families/quits/quits.h"

static bool must_pass(const Game *game, const Position *position) {
    g_auto(MoveList) moves = {0};
    quits_generate(game, position, &moves);
    return moves.count == 0;
}

/* Visits `before` in each state that lets the move be made: `slide`, a pass, or else a step. */
static bool offer(const Undo *undo, const Slide *slide, bool pass) {
    const Game *game = undo->game;
    const Quits *rules = game->rules;
    Position *before = undo->before;
    for (int side = 0; side < game->side_count; side++) {
        if (before->cells[rules->goal[side]] == rules->marble[side])
            return false;
    }
    if (quits_outcome(game, before).over)
        return false;
    for (int value = 0; value <= before->cell_count * QUITS_WAYS; value++) {
        before->state[QUITS_SLID] = value;
        if (quits_word_may_be(game, before, QUITS_SLID, value) &&
            !(slide && quits_reverses(game->board, before, *slide)) &&
            (!pass || must_pass(game, before)) && undo_visit(undo))
            return true;
    }
    return false;
}

static bool may_have_left_by(const Undo *undo, int side, Cell cell) {
    const Quits *rules = undo->game->rules;
    return cell == rules->goal[side] && !undo->after->cells[cell] &&
           quits_count_home(rules, undo->after, side) > 0;
}

/* `gone` is the marble that the slide carried home, if any. */
static bool undo_slide(const Undo *undo, Slide slide, Piece gone) {
    const Quits *rules = undo->game->rules;
    const Board *board = rules->board;
    Stack *cells = undo_reset(undo);
    if (gone)
        cells[slide.head] = gone;
    for (Cell at = slide.tail; at != slide.head; at = board_step(board, at, slide.way))
        cells[at] = cells[board_step(board, at, slide.way)];
    cells[slide.head] = NO_PIECE;
    return quits_line_holds(board, undo->before, slide, rules->marble[undo->before->turn]) &&
           offer(undo, &slide, false);
}

static bool each_slide_from(const Undo *undo, Cell tail, int way) {
    const Quits *rules = undo->game->rules;
    Slide slide;
    if (undo->after->cells[tail] || !quits_find_slide(undo->game->board, tail, way, &slide))
        return false;
    for (int side = 0; side < undo->game->side_count; side++) {
        if (may_have_left_by(undo, side, slide.head) &&
            undo_slide(undo, slide, rules->marble[side]))
            return true;
    }
    return undo_slide(undo, slide, NO_PIECE);
}

static bool each_step_to(const Undo *undo, Cell to) {
    const Quits *rules = undo->game->rules;
    Piece own = rules->marble[undo->before->turn];
    if (undo->after->cells[to] != own && !may_have_left_by(undo, undo->before->turn, to))
        return false;
    for (int diagonal = 0; diagonal < QUITS_WAYS; diagonal++) {
        Cell from = quits_diagonal(rules->board, to, board_opposite(rules->board, diagonal));
        if (diagonal == rules->backward[undo->before->turn] || from == NO_CELL ||
            undo->after->cells[from])
            continue;
        Stack *cells = undo_reset(undo);
        cells[to] = NO_PIECE;
        cells[from] = own;
        if (offer(undo, NULL, false))
            return true;
    }
    return false;
}

bool quits_each_predecessor(const Undo *undo) {
    const Board *board = undo->game->board;
    int slid = undo->after->state[QUITS_SLID];
    if (slid > 0)
        return each_slide_from(undo, state_step_cell(board, slid), state_step_way(board, slid));
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (each_step_to(undo, cell))
            return true;
        for (int way = 0; way < QUITS_WAYS && slid == UNKNOWN; way++) {
            if (each_slide_from(undo, cell, way))
                return true;
        }
    }
    undo_reset(undo);
    return offer(undo, NULL, true);
}
