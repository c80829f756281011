/* Says which rule a move breaks. */
#include "families/blocking/blocking.h"

static bool leads_to(Steps steps, Cell cell) {
    for (const Cell *to = steps.first; to < steps.end; to++) {
        if (*to == cell)
            return true;
    }
    return false;
}

static bool explain_step(const Game *game, const Position *position, const GArray *cells,
                         GPtrArray *problems) {
    const Blocking *rules = game->rules;
    Cell from = cells_at(cells, 0);
    Cell to = cells_at(cells, 1);
    const char *origin = board_cell_name(game->board, from);
    const char *end = board_cell_name(game->board, to);
    if (!position->cells[from])
        return problems_add(problems, "no-piece", cells, "no piece stands on %s", origin);
    const PieceKind *kind = game_piece(game, (Piece)position->cells[from]);
    if (kind->side != position->turn)
        return problems_add_kind(
            problems, PROBLEM_TURN, cells, "it is %s turn, but the piece on %s is %s",
            game->words[position->turn].owning, origin, game->words[kind->side].owning);
    if (rules->cells[to].place < 0)
        return problems_add(problems, "colour", cells,
                            "play keeps to one colour, and no line leads to %s", end);
    if (!leads_to(rules->cells[from].steps[WAY_ANY], to))
        return problems_add(problems, "one-step", cells,
                            "a piece moves one step and never jumps, and %s is not next to %s", end,
                            origin);
    if (kind->side == rules->hound_side && !leads_to(rules->cells[from].steps[WAY_FORWARD], to))
        return problems_add(problems, "no-retreat", cells,
                            "a %s moves only forward, and %s is not ahead of %s", kind->name, end,
                            origin);
    return position->cells[to] && problems_add(problems, "occupied", cells,
                                               "%s is not empty, and nothing is captured", end);
}

void blocking_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    if (move_is_pass(move))
        problems_add(problems, "pass", cells, "nobody may pass");
    else if (cells->len != 2 || !explain_step(game, position, cells, problems))
        problems_add(problems, "one-step", cells,
                     "a turn moves one piece one step and captures nothing, written FROM-TO");
}
