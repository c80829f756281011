/* Judges a move of Gygès as it is written: by any legal route, or by its two ends alone. */
#include "families/gyges/gyges.h"

typedef struct {
    const Game *game;
    const Gyges *gyges;
    const Stack *stacks;
    int side;
    Route route;
    Cell from, end;
    Cell drop; /* of the piece that it replaces, or NO_CELL */
    GPtrArray *problems;
} Trial;

static const char *name_of(const Trial *trial, Cell cell) {
    return board_cell_name(trial->game->board, cell);
}

static Problem *blame(Problem *problem, Cell cell) {
    cells_add(problem->cells, cell);
    return problem;
}

static bool read_route(Trial *trial, Move move) {
    Route *route = &trial->route;
    int at = 0;
    while (at < MIN(move.length, (int)G_N_ELEMENTS(route->cells)) &&
           move.tokens[at].verb == (at == 0 ? MOVE_AT : MOVE_TO))
        route->cells[route->length++] = (guint8)move_cell_at(move, at++);
    if (at < 2)
        return false;
    trial->from = route->cells[0];
    trial->end = route->cells[at - 1];
    if (at + 3 == move.length && move.tokens[at].verb == MOVE_THEN &&
        move.tokens[at + 1].verb == MOVE_AT && move_cell_at(move, at + 1) == trial->end &&
        move.tokens[at + 2].verb == MOVE_TO)
        trial->drop = move_cell_at(move, at + 2);
    return at == move.length || trial->drop != NO_CELL;
}

/* Each of these returns the problem that it has added, or NULL. */
static Problem *check_mover(const Trial *trial) {
    const Gyges *gyges = trial->gyges;
    if (!trial->stacks[trial->from])
        return blame(problems_add(trial->problems, "no-piece", NULL, "there is no piece on %s",
                                  name_of(trial, trial->from)),
                     trial->from);
    int row = gyges_active_row(gyges, trial->stacks, trial->side);
    if (row < 0 || row >= gyges->row_of[trial->side][trial->from])
        return NULL;
    g_autoptr(GArray) nearer = cells_new();
    for (CellBits cells = gyges->rows[trial->side][row] & gyges_occupied(gyges, trial->stacks);
         cells;)
        cells_add(nearer, gyges_take(&cells));
    g_autofree char *names = cells_describe(trial->game->board, nearer);
    return blame(problems_add(trial->problems, "nearest-row", NULL,
                              "%s must move from the nearest row, which has %s",
                              trial->game->words[trial->side].name, names),
                 trial->from);
}

static Problem *check_route(const Trial *trial) {
    const Route *route = &trial->route;
    int made = gyges_follow(trial->gyges, trial->stacks, trial->side, route, true);
    if (made + 1 == route->length ||
        (route->length == 2 &&
         gyges_ends(trial->gyges, trial->stacks, trial->side, trial->from, NULL) &
             gyges_bit(trial->end)))
        return NULL;
    Cell at = route->cells[made], to = route->cells[made + 1];
    bool again = false;
    for (int i = 1; i <= made; i++)
        again |= route->cells[i] == to;
    Problem *problem;
    if (made > 0 && (!trial->stacks[at] || at == trial->from))
        return blame(problems_add(trial->problems, "bounce", NULL,
                                  "there is no piece on %s to bounce on", name_of(trial, at)),
                     at);
    if (to == trial->gyges->goal[trial->side])
        return blame(problems_add(trial->problems, "own-goal", NULL,
                                  "only the goal at the far end may be entered"),
                     to);
    if (again)
        return blame(problems_add(trial->problems, "bounce", NULL, "it has already bounced on %s",
                                  name_of(trial, to)),
                     to);
    if (gyges_follow(trial->gyges, trial->stacks, trial->side, route, false) > made)
        problem = problems_add(trial->problems, "retracing", NULL,
                               "to go from %s to %s it would cross a border twice",
                               name_of(trial, at), name_of(trial, to));
    else
        problem =
            problems_add(trial->problems, "distance", NULL,
                         "no run of exactly %u step%s over empty cells leads from %s to %s%s",
                         trial->stacks[at], trial->stacks[at] == 1 ? "" : "s", name_of(trial, at),
                         name_of(trial, to), route->length == 2 ? ", nor do any bounces" : "");
    return blame(blame(problem, at), to);
}

static Problem *check_ending(const Trial *trial) {
    Cell end = trial->end, drop = trial->drop;
    const char *name = name_of(trial, end);
    if (end == trial->from ||
        (drop == trial->from && trial->stacks[end] == trial->stacks[trial->from]))
        return blame(
            problems_add(trial->problems, "no-change", NULL, "a move must change the position"),
            trial->from);
    if (trial->stacks[end] && drop == NO_CELL)
        return blame(problems_add(trial->problems, "replacement", NULL,
                                  "it must bounce on from %s, or put that piece elsewhere: add "
                                  "';%s-CELL'",
                                  name, name),
                     end);
    if (drop == NO_CELL)
        return NULL;
    if (!trial->stacks[end])
        return blame(problems_add(trial->problems, "replacement", NULL,
                                  "there is no piece on %s to replace", name),
                     end);
    CellBits occupied = gyges_occupied(trial->gyges, trial->stacks);
    if (gyges_drops(trial->gyges, occupied, trial->side, trial->from) & gyges_bit(drop))
        return NULL;
    if (trial->gyges->field & ~(occupied & ~gyges_bit(trial->from)) & gyges_bit(drop))
        return blame(problems_add(trial->problems, "behind-row", NULL,
                                  "%s is behind %s nearest row", name_of(trial, drop),
                                  trial->game->words[1 - trial->side].owning),
                     drop);
    return blame(
        problems_add(trial->problems, "replacement", NULL,
                     "a piece that is replaced goes to an empty cell, and never to a goal"),
        drop);
}

void gyges_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    Trial trial = {game,           game->rules,     position->cells,
                   position->turn, .drop = NO_CELL, .problems = problems};
    if (move_is_pass(move)) {
        problems_add(problems, "pass", NULL, "only a side that cannot move may pass");
    } else if (move.tokens[0].verb == MOVE_PIECE) {
        problems_add(problems, "set-up", NULL,
                     "a set-up opens the game, and only changes the order of each first row");
    } else if (!read_route(&trial, move)) {
        g_autoptr(GArray) cells = move_cells(move);
        problems_add(problems, "notation", cells,
                     "write the start, any pieces bounced on, and the end, as in c1-d1-d2; for a "
                     "replacement go on as in c1-d1;d1-e4");
    } else if (!check_mover(&trial) && !check_route(&trial)) {
        check_ending(&trial);
    }
}

void gyges_generate_written(const Game *game, const Position *position, Move written,
                            MoveList *moves) {
    g_autoptr(GPtrArray) problems = problems_new();
    gyges_explain(game, position, written, problems);
    if (problems->len == 0)
        moves_add(moves, written);
    arrangement_accept(game, position, written, moves);
}
