/* What a position's past must have been, and taking one move back. */
#include "families/gadis/gadis.h"
#include "families/shared/checks.h"

void gadis_check_board(const Game *game, const Position *position, bool fragment,
                       GPtrArray *problems) {
    const Gadis *gadis = game->rules;
    g_autoptr(GArray) returned = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (gadis->home[cell] != NO_SIDE &&
            position->cells[cell] == gadis->pawn[gadis->home[cell]] && !game->start->cells[cell])
            cells_add(returned, cell);
    }
    checks_report_cells(game, problems, "own-home", returned,
                        "no pawn may step onto a cell of its own home, and none starts on");
    for (int side = 0; side < 2; side++)
        checks_none_added(game, position, gadis->pawn[side], gadis->starting[side], problems);
    checks_none_in_hand(game, position, problems);
    if (!fragment)
        checks_not_empty(position, problems);
}

static GArray *find_vacated(const Game *game, const Position *position, int side) {
    const Gadis *gadis = game->rules;
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (game->start->cells[cell] == gadis->pawn[side] &&
            position->cells[cell] != gadis->pawn[side])
            cells_add(cells, cell);
    }
    return cells;
}

/* No pawn goes back home and nobody passes, so a side that is all at home has never moved. */
void gadis_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) own = find_vacated(game, position, side);
        g_autoptr(GArray) other = find_vacated(game, position, 1 - side);
        if (own->len == 0 && other->len > (side != game->first))
            problems_add(problems, "move-count", other,
                         "%s %s not yet moved, so %u of %s pawns cannot have left home",
                         game->words[side].name, game_verb(game, side, "has", "have"), other->len,
                         game->words[1 - side].owning);
    }
}

/* Each guess is judged forward, so the rules of moving are written only once. */
static bool try_step(const Undo *undo, Step step, bool captured) {
    const Game *game = undo->game;
    const Gadis *gadis = game->rules;
    Position *before = undo->before;
    before->cells[step.from] = gadis->pawn[before->turn];
    before->cells[step.to] = captured ? gadis->pawn[1 - before->turn] : NO_PIECE;
    bool stop = gadis_judge_step(game, before, step) == (captured ? STEP_CAPTURES : STEP_QUIET) &&
                (captured || !gadis_find_step(game, before, STEP_CAPTURES, NULL)) &&
                undo_visit(undo);
    before->cells[step.to] = gadis->pawn[before->turn];
    before->cells[step.from] = NO_PIECE;
    return stop;
}

static bool step_back(const Undo *undo, Cell to, bool turned, bool may_uncapture) {
    const Game *game = undo->game;
    const Gadis *gadis = game->rules;
    for (int direction = 0; direction < game->board->direction_count; direction++) {
        Step step = {board_step(game->board, to, direction), to};
        if (step.from == NO_CELL || undo->before->cells[step.from] ||
            gadis_step_turns(game, step) != turned ||
            (gadis->home[step.from] == undo->before->turn && !game->start->cells[step.from]))
            continue;
        if (try_step(undo, step, false) || (may_uncapture && try_step(undo, step, true)))
            return true;
    }
    return false;
}

bool gadis_each_predecessor(const Undo *undo) {
    const Game *game = undo->game;
    const Gadis *gadis = game->rules;
    const Position *position = undo->after;
    Position *before = undo->before;
    bool may_uncapture =
        position_count(position, gadis->pawn[position->turn]) < gadis->starting[position->turn];
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] != gadis->pawn[before->turn] || gadis->home[cell] == before->turn)
            continue;
        if (step_back(undo, cell, false, may_uncapture))
            return true;
        for (int way = 0; way < 2 && board_ring_turns(game->board, gadis_ring(game, cell)); way++) {
            gadis_turn_ring(game, before, cell, way);
            if (step_back(undo, gadis_round(game, cell, way), true, may_uncapture))
                return true;
            gadis_turn_ring(game, before, cell, 1 - way);
        }
    }
    return false;
}
