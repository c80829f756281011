/* The legal moves of a jumping game, what they do, and how it ends. */
#include "families/jumping/jumping.h"

void jumping_list_pieces(const Jumping *rules, const Position *position, CellList lists[2]) {
    lists[0].count = lists[1].count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        CellList *list = &lists[position->cells[cell] == rules->sides[1].piece];
        list->cells[list->count] = (int16_t)cell;
        list->count += position->cells[cell] != NO_PIECE;
    }
}

const Jump *jumping_find_jump(const SideRules *own, Cell from, Cell to) {
    const Exits *exits = &own->exits[from];
    for (const Jump *jump = exits->jumps; jump < exits->jumps + exits->jump_count; jump++) {
        if (jump->to == to)
            return jump;
    }
    return NULL;
}

bool jumping_has_step(const SideRules *own, Cell from, Cell to) {
    for (int i = 0; i < own->exits[from].step_count; i++) {
        if (own->exits[from].steps[i] == to)
            return true;
    }
    return false;
}

const Jump *jumping_open_jump(const Jumping *rules, const Position *position, int side, Cell from,
                              bool first) {
    const Exits *exits = &rules->sides[side].exits[from];
    for (const Jump *jump = exits->jumps; jump < exits->jumps + exits->jump_count; jump++) {
        if (jumping_can_take(position, *jump, rules->sides[1 - side].piece) &&
            (jump->opens || !first))
            return jump;
    }
    return NULL;
}

Cell jumping_obliged(const Jumping *rules, const Position *position) {
    const SideRules *own = &rules->sides[position->turn];
    for (Cell cell = 0; own->must_capture && cell < position->cell_count; cell++) {
        if (position->cells[cell] == own->piece &&
            jumping_open_jump(rules, position, position->turn, cell, true))
            return cell;
    }
    return NO_CELL;
}

bool jumping_goal_filled(const SideRules *own, const Position *position) {
    for (int i = 0; i < own->goal.count; i++) {
        if (position->cells[own->goal.cells[i]] != own->piece)
            return false;
    }
    return own->goal.count > 0;
}

/* A chain of jumps so far, on a copy of the board that loses each enemy as it is jumped. */
typedef struct {
    const SideRules *own;
    Piece enemy;
    MoveList *moves;
    MoveToken path[JUMPING_MOST_PIECES + 1];
    Piece cells[JUMPING_MOST_CELLS];
} Chain;

static void extend_chain(Chain *chain, Cell at, int length) {
    const SideRules *own = chain->own;
    const Exits *exits = &own->exits[at];
    bool may_go_on = length == 1 || own->chains != CHAINS_NONE;
    bool went_on = false;
    for (int i = 0; may_go_on && i < exits->jump_count && !chain->moves->cut_short; i++) {
        Jump jump = exits->jumps[i];
        if (chain->cells[jump.over] != chain->enemy || chain->cells[jump.to] ||
            (length == 1 && !jump.opens))
            continue;
        went_on = true;
        chain->cells[jump.over] = NO_PIECE;
        chain->path[length] = move_token(MOVE_TO, jump.to);
        extend_chain(chain, jump.to, length + 1);
        chain->cells[jump.over] = chain->enemy;
    }
    if (length == 1 || (went_on && own->chains == CHAINS_MUST_FINISH))
        return;
    if (chain->moves->token_count + length > LIMIT_CHAIN_CELLS)
        chain->moves->cut_short = true;
    else
        moves_add(chain->moves, (Move){chain->path, length});
}

static void add_chains(const Jumping *rules, const Position *position, Cell from, MoveList *moves) {
    Chain chain; /* not cleared, since it is large and this is the inner loop of search */
    chain.own = &rules->sides[position->turn];
    chain.enemy = rules->sides[1 - position->turn].piece;
    chain.moves = moves;
    chain.path[0] = move_token(MOVE_AT, from);
    for (Cell cell = 0; cell < position->cell_count; cell++)
        chain.cells[cell] = (Piece)position->cells[cell];
    chain.cells[from] = NO_PIECE;
    extend_chain(&chain, from, 1);
}

void jumping_generate(const Game *game, const Position *position, MoveList *moves) {
    const Jumping *rules = game->rules;
    const SideRules *own = &rules->sides[position->turn];
    bool may_step = jumping_obliged(rules, position) == NO_CELL;
    for (Cell from = 0; from < position->cell_count; from++) {
        if (position->cells[from] != own->piece)
            continue;
        const Exits *exits = &own->exits[from];
        for (int i = 0; may_step && i < exits->step_count; i++) {
            if (!position->cells[exits->steps[i]])
                moves_add_step(moves, from, exits->steps[i]);
        }
        if (jumping_open_jump(rules, position, position->turn, from, true))
            add_chains(rules, position, from, moves);
    }
}

static void set_up(const SideRules *own, Position *position, Move move) {
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] == own->piece)
            position->cells[cell] = NO_PIECE;
    }
    for (int i = 0; i < move.length; i += 2)
        position->cells[move_cell_at(move, i)] = own->piece;
}

bool jumping_is_setup(Move move) { return move.tokens[move.length - 1].verb == MOVE_AT; }

void jumping_play(const Game *game, Position *position, Move move) {
    const Jumping *rules = game->rules;
    if (jumping_is_setup(move)) {
        set_up(&rules->sides[jumping_chooser(rules)], position, move);
        return;
    }
    const SideRules *own = &rules->sides[position->turn];
    for (int i = 1; i < move.length; i++) {
        Cell from = move_cell_at(move, i - 1);
        Cell to = move_cell_at(move, i);
        const Jump *jump = jumping_find_jump(own, from, to);
        if (jump)
            position->cells[jump->over] = NO_PIECE;
        position_move(position, from, to);
    }
    position->turn = 1 - position->turn;
}

static bool can_move(const Jumping *rules, const Position *position, const CellList *list) {
    for (int i = 0; i < list->count; i++) {
        const Exits *exits = &rules->sides[position->turn].exits[list->cells[i]];
        for (int step = 0; step < exits->step_count; step++) {
            if (!position->cells[exits->steps[step]])
                return true;
        }
        if (jumping_open_jump(rules, position, position->turn, list->cells[i], true))
            return true;
    }
    return false;
}

Outcome jumping_outcome(const Game *game, const Position *position) {
    const Jumping *rules = game->rules;
    int turn = position->turn;
    CellList lists[2];
    jumping_list_pieces(rules, position, lists);
    for (int i = 0, side = 1 - turn; i < 2; i++, side = turn) {
        if (jumping_goal_filled(&rules->sides[side], position))
            return outcome_over(side, "goal");
        if (!position->partial && lists[1 - side].count <= rules->sides[1 - side].loses_at)
            return outcome_over(side, "too-few");
    }
    bool all_shown = !position->partial || lists[turn].count == rules->sides[turn].count;
    if (all_shown && !can_move(rules, position, &lists[turn]))
        return outcome_over(1 - turn, "no-move");
    return outcome_ongoing();
}
