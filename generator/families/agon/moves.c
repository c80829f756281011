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

/* What the mover's choices depend on. Few cells lie between two enemies, so listing them once is
 * quicker than asking of each cell that a piece might land on. */
typedef struct {
    const Agon *agon;
    const Position *position;
    Army army, trapped;
    int barred_count;
    Cell barred[AGON_MOST_PIECES * AGON_MOST_GUARDS / 2]; /* empty, and between two enemies */
} Survey;

static void note_pincer(Survey *survey, Cell cell) {
    int owner = agon_owner(survey->agon, survey->position, cell);
    if (owner == NO_SIDE)
        survey->barred[survey->barred_count++] = cell;
    else if (owner == survey->position->turn)
        survey->trapped = agon_trapped(survey->agon, survey->position, &survey->army, owner);
}

static void survey_board(Survey *survey, const Agon *agon, const Position *position) {
    Army armies[2];
    agon_armies(agon, position, armies);
    int enemy = 1 - position->turn;
    survey->agon = agon;
    survey->position = position;
    survey->army = armies[position->turn];
    survey->trapped = (Army){.queen = NO_CELL};
    survey->barred_count = 0;
    for (int i = 0; i < armies[enemy].count; i++) {
        const AgonCell *info = &agon->cells[armies[enemy].cells[i]];
        for (int line = 0; line < info->reach_count; line++) {
            if (agon_owner(agon, position, info->reaches[line].beyond) == enemy)
                note_pincer(survey, info->reaches[line].between);
        }
    }
}

static inline bool may_land(const Survey *survey, Cell cell) {
    bool open = !survey->position->cells[cell];
    for (int i = 0; i < survey->barred_count; i++)
        open &= survey->barred[i] != cell;
    return open;
}

static void add_placements(const Survey *survey, Piece piece, MoveList *moves) {
    const GArray *rim = survey->agon->rim;
    for (guint i = 0; i < rim->len; i++) {
        Cell cell = cells_at(rim, i);
        if (may_land(survey, cell))
            moves_add(moves, (Move){(MoveToken[]){{MOVE_PIECE, 1, piece}, {MOVE_AT, 0, cell}}, 2});
    }
}

static void add_rescues(const Survey *survey, MoveList *moves) {
    const Army *trapped = &survey->trapped;
    const GArray *rim = survey->agon->rim;
    if (trapped->queen != NO_CELL) {
        for (Cell to = 0; to < survey->position->cell_count; to++) {
            if (may_land(survey, to))
                moves_add_step(moves, trapped->queen, to);
        }
        return;
    }
    for (int i = 0; i < trapped->count; i++) {
        for (guint r = 0; r < rim->len; r++) {
            if (may_land(survey, cells_at(rim, r)))
                moves_add_step(moves, trapped->cells[i], cells_at(rim, r));
        }
    }
}

static void add_steps(const Survey *survey, MoveList *moves) {
    const Army *army = &survey->army;
    for (int i = 0; i < army->count; i++) {
        Cell from = army->cells[i];
        Cell forbidden = from == army->queen ? NO_CELL : survey->agon->throne;
        const AgonCell *info = &survey->agon->cells[from];
        for (const Cell *to = info->steps; to < info->steps + info->step_count; to++) {
            if (may_land(survey, *to) && *to != forbidden)
                moves_add_step(moves, from, *to);
        }
    }
}

void agon_generate(const Game *game, const Position *position, MoveList *moves) {
    Survey survey;
    survey_board(&survey, game->rules, position);
    Piece in_hand = agon_piece_to_place(game->rules, position, &survey.army);
    if (in_hand)
        add_placements(&survey, in_hand, moves);
    else if (survey.trapped.count > 0)
        add_rescues(&survey, moves);
    else
        add_steps(&survey, moves);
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
