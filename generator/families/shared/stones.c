#include "families/shared/stones.h"

#include "families/shared/sides.h"

char *stones_prepare(const Game *game, Piece piece[2]) {
    char *objection = sides_read_two(game, piece);
    if (objection)
        return objection;
    if (!position_is_empty(game->start))
        return g_strdup("these rules begin from an empty board: leave 'start' out");
    return NULL;
}

Cell stones_placed_on(Move move) {
    return move_has_form(move_without_captures(move), MOVE_AT) ? move_cell_at(move, 0) : NO_CELL;
}
