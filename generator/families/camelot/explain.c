/* Follows a move as it was written, leap by leap, and says which rule it breaks. */
#include "families/camelot/camelot.h"
#include "families/shared/route.h"

typedef struct {
    const Game *game;
    const Camelot *rules;
    int side;
    bool knight;
    Position *position; /* without the mover, or the enemies that it has taken so far */
    GArray *route;
    GArray *tokens; /* the route again, with each jump marked as one */
    int canters, jumps;
    Cell tempted; /* the last landing from which a cantering knight could have jumped */
    GPtrArray *problems;
} Case;

static const char *name(const Case *c, Cell cell) { return board_cell_name(c->game->board, cell); }

/* `format` names the cell at fault. Returns false. */
#define REFUSE(c, rule, cell, format)                                                              \
    blame(problems_add((c)->problems, rule, (c)->route, format, name(c, cell)), cell)

static bool blame(Problem *problem, Cell cell) {
    if (!cells_contain(problem->cells, cell))
        cells_add(problem->cells, cell);
    return false;
}

static bool follow_castle_move(const Case *c, Cell from, Cell to) {
    if (c->route->len > 2 || c->rules->castle_of[to] != 1 - c->side ||
        !board_adjacent(c->game->board, from, to))
        return REFUSE(c, "enemy-castle", from,
                      "a piece that reaches the enemy's castle, as on %s, stops and never leaves");
    if (camelot_castle_moves(c->position->state[0], c->side) == CAMELOT_CASTLE_MOVES)
        return REFUSE(c, "castle-moves", from,
                      "a side has two castle moves in a game, and one from %s would be a third");
    return true;
}

/* Also counts the leap, and removes what it captures. */
static bool follow_leap(Case *c, Cell from, Cell to, bool *jumps) {
    Cell over = route_between(c->game->board, c->position, from, to);
    if (over == NO_CELL)
        return REFUSE(c, "no-route", to,
                      "no one step or leap leads to %s: write every cell on which the piece lands");
    int owner = camelot_owner(c->rules, c->position, over);
    *jumps = owner == 1 - c->side;
    if (owner == NO_SIDE)
        return REFUSE(c, "nothing-to-leap", over, "no piece stands on %s to be leapt");
    if (*jumps && c->canters > 0 && !c->knight)
        return REFUSE(c, "charge", over, "only a knight may canter and then jump, as over %s");
    if (!*jumps && c->jumps > 0)
        return REFUSE(c, "charge", over, "no canter, as over %s, may follow a jump");
    c->jumps += *jumps;
    c->canters += !*jumps;
    if (*jumps)
        c->position->cells[over] = NO_PIECE;
    else if (c->knight && camelot_prey(c->game, c->position, c->side, to, NO_CELL) != NO_CELL)
        c->tempted = to;
    return true;
}

static bool follow_leg(Case *c, Cell from, MoveToken written) {
    Cell to = (Cell)written.value;
    bool jumps = false;
    if (c->position->cells[to])
        return REFUSE(c, "occupied", to, "a piece already stands on %s");
    if (c->rules->castle_of[from] == 1 - c->side) {
        if (!follow_castle_move(c, from, to))
            return false;
    } else if (board_adjacent(c->game->board, from, to)) {
        if (c->route->len > 2)
            return REFUSE(c, "step-and-leap", to, "a plain move, as to %s, is a whole turn");
    } else if (!follow_leap(c, from, to, &jumps)) {
        return false;
    }
    if (!jumps && written.verb == MOVE_JUMPS)
        return REFUSE(c, "captures", to, "nothing is captured on the way to %s: write a dash");
    if (!jumps && c->rules->castle_of[to] == c->side)
        return REFUSE(c, "own-castle", to, "only a jump may land in one's own castle, as on %s");
    g_array_append_vals(c->tokens, (MoveToken[]){move_token(jumps ? MOVE_JUMPS : MOVE_TO, to)}, 1);
    return true;
}

static bool insist_on_jump(const Case *c, const Position *position, Cell from, const char *rule,
                           const char *why) {
    Cell prey = camelot_prey(c->game, position, c->side, from, NO_CELL);
    Problem *problem = problems_add(c->problems, rule, c->route, "%s, and %s can be jumped from %s",
                                    why, name(c, prey), name(c, from));
    blame(problem, from);
    return blame(problem, prey);
}

static bool check_duties(const Case *c, const Position *before) {
    Duty duty = camelot_duty(c->game, before);
    Cell from = cells_at(c->route, 0);
    Cell end = cells_at(c->route, c->route->len - 1);
    if (duty.leaver != NO_CELL && duty.leaver != from)
        return REFUSE(c, "leave-castle", duty.leaver,
                      "the piece on %s must leave its own castle at once");
    if (c->jumps > 0)
        return camelot_prey(c->game, c->position, c->side, end, NO_CELL) == NO_CELL ||
               insist_on_jump(c, c->position, end, "unfinished-chain",
                              "a piece must jump while it can");
    if (end == from)
        return REFUSE(c, "revisit", from, "a canter may not end on %s, where it began");
    if (duty.jumper != NO_CELL)
        return insist_on_jump(c, before, duty.jumper, "must-capture", "capturing is compulsory");
    if (c->tempted == end || (c->tempted != NO_CELL && !c->rules->canter_past))
        return insist_on_jump(c, c->position, c->tempted, "must-charge",
                              "a knight that canters up to a capture must make one");
    return true;
}

/* Appends the move, or else adds a problem. */
static void judge(const Game *game, const Position *position, Move move, MoveList *moves,
                  GPtrArray *problems) {
    if (!route_check_mover(game, position, move,
                           "with a dash before each landing, or an x if it is a jump's", problems))
        return;
    const Camelot *rules = game->rules;
    g_autoptr(Position) scratch = position_copy(position);
    g_autoptr(GArray) route = move_cells(move);
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(MoveToken));
    Cell from = cells_at(route, 0);
    Case c = {.game = game,
              .rules = rules,
              .side = position->turn,
              .knight = position->cells[from] == rules->armies[position->turn].knight,
              .position = scratch,
              .route = route,
              .tokens = g_array_append_vals(tokens, move.tokens, 1),
              .tempted = NO_CELL,
              .problems = problems};
    scratch->cells[from] = NO_PIECE;
    for (guint leg = 1; leg < route->len; leg++) {
        if (!follow_leg(&c, cells_at(route, leg - 1), move.tokens[leg]))
            return;
    }
    if (check_duties(&c, position))
        moves_add(moves, (Move){(MoveToken *)tokens->data, (int)tokens->len});
}

void camelot_generate_written(const Game *game, const Position *position, Move written,
                              MoveList *moves) {
    g_autoptr(GPtrArray) problems = problems_new();
    judge(game, position, written, moves, problems);
}

void camelot_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_auto(MoveList) unwanted = {0};
    judge(game, position, move, &unwanted, problems);
}
