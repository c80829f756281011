/* Takes back one turn of Morris, and puts back the man that a mill took. */
#include "families/morris/morris.h"

typedef struct {
    const Game *game;
    const Morris *rules;
    int side;
    Position *before;
    PositionVisitor *visit;
    void *data;
} Undoing;

static bool offer(const Undoing *undoing, const Forces *forces) {
    const Morris *rules = undoing->rules;
    Position *before = undoing->before;
    if (morris_strength(forces, 1 - undoing->side) <= rules->loses_at ||
        !morris_accounts_balance(rules, forces))
        return false;
    for (Cell cell = 0; cell < before->cell_count; cell++)
        before->cells[cell] = forces->men[0] & morris_point(cell)   ? rules->man[0]
                              : forces->men[1] & morris_point(cell) ? rules->man[1]
                                                                    : NO_PIECE;
    before->hand[0] = forces->hand[0];
    before->hand[1] = forces->hand[1];
    return undoing->visit(before, undoing->data);
}

/* `forces` has the man back where it came from, and `to` empty. An enemy is always on the board to
 * be taken, since one has just been placed or moved. */
static bool undo_capture(const Undoing *undoing, Forces forces, Cell to, bool mill) {
    const Morris *rules = undoing->rules;
    if (!mill)
        return offer(undoing, &forces);
    int enemy = 1 - undoing->side;
    Points left = forces.men[enemy];
    if (morris_strength(&forces, enemy) == rules->count)
        return false;
    for (Points open = rules->all & ~(forces.men[0] | forces.men[1] | morris_point(to)); open;
         open &= open - 1) {
        Points victim = morris_point(morris_first(open));
        forces.men[enemy] = left | victim;
        if (morris_victims(rules, forces.men[enemy]) & victim && offer(undoing, &forces))
            return true;
    }
    return false;
}

static bool undo_arrival(const Undoing *undoing, const Forces *after, Cell to) {
    const Morris *rules = undoing->rules;
    int side = undoing->side;
    bool mill = morris_in_mill(rules, after->men[side], to);
    Points others = after->men[side] & ~morris_point(to);
    Forces before = *after;
    before.men[side] = others;
    before.hand[side]++;
    if (before.hand[side] - before.hand[1 - side] == (side != undoing->game->first) &&
        undo_capture(undoing, before, to, mill))
        return true;
    if (after->hand[0] + after->hand[1] > 0)
        return false;
    before.hand[side] = 0;
    for (Points starts = morris_reach(rules, after, side, to) & ~(others | after->men[1 - side]);
         starts; starts &= starts - 1) {
        before.men[side] = others | morris_point(morris_first(starts));
        if (undo_capture(undoing, before, to, mill))
            return true;
    }
    return false;
}

bool morris_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                             void *data) {
    const Morris *rules = game->rules;
    int side = 1 - position->turn;
    Forces after = morris_forces(rules, position);
    g_autoptr(Position) before = position_copy(position);
    before->turn = side;
    Undoing undoing = {game, rules, side, before, visit, data};
    if (morris_strength(&after, side) <= rules->loses_at)
        return false;
    for (Points rest = after.men[side]; rest; rest &= rest - 1) {
        if (undo_arrival(&undoing, &after, morris_first(rest)))
            return true;
    }
    return false;
}
