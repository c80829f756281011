/* The positions of Tor that can have come just before one. */
#include "families/tor/tor.h"

/* The ring is on `to`, and any disc that was laid is back in hand. */
static bool step_back(const Undo *undo, const Tally *tally, Cell from, Cell to, Piece lifted,
                      bool laid) {
    const Tor *tor = undo->game->rules;
    Position *before = undo->before;
    Stack left = before->cells[from], reached = before->cells[to];
    bool fits = left ? !tor->discards && tor_takes_disc(tor, left, lifted)
                     : tor->dealt || undo->game->start->cells[from] == lifted;
    if (!fits || tally->colours[1 - before->turn] >> lifted & 1)
        return false;
    before->cells[from] = stack_push(stack_push(left, lifted), tor->ring[before->turn]);
    before->cells[to] = tor_without_top(reached);
    bool stopped = (laid || !tor_has_room(tor, before, from, to)) && undo_visit(undo);
    before->cells[from] = left;
    before->cells[to] = reached;
    return stopped;
}

static bool each_step_back(const Undo *undo, const Tally *tally, bool laid) {
    const Tor *tor = undo->game->rules;
    const Board *board = undo->game->board;
    int side = undo->before->turn;
    for (int ring = 0; ring < tally->ring_count[side]; ring++) {
        Cell to = tally->rings[side][ring];
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell from = board_step(board, to, direction);
            for (int disc = 1; from != NO_CELL && disc <= tor->colours; disc++) {
                bool lifted =
                    tor->discards ? tally->missing[disc] > 0 : undo->after->state[TOR_HELD] == disc;
                if (lifted && step_back(undo, tally, from, to, (Piece)disc, laid))
                    return true;
            }
        }
    }
    return false;
}

static bool each_laying_back(const Undo *undo, const Tally *tally) {
    Position *before = undo->before;
    for (Cell cell = 0; cell < before->cell_count; cell++) {
        Stack pile = before->cells[cell];
        if (stack_height(pile) != 2 || tor_ring_side(undo->game->rules, pile) != NO_SIDE)
            continue;
        before->state[TOR_HELD] = stack_top(pile);
        before->cells[cell] = (Piece)pile;
        if (each_step_back(undo, tally, true))
            return true;
        before->cells[cell] = pile;
    }
    return false;
}

/* Nothing was laid: none was held, or it had no room and left the game. */
static bool each_bare_step_back(const Undo *undo, const Tally *tally) {
    const Tor *tor = undo->game->rules;
    bool first = tally->emptied == 1 && tally->piles == 0;
    for (int disc = NO_PIECE; disc <= tor->colours; disc++) {
        undo->before->state[TOR_HELD] = disc;
        bool possible =
            disc == NO_PIECE
                ? tor->discards || first
                : !tor->discards && tally->missing[disc] > (undo->after->state[TOR_HELD] == disc);
        if (possible && each_step_back(undo, tally, false))
            return true;
    }
    return false;
}

static bool each_placing_back(const Undo *undo, const Tally *tally) {
    Position *before = undo->before;
    const int *counts = tally->ring_count;
    int side = before->turn;
    if (counts[side] != counts[1 - side] + (side == undo->game->first))
        return false;
    for (int ring = 0; ring < counts[side]; ring++) {
        Cell cell = tally->rings[side][ring];
        before->cells[cell] = tor_without_top(before->cells[cell]);
        if (undo_visit(undo))
            return true;
        before->cells[cell] = undo->after->cells[cell];
    }
    return false;
}

bool tor_each_predecessor(const Undo *undo) {
    Tally tally = tor_tally(undo->game, undo->after);
    if (tally.missing_in_all == 0)
        return each_placing_back(undo, &tally);
    return each_laying_back(undo, &tally) || each_bare_step_back(undo, &tally);
}
