/* Says which rule a move breaks. */
#include "families/enclosure/enclosure.h"
#include "families/shared/refuse.h"
#include "game/group.h"

static bool explain_restriction(const MoveAttempt *attempt, Stack piece, Cell cell,
                                const char *verb) {
    const Enclosure *rules = attempt->game->rules;
    const char *place = enclosure_place_name(rules, cell);
    g_autofree char *kind = game_name_piece(attempt->game, (Piece)piece, 1);
    return refuse(attempt, place,
                  piece == rules->king ? "the %s may not %s the %s, %s" : "no %s may %s the %s, %s",
                  kind, verb, place, mention(attempt, cell));
}

static bool explain_entry(const MoveAttempt *attempt, Cell from, Cell cell) {
    Stack piece = attempt->position->cells[from];
    return !enclosure_may_enter(attempt->game->rules, piece, from, cell) &&
           explain_restriction(attempt, piece, cell, "enter");
}

static bool explain_arrival(const MoveAttempt *attempt, Cell from, Cell to) {
    const Enclosure *rules = attempt->game->rules;
    Stack piece = attempt->position->cells[from];
    return refuse_if_occupied(attempt, to) ||
           (!piece_in(piece, rules->cells[to].stop) &&
            explain_restriction(attempt, piece, to, "stop on")) ||
           explain_entry(attempt, from, to);
}

static bool explain_way(const MoveAttempt *attempt, Cell from, Cell to, int direction) {
    const Enclosure *rules = attempt->game->rules;
    Stack piece = attempt->position->cells[from];
    for (Cell at = from; (at = board_step(rules->board, at, direction)) != to;) {
        if (attempt->position->cells[at])
            return refuse(attempt, "blocked",
                          rules->jumpers ? "the piece on %s is in the way"
                                         : "no piece jumps, and the one on %s is in the way",
                          mention(attempt, at));
        if (!piece_in(piece, rules->cells[at].pass))
            return explain_restriction(attempt, piece, at, "cross");
        if (explain_entry(attempt, from, at))
            return true;
    }
    return explain_arrival(attempt, from, to);
}

static bool explain_jump(const MoveAttempt *attempt, Cell from, Cell over, Cell to) {
    const Enclosure *rules = attempt->game->rules;
    const Position *position = attempt->position;
    if (!piece_in(position->cells[over], rules->jumpable & rules->army[1 - position->turn]))
        return refuse(
            attempt, "jump",
            "the piece on %s cannot be jumped: only an enemy who is neither king nor officer can",
            mention(attempt, over));
    if (!enclosure_within_jump_limit(rules, position->cells[from], from, to))
        return refuse(attempt, "jump",
                      "this piece jumps only to or from the throne, a corner or its own fortress");
    return explain_arrival(attempt, from, to);
}

static bool side_has_one_pace(const Game *game, int side) {
    const Enclosure *rules = game->rules;
    for (int piece = 1; piece <= game->piece_count; piece++) {
        if (piece_in(piece, rules->army[side]) &&
            rules->steps[piece] != rules->steps[rules->man[side]])
            return false;
    }
    return true;
}

static bool explain_move(const MoveAttempt *attempt, Cell from, Cell to) {
    const Enclosure *rules = attempt->game->rules;
    if (refuse_unless_own(attempt, from))
        return true;
    if (from == to)
        return false;
    int direction;
    int steps = line_measure(rules->board, from, to, &direction);
    Stack piece = attempt->position->cells[from];
    int most = rules->steps[piece];
    if (steps == 0)
        return refuse(attempt, "straight-line",
                      "a piece moves along one of the board's lines, and none joins %s to %s",
                      cell_name(attempt, from), cell_name(attempt, to));
    Cell next = board_step(rules->board, from, direction);
    if (steps == 2 && attempt->position->cells[next] && piece_in(piece, rules->jumpers))
        return explain_jump(attempt, from, next, to);
    if (steps > most)
        return refuse(attempt, "too-far", "%s piece moves at most %d step%s, and %s is %d from %s",
                      side_has_one_pace(attempt->game, attempt->position->turn) ? "a" : "this",
                      most, most == 1 ? "" : "s", cell_name(attempt, to), steps,
                      cell_name(attempt, from));
    return explain_way(attempt, from, to, direction);
}

static bool explain_turn(const MoveAttempt *attempt, Cell from, Cell to) {
    const Enclosure *rules = attempt->game->rules;
    Cell berserker = enclosure_berserker(rules, attempt->position);
    if (berserker != NO_CELL && from != berserker)
        return refuse(attempt, "berserk", "the piece on %s has captured, and must move again",
                      mention(attempt, berserker));
    return explain_move(attempt, from, to) ||
           (berserker != NO_CELL && from != to &&
            !enclosure_suits_berserk(rules, attempt->position, from, to) &&
            refuse(attempt, "berserk", "the piece on %s has captured, and must capture again",
                   cell_name(attempt, berserker)));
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
    return (cells->len == 2 && explain_turn(attempt, cells_at(cells, 0), cells_at(cells, 1))) ||
           refuse(attempt, "one-move",
                  "a turn moves one piece from one cell to another, written FROM-TO");
}
