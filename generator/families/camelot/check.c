/* What can be seen to be wrong with a position of Camelot by looking at most one move back. */
#include "families/camelot/camelot.h"
#include "families/shared/checks.h"

/* Only a piece in the enemy's castle makes castle moves, and it stays there. */
static bool may_have_moved_in_castle(const Camelot *rules, const Position *position, int side) {
    g_autoptr(GArray) inside = camelot_in_castle(rules, position, side, 1 - side);
    return rules->armies[1 - side].castle->len > 1 && (inside->len > 0 || !rules->castles_are_safe);
}

bool camelot_word_may_be(const Game *game, const Position *position, int word G_GNUC_UNUSED,
                         int value) {
    for (int side = 0; side < 2; side++) {
        if (camelot_castle_moves(value, side) > 0 &&
            !may_have_moved_in_castle(game->rules, position, side))
            return false;
    }
    return true;
}

static void check_castles(const Game *game, const Position *position, int side, bool fragment,
                          GPtrArray *problems) {
    const Camelot *rules = game->rules;
    const SideWords *words = &game->words[side];
    int counts[2];
    camelot_count(rules, position, counts);
    g_autoptr(GArray) in_own_castle = camelot_in_castle(rules, position, side, side);
    g_autofree char *names = cells_describe(game->board, in_own_castle);
    if (in_own_castle->len > 1)
        problems_add(problems, "own-castle", in_own_castle,
                     "a piece must leave its own castle before another moves, but %s %s %s",
                     words->name, game_verb(game, side, "holds", "hold"), names);
    else if (in_own_castle->len > 0 && counts[1 - side] >= rules->armies[1 - side].count)
        problems_add(problems, "own-castle", in_own_castle,
                     "only a jump leads %s piece to %s, but it has captured nothing", words->owning,
                     names);
    if (!fragment && camelot_castle_moves(position->state[0], side) > 0 &&
        !may_have_moved_in_castle(rules, position, side))
        problems_add(problems, "castle-moves", rules->armies[1 - side].castle,
                     "%s %s no piece that can have made a castle move", words->name,
                     game_verb(game, side, "has", "have"));
}

void camelot_check_board(const Game *game, const Position *position, bool fragment,
                         GPtrArray *problems) {
    const Camelot *rules = game->rules;
    for (int side = 0; side < 2; side++)
        check_castles(game, position, side, fragment, problems);
    checks_none_in_hand(game, position, problems);
    if (!fragment)
        checks_not_empty(position, problems);
    if (camelot_has_taken_castle(rules, position, 0) &&
        camelot_has_taken_castle(rules, position, 1)) {
        const GArray *other = rules->armies[1].castle;
        Problem *problem = problems_add(problems, "both-won", rules->armies[0].castle,
                                        "both castles are taken, but the first ends the game");
        g_array_append_vals(problem->cells, other->data, other->len);
    }
}

/* A jump leaves two empty cells in a line behind it. */
static bool may_have_jumped_to(const Board *board, const Position *position, Cell cell) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell over = board_step(board, cell, direction);
        Cell from = over == NO_CELL ? NO_CELL : board_step(board, over, direction);
        if (from != NO_CELL && !position->cells[over] && !position->cells[from])
            return true;
    }
    return false;
}

/* A piece of the last mover's in its own castle has just ended a chain of jumps there. */
static void check_jump_into_castle(const Game *game, const Position *position, Cell cell,
                                   GPtrArray *problems) {
    const char *name = board_cell_name(game->board, cell);
    const char *owning = game->words[position->turn].owning;
    Cell victim = camelot_find_victim(game, position, 1 - position->turn, cell, NO_CELL);
    g_autoptr(GArray) cells = cells_new();
    cells_add(cells, cell);
    if (victim != NO_CELL) {
        cells_add(cells, victim);
        problems_add(problems, "last-move", cells,
                     "it cannot be %s turn: the piece on %s had to jump on, over %s", owning, name,
                     board_cell_name(game->board, victim))
            ->subject = ABOUT_TURN;
    } else if (!may_have_jumped_to(game->board, position, cell)) {
        problems_add(problems, "last-move", cells,
                     "it cannot be %s turn: no jump can just have brought a piece home to %s",
                     owning, name)
            ->subject = ABOUT_TURN;
    }
}

/* A step begins next to where it ends, and a canter next to a friend: either way, next to a piece
 * of the side that now stands on the board. */
static bool has_friend_beside(const Game *game, const Position *position, int side, Cell cell) {
    for (int direction = 0; direction < game->board->direction_count; direction++) {
        Cell next = board_step(game->board, cell, direction);
        if (next != NO_CELL && camelot_owner(game->rules, position, next) == side)
            return true;
    }
    return false;
}

static bool may_have_walked_to(const Game *game, const Position *position, Cell to) {
    g_autoptr(Position) before = position_copy(position);
    g_auto(MoveList) legal = {0};
    before->turn = 1 - position->turn;
    before->state[0] = 0; /* which forbids least */
    before->cells[to] = NO_PIECE;
    for (Cell from = 0; from < position->cell_count; from++) {
        if (position->cells[from] || !has_friend_beside(game, position, before->turn, from))
            continue;
        before->cells[from] = position->cells[to];
        moves_truncate(&legal, 0);
        if (camelot_duty(game, before).jumper == NO_CELL)
            family_legal_moves(game, before, &legal);
        for (int i = 0; i < legal.count; i++) {
            Move move = moves_at(&legal, i);
            MoveToken last = move.tokens[move.length - 1];
            if (move_cell_at(move, 0) == from && last.verb == MOVE_TO && (Cell)last.value == to)
                return true;
        }
        if (legal.cut_short)
            return true;
        before->cells[from] = NO_PIECE;
    }
    return false;
}

/* What a capture took is not known, so any piece that could have ended one is allowed to have. */
static void check_last_move(const Game *game, const Position *position, bool has_captured,
                            GPtrArray *problems) {
    int side = 1 - position->turn;
    g_autoptr(GArray) pieces = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (camelot_owner(game->rules, position, cell) != side)
            continue;
        if ((has_captured && may_have_jumped_to(game->board, position, cell) &&
             camelot_find_victim(game, position, side, cell, NO_CELL) == NO_CELL) ||
            may_have_walked_to(game, position, cell))
            return;
        cells_add(pieces, cell);
    }
    g_autoptr(Position) again = position_copy(position);
    again->turn = side;
    bool refused = camelot_duty(game, again).jumper != NO_CELL;
    problems_add(problems, "last-move", pieces,
                 "it cannot be %s turn: no legal move by %s leads to this position%s",
                 game->words[position->turn].owning, game->words[side].name,
                 refused ? ", since capturing is compulsory" : "")
        ->subject = ABOUT_TURN;
}

void camelot_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Camelot *rules = game->rules;
    int turn = position->turn;
    int counts[2];
    camelot_count(rules, position, counts);
    g_autoptr(GArray) in_own_castle = camelot_in_castle(rules, position, 1 - turn, 1 - turn);
    bool castle_taken = camelot_has_taken_castle(rules, position, turn);
    if (castle_taken || counts[1 - turn] == 0)
        checks_report_turn_after_win(
            game, turn, castle_taken ? "took the castle" : "took the last piece",
            castle_taken ? rules->armies[1 - turn].castle : NULL, problems);
    else if (in_own_castle->len > 0)
        check_jump_into_castle(game, position, cells_at(in_own_castle, 0), problems);
    else
        check_last_move(game, position, counts[turn] < rules->armies[turn].count, problems);
}
