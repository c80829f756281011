/* Placing and turning discs, and the count at the end. */
#include "families/reversi/reversi.h"

static inline int run_from(const Board *board, const Position *position, Piece own, Cell cell,
                           int direction) {
    for (int length = 0;; length++) {
        cell = board_step(board, cell, direction);
        Piece piece = reversi_at(position, cell);
        if (!piece || piece == own)
            return piece ? length : 0;
    }
}

int reversi_run(const Game *game, const Position *position, int side, Cell cell, int direction) {
    const Reversi *rules = game->rules;
    return run_from(game->board, position, rules->disc[side], cell, direction);
}

/* A fragment that shows a disc elsewhere is past its opening, whatever it leaves out. */
bool reversi_in_opening(const Reversi *rules, const Position *position) {
    bool unfilled = false;
    for (guint i = 0; i < rules->opening->len; i++)
        unfilled |= !position->cells[cells_at(rules->opening, i)];
    for (Cell cell = 0; unfilled && position->partial && cell < position->cell_count; cell++)
        unfilled = !position->cells[cell] || rules->in_seed[cell];
    return unfilled;
}

static bool has_stock(const Reversi *rules, const Position *position, int side) {
    return !rules->own_stocks || position->hand[side] != 0;
}

/* The first cell from `cell` on where `side` may place, or NO_CELL. */
static Cell next_move(const Game *game, const Position *position, int side, Cell cell) {
    const Reversi *rules = game->rules;
    const Board *board = game->board;
    if (!has_stock(rules, position, side))
        return NO_CELL;
    bool opening = reversi_in_opening(rules, position);
    for (; cell < position->cell_count; cell++) {
        if (position->cells[cell])
            continue;
        if (opening && rules->in_seed[cell])
            return cell;
        for (int direction = 0; !opening && direction < board->direction_count; direction++) {
            if (run_from(board, position, rules->disc[side], cell, direction) > 0)
                return cell;
        }
    }
    return NO_CELL;
}

Cell reversi_some_move(const Game *game, const Position *position, int side) {
    return next_move(game, position, side, 0);
}

void reversi_generate(const Game *game, const Position *position, MoveList *moves) {
    for (Cell cell = 0; (cell = next_move(game, position, position->turn, cell)) != NO_CELL; cell++)
        moves_add_placement(moves, cell);
}

void reversi_play(const Game *game, Position *position, Move move) {
    const Reversi *rules = game->rules;
    const Board *board = game->board;
    int side = position->turn;
    position->turn = 1 - side;
    if (move_is_pass(move))
        return;
    Cell placed = move_cell_at(move, 0);
    bool opening = reversi_in_opening(rules, position);
    for (int direction = 0; !opening && direction < board->direction_count; direction++) {
        Cell cell = placed;
        for (int left = run_from(board, position, rules->disc[side], placed, direction); left > 0;
             left--) {
            cell = board_step(board, cell, direction);
            position->cells[cell] = rules->disc[side];
        }
    }
    position->cells[placed] = rules->disc[side];
    if (position->hand[side] > 0)
        position->hand[side]--;
}

void reversi_count(const Reversi *rules, const Position *position, int discs[2]) {
    for (int side = 0; side < 2; side++)
        discs[side] = position_count(position, rules->disc[side]);
}

/* As in tournaments, the winner scores the empty cells too. */
Outcome reversi_outcome(const Game *game, const Position *position) {
    if (position->partial || reversi_some_move(game, position, position->turn) != NO_CELL ||
        reversi_some_move(game, position, 1 - position->turn) != NO_CELL)
        return outcome_ongoing();
    int discs[2];
    reversi_count(game->rules, position, discs);
    int fewer = MIN(discs[0], discs[1]);
    const char *ending = fewer == 0                                    ? "wipe-out"
                         : discs[0] + discs[1] == position->cell_count ? "full-board"
                                                                       : "no-move";
    if (discs[0] == discs[1])
        return outcome_over(NO_SIDE, ending);
    return (Outcome){true, discs[1] > discs[0], position->cell_count - fewer, .ending = ending};
}
