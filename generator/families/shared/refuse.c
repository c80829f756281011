#include "families/shared/refuse.h"

const char *mention(const MoveAttempt *attempt, Cell cell) {
    if (!cells_contain(attempt->cells, cell))
        cells_add(attempt->cells, cell);
    return cell_name(attempt, cell);
}

const char *mention_only(const MoveAttempt *attempt, Cell cell) {
    g_array_set_size(attempt->cells, 0);
    return mention(attempt, cell);
}

bool refuse(const MoveAttempt *attempt, const char *rule, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problems_add(attempt->problems, rule, attempt->cells, "%s", message);
    return true;
}

bool refuse_if_pass(const MoveAttempt *attempt) {
    int side = attempt->position->turn;
    return move_is_pass(attempt->move) &&
           refuse(attempt, "pass", "%s %s a legal move, and so may not pass",
                  attempt->game->words[side].name, game_verb(attempt->game, side, "has", "have"));
}

bool refuse_if_occupied(const MoveAttempt *attempt, Cell cell) {
    return attempt->position->cells[cell] &&
           refuse(attempt, "occupied", "%s is not empty", cell_name(attempt, cell));
}

bool refuse_unless_own(const MoveAttempt *attempt, Cell cell) {
    const Game *game = attempt->game;
    int side = attempt->position->turn;
    Piece piece = stack_top(attempt->position->cells[cell]);
    int owner = piece ? game_piece(game, piece)->side : NO_SIDE;
    if (owner == side)
        return false;
    const char *name = mention(attempt, cell);
    if (owner == NO_SIDE)
        return refuse(attempt, "no-piece", "no piece stands on %s", name);
    problems_add_kind(attempt->problems, PROBLEM_TURN, attempt->cells,
                      "it is %s turn, but the piece on %s is %s", game->words[side].owning, name,
                      game->words[owner].owning);
    return true;
}

bool refuse_unless_route(const MoveAttempt *attempt, const char *form) {
    Move move = move_without_captures(attempt->move);
    bool route = move.tokens[0].verb == MOVE_AT && move.length > 1;
    for (int i = 1; i < move.length; i++)
        route &= move_verb_travels(move.tokens[i].verb);
    if (route)
        return refuse_unless_own(attempt, move_cell_at(move, 0));
    return refuse_if_pass(attempt) ||
           refuse(attempt, "one-piece", "a turn moves one piece, written %s", form);
}

bool refuse_unless_placement(const MoveAttempt *attempt) {
    if (move_has_form(move_without_captures(attempt->move), MOVE_AT))
        return refuse_if_occupied(attempt, move_cell_at(attempt->move, 0));
    return refuse(attempt, "placement",
                  "pieces never move: a turn places one, and is written as its cell, such as %s",
                  cell_name(attempt, 0));
}
