/* What can be seen to be wrong with a position without searching. */
#include "families/enclosure/enclosure.h"
#include "families/shared/checks.h"

static void check_places(const Game *game, const Position *position, GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Piece piece = stack_top(position->cells[cell]);
        if (!piece || enclosure_may_stand(game, piece, cell))
            continue;
        const char *place = enclosure_place_name(rules, cell);
        g_autofree char *kind = game_name_piece(game, piece, 1);
        problems_add_at(problems, place, cell, "the %s on %s may not stand on the %s", kind,
                        board_cell_name(game->board, cell), place);
    }
}

/* How many of the attackers beside the king would have taken him by arriving last. */
static int count_captors(const Enclosure *rules, const Position *position, Cell king) {
    const Board *board = rules->board;
    int count = 0;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell behind = board_step(board, king, board_opposite(board, direction));
        count += behind != NO_CELL &&
                 piece_in(position->cells[behind],
                          rules->army[rules->attackers] & rules->moving_captors) &&
                 enclosure_holds_king(rules, position, king, direction);
    }
    return count;
}

static void check_taken_king(const Game *game, const Position *position, GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    Cell king = enclosure_find_king(rules, position);
    if (king == NO_CELL) {
        problems_add(problems, "king-capture", NULL,
                     "a captured king stays on his cell, but there is none on the board");
        return;
    }
    const char *name = board_cell_name(game->board, king);
    if (rules->cells[king].escape)
        problems_add_at(problems, "both-won", king,
                        "the king won by reaching %s, so he cannot have been taken there", name);
    else if (count_captors(rules, position, king) == 0)
        problems_add_at(problems, "king-capture", king,
                        "the king is said to be taken, but he is not shut in on %s", name);
}

static void check_armies(const Game *game, const Position *position, GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    int counts[ENCLOSURE_MOST_KINDS + 1];
    enclosure_count(position, counts);
    int beaten = 0;
    for (int side = 0; side < 2; side++) {
        Piece leader = rules->leader[side];
        beaten += counts[rules->man[side]] + (leader != NO_PIECE) < rules->fewest;
        if (!leader || counts[leader] > 0)
            continue;
        g_autofree char *name = game_name_piece(game, leader, 1);
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "the %s is missing, but can never be taken", name);
    }
    if (beaten == 2)
        problems_add(problems, "both-won", NULL,
                     "each side has fewer than %d pieces, but the game ended when the first had",
                     rules->fewest);
}

/* Mercenaries can make up a side's losses, so with them it may always have lost a man. */
static bool may_have_lost_men(const Enclosure *rules, const Position *position, int side) {
    int left = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        left += piece_in(position->cells[cell], rules->men[side]);
    return rules->mercenaries || left < rules->men_at_start[side];
}

static void check_berserker(const Game *game, const Position *position, GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    Cell cell = position->state[STATE_BERSERK] - 1;
    if (cell < 0)
        return;
    const char *name = board_cell_name(game->board, cell);
    if (!enclosure_moves_again(game, position, cell))
        problems_add_at(problems, "berserk", cell, "no piece on %s has a berserk move to make",
                        name);
    else if (!may_have_lost_men(rules, position,
                                1 - enclosure_side_of(rules, position->cells[cell])))
        problems_add_at(problems, "berserk", cell,
                        "the piece on %s cannot be berserk, since its side has captured nothing",
                        name);
}

bool enclosure_has_stacks(const Position *position) {
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (stack_height(position->cells[cell]) > 1)
            return true;
    }
    return false;
}

/* A capture takes two pieces, unless one jumps or some cell can stand in for the second. */
static Captors captors_of(const Game *game, const Position *position, int side) {
    const Enclosure *rules = game->rules;
    PieceSet prey = rules->men[1 - side];
    Captors captors = {may_have_lost_men(rules, position, 1 - side),
                       .needed = rules->capturing_jumpers & rules->army[side] ? 1 : 2};
    PieceSet helpers = rules->moving_captors | rules->standing_captors | rules->capturing_jumpers;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        const EnclosureCell *info = &rules->cells[cell];
        int neighbours = 0;
        for (int way = 0; info->nook && way < game->board->direction_count; way++)
            neighbours += board_step(game->board, cell, way) != NO_CELL;
        bool if_held = prey & info->hostile_if_held;
        bool enemy_may_hold = rules->placing || info->stop & rules->army[1 - side] ||
                              piece_in(game->start->cells[cell], rules->army[1 - side]);
        if (prey & info->hostile || (if_held && enemy_may_hold) || neighbours == 1)
            captors.needed = 1;
        /* Even an unarmed piece helps by holding such a cell. */
        helpers |= if_held ? rules->army[side] : 0;
    }
    for (Cell cell = 0; cell < position->cell_count; cell++)
        captors.left += piece_in(position->cells[cell], helpers & rules->army[side]);
    return captors;
}

void enclosure_check_board(const Game *game, const Position *position, bool fragment,
                           GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    check_places(game, position, problems);
    if (enclosure_is_placing(position))
        enclosure_check_hands(game, position, fragment, problems);
    if (enclosure_has_stacks(position))
        return;
    if (rules->berserk)
        check_berserker(game, position, problems);
    if (!fragment && !rules->king && !enclosure_is_placing(position))
        check_armies(game, position, problems);
    if (rules->king && !fragment && enclosure_find_king(rules, position) == NO_CELL)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "the king is missing; even when he is taken, he stays on his cell");
    else if (enclosure_king_is_taken(position))
        check_taken_king(game, position, problems);
    /* A mercenary who helped may since have changed sides. */
    if (!fragment && !enclosure_is_placing(position) && !rules->mercenaries)
        checks_last_capture(
            (Captors[]){captors_of(game, position, 0), captors_of(game, position, 1)}, problems);
}

/* The king arrived through a neighbouring cell. If attackers now close every one, the last of them
 * to arrive took him. With jumps or mercenaries, that does not follow. */
bool enclosure_capture_overlooked(const Game *game, const Position *position) {
    const Enclosure *rules = game->rules;
    const Board *board = game->board;
    Cell king = enclosure_find_king(rules, position);
    if (king == NO_CELL || enclosure_king_is_taken(position) || !rules->plain)
        return false;
    int sides = 0;
    bool as_at_start = game->start->cells[king] == rules->king;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, king, direction);
        sides += next != NO_CELL;
        as_at_start &= next == NO_CELL || game->start->cells[next] == position->cells[next];
    }
    return !as_at_start && count_captors(rules, position, king) == sides;
}

int enclosure_parity(const Enclosure *rules, const Position *position) {
    int sum = position->turn;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        sum += position->cells[cell] && rules->board->cells[cell].tint == TINT_DARK;
    return sum % 2;
}

/* A set may hold more pieces than begin on the board, but none ever joins them. */
static void check_numbers(const Game *game, const Position *position, GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    bool none_lost = true;
    for (int i = 0; i < game->piece_count; i++) {
        Piece piece = (Piece)(i + 1);
        if (!piece_in(piece, rules->men[0] | rules->men[1]))
            continue;
        none_lost &= position_count(position, piece) == rules->most_in_play[piece];
        checks_none_added(game, position, piece, rules->most_in_play[piece], problems);
    }
    if (!none_lost || !rules->alternating ||
        enclosure_parity(rules, position) == enclosure_parity(rules, game->start))
        return;
    g_autoptr(GArray) cells = position_occupied(position);
    problems_add(problems, "parity", cells,
                 "it cannot be %s turn: every move is one step and nothing has been taken, so the "
                 "pieces show an %s number of moves",
                 game->words[position->turn].owning, position->turn == game->first ? "odd" : "even")
        ->subject = ABOUT_TURN;
}

static bool any(G_GNUC_UNUSED const Position *position, G_GNUC_UNUSED void *data) { return true; }

/* Whether the side that is not to move can have moved last, in a game that it has lost. */
static bool loser_may_have_moved(const Game *game, const Position *position, Cell king) {
    const Enclosure *rules = game->rules;
    if (rules->plain)
        return family_each_predecessor(game, position, any, NULL);
    return king == NO_CELL || !(enclosure_king_is_taken(position) || rules->cells[king].escape);
}

void enclosure_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Enclosure *rules = game->rules;
    int side = position->turn;
    Cell king = enclosure_find_king(rules, position);
    g_autoptr(GArray) cells = cells_new();
    if (king != NO_CELL)
        cells_add(cells, king);
    if (enclosure_is_placing(position) && side != enclosure_next_to_place(game, position))
        problems_add_kind(problems, PROBLEM_TURN, NULL, "with %d and %d in hand it is %s turn",
                          position->hand[0], position->hand[1], game->words[1 - side].owning);
    else if (position->state[STATE_BERSERK] > 0 && enclosure_berserker(rules, position) == NO_CELL)
        problems_add_kind(problems, PROBLEM_TURN, NULL,
                          "the berserk piece moves again, so it is %s turn",
                          game->words[1 - side].owning);
    else if (enclosure_capture_overlooked(game, position))
        problems_add(problems, "king-capture", cells,
                     "the king on %s cannot be free: the last attacker to close round him took him",
                     board_cell_name(game->board, king));
    else if (enclosure_outcome(game, position).winner == side &&
             !loser_may_have_moved(game, position, king))
        checks_report_turn_after_win(game, side, "won", cells, problems);
    else
        check_numbers(game, position, problems);
}
