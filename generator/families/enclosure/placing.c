/* Games whose men begin in hand. The sides place them in turn on an empty board, and nothing moves
 * or is taken until the last is down. */
#include "families/enclosure/enclosure.h"
#include "families/shared/checks.h"

/* The hands that would be left if no man on the board had been taken. */
static void count_unplaced(const Enclosure *rules, const Position *position, int32_t hand[2]) {
    for (int side = 0; side < 2; side++)
        hand[side] = rules->men_at_start[side] - position_count(position, rules->man[side]);
}

static bool placed_in_turn(const Game *game, const int32_t hand[2]) {
    int lag = hand[1 - game->first] - hand[game->first];
    return hand[game->first] >= 0 && (lag == 0 || lag == 1);
}

void enclosure_list_hands(const Game *game, const Position *position, GPtrArray *readings) {
    const Enclosure *rules = game->rules;
    if (!rules->placing)
        return;
    Position *moving = position_copy(position);
    moving->hand[0] = moving->hand[1] = 0;
    g_ptr_array_add(readings, moving);
    g_autoptr(Position) placing = position_copy(position);
    count_unplaced(rules, position, placing->hand);
    /* The start takes the first in the list, so on an empty board full hands come first. */
    bool empty = position_is_empty(position);
    if (placed_in_turn(game, placing->hand) && enclosure_is_placing(placing))
        g_ptr_array_insert(readings, empty ? 0 : -1, g_steal_pointer(&placing));
}

void enclosure_check_hands(const Game *game, const Position *position, bool fragment,
                           GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    const int32_t *hand = position->hand;
    int32_t unplaced[2];
    count_unplaced(rules, position, unplaced);
    if (!rules->placing)
        checks_none_in_hand(game, position, problems);
    else if (!placed_in_turn(game, hand))
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "the sides place in turn, %s first, so the hands cannot be %d and %d",
                          game->words[game->first].name, hand[0], hand[1]);
    else if (hand[0] > unplaced[0] || hand[1] > unplaced[1] ||
             (!fragment && (hand[0] < unplaced[0] || hand[1] < unplaced[1])))
        problems_add_kind(
            problems, PROBLEM_PIECE_COUNT, NULL,
            "nothing is taken until all are placed, so each side's pieces on the board "
            "and in hand must come to %d",
            rules->men_at_start[0]);
}

int enclosure_next_to_place(const Game *game, const Position *position) {
    return position->hand[0] == position->hand[1] ? game->first : 1 - game->first;
}

bool enclosure_each_unplacing(const Undo *undo) {
    const Enclosure *rules = undo->game->rules;
    const Position *position = undo->after;
    Position *before = undo->before;
    count_unplaced(rules, position, before->hand);
    if (before->hand[0] != MAX(position->hand[0], 0) ||
        before->hand[1] != MAX(position->hand[1], 0) ||
        position->turn != enclosure_next_to_place(undo->game, before))
        return false;
    before->hand[before->turn]++;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] != rules->man[before->turn])
            continue;
        before->cells[cell] = NO_PIECE;
        if (undo_visit(undo))
            return true;
        before->cells[cell] = position->cells[cell];
    }
    return false;
}

/* Any full board can be placed, so a way back is found by undoing the captures. A man comes back
 * into a gap between two enemies, and the more such gaps there are the better. */
int enclosure_distance_from_start(const Game *game, const Position *position) {
    enum { A_MAN = 64 };
    const Enclosure *rules = game->rules;
    if (enclosure_is_placing(position))
        return 0;
    int32_t lost[2];
    count_unplaced(rules, position, lost);
    int gaps = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        for (int way = 0; !position->cells[cell] && way < game->board->direction_count / 2; way++) {
            Cell one = board_step(game->board, cell, way);
            Cell other = board_step(game->board, cell, board_opposite(game->board, way));
            gaps += one != NO_CELL && other != NO_CELL && position->cells[one] &&
                    position->cells[one] == position->cells[other] &&
                    lost[1 - enclosure_side_of(rules, position->cells[one])] > 0;
        }
    }
    return A_MAN * (lost[0] + lost[1] + 1) - MIN(gaps, A_MAN - 1);
}
