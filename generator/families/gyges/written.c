/* Judges a move of Gygès as it is written: by any legal route, or by its two ends alone. */
#include <string.h>

#include "families/gyges/gyges.h"
#include "families/shared/refuse.h"

/* `drop` is set to where the move puts a piece that it replaces, or NO_CELL. */
static bool read_route(Move move, Route *route, Cell *drop) {
    int at = 0;
    while (at < MIN(move.length, (int)G_N_ELEMENTS(route->cells)) &&
           move.tokens[at].verb == (at == 0 ? MOVE_AT : MOVE_TO))
        route->cells[route->length++] = (guint8)move_cell_at(move, at++);
    Move rest = {move.tokens + at, move.length - at};
    bool replaces = at >= 2 && move_has_form(rest, MOVE_THEN, MOVE_AT, MOVE_TO) &&
                    move_cell_at(rest, 1) == route->cells[at - 1];
    *drop = replaces ? move_cell_at(rest, 2) : NO_CELL;
    return replaces || (at >= 2 && rest.length == 0);
}

static bool explain_mover(const MoveAttempt *attempt, Cell from) {
    const Game *game = attempt->game;
    const Gyges *gyges = game->rules;
    const Stack *stacks = attempt->position->cells;
    int side = attempt->position->turn;
    const char *name = mention_only(attempt, from);
    if (!stacks[from])
        return refuse(attempt, "no-piece", "no piece stands on %s", name);
    int row = gyges_active_row(gyges, stacks, side);
    if (row < 0 || row >= gyges->row_of[side][from])
        return false;
    g_autoptr(GArray) nearer = cells_new();
    for (CellBits cells = gyges->rows[side][row] & gyges_occupied(gyges, stacks); cells;)
        cells_add(nearer, gyges_take(&cells));
    g_autofree char *names = cells_describe(game->board, nearer);
    return refuse(attempt, "nearest-row", "%s must move from the nearest row, which has %s",
                  game->words[side].name, names);
}

static bool explain_route(const MoveAttempt *attempt, const Route *route) {
    const Gyges *gyges = attempt->game->rules;
    const Stack *stacks = attempt->position->cells;
    int side = attempt->position->turn;
    Cell from = route->cells[0];
    int made = gyges_follow(gyges, stacks, side, route, true);
    if (made + 1 == route->length ||
        (route->length == 2 &&
         gyges_ends(gyges, stacks, side, from, NULL) & gyges_bit(route->cells[1])))
        return false;
    Cell at = route->cells[made], to = route->cells[made + 1];
    if (made > 0 && (!stacks[at] || at == from))
        return refuse(attempt, "bounce", "there is no piece on %s to bounce on",
                      mention_only(attempt, at));
    if (to == gyges->goal[side])
        return refuse(attempt, "own-goal",
                      "only the goal at the far end may be entered, and not %s",
                      mention_only(attempt, to));
    if (memchr(route->cells + 1, to, made))
        return refuse(attempt, "bounce", "it has already bounced on %s", mention_only(attempt, to));
    const char *origin = mention_only(attempt, at);
    cells_add(attempt->cells, to);
    if (gyges_follow(gyges, stacks, side, route, false) > made)
        return refuse(attempt, "retracing", "to go from %s to %s it would cross a border twice",
                      origin, cell_name(attempt, to));
    return refuse(attempt, "distance",
                  "no run of exactly %u step%s over empty cells leads from %s to %s%s", stacks[at],
                  stacks[at] == 1 ? "" : "s", origin, cell_name(attempt, to),
                  route->length == 2 ? ", nor do any bounces" : "");
}

static bool explain_ending(const MoveAttempt *attempt, Cell from, Cell end, Cell drop) {
    const Gyges *gyges = attempt->game->rules;
    const Stack *stacks = attempt->position->cells;
    int side = attempt->position->turn;
    mention_only(attempt, from);
    if (end == from || (drop == from && stacks[end] == stacks[from]))
        return refuse(attempt, "no-change", "a move must change the position");
    const char *name = mention_only(attempt, end);
    if (drop == NO_CELL)
        return stacks[end] &&
               refuse(attempt, "replacement",
                      "it must bounce on from %s, or put that piece elsewhere: add ';%s-CELL'",
                      name, name);
    if (!stacks[end])
        return refuse(attempt, "replacement", "there is no piece on %s to replace", name);
    CellBits occupied = gyges_occupied(gyges, stacks);
    if (gyges_drops(gyges, occupied, side, from) & gyges_bit(drop))
        return false;
    name = mention_only(attempt, drop);
    if (gyges->field & ~(occupied & ~gyges_bit(from)) & gyges_bit(drop))
        return refuse(attempt, "behind-row", "%s is behind %s nearest row", name,
                      attempt->game->words[1 - side].owning);
    return refuse(attempt, "replacement",
                  "a piece that is replaced goes to an empty cell, and never to a goal");
}

bool gyges_explain(const MoveAttempt *attempt) {
    if (arrangement_is_setup(attempt->move))
        return problems_add(
            attempt->problems, "set-up", NULL,
            "a set-up opens the game, and only changes the order of each first row");
    Route route = {0};
    Cell drop;
    if (!read_route(attempt->move, &route, &drop))
        return refuse_if_pass(attempt) ||
               refuse(attempt, "notation",
                      "write the start, any pieces bounced on, and the end, as in c1-d1-d2; for a "
                      "replacement go on as in c1-d1;d1-e4");
    return explain_mover(attempt, route.cells[0]) || explain_route(attempt, &route) ||
           explain_ending(attempt, route.cells[0], route.cells[route.length - 1], drop);
}

void gyges_generate_written(const Game *game, const Position *position, Move written,
                            MoveList *moves) {
    if (!family_explain(game, position, written, NULL))
        moves_add(moves, written);
    arrangement_accept(game, position, written, moves);
}
