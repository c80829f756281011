/* Follows a move as it was written, leap by leap, and says which rule it breaks. */
#include "families/camelot/camelot.h"
#include "families/shared/refuse.h"
#include "game/group.h"

/* How far the move has got. */
typedef struct {
    Position *position; /* without the mover, or the enemies that it has taken so far */
    bool knight;
    int canters, jumps;
    Cell missed_jump; /* the last landing from which a cantering knight could have jumped */
} Progress;

static bool explain_castle_move(const MoveAttempt *attempt, Cell from, Cell to) {
    const Camelot *rules = attempt->game->rules;
    int side = attempt->position->turn;
    const char *name = cell_name(attempt, from);
    if (attempt->cells->len > 2 || rules->castle_of[to] != 1 - side ||
        !board_adjacent(attempt->game->board, from, to))
        return refuse(attempt, "enemy-castle",
                      "a piece that reaches the enemy's castle, as on %s, stops and never leaves",
                      name);
    return camelot_castle_moves(attempt->position->state[0], side) == CAMELOT_CASTLE_MOVES &&
           refuse(attempt, "castle-moves",
                  "a side has two castle moves in a game, and one from %s would be a third", name);
}

/* A leap that is allowed is counted, and what it captures is removed. */
static bool explain_leap(const MoveAttempt *attempt, Progress *progress, Cell from, Cell to) {
    const Game *game = attempt->game;
    int side = attempt->position->turn;
    Cell over = line_between(game->board, progress->position, from, to);
    if (over == NO_CELL)
        return refuse(attempt, "no-route",
                      "no one step or leap leads to %s: write every cell on which the piece lands",
                      cell_name(attempt, to));
    int owner = camelot_owner(game->rules, progress->position, over);
    bool jumps = owner == 1 - side;
    if (owner == NO_SIDE)
        return refuse(attempt, "nothing-to-leap", "no piece stands on %s to be leapt",
                      mention(attempt, over));
    if (jumps && progress->canters > 0 && !progress->knight)
        return refuse(attempt, "charge", "only a knight may canter and then jump, as over %s",
                      mention(attempt, over));
    if (!jumps && progress->jumps > 0)
        return refuse(attempt, "charge", "no canter, as over %s, may follow a jump",
                      mention(attempt, over));
    progress->jumps += jumps;
    progress->canters += !jumps;
    if (jumps)
        progress->position->cells[over] = NO_PIECE;
    else if (progress->knight &&
             camelot_find_victim(game, progress->position, side, to, NO_CELL) != NO_CELL)
        progress->missed_jump = to;
    return false;
}

static bool explain_leg(const MoveAttempt *attempt, Progress *progress, int leg) {
    const Camelot *rules = attempt->game->rules;
    int side = attempt->position->turn;
    Cell from = cells_at(attempt->cells, leg - 1);
    Cell to = cells_at(attempt->cells, leg);
    const char *name = cell_name(attempt, to);
    if (progress->position->cells[to])
        return refuse_if_occupied(attempt, to);
    if (rules->castle_of[from] == 1 - side) {
        if (explain_castle_move(attempt, from, to))
            return true;
    } else if (board_adjacent(attempt->game->board, from, to)) {
        if (attempt->cells->len > 2)
            return refuse(attempt, "step-and-leap", "a plain move, as to %s, is a whole turn",
                          name);
    } else if (explain_leap(attempt, progress, from, to)) {
        return true;
    }
    if (progress->jumps > 0) /* only a jump follows a jump */
        return false;
    if (attempt->move.tokens[leg].verb == MOVE_JUMPS)
        return refuse(attempt, "captures", "nothing is captured on the way to %s: write a dash",
                      name);
    return rules->castle_of[to] == side &&
           refuse(attempt, "own-castle", "only a jump may land in one's own castle, as on %s",
                  name);
}

static bool insist_on_jump(const MoveAttempt *attempt, const Position *position, Cell from,
                           const char *rule, const char *why) {
    Cell victim = camelot_find_victim(attempt->game, position, position->turn, from, NO_CELL);
    if (victim == NO_CELL)
        return false;
    const char *origin = mention(attempt, from);
    return refuse(attempt, rule, "%s, and %s can be jumped from %s", why, mention(attempt, victim),
                  origin);
}

static bool explain_duties(const MoveAttempt *attempt, const Progress *progress) {
    const Camelot *rules = attempt->game->rules;
    Duty duty = camelot_duty(attempt->game, attempt->position);
    Cell from = cells_at(attempt->cells, 0);
    Cell end = cells_at(attempt->cells, attempt->cells->len - 1);
    if (duty.leaver != NO_CELL && duty.leaver != from)
        return refuse(attempt, "leave-castle", "the piece on %s must leave its own castle at once",
                      mention(attempt, duty.leaver));
    if (progress->jumps > 0)
        return insist_on_jump(attempt, progress->position, end, "unfinished-chain",
                              "a piece must jump while it can");
    if (end == from)
        return refuse(attempt, "revisit", "a canter may not end on %s, where it began",
                      cell_name(attempt, from));
    if (duty.jumper != NO_CELL)
        return insist_on_jump(attempt, attempt->position, duty.jumper, "must-capture",
                              "capturing is compulsory");
    if (progress->missed_jump == end || (progress->missed_jump != NO_CELL && !rules->canter_past))
        return insist_on_jump(attempt, progress->position, progress->missed_jump, "must-charge",
                              "a knight that canters up to a capture must make one");
    return false;
}

bool camelot_explain(const MoveAttempt *attempt) {
    if (refuse_unless_route(attempt, "with a dash before each landing, or an x if it is a jump's"))
        return true;
    const Camelot *rules = attempt->game->rules;
    g_autoptr(Position) position = position_copy(attempt->position);
    Cell from = cells_at(attempt->cells, 0);
    bool knight = position->cells[from] == rules->armies[position->turn].knight;
    Progress progress = {position, knight, .missed_jump = NO_CELL};
    position->cells[from] = NO_PIECE;
    for (int leg = 1; leg < (int)attempt->cells->len; leg++) {
        if (explain_leg(attempt, &progress, leg))
            return true;
    }
    return explain_duties(attempt, &progress);
}

/* A jump may be written with a dash, but is played only as MOVE_JUMPS. */
void camelot_generate_written(const Game *game, const Position *position, Move written,
                              MoveList *moves) {
    if (family_explain(game, position, written, NULL))
        return;
    Move route = move_without_captures(written);
    g_autofree MoveToken *tokens = g_memdup2(route.tokens, route.length * sizeof(MoveToken));
    for (int leg = 1; leg < route.length; leg++) {
        Cell over = line_between(game->board, position, move_cell_at(route, leg - 1),
                                 move_cell_at(route, leg));
        if (over != NO_CELL && camelot_owner(game->rules, position, over) == 1 - position->turn)
            tokens[leg].verb = MOVE_JUMPS;
    }
    moves_add(moves, (Move){tokens, route.length});
}
