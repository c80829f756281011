/* Steps, the turning of rings, and the end of the game. */
#include "families/gadis/gadis.h"

StepKind gadis_judge_step(const Game *game, const Position *position, Step step) {
    const Gadis *gadis = game->rules;
    int side = position->turn;
    Stack there = position->cells[step.to];
    if (gadis->home[step.from] == 1 - side)
        return STEP_FROM_GOAL;
    if (there == gadis->pawn[side])
        return STEP_ONTO_FRIEND;
    if (there)
        return gadis_ring(game, step.to) == gadis->outer ? STEP_ONTO_SAFE_ENEMY : STEP_CAPTURES;
    if (gadis->home[step.to] == side)
        return STEP_INTO_HOME;
    bool short_cut = gadis->home[step.from] == side && gadis->home[step.to] == 1 - side;
    return short_cut && !gadis->short_cut ? STEP_SHORT_CUT : STEP_QUIET;
}

static void add_turns(const Game *game, Step step, MoveList *moves) {
    if (!gadis_step_turns(game, step)) {
        moves_add_step(moves, step.from, step.to);
        return;
    }
    for (int way = 0; way < 2; way++) {
        MoveToken tokens[] = {move_token(MOVE_AT, step.from), move_token(MOVE_TO, step.to),
                              move_token(MOVE_THEN, 0), move_token(MOVE_AT, step.to),
                              move_token(MOVE_TO, gadis_round(game, step.to, way))};
        moves_add(moves, (Move){tokens, G_N_ELEMENTS(tokens)});
    }
}

/* Adds every turn that begins with a step of this kind; or, with no list, finds the first step. */
static bool scan_steps(const Game *game, const Position *position, StepKind kind, MoveList *moves,
                       Step *found) {
    const Gadis *gadis = game->rules;
    bool any = false;
    for (Cell from = 0; from < position->cell_count; from++) {
        if (position->cells[from] != gadis->pawn[position->turn])
            continue;
        for (int direction = 0; direction < game->board->direction_count; direction++) {
            Step step = {from, board_step(game->board, from, direction)};
            if (step.to == NO_CELL || gadis_judge_step(game, position, step) != kind)
                continue;
            if (found)
                *found = step;
            if (!moves)
                return true;
            add_turns(game, step, moves);
            any = true;
        }
    }
    return any;
}

bool gadis_find_step(const Game *game, const Position *position, StepKind kind, Step *found) {
    return scan_steps(game, position, kind, NULL, found);
}

void gadis_generate(const Game *game, const Position *position, MoveList *moves) {
    if (!scan_steps(game, position, STEP_CAPTURES, moves, NULL))
        scan_steps(game, position, STEP_QUIET, moves, NULL);
}

void gadis_turn_ring(const Game *game, Position *position, Cell on, int way) {
    Stack carried = position->cells[on];
    Cell cell = on;
    do {
        cell = gadis_round(game, cell, way);
        Stack next = position->cells[cell];
        position->cells[cell] = carried;
        carried = next;
    } while (cell != on);
}

void gadis_play(const Game *game, Position *position, Move move) {
    position->turn = 1 - position->turn;
    if (move_is_pass(move))
        return;
    Step step = {move_cell_at(move, 0), move_cell_at(move, 1)};
    position_move(position, step.from, step.to);
    if (move.length > 2)
        gadis_turn_ring(game, position, step.to,
                        move_cell_at(move, 4) != gadis_round(game, step.to, 0));
}

int gadis_count_arrived(const Gadis *gadis, const Position *position, int side) {
    int count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        count += position->cells[cell] == gadis->pawn[side] && gadis->home[cell] == 1 - side;
    return count;
}

Outcome gadis_outcome(const Game *game, const Position *position) {
    if (position->partial || gadis_find_step(game, position, STEP_QUIET, NULL) ||
        gadis_find_step(game, position, STEP_CAPTURES, NULL))
        return outcome_ongoing();
    int lead = gadis_count_arrived(game->rules, position, 0) -
               gadis_count_arrived(game->rules, position, 1);
    return outcome_over(lead == 0 ? NO_SIDE : lead < 0, lead == 0 ? "level" : "more-arrived");
}
