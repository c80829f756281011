/* Guesses that guide the searches for a proof and for a win. */
#include "families/reversi/reversi.h"

/* Weights, found by trial on random games. */
enum { PER_RING = 4, PER_GAP = 2, PER_STUCK_DISC = 2, PER_STUCK_TIP = 16, PER_PASS = 30 };

/* Only a disc at the head of three of its colour can be taken back. Any other must first be turned
 * back itself, and one that is not flanked never can be. */
static int weigh_disc(const Game *game, const Position *position, Cell cell) {
    const Reversi *rules = game->rules;
    const Board *board = game->board;
    Piece own = (Piece)position->cells[cell];
    int weight = PER_RING * board->cells[cell].ring;
    bool stuck = !rules->in_seed[cell];
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell, direction);
        Piece piece = reversi_at(position, next);
        weight += piece ? 0 : PER_GAP;
        if (piece == own && reversi_at(position, board_step(board, next, direction)) == own)
            stuck = false;
    }
    if (stuck)
        weight += reversi_is_flanked(board, position, cell) ? PER_STUCK_DISC : PER_STUCK_TIP;
    return weight;
}

int reversi_distance_from_start(const Game *game, const Position *position) {
    const Reversi *rules = game->rules;
    int total = 0;
    for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
         cell = position_next_occupied(position, cell + 1))
        total += weigh_disc(game, position, cell);
    if (!rules->own_stocks)
        return total;
    int first = game->first;
    int lead = (rules->stock[first] - position->hand[first]) -
               (rules->stock[1 - first] - position->hand[1 - first]);
    return total + PER_PASS * ABS(lead - (position->turn != first));
}

/* Turning every enemy disc is the quickest way to win; failing that, the board fills. */
int reversi_distance_to_win(const Game *game, const Position *position, int side) {
    int discs[2];
    reversi_count(game->rules, position, discs);
    return position->cell_count - discs[side] + 3 * discs[1 - side];
}
