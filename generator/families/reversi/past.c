/* Takes back one turn of Reversi: a pass, or a disc and any part of each run that starts at it. */
#include "families/reversi/reversi.h"

/* The ways to turn runs back multiply on a large board. Once this many cells have been looked at,
 * the past counts as possible, as if the visitor had been content. */
enum { MOST_CELL_VISITS = 4000000 };

typedef struct {
    const Game *game;
    const Reversi *rules;
    Position *before;
    PositionVisitor *visit;
    void *data;
    int tries_left;
} Undoing;

static bool keeps_start_colours(const Undoing *undoing) {
    const Game *game = undoing->game;
    const GArray *seed = undoing->rules->seed;
    for (guint i = 0; i < seed->len; i++) {
        Cell cell = cells_at(seed, i);
        if (game->start->cells[cell] && game->start->cells[cell] != undoing->before->cells[cell] &&
            !reversi_is_flanked(game->board, undoing->before, cell))
            return false;
    }
    return true;
}

/* Turns back each length of run in this direction, with each choice for the directions after it. */
static bool undo_runs(Undoing *undoing, Cell placed, int direction, bool turned) {
    const Board *board = undoing->game->board;
    Position *before = undoing->before;
    if (direction == board->direction_count)
        return turned && (undoing->tries_left-- <= 0 ||
                          (keeps_start_colours(undoing) &&
                           reversi_can_grow(undoing->game, before, SUPPORT_COLOUR, NULL) &&
                           undoing->visit(before, undoing->data)));
    Piece own = undoing->rules->disc[before->turn];
    bool stopped = undo_runs(undoing, placed, direction + 1, turned);
    Cell first = board_step(board, placed, direction);
    Cell cell = first;
    while (!stopped && reversi_at(before, cell) == own &&
           reversi_at(before, board_step(board, cell, direction)) == own) {
        before->cells[cell] = undoing->rules->disc[1 - before->turn];
        cell = board_step(board, cell, direction);
        stopped = undo_runs(undoing, placed, direction + 1, true);
    }
    for (; first != cell; first = board_step(board, first, direction))
        before->cells[first] = own;
    return stopped;
}

/* The last test only saves time: no choice of runs can mend the shape of what is left. */
static bool may_be_newest(const Undoing *undoing, Cell placed) {
    const Board *board = undoing->game->board;
    const Position *before = undoing->before;
    Piece own = undoing->rules->disc[before->turn];
    bool heads_a_row = false;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, placed, direction);
        /* A run that the disc encloses now would have been turned when it was placed. */
        if (reversi_run(undoing->game, before, before->turn, placed, direction))
            return false;
        heads_a_row |= reversi_at(before, next) == own &&
                       reversi_at(before, board_step(board, next, direction)) == own;
    }
    return heads_a_row && reversi_can_grow(undoing->game, before, SUPPORT_LINE, NULL);
}

static bool undo_placements(Undoing *undoing) {
    const Reversi *rules = undoing->rules;
    Position *before = undoing->before;
    int side = before->turn;
    int discs[2];
    reversi_count(rules, before, discs);
    bool opening = discs[0] + discs[1] <= (int)rules->opening->len;
    if (opening && discs[side] - discs[1 - side] != (side == undoing->game->first))
        return false;
    bool stopped = false;
    for (Cell cell = 0; cell < before->cell_count && !stopped; cell++) {
        if (before->cells[cell] != rules->disc[side] || rules->in_seed[cell] != opening)
            continue;
        before->cells[cell] = NO_PIECE;
        stopped = opening ? undoing->visit(before, undoing->data)
                          : may_be_newest(undoing, cell) && undo_runs(undoing, cell, 0, false);
        before->cells[cell] = rules->disc[side];
    }
    return stopped;
}

bool reversi_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                              void *data) {
    const Reversi *rules = game->rules;
    int side = 1 - position->turn;
    g_autoptr(Position) before = position_copy(position);
    before->turn = side;
    if (reversi_some_move(game, position, side) == NO_CELL &&
        reversi_some_move(game, position, position->turn) != NO_CELL && visit(before, data))
        return true;
    if (before->hand[side] != UNKNOWN && before->hand[side]++ == rules->stock[side])
        return false;
    return undo_placements(
        &(Undoing){game, rules, before, visit, data, MOST_CELL_VISITS / position->cell_count});
}
