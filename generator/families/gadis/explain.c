/* Names the one rule that a turn breaks. */
#include "families/gadis/gadis.h"

typedef struct {
    const Game *game;
    const Position *position;
    Step step;
    const char *from, *to;
    const GArray *cells; /* those two */
    GPtrArray *problems;
} Attempt;

static bool explain_pawn(const Attempt *attempt) {
    const Game *game = attempt->game;
    Stack piece = attempt->position->cells[attempt->step.from];
    int side = attempt->position->turn;
    if (!piece)
        cells_add(problems_add(attempt->problems, "no-piece", NULL, "there is no piece on %s",
                               attempt->from)
                      ->cells,
                  attempt->step.from);
    else if (game_piece(game, (Piece)piece)->side != side)
        cells_add(problems_add_kind(attempt->problems, PROBLEM_TURN, NULL,
                                    "it is %s turn, but the piece on %s is %s",
                                    game->words[side].owning, attempt->from,
                                    game->words[1 - side].owning)
                      ->cells,
                  attempt->step.from);
    else if (!board_adjacent(game->board, attempt->step.from, attempt->step.to))
        problems_add(
            attempt->problems, "distance", attempt->cells,
            "a pawn steps to a cell that shares an edge with its own, and %s does not touch %s",
            attempt->to, attempt->from);
    else
        return false;
    return true;
}

static bool explain_step(const Attempt *attempt) {
    const Game *game = attempt->game;
    GPtrArray *problems = attempt->problems;
    StepKind kind = gadis_judge_step(game, attempt->position, attempt->step);
    Step capture;
    if (kind == STEP_FROM_GOAL)
        problems_add(problems, "arrived", attempt->cells,
                     "the pawn on %s has reached the enemy's home, and moves no more",
                     attempt->from);
    else if (kind == STEP_ONTO_FRIEND)
        problems_add(problems, "occupied", attempt->cells, "a pawn of the same side stands on %s",
                     attempt->to);
    else if (kind == STEP_ONTO_SAFE_ENEMY)
        problems_add(problems, "safe", attempt->cells,
                     "the pawn on %s is on the outer ring, where nothing is captured", attempt->to);
    else if (kind == STEP_INTO_HOME)
        problems_add(problems, "own-home", attempt->cells,
                     "no pawn may step onto a cell of its own home, as %s is", attempt->to);
    else if (kind == STEP_SHORT_CUT)
        problems_add(problems, "short-cut", attempt->cells,
                     "in this game no pawn may step from its own home straight into the enemy's");
    else if (kind == STEP_QUIET &&
             gadis_find_step(game, attempt->position, STEP_CAPTURES, &capture))
        g_array_append_vals(
            problems_add(problems, "must-capture", NULL,
                         "capturing is compulsory, and the pawn on %s can take the one on %s",
                         board_cell_name(game->board, capture.from),
                         board_cell_name(game->board, capture.to))
                ->cells,
            (Cell[]){capture.from, capture.to}, 2);
    else
        return false;
    return true;
}

static void explain_turning(const Attempt *attempt) {
    const Game *game = attempt->game;
    const char *from = attempt->from;
    const char *to = attempt->to;
    if (gadis_step_turns(game, attempt->step))
        problems_add(
            attempt->problems, "ring-turn", attempt->cells,
            "the ring that a pawn enters must be turned one cell, and the pawn with it: write "
            "%s-%s;%s-%s or %s-%s;%s-%s",
            from, to, to, board_cell_name(game->board, gadis_round(game, attempt->step.to, 0)),
            from, to, to, board_cell_name(game->board, gadis_round(game, attempt->step.to, 1)));
    else
        problems_add(attempt->problems, "one-step", attempt->cells,
                     "the turn ends with %s-%s, as that enters no turning ring", from, to);
}

void gadis_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    if (move_is_pass(move)) {
        problems_add(problems, "pass", NULL, "nobody may pass");
        return;
    }
    if (move.length < 2 || move.tokens[0].verb != MOVE_AT || move.tokens[1].verb != MOVE_TO) {
        problems_add(problems, "one-step", cells,
                     "a turn begins with one pawn's step, written FROM-TO");
        return;
    }
    Step step = {cells_at(cells, 0), cells_at(cells, 1)};
    Attempt attempt = {game,
                       position,
                       step,
                       board_cell_name(game->board, step.from),
                       board_cell_name(game->board, step.to),
                       g_array_set_size(cells, 2),
                       problems};
    if (!explain_pawn(&attempt) && !explain_step(&attempt))
        explain_turning(&attempt);
}
