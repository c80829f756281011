/* Says which rule a move breaks. */
#include "families/enclosure/enclosure.h"
#include "families/shared/refuse.h"
#include "game/group.h"

static bool explain_restriction(const MoveAttempt *attempt, Stack piece, Cell cell,
                                const char *verb) {
    const Enclosure *rules = attempt->game->rules;
    const char *place = rules->cells[cell].throne ? "throne" : "corner";
    g_autofree char *kind = game_name_piece(attempt->game, (Piece)piece, 1);
    return refuse(attempt, place,
                  piece == rules->king ? "the %s may not %s the %s, %s" : "no %s may %s the %s, %s",
                  kind, verb, place, mention(attempt, cell));
}

static bool explain_way(const MoveAttempt *attempt, Cell from, Cell to, int direction) {
    const Enclosure *rules = attempt->game->rules;
    Stack piece = attempt->position->cells[from];
    for (Cell at = from; (at = board_step(rules->board, at, direction)) != to;) {
        if (attempt->position->cells[at])
            return refuse(attempt, "blocked", "no piece jumps, and the one on %s is in the way",
                          mention(attempt, at));
        if (!piece_in(piece, rules->cells[at].pass))
            return explain_restriction(attempt, piece, at, "cross");
    }
    return refuse_if_occupied(attempt, to) || (!piece_in(piece, rules->cells[to].stop) &&
                                               explain_restriction(attempt, piece, to, "stop on"));
}

static bool explain_slide(const MoveAttempt *attempt, Cell from, Cell to) {
    const Enclosure *rules = attempt->game->rules;
    if (refuse_unless_own(attempt, from))
        return true;
    if (from == to)
        return false;
    int direction;
    int steps = line_measure(rules->board, from, to, &direction);
    int most = rules->steps[attempt->position->turn];
    if (steps == 0)
        return refuse(attempt, "straight-line",
                      "a piece moves along one of the board's lines, and none joins %s to %s",
                      cell_name(attempt, from), cell_name(attempt, to));
    if (steps > most)
        return refuse(attempt, "too-far", "a piece moves at most %d step%s, and %s is %d from %s",
                      most, most == 1 ? "" : "s", cell_name(attempt, to), steps,
                      cell_name(attempt, from));
    return explain_way(attempt, from, to, direction);
}

static bool explain_placement(const MoveAttempt *attempt) {
    const Game *game = attempt->game;
    int side = attempt->position->turn;
    if (move_has_form(attempt->move, MOVE_AT))
        return refuse_if_occupied(attempt, move_cell_at(attempt->move, 0));
    return refuse(attempt, "placing",
                  "%s still %s %d in hand, and must place one: write just its cell",
                  game->words[side].name, game_verb(game, side, "has", "have"),
                  attempt->position->hand[side]);
}

bool enclosure_explain(const MoveAttempt *attempt) {
    const GArray *cells = attempt->cells;
    if (refuse_if_pass(attempt))
        return true;
    if (attempt->position->hand[attempt->position->turn] > 0)
        return explain_placement(attempt);
    return (cells->len == 2 && explain_slide(attempt, cells_at(cells, 0), cells_at(cells, 1))) ||
           refuse(attempt, "one-move",
                  "a turn moves one piece from one cell to another, written FROM-TO");
}
