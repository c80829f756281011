/* Takes back one move of a jumping game: a step, or a chain with all that it captured. */
#include "families/jumping/jumping.h"

/* Chains that end on one cell can be too many to try. Past this many, the search gives up, and the
 * position counts as possible. */
enum { MOST_JUMPS_UNDONE = 20000 };

static bool offer(const Undo *undo, Cell from, bool stepped) {
    const Jumping *rules = undo->game->rules;
    Position *before = undo->before;
    before->cells[from] = rules->sides[before->turn].piece;
    bool stopped = (!stepped || jumping_obliged(rules, before) == NO_CELL) &&
                   jumping_may_precede(undo->game, before) && undo_visit(undo);
    before->cells[from] = NO_PIECE;
    return stopped;
}

static bool undo_steps(const Undo *undo, const Exits *entries) {
    for (int i = 0; i < entries->step_count; i++) {
        if (!undo->before->cells[entries->steps[i]] && offer(undo, entries->steps[i], true))
            return true;
    }
    return false;
}

static bool undo_jumps(const Undo *undo, Cell to, int captured, int *jumps_left) {
    const Jumping *rules = undo->game->rules;
    const SideRules *own = &rules->sides[undo->before->turn];
    Stack *cells = undo->before->cells;
    for (int i = 0; i < own->entries[to].jump_count && captured > 0; i++) {
        Jump jump = own->entries[to].jumps[i];
        if (cells[jump.over] || cells[jump.to])
            continue;
        cells[jump.over] = rules->sides[undo->after->turn].piece;
        bool stopped =
            (*jumps_left)-- <= 0 || (jump.opens && offer(undo, jump.to, false)) ||
            (own->chains != CHAINS_NONE && undo_jumps(undo, jump.to, captured - 1, jumps_left));
        cells[jump.over] = NO_PIECE;
        if (stopped)
            return true;
    }
    return false;
}

bool jumping_each_predecessor(const Undo *undo) {
    const Jumping *rules = undo->game->rules;
    int side = undo->before->turn;
    const SideRules *own = &rules->sides[side];
    CellList lists[2];
    jumping_list_pieces(rules, undo->after, lists);
    int captured = rules->sides[1 - side].count - lists[1 - side].count;
    int jumps_left = MOST_JUMPS_UNDONE;
    /* Steps first: they are few, and most moves are steps. */
    bool stopped = false;
    for (int jumped = 0; jumped < 2; jumped++) {
        for (int i = 0; i < lists[side].count && !stopped; i++) {
            Cell to = lists[side].cells[i];
            undo->before->cells[to] = NO_PIECE;
            if (!jumped)
                stopped = undo_steps(undo, &own->entries[to]);
            else if (own->chains != CHAINS_MUST_FINISH ||
                     !jumping_open_jump(rules, undo->after, side, to, false))
                stopped = undo_jumps(undo, to, captured, &jumps_left);
            undo->before->cells[to] = own->piece;
        }
    }
    return stopped;
}
