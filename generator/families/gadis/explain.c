/* Names the one rule that a turn breaks. */
#include "families/gadis/gadis.h"
#include "families/shared/refuse.h"

static bool explain_step(const MoveAttempt *attempt, Step step) {
    const char *from = cell_name(attempt, step.from);
    const char *to = cell_name(attempt, step.to);
    if (!board_adjacent(attempt->game->board, step.from, step.to))
        return refuse(
            attempt, "distance",
            "a pawn steps to a cell that shares an edge with its own, and %s does not touch %s", to,
            from);
    StepKind kind = gadis_judge_step(attempt->game, attempt->position, step);
    if (kind == STEP_FROM_GOAL)
        return refuse(attempt, "arrived",
                      "the pawn on %s has reached the enemy's home, and moves no more", from);
    if (kind == STEP_ONTO_FRIEND)
        return refuse(attempt, "occupied", "a pawn of the same side stands on %s", to);
    if (kind == STEP_ONTO_SAFE_ENEMY)
        return refuse(attempt, "safe",
                      "the pawn on %s is on the outer ring, where nothing is captured", to);
    if (kind == STEP_INTO_HOME)
        return refuse(attempt, "own-home", "no pawn may step onto a cell of its own home, as %s is",
                      to);
    if (kind == STEP_SHORT_CUT)
        return refuse(attempt, "short-cut",
                      "in this game no pawn may step from its own home straight into the enemy's");
    Step capture;
    if (kind == STEP_CAPTURES ||
        !gadis_find_step(attempt->game, attempt->position, STEP_CAPTURES, &capture))
        return false;
    const char *captor = mention_only(attempt, capture.from);
    return refuse(attempt, "must-capture",
                  "capturing is compulsory, and the pawn on %s can take the one on %s", captor,
                  mention(attempt, capture.to));
}

static bool explain_turning(const MoveAttempt *attempt, Step step) {
    const Game *game = attempt->game;
    const char *from = cell_name(attempt, step.from);
    const char *to = cell_name(attempt, step.to);
    if (!gadis_step_turns(game, step))
        return refuse(attempt, "one-step",
                      "the turn ends with %s-%s, as that enters no turning ring", from, to);
    return refuse(
        attempt, "ring-turn",
        "the ring that a pawn enters must be turned one cell, and the pawn with it: write "
        "%s-%s;%s-%s or %s-%s;%s-%s",
        from, to, to, cell_name(attempt, gadis_round(game, step.to, 0)), from, to, to,
        cell_name(attempt, gadis_round(game, step.to, 1)));
}

bool gadis_explain(const MoveAttempt *attempt) {
    Move move = attempt->move;
    if (move.length < 2 || move.tokens[0].verb != MOVE_AT || move.tokens[1].verb != MOVE_TO)
        return refuse_if_pass(attempt) ||
               refuse(attempt, "one-step", "a turn begins with one pawn's step, written FROM-TO");
    Step step = {move_cell_at(move, 0), move_cell_at(move, 1)};
    mention_only(attempt, step.from);
    if (refuse_unless_own(attempt, step.from))
        return true;
    cells_add(attempt->cells, step.to);
    return explain_step(attempt, step) || explain_turning(attempt, step);
}
