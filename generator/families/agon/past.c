/* Agon backward: the moves that may have led to a position. */
#include "families/agon/agon.h"

/* Candidates are only guessed here. The forward rules decide, so the two cannot disagree. */
static bool visit_if_legal(const Undo *undo, Move move) {
    g_auto(MoveList) legal = {0};
    family_legal_moves(undo->game, undo->before, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (move_matches(move, moves_at(&legal, i)))
            return undo_visit(undo);
    }
    return false;
}

static bool try_taking_back(const Undo *undo, Cell from, Cell to) {
    const Agon *agon = undo->game->rules;
    Stack *cells = undo->before->cells;
    if (cells[from] || (from == agon->throne && cells[to] != agon->queen[undo->before->turn]))
        return false;
    position_move(undo->before, to, from);
    bool stop =
        visit_if_legal(undo, (Move){(MoveToken[]){{MOVE_AT, 0, from}, {MOVE_TO, 0, to}}, 2});
    position_move(undo->before, from, to);
    return stop;
}

/* A piece came from a neighbouring cell, or was rescued from one between two enemies. Enemies did
 * not move, so whatever is trapped now was trapped then, and the move was a rescue. */
static bool try_origins(const Undo *undo, const GArray *pincers, const Army *trapped, Cell to) {
    const Board *board = undo->game->board;
    const Agon *agon = undo->game->rules;
    for (int direction = 0; direction < board->direction_count && !trapped->count; direction++) {
        Cell from = board_step(board, to, direction);
        if (from != NO_CELL && !cells_contain(pincers, from) && try_taking_back(undo, from, to))
            return true;
    }
    bool rescuable =
        agon->cells[to].on_rim || undo->before->cells[to] == agon->queen[undo->before->turn];
    for (guint i = 0; i < pincers->len && rescuable && trapped->queen == NO_CELL; i++) {
        if (try_taking_back(undo, cells_at(pincers, i), to))
            return true;
    }
    return false;
}

bool agon_each_predecessor(const Undo *undo) {
    const Agon *agon = undo->game->rules;
    const Position *position = undo->after;
    int mover = undo->before->turn;
    g_autoptr(GArray) pincers = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (!position->cells[cell] && agon_pincer(agon, position, cell, mover))
            cells_add(pincers, cell);
    }
    Army army = agon_army(agon, position, mover);
    Army trapped = agon_trapped(agon, position, &army, mover);
    for (int i = 0; i < army.count; i++) {
        if (try_origins(undo, pincers, &trapped, army.cells[i]))
            return true;
    }
    return visit_if_legal(undo, (Move){&(MoveToken){MOVE_PASS, 0, 0}, 1});
}

typedef struct {
    const Agon *agon;
    const Position *target;
    Army armies[2];
    Position *board;
    bool *dead_end; /* by the set of pieces placed, a bit each */
    MoveList *moves;
} Placing;

static bool place_the_rest(Placing *placing, unsigned placed, int left) {
    if (left == 0)
        return placing->board->turn == placing->target->turn;
    if (placing->dead_end[placed])
        return false;
    Position *board = placing->board;
    int side = board->turn;
    const Army *army = &placing->armies[side];
    bool queen_due = army->queen == NO_CELL || !board->cells[army->queen];
    for (int i = 0; i < army->count; i++) {
        Cell cell = army->cells[i];
        if (board->cells[cell] || queen_due != (cell == army->queen) ||
            agon_pincer(placing->agon, board, cell, side))
            continue;
        Piece piece = (Piece)placing->target->cells[cell];
        moves_add(placing->moves,
                  (Move){(MoveToken[]){{MOVE_PIECE, 1, piece}, {MOVE_AT, 0, cell}}, 2});
        board->cells[cell] = piece;
        board->turn = 1 - side;
        if (place_the_rest(placing, placed | 1U << (side * placing->armies[0].count + i), left - 1))
            return true;
        board->cells[cell] = NO_PIECE;
        board->turn = side;
        moves_truncate(placing->moves, placing->moves->count - 1);
    }
    placing->dead_end[placed] = true;
    return false;
}

Setup agon_find_setup(const Game *game, const Position *position, MoveList *moves) {
    const Agon *agon = game->rules;
    if (!agon->placing)
        return SETUP_NONE;
    Placing placing = {.agon = agon, .target = position, .moves = moves};
    int total = 0;
    for (int side = 0; side < 2; side++) {
        const Army *army = &placing.armies[side];
        placing.armies[side] = agon_army(agon, position, side);
        total += army->count;
        if (position->hand[side] == 0 && army->count <= agon->guard_count)
            return SETUP_NONE;
        for (int i = 0; i < army->count; i++) {
            if (!agon->cells[army->cells[i]].on_rim)
                return SETUP_NONE;
        }
    }
    g_autoptr(Position) board = placing.board = position_copy(game->start);
    g_autofree bool *dead_end = placing.dead_end = g_new0(bool, 1U << total);
    if (!place_the_rest(&placing, 0, total))
        return SETUP_NONE;
    return total == 2 * (agon->guard_count + 1) ? SETUP_COMPLETE : SETUP_UNDER_WAY;
}
