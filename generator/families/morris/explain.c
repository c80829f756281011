/* Which rule a move breaks. */
#include "families/morris/morris.h"
#include "families/shared/refuse.h"

/* Of a man that closes a mill. A capture without one is found wrong when the move is played. */
static bool explain_capture(const MoveAttempt *attempt, Cell to) {
    const Morris *rules = attempt->game->rules;
    Piece enemy = rules->man[1 - attempt->position->turn];
    g_autofree char *man = game_name_piece(attempt->game, enemy, 1);
    GArray *victims = g_array_set_size(attempt->cells, 0);
    for (int i = move_without_captures(attempt->move).length; i < attempt->move.length; i++)
        cells_add(victims, move_cell_at(attempt->move, i));
    Cell victim = victims->len > 0 ? cells_at(victims, 0) : to;
    const char *name = cell_name(attempt, victim);
    if (victims->len > 1)
        return refuse(attempt, "one-victim", "a turn takes only one %s", man);
    if (attempt->position->cells[victim] != enemy)
        return refuse(attempt, "no-victim", "there is no %s on %s to take", man, name);
    return refuse(attempt, "protected",
                  "the %s on %s stands in a mill, and is safe while another does not", man, name);
}

static bool explain_slide(const MoveAttempt *attempt, const Forces *forces, Cell from, Cell to) {
    int side = attempt->position->turn;
    if (refuse_unless_own(attempt, from) || refuse_if_occupied(attempt, to))
        return true;
    if (morris_reach(attempt->game->rules, forces, side, from) & morris_point(to))
        return explain_capture(attempt, to);
    return refuse(attempt, "no-line", "no line leads from %s to %s in one step, and %s may not fly",
                  cell_name(attempt, from), cell_name(attempt, to),
                  attempt->game->words[side].name);
}

bool morris_explain(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    int side = attempt->position->turn;
    const char *mover = game->words[side].name;
    const char *has = game_verb(game, side, "has", "have");
    Forces forces = morris_forces(game->rules, attempt->position);
    Move move = move_without_captures(attempt->move);
    bool slides = move_has_form(move, MOVE_AT, MOVE_TO);
    if (!slides && !move_has_form(move, MOVE_AT))
        return refuse_if_pass(attempt) ||
               refuse(attempt, "one-piece",
                      "a turn places one piece or moves it once, with xCELL for a mill's victim");
    if (slides && forces.hand[side] > 0)
        return refuse(attempt, "placing", "%s still %s %d in hand, and so must place", mover, has,
                      forces.hand[side]);
    Cell to = move_cell_at(move, move.length - 1);
    if (slides)
        return explain_slide(attempt, &forces, move_cell_at(move, 0), to);
    if (forces.hand[side] == 0)
        return refuse(attempt, "empty-hand", "%s %s none left to place", mover, has);
    return refuse_if_occupied(attempt, to) || explain_capture(attempt, to);
}
