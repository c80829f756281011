/* Which rule a move breaks. */
#include "families/reversi/reversi.h"
#include "families/shared/refuse.h"

bool reversi_explain(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    const Reversi *rules = game->rules;
    int side = attempt->position->turn;
    Cell open = reversi_some_move(game, attempt->position, side);
    if (move_is_pass(attempt->move) && open != NO_CELL)
        return refuse(attempt, "pass", "%s can play %s, and so may not pass",
                      game->words[side].name, mention(attempt, open));
    if (refuse_unless_placement(attempt))
        return true;
    const char *name = cell_name(attempt, move_cell_at(attempt->move, 0));
    g_autofree char *opening = cells_describe(game->board, rules->opening);
    if (reversi_in_opening(rules, attempt->position))
        return refuse(attempt, "opening", "the first turns fill %s, and not %s", opening, name);
    g_autofree char *own = game_name_piece(game, rules->disc[side], 1);
    g_autofree char *enemy = game_name_piece(game, rules->disc[1 - side], 1);
    return refuse(attempt, "no-enclosure", "a %s on %s would enclose no %s", own, name, enemy);
}
