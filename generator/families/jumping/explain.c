/* Follows a written move leg by leg, to accept it or to say which rule it breaks. */
#include "families/jumping/jumping.h"

typedef struct {
    const Game *game;
    const Jumping *rules;
    const SideRules *own;
    Position *position; /* as the legs so far have left it */
    int side;
    const char *piece;
    GArray *cells; /* of the move, and then of whatever forbids it */
    GPtrArray *problems;
} Case;

static const char *name(const Case *c, Cell cell) { return board_cell_name(c->game->board, cell); }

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

static void explain_direction(const Case *c, const char *verb, unsigned ways, Cell from, Cell to,
                              int direction) {
    static const char *const words[] = {"straight forward", "diagonally forward", "sideways",
                                        "diagonally backward", "backward"};
    const Board *board = c->game->board;
    Way way = jumping_way(board, c->own, direction);
    bool only_from_elsewhere = jumping_way_allowed(board, c->own, ways, from, direction);
    if (only_from_elsewhere)
        problems_add(c->problems, "direction", c->cells, "no %s may step sideways from %s",
                     c->piece, name(c, from));
    else
        problems_add(c->problems, "direction", c->cells, "no %s may %s %s%s, as from %s to %s",
                     c->piece, verb, words[way],
                     way == WAY_SIDEWAYS && ways & 1U << WAY_INWARD ? " away from the middle" : "",
                     name(c, from), name(c, to));
}

/* Of a leg that would not be allowed even on an empty board. */
static void explain_line(const Case *c, Cell from, Cell to) {
    int step = find_direction(c->game->board, from, to, 1);
    int jump = find_direction(c->game->board, from, to, 2);
    if (step >= 0)
        explain_direction(c, "step", c->own->step_ways, from, to, step);
    else if (jump < 0)
        problems_add(c->problems, "no-line", c->cells, "no line leads from %s to %s in one step%s",
                     name(c, from), name(c, to), c->own->jump_ways ? " or jump" : "");
    else if (!c->own->jump_ways)
        problems_add(c->problems, "no-jumping", c->cells,
                     "no %s may jump, and %s is two steps from %s", c->piece, name(c, to),
                     name(c, from));
    else
        explain_direction(c, "jump", c->own->jump_ways, from, to, jump);
}

/* Plays one leg, or adds the problem with it. */
static bool follow_leg(const Case *c, Cell from, Cell to, int legs) {
    const Jump *jump = jumping_find_jump(c->own, from, to);
    Stack *cells = c->position->cells;
    Piece enemy = c->rules->sides[1 - c->side].piece;
    if (!jump && !jumping_has_step(c->own, from, to)) {
        explain_line(c, from, to);
    } else if (cells[to]) {
        problems_add(c->problems, "occupied", c->cells, "%s is not empty", name(c, to));
    } else if (jump && cells[jump->over] != enemy) {
        g_autofree char *victim = game_name_piece(c->game, enemy, 1);
        cells_add(c->cells, jump->over);
        problems_add(c->problems, "nothing-to-jump", c->cells, "there is no %s on %s to jump",
                     victim, name(c, jump->over));
    } else if (legs > 1 && !jump) {
        problems_add(c->problems, "chain", c->cells,
                     "a step is a whole turn, and %s to %s is a step", name(c, from), name(c, to));
    } else if (legs > 1 && c->own->chains == CHAINS_NONE) {
        problems_add(c->problems, "chain", c->cells, "no %s may jump more than once in a turn",
                     c->piece);
    } else {
        if (jump)
            cells[jump->over] = NO_PIECE;
        cells[from] = NO_PIECE;
        cells[to] = c->own->piece;
    }
    return c->problems->len == 0;
}

/* `position` is the one before the turn or, for a chain that has begun, the case's own. */
static void insist_on_jump(const Case *c, const Position *position, Cell from, const char *rule,
                           const char *why) {
    const Jump *jump =
        jumping_open_jump(c->rules, position, c->side, from, position != c->position);
    if (!jump)
        return;
    if (!cells_contain(c->cells, from))
        cells_add(c->cells, from);
    cells_add(c->cells, jump->over);
    problems_add(c->problems, rule, c->cells, "%s, and the %s on %s can jump %s", why, c->piece,
                 name(c, from), name(c, jump->over));
}

static void follow_path(const Case *c, const Position *before) {
    int legs = (int)c->cells->len - 1;
    Cell from = cells_at(c->cells, 0);
    if (!before->cells[from]) {
        problems_add(c->problems, "no-piece", c->cells, "no piece stands on %s", name(c, from));
        return;
    }
    if (before->cells[from] != c->own->piece) {
        problems_add_kind(
            c->problems, PROBLEM_TURN, c->cells, "it is %s turn, but the piece on %s is %s",
            c->game->words[c->side].owning, name(c, from), c->game->words[1 - c->side].owning);
        return;
    }
    for (int i = 0; i < legs; i++) {
        if (!follow_leg(c, cells_at(c->cells, i), cells_at(c->cells, i + 1), legs))
            return;
    }
    Cell landing = cells_at(c->cells, 1);
    const Jump *jumped = jumping_find_jump(c->own, from, landing);
    Cell obliged = jumped ? NO_CELL : jumping_obliged(c->rules, before);
    if (jumped && !jumped->opens)
        explain_direction(c, "begin a turn by jumping", c->own->first_jump_ways, from, landing,
                          find_direction(c->game->board, from, landing, 2));
    else if (obliged != NO_CELL)
        insist_on_jump(c, before, obliged, "must-capture", "capturing is compulsory");
    else if (jumped && c->own->chains == CHAINS_MUST_FINISH)
        insist_on_jump(c, c->position, cells_at(c->cells, legs), "unfinished-chain",
                       "a chain must be finished");
}

/* `problems` is empty, and stays so if the move is legal. */
static void judge_path(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    const Jumping *rules = game->rules;
    const SideRules *own = &rules->sides[position->turn];
    g_autoptr(Position) scratch = position_copy(position);
    g_autoptr(GArray) cells = move_cells(move);
    g_autofree char *piece = game_name_piece(game, own->piece, 1);
    follow_path(&(Case){game, rules, own, scratch, position->turn, piece, cells, problems},
                position);
}

static int count_tokens(Move move, MoveVerb verb) {
    int count = 0;
    for (int i = 0; i < move.length; i++)
        count += move.tokens[i].verb == verb;
    return count;
}

static bool is_path(Move move) {
    int legs = count_tokens(move, MOVE_TO);
    return move.tokens[0].verb == MOVE_AT && legs > 0 &&
           1 + legs + count_tokens(move, MOVE_TAKES) == move.length;
}

void jumping_generate_written(const Game *game, const Position *position, Move written,
                              MoveList *moves) {
    if (!is_path(written))
        return;
    g_autoptr(GPtrArray) problems = problems_new();
    judge_path(game, position, written, problems);
    if (problems->len > 0)
        return;
    MoveToken path[JUMPING_MOST_PIECES + 1];
    int length = 0;
    for (int i = 0; i < written.length; i++) {
        if (written.tokens[i].verb != MOVE_TAKES)
            path[length++] = written.tokens[i];
    }
    moves_add(moves, (Move){path, length});
}

void jumping_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    g_autoptr(GPtrArray) found = problems_new();
    int side = position->turn;
    bool places = count_tokens(move, MOVE_AT) + count_tokens(move, MOVE_THEN) == move.length;
    if (move_is_pass(move))
        problems_add(found, "pass", cells, "%s %s a legal move, and so may not pass",
                     game->words[side].name, game_verb(game, side, "has", "have"));
    else if (is_path(move))
        judge_path(game, position, move, found);
    else if (places && jumping_chooser(game->rules) != NO_SIDE)
        jumping_explain_setup(game, position, cells, found);
    if (found->len == 0)
        problems_add(found, "one-piece", cells,
                     "a turn moves one piece, written FROM-TO, with a further -TO for each further "
                     "jump");
    g_ptr_array_add(problems, g_ptr_array_steal_index(found, 0));
}
