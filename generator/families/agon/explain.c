/* Says which of Agon's rules a move breaks. */
#include "families/agon/agon.h"
#include "families/shared/refuse.h"

static bool explain_landing(const MoveAttempt *attempt, Cell to) {
    if (refuse_if_occupied(attempt, to))
        return true;
    const Position *position = attempt->position;
    const Flanks *pincer = agon_pincer(attempt->game->rules, position, to, position->turn);
    if (!pincer)
        return false;
    cells_add(attempt->cells, pincer->before);
    cells_add(attempt->cells, pincer->after);
    return refuse(attempt, "between-enemies",
                  "no piece may land on %s, between the enemies on %s and %s",
                  cell_name(attempt, to), cell_name(attempt, pincer->before),
                  cell_name(attempt, pincer->after));
}

static bool explain_placement(const MoveAttempt *attempt, Piece due) {
    const Agon *agon = attempt->game->rules;
    MoveToken first = attempt->move.tokens[0];
    g_autofree char *piece = game_name_piece(attempt->game, due, 1);
    if (attempt->cells->len != 1 || first.verb == MOVE_COUNT ||
        (first.verb == MOVE_PIECE && first.value != due))
        return refuse(attempt, "placing",
                      "a %s must be placed now: write only the cell that it goes on", piece);
    Cell to = cells_at(attempt->cells, 0);
    if (!agon->cells[to].on_rim)
        return refuse(attempt, "placing", "pieces are placed on the rim, and %s is not on it",
                      cell_name(attempt, to));
    return explain_landing(attempt, to) ||
           refuse(attempt, "placing", "write a placement as one cell");
}

static bool explain_rescue(const MoveAttempt *attempt, const Army *trapped, Cell from, Cell to) {
    const Agon *agon = attempt->game->rules;
    int side = attempt->position->turn;
    const char *colour = attempt->game->sides[side];
    if (trapped->queen != NO_CELL && from != trapped->queen) {
        cells_add(attempt->cells, trapped->queen);
        return refuse(attempt, "queen-first",
                      "the %s queen on %s is trapped, and must be rescued first", colour,
                      cell_name(attempt, trapped->queen));
    }
    if (!agon_pincer(agon, attempt->position, from, side)) {
        g_array_append_vals(attempt->cells, trapped->cells, trapped->count);
        return refuse(attempt, "rescue",
                      "the %s guard on %s is trapped, so this turn must be a rescue", colour,
                      cell_name(attempt, trapped->cells[0]));
    }
    return from != trapped->queen && !agon->cells[to].on_rim &&
           refuse(attempt, "rescue-to-rim", "a rescued guard goes to the rim, and %s is not on it",
                  cell_name(attempt, to));
}

static bool explain_step(const MoveAttempt *attempt, const Army *army, Cell from, Cell to) {
    const Agon *agon = attempt->game->rules;
    if (!board_adjacent(attempt->game->board, from, to))
        return refuse(attempt, "one-step", "a piece moves one step, and %s is not next to %s",
                      cell_name(attempt, to), cell_name(attempt, from));
    if (agon->cells[to].ring > agon->cells[from].ring)
        return refuse(attempt, "no-step-outward",
                      "no piece steps outward, and %s is farther from the throne than %s",
                      cell_name(attempt, to), cell_name(attempt, from));
    return to == agon->throne && from != army->queen &&
           refuse(attempt, "throne", "only a queen may enter the throne, %s",
                  cell_name(attempt, to));
}

static bool explain_move(const MoveAttempt *attempt, const Army *army, Cell from, Cell to) {
    const Position *position = attempt->position;
    Army trapped = agon_trapped(attempt->game->rules, position, army, position->turn);
    return refuse_unless_own(attempt, from) ||
           (trapped.count > 0 ? explain_rescue(attempt, &trapped, from, to)
                              : explain_step(attempt, army, from, to)) ||
           explain_landing(attempt, to);
}

bool agon_explain(const MoveAttempt *attempt) {
    const Agon *agon = attempt->game->rules;
    const GArray *cells = attempt->cells;
    Army army = agon_army(agon, attempt->position, attempt->position->turn);
    Piece due = agon_piece_to_place(agon, attempt->position, &army);
    return refuse_if_pass(attempt) || (due && explain_placement(attempt, due)) ||
           (cells->len == 2 &&
            explain_move(attempt, &army, cells_at(cells, 0), cells_at(cells, 1))) ||
           refuse(attempt, "one-step",
                  "a turn moves one piece from one cell to another, written FROM-TO");
}
