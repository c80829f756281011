/* Follows a written move leg by leg, to accept it or to say which rule it breaks. */
#include "families/jumping/jumping.h"
#include "families/shared/refuse.h"

/* The side to move. */
typedef struct {
    const SideRules *rules;
    const char *piece;  /* the name of one of its pieces */
    Position *position; /* as the legs so far have left it */
} Mover;

/* The direction in which `to` lies `steps` along a line from `from`, or -1. */
static int find_direction(const Board *board, Cell from, Cell to, int steps) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell cell = from;
        for (int i = 0; i < steps && cell != NO_CELL; i++)
            cell = board_step(board, cell, direction);
        if (cell == to)
            return direction;
    }
    return -1;
}

static bool explain_direction(const MoveAttempt *attempt, const Mover *mover, const char *verb,
                              unsigned ways, Cell from, Cell to, int direction) {
    static const char *const words[] = {"straight forward", "diagonally forward", "sideways",
                                        "diagonally backward", "backward"};
    const Board *board = attempt->game->board;
    Way way = jumping_way(board, mover->rules, direction);
    bool only_from_elsewhere = jumping_way_allowed(board, mover->rules, ways, from, direction);
    if (only_from_elsewhere)
        return refuse(attempt, "direction", "no %s may step sideways from %s", mover->piece,
                      cell_name(attempt, from));
    return refuse(attempt, "direction", "no %s may %s %s%s, as from %s to %s", mover->piece, verb,
                  words[way],
                  way == WAY_SIDEWAYS && ways & 1U << WAY_INWARD ? " away from the middle" : "",
                  cell_name(attempt, from), cell_name(attempt, to));
}

/* Of a leg that would not be allowed even on an empty board. */
static bool explain_line(const MoveAttempt *attempt, const Mover *mover, Cell from, Cell to) {
    const SideRules *own = mover->rules;
    int step = find_direction(attempt->game->board, from, to, 1);
    int jump = find_direction(attempt->game->board, from, to, 2);
    if (step >= 0)
        return explain_direction(attempt, mover, "step", own->step_ways, from, to, step);
    if (jump < 0)
        return refuse(attempt, "no-line", "no line leads from %s to %s in one step%s",
                      cell_name(attempt, from), cell_name(attempt, to),
                      own->jump_ways ? " or jump" : "");
    if (!own->jump_ways)
        return refuse(attempt, "no-jumping", "no %s may jump, and %s is two steps from %s",
                      mover->piece, cell_name(attempt, to), cell_name(attempt, from));
    return explain_direction(attempt, mover, "jump", own->jump_ways, from, to, jump);
}

/* A leg that is allowed is played. */
static bool explain_leg(const MoveAttempt *attempt, const Mover *mover, Cell from, Cell to) {
    const Jumping *rules = attempt->game->rules;
    const Jump *jump = jumping_find_jump(mover->rules, from, to);
    Stack *cells = mover->position->cells;
    Piece enemy = rules->sides[1 - attempt->position->turn].piece;
    bool chain = attempt->cells->len > 2;
    if (!jump && !jumping_has_step(mover->rules, from, to))
        return explain_line(attempt, mover, from, to);
    if (cells[to])
        return refuse(attempt, "occupied", "%s is not empty", cell_name(attempt, to));
    if (jump && cells[jump->over] != enemy) {
        g_autofree char *victim = game_name_piece(attempt->game, enemy, 1);
        cells_add(attempt->cells, jump->over);
        return refuse(attempt, "nothing-to-jump", "there is no %s on %s to jump", victim,
                      cell_name(attempt, jump->over));
    }
    if (chain && !jump)
        return refuse(attempt, "chain", "a step is a whole turn, and %s to %s is a step",
                      cell_name(attempt, from), cell_name(attempt, to));
    if (chain && mover->rules->chains == CHAINS_NONE)
        return refuse(attempt, "chain", "no %s may jump more than once in a turn", mover->piece);
    if (jump)
        cells[jump->over] = NO_PIECE;
    position_move(mover->position, from, to);
    return false;
}

/* If the piece on `from` has a jump: as the `first` of its turn, or else to go on. */
static bool insist_on_jump(const MoveAttempt *attempt, const Mover *mover, Cell from, bool first) {
    const Position *position = first ? attempt->position : mover->position;
    const Jump *jump =
        jumping_open_jump(attempt->game->rules, position, position->turn, from, first);
    if (!jump)
        return false;
    const char *origin = mention(attempt, from);
    cells_add(attempt->cells, jump->over);
    return refuse(attempt, first ? "must-capture" : "unfinished-chain",
                  "%s, and the %s on %s can jump %s",
                  first ? "capturing is compulsory" : "a chain must be finished", mover->piece,
                  origin, cell_name(attempt, jump->over));
}

static bool explain_path(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    const Jumping *rules = game->rules;
    const SideRules *own = &rules->sides[attempt->position->turn];
    const GArray *path = attempt->cells;
    g_autoptr(Position) position = position_copy(attempt->position);
    g_autofree char *piece = game_name_piece(game, own->piece, 1);
    Mover mover = {own, piece, position};
    for (guint i = 1; i < path->len; i++) {
        if (explain_leg(attempt, &mover, cells_at(path, i - 1), cells_at(path, i)))
            return true;
    }
    Cell from = cells_at(path, 0);
    Cell landing = cells_at(path, 1);
    const Jump *jumped = jumping_find_jump(own, from, landing);
    if (!jumped) {
        Cell obliged = jumping_obliged(rules, attempt->position);
        return obliged != NO_CELL && insist_on_jump(attempt, &mover, obliged, true);
    }
    if (!jumped->opens)
        return explain_direction(attempt, &mover, "begin a turn by jumping", own->first_jump_ways,
                                 from, landing, find_direction(game->board, from, landing, 2));
    return own->chains == CHAINS_MUST_FINISH &&
           insist_on_jump(attempt, &mover, cells_at(path, path->len - 1), false);
}

static int count_tokens(Move move, MoveVerb verb) {
    int count = 0;
    for (int i = 0; i < move.length; i++)
        count += move.tokens[i].verb == verb;
    return count;
}

bool jumping_explain(const MoveAttempt *attempt) {
    Move move = attempt->move;
    int legs = count_tokens(move, MOVE_TO);
    if (move.tokens[0].verb == MOVE_AT && legs > 0 &&
        1 + legs + count_tokens(move, MOVE_TAKES) == move.length)
        return refuse_unless_own(attempt, move_cell_at(move, 0)) || explain_path(attempt);
    bool places = count_tokens(move, MOVE_AT) + count_tokens(move, MOVE_THEN) == move.length;
    if (places && jumping_chooser(attempt->game->rules) != NO_SIDE)
        return jumping_explain_setup(attempt);
    return refuse_if_pass(attempt) ||
           refuse(
               attempt, "one-piece",
               "a turn moves one piece, written FROM-TO, with a further -TO for each further jump");
}

void jumping_generate_written(const Game *game, const Position *position, Move written,
                              MoveList *moves) {
    if (family_explain(game, position, written, NULL))
        return;
    MoveToken path[JUMPING_MOST_PIECES + 1];
    int length = 0;
    for (int i = 0; i < written.length; i++) {
        if (written.tokens[i].verb != MOVE_TAKES)
            path[length++] = written.tokens[i];
    }
    moves_add(moves, (Move){path, length});
}
