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
    for (int i = 0; i < move.length; i++) {
        if (move.tokens[i].verb != (i == 0 ? MOVE_AT : MOVE_TAKES))
            return NO_CELL;
    }
    return move_cell_at(move, 0);
}

bool stones_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    Cell cell = stones_placed_on(move);
    if (cell == NO_CELL)
        problems_add(problems, "placement", cells,
                     "a turn puts one stone down, and is written as its cell, such as %s",
                     board_cell_name(game->board, 0));
    else if (position->cells[cell])
        problems_add(problems, "occupied", cells, "there is already a stone on %s",
                     board_cell_name(game->board, cell));
    return cell == NO_CELL || position->cells[cell];
}

void stones_check_hands(const Position *position, GPtrArray *problems) {
    if (position->hand[0] > 0 || position->hand[1] > 0)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "stones never run out, so none are counted in hand");
}
