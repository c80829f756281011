/* Steps and endings. */
#include <string.h>

#include "families/blocking/blocking.h"

void blocking_generate(const Game *game, const Position *position, MoveList *moves) {
    const Blocking *rules = game->rules;
    bool fox = position->turn == rules->fox_side;
    for (int i = rules->field_count - 1; i >= 0; i--) {
        Cell from = rules->field[i];
        if (position->cells[from] != (fox ? rules->fox : rules->hound))
            continue;
        Steps steps = rules->cells[from].steps[fox ? WAY_ANY : WAY_FORWARD];
        for (const Cell *to = steps.first; to < steps.end; to++) {
            if (!position->cells[*to])
                moves_add_step(moves, from, *to);
        }
    }
}

void blocking_play(G_GNUC_UNUSED const Game *game, Position *position, Move move) {
    if (!move_is_pass(move))
        position_move(position, move_cell_at(move, 0), move_cell_at(move, 1));
    position->turn = 1 - position->turn;
}

static bool can_step(const Position *position, Steps steps) {
    for (const Cell *to = steps.first; to < steps.end; to++) {
        if (!position->cells[*to])
            return true;
    }
    return false;
}

static bool hounds_can_move(const Blocking *rules, const Position *position) {
    for (const Cell *cell = rules->field + rules->field_count; cell > rules->field;) {
        if (position->cells[*--cell] == rules->hound &&
            can_step(position, rules->cells[*cell].steps[WAY_FORWARD]))
            return true;
    }
    return false;
}

/* Whether a hound stands there or could ever get there, if nothing were in its way. */
static bool in_reach(const Blocking *rules, const Position *position, Cell cell) {
    guint64 behind[LIMIT_CELLS / 64 + 1];
    memset(behind, 0, (rules->field_count / 64 + 1) * sizeof(guint64));
    unsigned last = rules->cells[cell].place;
    behind[last / 64] = G_GUINT64_CONSTANT(1) << (last % 64);
    for (unsigned place = last; place <= last; place++) {
        if (!(behind[place / 64] >> (place % 64) & 1))
            continue;
        if (position->cells[rules->field[place]] == rules->hound)
            return true;
        Steps back = rules->cells[rules->field[place]].steps[WAY_BACK];
        for (const Cell *from = back.first; from < back.end; from++) {
            unsigned later = rules->cells[*from].place;
            behind[later / 64] |= G_GUINT64_CONSTANT(1) << (later % 64);
            last = MAX(last, later);
        }
    }
    return false;
}

/* With two cells that no hound can reach, the fox can step to and fro for ever. */
static bool has_escaped(const Blocking *rules, const Position *position, Cell fox) {
    if (in_reach(rules, position, fox))
        return false;
    Steps around = rules->cells[fox].steps[WAY_ANY];
    for (const Cell *to = around.first; to < around.end; to++) {
        if (!in_reach(rules, position, *to))
            return true;
    }
    return false;
}

/* In a fragment, a hound that is not shown may have a move, or be able to head the fox off. */
static bool pack_is_whole(const Blocking *rules, const Position *position) {
    if (!position->partial)
        return true;
    Pack pack;
    blocking_pack(rules, position, &pack);
    return pack.count == rules->hound_count;
}

Outcome blocking_outcome(const Game *game, const Position *position) {
    const Blocking *rules = game->rules;
    Cell fox = blocking_fox(rules, position);
    if (fox == NO_CELL)
        return outcome_ongoing();
    if (rules->cells[fox].goal)
        return outcome_over(rules->fox_side, "goal");
    if (position->turn == rules->fox_side && !can_step(position, rules->cells[fox].steps[WAY_ANY]))
        return outcome_over(rules->hound_side, "shut-in");
    if (position->turn == rules->hound_side && !hounds_can_move(rules, position) &&
        pack_is_whole(rules, position))
        return outcome_over(rules->fox_side, "no-move");
    if (rules->escape && has_escaped(rules, position, fox) && pack_is_whole(rules, position))
        return outcome_over(rules->fox_side, "escape");
    return outcome_ongoing();
}
