/* Says which of Agon's rules a move breaks. */
#include "families/agon/agon.h"

typedef struct {
    const Game *game;
    const Agon *agon;
    const Position *position;
    const char *mover;
    GArray *cells; /* of the move, and then of whatever forbids it */
    GPtrArray *problems;
} Case;

static const char *name(const Case *c, Cell cell) { return board_cell_name(c->game->board, cell); }

static bool explain_landing(const Case *c, Cell to) {
    const Flanks *pincer = agon_pincer(c->agon, c->position, to, c->position->turn);
    if (c->position->cells[to])
        return problems_add(c->problems, "occupied", c->cells, "%s is not empty", name(c, to));
    if (!pincer)
        return false;
    cells_add(c->cells, pincer->before);
    cells_add(c->cells, pincer->after);
    return problems_add(c->problems, "between-enemies", c->cells,
                        "no piece may land on %s, between the enemies on %s and %s", name(c, to),
                        name(c, pincer->before), name(c, pincer->after));
}

static void explain_placement(const Case *c, Move move, Piece due) {
    g_autofree char *piece = game_name_piece(c->game, due, 1);
    if (c->cells->len != 1 || move.tokens[0].verb == MOVE_COUNT ||
        (move.tokens[0].verb == MOVE_PIECE && move.tokens[0].value != due))
        problems_add(c->problems, "placing", c->cells,
                     "a %s must be placed now: write only the cell that it goes on", piece);
    else if (!c->agon->cells[cells_at(c->cells, 0)].on_rim)
        problems_add(c->problems, "placing", c->cells,
                     "pieces are placed on the rim, and %s is not on it",
                     name(c, cells_at(c->cells, 0)));
    else if (!explain_landing(c, cells_at(c->cells, 0)))
        problems_add(c->problems, "placing", c->cells, "write a placement as one cell");
}

static bool explain_rescue(const Case *c, const Army *trapped, Cell from, Cell to) {
    if (trapped->queen != NO_CELL && from != trapped->queen) {
        cells_add(c->cells, trapped->queen);
        return problems_add(c->problems, "queen-first", c->cells,
                            "the %s queen on %s is trapped, and must be rescued first", c->mover,
                            name(c, trapped->queen));
    }
    if (!agon_pincer(c->agon, c->position, from, c->position->turn)) {
        g_array_append_vals(c->cells, trapped->cells, trapped->count);
        return problems_add(c->problems, "rescue", c->cells,
                            "the %s guard on %s is trapped, so this turn must be a rescue",
                            c->mover, name(c, trapped->cells[0]));
    }
    return from != trapped->queen && !c->agon->cells[to].on_rim &&
           problems_add(c->problems, "rescue-to-rim", c->cells,
                        "a rescued guard goes to the rim, and %s is not on it", name(c, to));
}

static bool explain_step(const Case *c, const Army *army, Cell from, Cell to) {
    if (!board_adjacent(c->game->board, from, to))
        return problems_add(c->problems, "one-step", c->cells,
                            "a piece moves one step, and %s is not next to %s", name(c, to),
                            name(c, from));
    if (c->agon->cells[to].ring > c->agon->cells[from].ring)
        return problems_add(c->problems, "no-step-outward", c->cells,
                            "no piece steps outward, and %s is farther from the throne than %s",
                            name(c, to), name(c, from));
    return to == c->agon->throne && from != army->queen &&
           problems_add(c->problems, "throne", c->cells, "only a queen may enter the throne, %s",
                        name(c, to));
}

static bool explain_journey(const Case *c, const Army *army, Cell from, Cell to) {
    int side = c->position->turn;
    int owner = agon_owner(c->agon, c->position, from);
    if (owner == NO_SIDE)
        return problems_add(c->problems, "no-piece", c->cells, "no piece stands on %s",
                            name(c, from));
    if (owner != side)
        return problems_add_kind(c->problems, PROBLEM_TURN, c->cells,
                                 "%s is to move, but the piece on %s is %s", c->mover,
                                 name(c, from), c->game->sides[owner]);
    Army trapped = agon_trapped(c->agon, c->position, army, side);
    return (trapped.count > 0 ? explain_rescue(c, &trapped, from, to)
                              : explain_step(c, army, from, to)) ||
           explain_landing(c, to);
}

void agon_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    Case c = {game, game->rules, position, game->sides[position->turn], cells, problems};
    Army army = agon_army(c.agon, position, position->turn);
    Piece due = agon_piece_to_place(c.agon, position, &army);
    if (move_is_pass(move))
        problems_add(problems, "pass", cells, "%s has a legal move, and so may not pass", c.mover);
    else if (due)
        explain_placement(&c, move, due);
    else if (cells->len != 2 || !explain_journey(&c, &army, cells_at(cells, 0), cells_at(cells, 1)))
        problems_add(problems, "one-step", cells,
                     "a turn moves one piece from one cell to another, written FROM-TO");
}
