/* Taking a move back. The state says whether it was a slide, and which; the state before it may be
 * any that the earlier board allows. */
#include "families/quits/quits.h"
#include "families/shared/sides.h"

typedef struct {
    const Game *game;
    const Quits *rules;
    const Position *after;
    Position *before;
    int mover;
    PositionVisitor *visit;
    void *data;
} Undoing;

static Stack *begin_again(const Undoing *undoing) {
    position_assign(undoing->before, undoing->after);
    undoing->before->turn = undoing->mover;
    undoing->before->state[QUITS_SLID] = 0;
    return undoing->before->cells;
}

static bool must_pass(const Game *game, const Position *position) {
    g_auto(MoveList) moves = {0};
    quits_generate(game, position, &moves);
    return move_is_pass(moves_at(&moves, 0));
}

/* Visits `before` in each state that lets the move be made: `slide`, a pass, or else a step. */
static bool offer(const Undoing *undoing, const Slide *slide, bool pass) {
    const Game *game = undoing->game;
    const Quits *rules = undoing->rules;
    Position *before = undoing->before;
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
            (!pass || must_pass(game, before)) && undoing->visit(before, undoing->data))
            return true;
    }
    return false;
}

static bool may_have_left_by(const Undoing *undoing, int side, Cell cell) {
    return cell == undoing->rules->goal[side] && !undoing->after->cells[cell] &&
           quits_home(undoing->rules, undoing->after, side) > 0;
}

/* `gone` is the marble that the slide carried home, if any. */
static bool undo_slide(const Undoing *undoing, Slide slide, Piece gone) {
    const Board *board = undoing->game->board;
    Stack *cells = begin_again(undoing);
    if (gone)
        cells[slide.head] = gone;
    for (Cell at = slide.tail; at != slide.head; at = board_step(board, at, slide.way))
        cells[at] = cells[board_step(board, at, slide.way)];
    cells[slide.head] = NO_PIECE;
    return quits_line_holds(board, undoing->before, slide,
                            undoing->rules->marble[undoing->mover]) &&
           offer(undoing, &slide, false);
}

static bool each_slide_from(const Undoing *undoing, Cell tail, int way) {
    Slide slide;
    if (undoing->after->cells[tail] || !quits_find_slide(undoing->game->board, tail, way, &slide))
        return false;
    for (int side = 0; side < undoing->game->side_count; side++) {
        if (may_have_left_by(undoing, side, slide.head) &&
            undo_slide(undoing, slide, undoing->rules->marble[side]))
            return true;
    }
    return undo_slide(undoing, slide, NO_PIECE);
}

static bool each_step_to(const Undoing *undoing, Cell to) {
    const Board *board = undoing->game->board;
    Piece own = undoing->rules->marble[undoing->mover];
    if (undoing->after->cells[to] != own && !may_have_left_by(undoing, undoing->mover, to))
        return false;
    for (int diagonal = 0; diagonal < QUITS_WAYS; diagonal++) {
        Cell from = quits_diagonal(board, to, board_opposite(board, diagonal));
        if (diagonal == undoing->rules->backward[undoing->mover] || from == NO_CELL ||
            undoing->after->cells[from])
            continue;
        Stack *cells = begin_again(undoing);
        cells[to] = NO_PIECE;
        cells[from] = own;
        if (offer(undoing, NULL, false))
            return true;
    }
    return false;
}

bool quits_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                            void *data) {
    const Board *board = game->board;
    g_autoptr(Position) before = position_copy(position);
    Undoing undoing = {game,  game->rules, position, before, sides_previous(game, position),
                       visit, data};
    int slid = position->state[QUITS_SLID];
    if (slid > 0)
        return each_slide_from(&undoing, state_step_cell(board, slid), state_step_way(board, slid));
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (each_step_to(&undoing, cell))
            return true;
        for (int way = 0; way < QUITS_WAYS && slid == UNKNOWN; way++) {
            if (each_slide_from(&undoing, cell, way))
                return true;
        }
    }
    begin_again(&undoing);
    return offer(&undoing, NULL, true);
}
