/* Takes back one move of a jumping game: a step, or a chain with all that it captured. */
#include "families/jumping/jumping.h"

/* Chains that end on one cell can be too many to try. Past this many, the past counts as possible,
 * as if the visitor had been content. */
enum { MOST_JUMPS_UNDONE = 20000 };

typedef struct {
    const Game *game;
    const SideRules *own;
    Piece enemy;
    Position *before;
    PositionVisitor *visit;
    void *data;
    int jumps_left;
} Undoing;

static bool offer(const Undoing *undoing, Cell from, bool stepped) {
    Position *before = undoing->before;
    before->cells[from] = undoing->own->piece;
    bool stopped = (!stepped || jumping_obliged(undoing->game->rules, before) == NO_CELL) &&
                   jumping_may_precede(undoing->game, before) &&
                   undoing->visit(before, undoing->data);
    before->cells[from] = NO_PIECE;
    return stopped;
}

static bool undo_steps(const Undoing *undoing, Cell to) {
    const Exits *entries = &undoing->own->entries[to];
    for (int i = 0; i < entries->step_count; i++) {
        if (!undoing->before->cells[entries->steps[i]] && offer(undoing, entries->steps[i], true))
            return true;
    }
    return false;
}

static bool undo_jumps(Undoing *undoing, Cell to, int captured) {
    const Exits *entries = &undoing->own->entries[to];
    Stack *cells = undoing->before->cells;
    for (int i = 0; i < entries->jump_count && captured > 0; i++) {
        Jump jump = entries->jumps[i];
        if (cells[jump.over] || cells[jump.to])
            continue;
        cells[jump.over] = undoing->enemy;
        bool stopped =
            undoing->jumps_left-- <= 0 || (jump.opens && offer(undoing, jump.to, false)) ||
            (undoing->own->chains != CHAINS_NONE && undo_jumps(undoing, jump.to, captured - 1));
        cells[jump.over] = NO_PIECE;
        if (stopped)
            return true;
    }
    return false;
}

bool jumping_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                              void *data) {
    const Jumping *rules = game->rules;
    int side = 1 - position->turn;
    const SideRules *own = &rules->sides[side];
    const SideRules *enemy = &rules->sides[position->turn];
    g_autoptr(Position) before = position_copy(position);
    before->turn = side;
    Undoing undoing = {game, own, enemy->piece, before, visit, data, MOST_JUMPS_UNDONE};
    CellList lists[2];
    jumping_list_pieces(rules, position, lists);
    int captured = enemy->count - lists[position->turn].count;

    /* Steps first: they are few, and most moves are steps. */
    bool stopped = false;
    for (int jumped = 0; jumped < 2; jumped++) {
        for (int i = 0; i < lists[side].count && !stopped; i++) {
            Cell to = lists[side].cells[i];
            before->cells[to] = NO_PIECE;
            if (!jumped)
                stopped = undo_steps(&undoing, to);
            else if (own->chains != CHAINS_MUST_FINISH ||
                     !jumping_open_jump(rules, position, side, to, false))
                stopped = undo_jumps(&undoing, to, captured);
            before->cells[to] = own->piece;
        }
    }
    return stopped;
}
