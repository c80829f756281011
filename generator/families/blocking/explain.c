/* Says which rule a move breaks. */
#include "families/blocking/blocking.h"
#include "families/shared/refuse.h"

static bool leads_to(Steps steps, Cell cell) {
    for (const Cell *to = steps.first; to < steps.end; to++) {
        if (*to == cell)
            return true;
    }
    return false;
}

static bool explain_step(const MoveAttempt *attempt, Cell from, Cell to) {
    const Blocking *rules = attempt->game->rules;
    const char *origin = cell_name(attempt, from);
    const char *end = cell_name(attempt, to);
    if (refuse_unless_own(attempt, from))
        return true;
    if (rules->cells[to].place < 0)
        return refuse(attempt, "colour", "play keeps to one colour, and no line leads to %s", end);
    if (!leads_to(rules->cells[from].steps[WAY_ANY], to))
        return refuse(attempt, "one-step",
                      "a piece moves one step and never jumps, and %s is not next to %s", end,
                      origin);
    if (attempt->position->turn == rules->hound_side &&
        !leads_to(rules->cells[from].steps[WAY_FORWARD], to))
        return refuse(attempt, "no-retreat", "a %s moves only forward, and %s is not ahead of %s",
                      game_piece(attempt->game, rules->hound)->name, end, origin);
    return refuse_if_occupied(attempt, to);
}

bool blocking_explain(const MoveAttempt *attempt) {
    const GArray *cells = attempt->cells;
    return refuse_if_pass(attempt) ||
           (cells->len == 2 && explain_step(attempt, cells_at(cells, 0), cells_at(cells, 1))) ||
           refuse(attempt, "one-step",
                  "a turn moves one piece one step and captures nothing, written FROM-TO");
}
