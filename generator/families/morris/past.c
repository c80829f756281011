/* Takes back one turn of Morris, and puts back the man that a mill took. */
#include "families/morris/morris.h"

static bool offer(const Undo *undo, const Forces *forces) {
    const Morris *rules = undo->game->rules;
    Position *before = undo->before;
    if (morris_strength(forces, undo->after->turn) <= rules->loses_at ||
        !morris_mills_fit_losses(rules, forces))
        return false;
    for (Cell cell = 0; cell < before->cell_count; cell++)
        before->cells[cell] = forces->men[0] & morris_point(cell)   ? rules->man[0]
                              : forces->men[1] & morris_point(cell) ? rules->man[1]
                                                                    : NO_PIECE;
    before->hand[0] = forces->hand[0];
    before->hand[1] = forces->hand[1];
    return undo_visit(undo);
}

/* `forces` has the man back where it came from, and `to` empty. An enemy is always on the board to
 * be taken, since one has just been placed or moved. */
static bool undo_capture(const Undo *undo, Forces forces, Cell to, bool mill) {
    const Morris *rules = undo->game->rules;
    if (!mill)
        return offer(undo, &forces);
    int enemy = undo->after->turn;
    Points left = forces.men[enemy];
    if (morris_strength(&forces, enemy) == rules->count)
        return false;
    for (Points open = rules->all & ~(forces.men[0] | forces.men[1] | morris_point(to)); open;
         open &= open - 1) {
        Points victim = morris_point(morris_first(open));
        forces.men[enemy] = left | victim;
        if (morris_victims(rules, forces.men[enemy]) & victim && offer(undo, &forces))
            return true;
    }
    return false;
}

static bool undo_arrival(const Undo *undo, const Forces *after, Cell to) {
    const Morris *rules = undo->game->rules;
    int side = undo->before->turn;
    bool mill = morris_in_mill(rules, after->men[side], to);
    Points others = after->men[side] & ~morris_point(to);
    Forces before = *after;
    before.men[side] = others;
    before.hand[side]++;
    if (before.hand[side] - before.hand[1 - side] == (side != undo->game->first) &&
        undo_capture(undo, before, to, mill))
        return true;
    if (after->hand[0] + after->hand[1] > 0)
        return false;
    before.hand[side] = 0;
    for (Points starts = morris_reach(rules, after, side, to) & ~(others | after->men[1 - side]);
         starts; starts &= starts - 1) {
        before.men[side] = others | morris_point(morris_first(starts));
        if (undo_capture(undo, before, to, mill))
            return true;
    }
    return false;
}

bool morris_each_predecessor(const Undo *undo) {
    const Morris *rules = undo->game->rules;
    int side = undo->before->turn;
    Forces after = morris_forces(rules, undo->after);
    if (morris_strength(&after, side) <= rules->loses_at)
        return false;
    for (Points rest = after.men[side]; rest; rest &= rest - 1) {
        if (undo_arrival(undo, &after, morris_first(rest)))
            return true;
    }
    return false;
}
