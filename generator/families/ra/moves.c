/* Moves and endings. A move is COUNT, AT, TO, or a pass. */
#include "families/ra/ra.h"

LineEnd ra_follow(const Game *game, const Position *position, Departure group) {
    const Ra *ra = game->rules;
    int side = position->turn;
    Cell next = board_step(game->board, group.from, group.direction);
    if (next == NO_CELL)
        return (LineEnd){END_NO_ROOM, group.from, 0};
    for (int steps = 1;; steps++) {
        Cell cell = next;
        next = board_step(game->board, cell, group.direction);
        bool last = steps == ra_range(group.count) || next == NO_CELL || cell == ra->home[1 - side];
        Stack met = position->cells[cell];
        if (!met && !last)
            continue;
        EndKind kind = END_CLEAR;
        if (ra_owner(ra, met) == 1 - side && stack_height(met) > group.count)
            kind = END_TALLER_ENEMY;
        else if (ra_owner(ra, met) == side && stack_height(met) + group.count > RA_TALLEST)
            kind = END_FULL_FRIEND;
        else if (ra_owner(ra, met) == side && !last && !ra->short_merge)
            kind = END_NEAR_FRIEND;
        return (LineEnd){kind, cell, steps};
    }
}

void ra_generate(const Game *game, const Position *position, MoveList *moves) {
    for (Cell from = 0; from < position->cell_count; from++) {
        if (ra_owner(game->rules, position->cells[from]) != position->turn)
            continue;
        for (int count = stack_height(position->cells[from]); count > 0; count--) {
            for (int direction = 0; direction < game->board->direction_count; direction++) {
                LineEnd end = ra_follow(game, position, (Departure){from, count, direction});
                MoveToken tokens[] = {move_token(MOVE_COUNT, count), move_token(MOVE_AT, from),
                                      move_token(MOVE_TO, end.cell)};
                if (end.kind == END_CLEAR)
                    moves_add(moves, (Move){tokens, G_N_ELEMENTS(tokens)});
            }
        }
    }
}

void ra_play(const Game *game, Position *position, Move move) {
    const Ra *ra = game->rules;
    int side = position->turn;
    position->turn = 1 - side;
    if (move_is_pass(move))
        return;
    int count = (int)move.tokens[0].value;
    Stack *from = &position->cells[move_cell_at(move, 1)];
    Stack *to = &position->cells[move_cell_at(move, 2)];
    *from = ra_stack(ra, side, stack_height(*from) - count);
    *to = ra_stack(ra, side, count + (ra_owner(ra, *to) == side ? stack_height(*to) : 0));
}

int ra_count_pieces(const Ra *ra, const Position *position, int side) {
    int count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (ra_owner(ra, position->cells[cell]) == side)
            count += stack_height(position->cells[cell]);
    }
    return count;
}

Outcome ra_outcome(const Game *game, const Position *position) {
    static const int points[RA_TALLEST + 1] = {0, 1, 3, 6};
    const Ra *ra = game->rules;
    Outcome outcome = {.winner = NO_SIDE};
    for (int side = 0; side < 2; side++) {
        if (ra_has_entered(ra, position, side))
            outcome =
                (Outcome){true, side, points[stack_height(position->cells[ra->home[1 - side]])],
                          .ending = "entry"};
    }
    /* Whoever loses the last piece is next to move. A win in both ways scores the higher. */
    int last = 1 - position->turn;
    if (outcome.points < RA_POINTS_FOR_ALL && !position->partial &&
        ra_count_pieces(ra, position, position->turn) == 0 &&
        ra_count_pieces(ra, position, last) > 0)
        return (Outcome){true, last, RA_POINTS_FOR_ALL, .ending = "all-taken"};
    return outcome;
}
