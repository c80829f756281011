/* Which rule a move breaks. */
#include "families/reversi/reversi.h"

static bool is_placement(Move move) {
    bool valid = move.tokens[0].verb == MOVE_AT;
    for (int i = 1; i < move.length; i++)
        valid &= move.tokens[i].verb == MOVE_TAKES;
    return valid;
}

static void explain_placement(const Game *game, const Position *position, const GArray *cells,
                              GPtrArray *problems) {
    const Reversi *rules = game->rules;
    int side = position->turn;
    const char *name = board_cell_name(game->board, cells_at(cells, 0));
    g_autofree char *opening = cells_describe(game->board, rules->opening);
    g_autofree char *own = game_name_piece(game, rules->disc[side], 1);
    g_autofree char *enemy = game_name_piece(game, rules->disc[1 - side], 1);
    if (position->cells[cells_at(cells, 0)])
        problems_add(problems, "occupied", cells, "%s is not empty", name);
    else if (reversi_in_opening(rules, position))
        problems_add(problems, "opening", cells, "the first turns fill %s, and not %s", opening,
                     name);
    else
        problems_add(problems, "no-enclosure", cells, "a %s on %s would enclose no %s", own, name,
                     enemy);
}

void reversi_explain(const Game *game, const Position *position, Move move, GPtrArray *problems) {
    g_autoptr(GArray) cells = move_cells(move);
    int side = position->turn;
    Cell open = reversi_some_move(game, position, side);
    if (move_is_pass(move) && open != NO_CELL) {
        cells_add(cells, open);
        problems_add(problems, "pass", cells, "%s can play %s, and so may not pass",
                     game->words[side].name, board_cell_name(game->board, open));
    } else if (is_placement(move)) {
        explain_placement(game, position, cells, problems);
    } else {
        problems_add(problems, "placement", cells,
                     "pieces never move: a turn places one, and is written as its cell");
    }
}
