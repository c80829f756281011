/* The positions of Tor that can have come just before one. */
#include "families/tor/tor.h"

typedef struct {
    const Game *game;
    const Tor *tor;
    const Position *after;
    Survey survey; /* of `after` */
    Position *before;
    PositionVisitor *visit;
    void *data;
} Past;

/* The ring is on `to`, and any disc that was laid is back in hand. */
static bool step_back(const Past *past, Cell from, Cell to, Piece lifted, bool laid) {
    const Tor *tor = past->tor;
    Position *before = past->before;
    Stack left = before->cells[from], reached = before->cells[to];
    bool fits = left ? !tor->discards && tor_takes_disc(tor, left, lifted)
                     : tor->dealt || past->game->start->cells[from] == lifted;
    if (!fits || past->survey.colours[1 - before->turn] >> lifted & 1)
        return false;
    before->cells[from] = stack_push(stack_push(left, lifted), tor->ring[before->turn]);
    before->cells[to] = tor_without_top(reached);
    bool stopped =
        (laid || !tor_has_room(tor, before, from, to)) && past->visit(before, past->data);
    before->cells[from] = left;
    before->cells[to] = reached;
    return stopped;
}

static bool each_step_back(const Past *past, bool laid) {
    const Tor *tor = past->tor;
    const Board *board = past->game->board;
    int side = past->before->turn;
    for (int ring = 0; ring < past->survey.ring_count[side]; ring++) {
        Cell to = past->survey.rings[side][ring];
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell from = board_step(board, to, direction);
            for (int disc = 1; from != NO_CELL && disc <= tor->colours; disc++) {
                bool lifted = tor->discards ? past->survey.missing[disc] > 0
                                            : past->after->state[TOR_HELD] == disc;
                if (lifted && step_back(past, from, to, (Piece)disc, laid))
                    return true;
            }
        }
    }
    return false;
}

static bool each_laying_back(const Past *past) {
    Position *before = past->before;
    for (Cell cell = 0; cell < before->cell_count; cell++) {
        Stack pile = before->cells[cell];
        if (stack_height(pile) != 2 || tor_ring_side(past->tor, pile) != NO_SIDE)
            continue;
        before->state[TOR_HELD] = stack_top(pile);
        before->cells[cell] = (Piece)pile;
        if (each_step_back(past, true))
            return true;
        before->cells[cell] = pile;
    }
    return false;
}

/* Nothing was laid: none was held, or it had no room and left the game. */
static bool each_bare_step_back(const Past *past) {
    const Tor *tor = past->tor;
    bool first = past->survey.emptied == 1 && past->survey.piles == 0;
    for (int disc = NO_PIECE; disc <= tor->colours; disc++) {
        past->before->state[TOR_HELD] = disc;
        bool possible = disc == NO_PIECE
                            ? tor->discards || first
                            : !tor->discards && past->survey.missing[disc] >
                                                    (past->after->state[TOR_HELD] == disc);
        if (possible && each_step_back(past, false))
            return true;
    }
    return false;
}

static bool each_placing_back(const Past *past) {
    Position *before = past->before;
    const int *counts = past->survey.ring_count;
    int side = before->turn;
    if (counts[side] != counts[1 - side] + (side == past->game->first))
        return false;
    for (int ring = 0; ring < counts[side]; ring++) {
        Cell cell = past->survey.rings[side][ring];
        before->cells[cell] = tor_without_top(before->cells[cell]);
        if (past->visit(before, past->data))
            return true;
        before->cells[cell] = past->after->cells[cell];
    }
    return false;
}

bool tor_each_predecessor(const Game *game, const Position *position, PositionVisitor *visit,
                          void *data) {
    g_autoptr(Position) before = position_copy(position);
    before->turn = 1 - position->turn;
    Past past = {game, game->rules, position, tor_survey(game, position), before, visit, data};
    if (past.survey.missing_in_all == 0)
        return each_placing_back(&past);
    return each_laying_back(&past) || each_bare_step_back(&past);
}
