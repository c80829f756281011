/* Takes back one turn of Reversi: a pass, or a disc and any part of each run that starts at it. */
#include "families/reversi/reversi.h"

/* The ways to turn runs back multiply on a large board. Once this many cells have been looked at,
 * the search gives up, and the position counts as possible. */
enum { MOST_CELL_VISITS = 4000000 };

static bool keeps_start_colours(const Undo *undo) {
    const Game *game = undo->game;
    const GArray *seed = ((const Reversi *)game->rules)->seed;
    for (guint i = 0; i < seed->len; i++) {
        Cell cell = cells_at(seed, i);
        if (game->start->cells[cell] && game->start->cells[cell] != undo->before->cells[cell] &&
            !reversi_is_flanked(game->board, undo->before, cell))
            return false;
    }
    return true;
}

/* Turns back each length of run in this direction, with each choice for the directions after it. */
static bool undo_runs(const Undo *undo, Cell placed, int direction, bool turned, int *tries_left) {
    const Reversi *rules = undo->game->rules;
    const Board *board = undo->game->board;
    Position *before = undo->before;
    if (direction == board->direction_count)
        return turned &&
               ((*tries_left)-- <= 0 ||
                (keeps_start_colours(undo) &&
                 reversi_can_grow(undo->game, before, SUPPORT_COLOUR, NULL) && undo_visit(undo)));
    Piece own = rules->disc[before->turn];
    bool stopped = undo_runs(undo, placed, direction + 1, turned, tries_left);
    Cell first = board_step(board, placed, direction);
    Cell cell = first;
    while (!stopped && reversi_at(before, cell) == own &&
           reversi_at(before, board_step(board, cell, direction)) == own) {
        before->cells[cell] = rules->disc[1 - before->turn];
        cell = board_step(board, cell, direction);
        stopped = undo_runs(undo, placed, direction + 1, true, tries_left);
    }
    for (; first != cell; first = board_step(board, first, direction))
        before->cells[first] = own;
    return stopped;
}

/* The last test only saves time: turning runs back does not change which cells are filled. */
static bool may_be_newest(const Undo *undo, Cell placed) {
    const Reversi *rules = undo->game->rules;
    const Board *board = undo->game->board;
    const Position *before = undo->before;
    Piece own = rules->disc[before->turn];
    bool heads_a_row = false;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, placed, direction);
        /* A run that the disc encloses now would have been turned when it was placed. */
        if (reversi_run(undo->game, before, before->turn, placed, direction))
            return false;
        heads_a_row |= reversi_at(before, next) == own &&
                       reversi_at(before, board_step(board, next, direction)) == own;
    }
    return heads_a_row && reversi_can_grow(undo->game, before, SUPPORT_LINE, NULL);
}

static bool undo_placements(const Undo *undo) {
    const Reversi *rules = undo->game->rules;
    Position *before = undo->before;
    int side = before->turn;
    int discs[2];
    reversi_count(rules, before, discs);
    bool opening = discs[0] + discs[1] <= (int)rules->opening->len;
    if (opening && discs[side] - discs[1 - side] != (side == undo->game->first))
        return false;
    int tries_left = MOST_CELL_VISITS / before->cell_count;
    bool stopped = false;
    for (Cell cell = 0; cell < before->cell_count && !stopped; cell++) {
        if (before->cells[cell] != rules->disc[side] || rules->in_seed[cell] != opening)
            continue;
        before->cells[cell] = NO_PIECE;
        stopped = opening
                      ? undo_visit(undo)
                      : may_be_newest(undo, cell) && undo_runs(undo, cell, 0, false, &tries_left);
        before->cells[cell] = rules->disc[side];
    }
    return stopped;
}

bool reversi_each_predecessor(const Undo *undo) {
    const Reversi *rules = undo->game->rules;
    int side = undo->before->turn;
    if (reversi_some_move(undo->game, undo->after, side) == NO_CELL &&
        reversi_some_move(undo->game, undo->after, 1 - side) != NO_CELL && undo_visit(undo))
        return true;
    if (undo->before->hand[side] != UNKNOWN && undo->before->hand[side]++ == rules->stock[side])
        return false;
    return undo_placements(undo);
}
