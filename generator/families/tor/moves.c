/* The moves of Tor, and how a game ends. */
#include "families/tor/tor.h"

Tally tor_tally(const Game *game, const Position *position) {
    const Tor *tor = game->rules;
    Tally tally = {.missing_in_all = position->cell_count};
    for (int i = 0; i < tor->colours; i++)
        tally.missing[i + 1] = game->pieces[i].count;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        int side = tor_ring_side(tor, position->cells[cell]);
        Stack discs = tor_discs(tor, position->cells[cell]);
        if (side != NO_SIDE) {
            tally.rings[side][tally.ring_count[side]++] = cell;
            tally.colours[side] |= 1U << stack_top(discs);
        }
        tally.emptied += !discs;
        tally.piles += discs > G_MAXUINT8;
        for (; discs; discs >>= 8) {
            tally.missing[(Piece)discs]--;
            tally.missing_in_all--;
        }
    }
    return tally;
}

bool tor_is_placing(const Tor *tor, const Position *position, const Tally *tally) {
    return tally->ring_count[position->turn] < tor->rings && tally->emptied + tally->piles == 0;
}

static bool has_room_on(const Tor *tor, const Position *position, Cell from, Cell to, Cell cell) {
    Stack stack = position->cells[cell];
    Piece held = (Piece)position->state[TOR_HELD];
    return held && cell != to &&
           tor_takes_disc(tor, cell == from ? tor_without_top(tor_without_top(stack)) : stack,
                          held);
}

bool tor_has_room(const Tor *tor, const Position *position, Cell from, Cell to) {
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (has_room_on(tor, position, from, to, cell))
            return true;
    }
    return false;
}

static void add_steps(const Game *game, const Position *position, Cell from, unsigned barred,
                      MoveList *moves) {
    const Tor *tor = game->rules;
    for (Cell to = 0; to < position->cell_count; to++) {
        if (tor->apart[from][to] != 1 || !tor_is_open(tor, position->cells[to], barred))
            continue;
        MoveToken tokens[] = {move_token(MOVE_AT, from), move_token(MOVE_TO, to),
                              move_token(MOVE_THEN, 0), move_token(MOVE_AT, 0)};
        int before = moves->count;
        for (Cell cell = 0; cell < position->cell_count; cell++) {
            tokens[3] = move_token(MOVE_AT, cell);
            if (has_room_on(tor, position, from, to, cell))
                moves_add(moves, (Move){tokens, G_N_ELEMENTS(tokens)});
        }
        if (moves->count == before)
            moves_add_step(moves, from, to);
    }
}

void tor_generate(const Game *game, const Position *position, MoveList *moves) {
    const Tor *tor = game->rules;
    Tally tally = tor_tally(game, position);
    unsigned barred = tally.colours[1 - position->turn];
    bool placing = tor_is_placing(tor, position, &tally);
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (placing && tor_is_open(tor, position->cells[cell], barred))
            moves_add_placement(moves, cell);
        else if (!placing && tor_ring_side(tor, position->cells[cell]) == position->turn)
            add_steps(game, position, cell, barred, moves);
    }
}

void tor_play(const Game *game, Position *position, Move move) {
    const Tor *tor = game->rules;
    Stack *stacks = position->cells;
    if (arrangement_play(position, move))
        return;
    Piece ring = tor->ring[position->turn];
    position->turn = 1 - position->turn;
    if (move_is_pass(move))
        return;
    Cell from = move_cell_at(move, 0);
    Cell to = move_cell_at(move, move.length > 1);
    stacks[to] = stack_push(stacks[to], ring);
    if (move.length == 1)
        return;
    Stack discs = tor_without_top(stacks[from]);
    stacks[from] = tor_without_top(discs);
    if (move.length > 2)
        stacks[move_cell_at(move, 3)] |= (Stack)position->state[TOR_HELD] << 8;
    position->state[TOR_HELD] = tor->discards ? NO_PIECE : stack_top(discs);
}

static bool can_move(const Game *game, const Position *position) {
    const Tor *tor = game->rules;
    Tally tally = tor_tally(game, position);
    int side = position->turn;
    bool placing = tor_is_placing(tor, position, &tally);
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        bool near = placing;
        for (int i = 0; i < tally.ring_count[side]; i++)
            near |= tor->apart[tally.rings[side][i]][cell] == 1;
        if (near && tor_is_open(tor, position->cells[cell], tally.colours[1 - side]))
            return true;
    }
    return false;
}

Outcome tor_outcome(const Game *game, const Position *position) {
    if (position->partial || can_move(game, position))
        return outcome_ongoing();
    return outcome_over(1 - position->turn, "no-move");
}
