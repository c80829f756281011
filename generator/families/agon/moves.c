/* Agon's moves, and how the game ends. */
#include "families/agon/agon.h"
#include "families/shared/sides.h"

void agon_armies(const Agon *agon, const Position *position, Army armies[2]) {
    for (int side = 0; side < 2; side++)
        armies[side] = (Army){.queen = NO_CELL};
    for (Cell cell = position_next_occupied(position, 0); cell < position->cell_count;
         cell = position_next_occupied(position, cell + 1)) {
        Piece piece = stack_at(position->cells[cell], 0);
        Army *army = &armies[agon->owner[piece]];
        if (piece == agon->queen[agon->owner[piece]])
            army->queen = cell;
        if (army->count <= agon->guard_count) /* check_board may bring too many */
            army->cells[army->count++] = cell;
    }
}

Army agon_army(const Agon *agon, const Position *position, int side) {
    Army armies[2];
    agon_armies(agon, position, armies);
    return armies[side];
}

Army agon_trapped(const Agon *agon, const Position *position, const Army *army, int side) {
    Army trapped = {.queen = NO_CELL};
    for (int i = 0; i < army->count; i++) {
        if (!agon_pincer(agon, position, army->cells[i], side))
            continue;
        trapped.cells[trapped.count++] = army->cells[i];
        if (army->cells[i] == army->queen)
            trapped.queen = army->queen;
    }
    return trapped;
}

/* `army` is the mover's. Only a fragment can lack pieces and yet have none in hand. */
Piece agon_piece_to_place(const Agon *agon, const Position *position, const Army *army) {
    int side = position->turn;
    if (!agon->placing || army->count > agon->guard_count || position->hand[side] == 0)
        return NO_PIECE;
    return army->queen == NO_CELL ? agon->queen[side] : agon->guard[side];
}

static inline bool may_land(const Agon *agon, const Position *position, Cell cell) {
    return !position->cells[cell] && !agon_pincer(agon, position, cell, position->turn);
}

static void add_placements(const Agon *agon, const Position *position, Piece piece,
                           MoveList *moves) {
    for (guint i = 0; i < agon->rim->len; i++) {
        Cell cell = cells_at(agon->rim, i);
        if (may_land(agon, position, cell))
            moves_add(moves, (Move){(MoveToken[]){{MOVE_PIECE, 1, piece}, {MOVE_AT, 0, cell}}, 2});
    }
}

/* A trapped queen comes first, and may go anywhere. A guard goes to the rim. */
static void add_rescues(const Agon *agon, const Position *position, const Army *trapped,
                        MoveList *moves) {
    for (int i = 0; i < trapped->count; i++) {
        Cell from = trapped->cells[i];
        if (trapped->queen != NO_CELL && from != trapped->queen)
            continue;
        for (Cell to = 0; to < position->cell_count; to++) {
            if ((from == trapped->queen || agon->cells[to].on_rim) && may_land(agon, position, to))
                moves_add_step(moves, from, to);
        }
    }
}

static void add_steps(const Agon *agon, const Position *position, const Army *army,
                      MoveList *moves) {
    for (int i = 0; i < army->count; i++) {
        Cell from = army->cells[i];
        const AgonCell *info = &agon->cells[from];
        for (const Cell *to = info->steps; to < info->steps + info->step_count; to++) {
            if (may_land(agon, position, *to) && (*to != agon->throne || from == army->queen))
                moves_add_step(moves, from, *to);
        }
    }
}

void agon_generate(const Game *game, const Position *position, MoveList *moves) {
    const Agon *agon = game->rules;
    Army army = agon_army(agon, position, position->turn);
    Army trapped = agon_trapped(agon, position, &army, position->turn);
    Piece in_hand = agon_piece_to_place(agon, position, &army);
    if (in_hand)
        add_placements(agon, position, in_hand, moves);
    else if (trapped.count > 0)
        add_rescues(agon, position, &trapped, moves);
    else
        add_steps(agon, position, &army, moves);
}

void agon_play(const Game *game, Position *position, Move move) {
    if (move.tokens[0].verb == MOVE_PIECE) {
        position->cells[move.tokens[1].value] = move.tokens[0].value;
        position->hand[position->turn] = UNKNOWN;
    } else if (!move_is_pass(move)) {
        position_move(position, move_cell_at(move, 0), move_cell_at(move, 1));
    }
    position->turn = sides_next(game, position->turn);
}

bool agon_court_filled(const Agon *agon, const Position *position, int side) {
    for (int i = 0; i < agon->guard_count; i++) {
        if (!stack_holds(position->cells[agon->court[i]], agon->guard[side]))
            return false;
    }
    return true;
}

Outcome agon_outcome(const Game *game, const Position *position) {
    const Agon *agon = game->rules;
    int side = agon_owner(agon, position, agon->court[0]);
    if (side == NO_SIDE || !agon_court_filled(agon, position, side))
        return outcome_ongoing();
    if (position->cells[agon->throne] == agon->queen[side])
        return outcome_over(side, "court");
    return outcome_over(1 - side, "no-queen");
}

/* Agon's captures are its traps. */
GArray *agon_captures(const Game *game, G_GNUC_UNUSED const Position *before, const Position *after,
                      Move move) {
    const Agon *agon = game->rules;
    const Board *board = game->board;
    GArray *trapped = cells_new();
    if (move_is_pass(move))
        return trapped;
    Cell landing = move_cell_at(move, 1);
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, landing, direction);
        Cell beyond = next == NO_CELL ? NO_CELL : board_step(board, next, direction);
        if (beyond != NO_CELL && agon_owner(agon, after, next) == after->turn &&
            agon_flanked(agon, after, (Flanks){landing, beyond}, 1 - after->turn))
            cells_add(trapped, next);
    }
    return trapped;
}
