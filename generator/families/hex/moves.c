/* Placing a stone, swapping, and the end of the game. */
#include "families/hex/hex.h"
#include "families/shared/refuse.h"
#include "families/shared/stones.h"

Cell hex_opening_stone(const Game *game, const Position *position) {
    const Hex *hex = game->rules;
    Cell cell = position_next_occupied(position, 0);
    bool alone = cell < position->cell_count &&
                 position_next_occupied(position, cell + 1) == position->cell_count;
    return alone && position->cells[cell] == hex->piece[game->first] ? cell : NO_CELL;
}

static bool may_swap(const Game *game, const Position *position) {
    const Hex *hex = game->rules;
    return hex->swap != SWAP_NONE && position->turn != game->first &&
           !position->state[HEX_SWAPPED] && hex_opening_stone(game, position) != NO_CELL;
}

static void add_swap(MoveList *moves) {
    moves_add(moves, (Move){&(MoveToken){MOVE_SWAP, 0, 0}, 1});
}

void hex_generate(const Game *game, const Position *position, MoveList *moves) {
    const Hex *hex = game->rules;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (!position->cells[cell])
            moves_add_placement(moves, cell);
    }
    if (hex->swap == SWAP_PIECES && may_swap(game, position))
        add_swap(moves);
}

void hex_generate_written(const Game *game, const Position *position, Move written,
                          MoveList *moves) {
    Cell cell = stones_placed_on(written);
    if (cell != NO_CELL && !position->cells[cell])
        moves_add_placement(moves, cell);
    else if (written.tokens[0].verb == MOVE_SWAP && may_swap(game, position))
        add_swap(moves);
}

void hex_play(const Game *game, Position *position, Move move) {
    const Hex *hex = game->rules;
    bool swaps = move.tokens[0].verb == MOVE_SWAP;
    position->state[HEX_SWAPPED] = swaps && hex->swap == SWAP_SIDES;
    if (position->state[HEX_SWAPPED])
        return;
    Cell cell = swaps ? hex_opening_stone(game, position) : move_cell_at(move, 0);
    position->cells[cell] = NO_PIECE;
    position->cells[swaps ? hex_mirror(game->board, cell) : cell] = hex->piece[position->turn];
    position->turn = 1 - position->turn;
}

Outcome hex_outcome(const Game *game, const Position *position) {
    for (int side = 0; side < 2; side++) {
        if (hex_is_joined(game, position, side))
            return outcome_over(side, "connection");
    }
    /* Only a designer's own board can be filled without a winner. */
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (!position->cells[cell])
            return outcome_ongoing();
    }
    return outcome_over(NO_SIDE, "full-board");
}

bool hex_explain(const MoveAttempt *attempt) {
    const Hex *hex = attempt->game->rules;
    if (attempt->move.tokens[0].verb != MOVE_SWAP)
        return refuse_if_pass(attempt) || refuse_unless_placement(attempt);
    if (hex->swap == SWAP_NONE)
        return refuse(attempt, "swap", "this game is played without the swap");
    return refuse(attempt, "swap", "a swap can only be the second turn of a game");
}
