#include "families/shared/route.h"

Cell route_between(const Board *board, const Position *position, Cell from, Cell to) {
    Cell between = NO_CELL;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell over = board_step(board, from, direction);
        if (over != NO_CELL && board_step(board, over, direction) == to &&
            (between == NO_CELL || !position->cells[between]))
            between = over;
    }
    return between;
}

static bool is_route(Move move) {
    int end = 1;
    while (end < move.length && move_verb_travels(move.tokens[end].verb))
        end++;
    bool travels = move.tokens[0].verb == MOVE_AT && end > 1;
    while (end < move.length && move.tokens[end].verb == MOVE_TAKES)
        end++;
    return travels && end == move.length;
}

bool route_check_mover(const Game *game, const Position *position, Move move, const char *form,
                       GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    int side = position->turn;
    if (move_is_pass(move)) {
        problems_add(problems, "pass", cells, "%s %s a legal move, and so may not pass",
                     game->words[side].name, game_verb(game, side, "has", "have"));
        return false;
    }
    if (!is_route(move)) {
        problems_add(problems, "one-piece", cells, "a turn moves one piece, written %s", form);
        return false;
    }
    const char *from = board_cell_name(game->board, cells_at(cells, 0));
    Piece piece = stack_top(position->cells[cells_at(cells, 0)]);
    int owner = piece ? game_piece(game, piece)->side : NO_SIDE;
    if (owner == NO_SIDE)
        problems_add(problems, "no-piece", cells, "no piece stands on %s", from);
    else if (owner != side)
        problems_add_kind(problems, PROBLEM_TURN, cells, "it is %s turn, but the piece on %s is %s",
                          game->words[side].owning, from, game->words[owner].owning);
    return owner == side;
}
