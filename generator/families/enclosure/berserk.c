/* The berserk rule: a piece that has captured moves again. Each of its moves is a ply of its own,
 * and between them the word `berserk` names its cell and the turn stays with its side. */
#include "families/enclosure/enclosure.h"

static bool captures(const Enclosure *rules, const Position *position, Cell from, Cell to) {
    g_autoptr(Position) trial = position_copy(position);
    return enclosure_move_piece(rules, trial, from, to);
}

bool enclosure_suits_berserk(const Enclosure *rules, const Position *position, Cell from, Cell to) {
    return rules->berserk == BERSERK_MOVING || captures(rules, position, from, to) ||
           (position->cells[from] == rules->king && rules->cells[to].escape);
}

void enclosure_list_berserk(const Enclosure *rules, const Position *position, Cell from,
                            MoveList *moves) {
    g_auto(MoveList) all = {0};
    enclosure_list_moves(rules, position, from, &all);
    for (int i = 0; i < all.count; i++) {
        if (enclosure_suits_berserk(rules, position, from, move_cell_at(moves_at(&all, i), 1)))
            moves_add(moves, moves_at(&all, i));
    }
}

bool enclosure_moves_again(const Game *game, const Position *position, Cell cell) {
    const Enclosure *rules = game->rules;
    if (!position->cells[cell])
        return false;
    g_auto(MoveList) moves = {0};
    enclosure_list_moves(rules, position, cell, &moves);
    bool able = false;
    for (int i = 0; i < moves.count && !able; i++)
        able = rules->berserk == BERSERK_MOVING ||
               captures(rules, position, cell, move_cell_at(moves_at(&moves, i), 1));
    if (!able)
        return false;
    g_autoptr(Position) stopped = position_copy(position);
    stopped->turn = 1 - enclosure_side_of(rules, position->cells[cell]);
    return !enclosure_outcome(game, stopped).over;
}

bool enclosure_word_may_be(const Game *game, const Position *position, int word, int value) {
    return word != STATE_BERSERK || value == 0 ||
           (position->cells[value - 1] && !enclosure_has_stacks(position) &&
            enclosure_moves_again(game, position, value - 1));
}
