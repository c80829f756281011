/* What a position shows of the game that led to it, and taking a move back. */
#include "families/abalone/abalone.h"
#include "families/shared/common.h"

void abalone_check_board(const Game *game, const Position *position, bool fragment,
                         GPtrArray *problems) {
    const Abalone *rules = game->rules;
    common_check_none_in_hand(game, position, problems);
    int beaten = 0;
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) cells = position_find(position, rules->marble[side]);
        g_autofree char *name = game_name_piece(game, rules->marble[side], 2);
        int lost = rules->at_start[side] - (int)cells->len;
        beaten += lost == rules->to_win;
        if (lost < 0 && (int)cells->len <= game_piece(game, rules->marble[side])->count)
            problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                              "the game begins with %d %s, but there are %u", rules->at_start[side],
                              name, cells->len);
        else if (lost > rules->to_win && !fragment)
            problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                              "%d %s are missing, but the game ends when %d are out", lost, name,
                              rules->to_win);
    }
    if (beaten == 2 && !fragment)
        problems_add(problems, "both-won", NULL,
                     "each side has lost %d pieces, but the game ended when the first did",
                     rules->to_win);
}

void abalone_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Abalone *rules = game->rules;
    int side = position->turn;
    if (abalone_lost(rules, position, 1 - side) >= rules->to_win)
        common_refuse_turn_after_win(game, side, NULL, problems);
}

typedef struct {
    const Game *game;
    const Abalone *rules;
    const Position *after;
    Position *before;
    Piece own, enemy; /* of the side that moved, and of the other */
    bool enemy_has_lost;
    PositionVisitor *visit;
    void *data;
} Undoing;

static Stack *begin_again(const Undoing *undoing) {
    position_assign(undoing->before, undoing->after);
    undoing->before->turn = 1 - undoing->after->turn;
    return undoing->before->cells;
}

static bool offer(const Undoing *undoing) {
    return !abalone_outcome(undoing->game, undoing->before).over &&
           undoing->visit(undoing->before, undoing->data);
}

static bool holds(const Undoing *undoing, Cell cell, Piece piece) {
    return cell != NO_CELL && undoing->after->cells[cell] == piece;
}

/* A line of `length` went from `tail` until its head stood on `head`. It may have pushed any of the
 * enemies that now stand ahead, and one more if they reach the edge. */
static bool each_push(const Undoing *undoing, Cell tail, Cell head, int length, int way) {
    Cell far = head;
    for (int pushed = 0; pushed < length; pushed++) {
        Stack *cells = begin_again(undoing);
        cells[tail] = undoing->own;
        cells[head] = undoing->enemy;
        Cell beyond = board_step(undoing->rules->board, far, way);
        if (beyond == NO_CELL && pushed + 1 < length && undoing->enemy_has_lost && offer(undoing))
            return true;
        cells[far] = NO_PIECE;
        if (offer(undoing))
            return true;
        if (!holds(undoing, beyond, undoing->enemy))
            break;
        far = beyond;
    }
    return false;
}

/* It follows the line as it stood, since on some boards a group need not arrive in line. */
static bool each_broadside(const Undoing *undoing, Cell origin, int along, int way) {
    const Board *board = undoing->rules->board;
    Stack *cells = begin_again(undoing);
    for (int length = 1; length <= undoing->rules->longest && holds(undoing, origin, NO_PIECE);
         length++, origin = board_step(board, origin, along)) {
        Cell at = board_step(board, origin, way);
        if (!holds(undoing, at, undoing->own))
            break;
        cells[at] = NO_PIECE;
        cells[origin] = undoing->own;
        if (length > 1 && offer(undoing))
            return true;
    }
    return false;
}

/* The moves that brought the first marble of a group to `first`, going this way. */
static bool each_arrival(const Undoing *undoing, Cell first, int way) {
    const Abalone *rules = undoing->rules;
    const Board *board = rules->board;
    int back = board_opposite(board, way);
    Cell origin = board_step(board, first, back);
    if (!holds(undoing, origin, NO_PIECE))
        return false;
    Cell head = first;
    for (int length = 1; length <= rules->longest && holds(undoing, head, undoing->own);
         length++, head = board_step(board, head, way)) {
        if (each_push(undoing, origin, head, length, way))
            return true;
    }
    for (int along = 0; along < board->direction_count; along++) {
        if (rules->rising[along] && along != way && along != back &&
            each_broadside(undoing, origin, along, way))
            return true;
    }
    return false;
}

bool abalone_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                              void *data) {
    const Abalone *rules = game->rules;
    g_autoptr(Position) before = position_copy(position);
    Undoing undoing = {game,
                       rules,
                       position,
                       before,
                       rules->marble[1 - position->turn],
                       rules->marble[position->turn],
                       abalone_lost(rules, position, position->turn) > 0,
                       visit,
                       data};
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        for (int way = 0; holds(&undoing, cell, undoing.own) && way < rules->board->direction_count;
             way++) {
            if (each_arrival(&undoing, cell, way))
                return true;
        }
    }
    return false;
}
