/* What a position's past must have been, and taking one move back. */
#include "families/gadis/gadis.h"
#include "families/shared/common.h"

static void check_count(const Game *game, const Position *position, int side, GPtrArray *problems) {
    const Gadis *gadis = game->rules;
    g_autoptr(GArray) cells = position_find(position, gadis->pawn[side]);
    /* A set may hold more pawns than start, and too many for the set are reported already. */
    if ((int)cells->len > gadis->starting[side] &&
        (int)cells->len <= game_piece(game, gadis->pawn[side])->count)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                          "only %d of %s pawns start, and none is added", gadis->starting[side],
                          game->words[side].owning);
}

void gadis_check_board(const Game *game, const Position *position, bool fragment,
                       GPtrArray *problems) {
    const Gadis *gadis = game->rules;
    g_autoptr(GArray) returned = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (gadis->home[cell] != NO_SIDE &&
            position->cells[cell] == gadis->pawn[gadis->home[cell]] && !game->start->cells[cell])
            cells_add(returned, cell);
    }
    g_autofree char *names = cells_describe(game->board, returned);
    if (returned->len > 0)
        problems_add(problems, "own-home", returned,
                     "no pawn may step onto a cell of its own home, and none starts on %s", names);
    for (int side = 0; side < 2; side++)
        check_count(game, position, side, problems);
    common_check_none_in_hand(game, position, problems);
    if (!fragment && position_is_empty(position))
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "the board is empty, but a pawn that captures stays on it");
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

typedef struct {
    const Game *game;
    Position *earlier; /* as the position was given, between one guess and the next */
    bool may_uncapture;
    PositionVisitor *visit;
    void *data;
} Retreat;

/* Each guess is judged forward, so the rules of moving are written only once. */
static bool try_step(const Retreat *retreat, Step step, bool captured) {
    const Game *game = retreat->game;
    const Gadis *gadis = game->rules;
    Position *earlier = retreat->earlier;
    earlier->cells[step.from] = gadis->pawn[earlier->turn];
    earlier->cells[step.to] = captured ? gadis->pawn[1 - earlier->turn] : NO_PIECE;
    bool stop = gadis_judge_step(game, earlier, step) == (captured ? STEP_CAPTURES : STEP_QUIET) &&
                (captured || !gadis_find_step(game, earlier, STEP_CAPTURES, NULL)) &&
                retreat->visit(earlier, retreat->data);
    earlier->cells[step.to] = gadis->pawn[earlier->turn];
    earlier->cells[step.from] = NO_PIECE;
    return stop;
}

static bool step_back(const Retreat *retreat, Cell to, bool turned) {
    const Game *game = retreat->game;
    const Gadis *gadis = game->rules;
    for (int direction = 0; direction < game->board->direction_count; direction++) {
        Step step = {board_step(game->board, to, direction), to};
        if (step.from == NO_CELL || retreat->earlier->cells[step.from] ||
            gadis_step_turns(game, step) != turned ||
            (gadis->home[step.from] == retreat->earlier->turn && !game->start->cells[step.from]))
            continue;
        if (try_step(retreat, step, false) ||
            (retreat->may_uncapture && try_step(retreat, step, true)))
            return true;
    }
    return false;
}

bool gadis_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                            void *data) {
    const Gadis *gadis = game->rules;
    g_autoptr(Position) earlier = position_copy(position);
    earlier->turn = 1 - position->turn;
    Retreat retreat = {game, earlier,
                       position_count(position, gadis->pawn[position->turn]) <
                           gadis->starting[position->turn],
                       visit, data};
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] != gadis->pawn[earlier->turn] ||
            gadis->home[cell] == earlier->turn)
            continue;
        if (step_back(&retreat, cell, false))
            return true;
        for (int way = 0; way < 2 && board_ring_turns(game->board, gadis_ring(game, cell)); way++) {
            gadis_turn_ring(game, earlier, cell, way);
            if (step_back(&retreat, gadis_round(game, cell, way), true))
                return true;
            gadis_turn_ring(game, earlier, cell, 1 - way);
        }
    }
    return false;
}
