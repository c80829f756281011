/* Guesses that guide the searches for a proof and for a win. */
#include "rules/reversi/reversi.h"

#include <stdlib.h>
static int W(int i){static int w[8],init; if(!init){init=1; const char*s=getenv("RW"); s=s?s:"4 0 8 1 4"; char*e=(char*)s; for(int k=0;k<8;k++)w[k]=(int)strtol(e,&e,10);} return w[i];}

/* Only a row of three of one colour can be taken back, so a past is likelier the more of them there
 * are, and the closer the discs lie. */
int reversi_remoteness(const Game *game, const Position *position) {
    const Reversi *rules = game->rules;
    const Board *board = game->board;
    int total = 0;
    for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
         cell = position_next_occupied(position, cell + 1)) {
        Piece own = (Piece)position->cells[cell];
        int rows = 0, pairs = 0;
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, cell, direction);
            Piece piece = reversi_at(position, next);
            total += piece ? 0 : W(3);
            pairs += piece == own;
            rows += piece == own && reversi_at(position, board_step(board, next, direction)) == own;
        }
        total += W(0) * board->cells[cell].ring - W(1) * pairs - W(5)*rows;
        if (rows == 0 && !rules->in_seed[cell])
            total += reversi_is_flanked(board, position, cell) ? W(4) : W(2);
    }
    if (position->hand[0] != UNKNOWN)
        total += 30 * ABS(rules->stock[game->first] - position->hand[game->first] - rules->stock[1-game->first] + position->hand[1-game->first] - (position->turn != game->first));
    return total;
}

/* Turning every enemy disc is the quickest way to win; failing that, the board fills. */
int reversi_distance_to_win(const Game *game, const Position *position, int side) {
    int discs[2];
    reversi_count(game->rules, position, discs);
    return position->cell_count - discs[side] + 3 * discs[1 - side];
}
