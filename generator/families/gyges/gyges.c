/* The Gygès family: its options, what it needs of a template, and its search guides. */
#include "families/gyges/gyges.h"

#include "families/shared/marked.h"
#include "families/shared/sides.h"

enum { OPTION_GOAL };
static const RuleOption options[] = {
    [OPTION_GOAL] = {"behind", .kind = RULE_CELLS, .per_side = true},
    {0},
};

static CellBits neighbours(const Board *board, Cell cell) {
    CellBits cells = 0;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell, direction);
        cells |= next == NO_CELL || next == cell ? 0 : gyges_bit(next);
    }
    return cells;
}

/* Whether every cell of the field is in some row. */
static bool find_rows(Gyges *gyges, int side) {
    CellBits left = gyges->field;
    CellBits row = gyges->next[gyges->goal[side]];
    for (int i = 0; row; i++) {
        CellBits beyond = 0;
        gyges->rows[side][i] = row;
        left &= ~row;
        while (row) {
            Cell cell = gyges_take(&row);
            gyges->row_of[side][cell] = i;
            beyond |= gyges->next[cell];
        }
        row = beyond & left;
    }
    return left == 0;
}

static const char *read_board(Gyges *gyges, const Board *board, const RuleValue *goals) {
    if (board->cell_count > GYGES_MOST_CELLS)
        return "these rules allow at most 64 cells, with the goals";
    for (int side = 0; side < 2; side++) {
        const GArray *goal = goals->cells[side];
        if (!goal || goal->len != 1 || (side == 1 && cells_at(goal, 0) == gyges->goal[0]))
            return "'behind' must give each side one cell of its own: the goal that it defends";
        gyges->goal[side] = cells_at(goal, 0);
    }
    for (Cell cell = 0; cell < board->cell_count; cell++)
        gyges->field |= cell == gyges->goal[0] || cell == gyges->goal[1] ? 0 : gyges_bit(cell);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        gyges->next[cell] = neighbours(board, cell) & gyges->field;
        if (gyges->field & gyges_bit(cell) &&
            __builtin_popcountll(gyges->next[cell]) > GYGES_MOST_BORDERS)
            return "these rules allow a cell at most six neighbours, apart from the goals";
    }
    return find_rows(gyges, 0) && find_rows(gyges, 1) ? NULL
                                                      : "every cell must be joined to both goals";
}

static const char *read_pieces(Gyges *gyges, const Game *game) {
    int on_board[GYGES_KINDS + 1] = {0};
    for (int side = 0; side < 2; side++)
        gyges->home[side] = gyges_occupied(gyges, game->start->cells) & gyges->rows[side][0];
    for (Cell cell = 0; cell < game->board->cell_count; cell++) {
        Stack stack = game->start->cells[cell];
        if (stack &&
            (stack > GYGES_KINDS || !((gyges->home[0] ^ gyges->home[1]) & gyges_bit(cell))))
            return "each piece must start alone, on a cell that is beside one goal";
        on_board[stack]++;
    }
    for (int i = 0; i < GYGES_KINDS; i++) {
        const PieceKind *kind = &game->pieces[i];
        if (kind->side != NO_SIDE || on_board[i + 1] > GYGES_MOST_OF_A_KIND ||
            (kind->count != 0 && kind->count != on_board[i + 1]))
            return "these rules allow at most four of a kind, all on the board and nobody's";
    }
    for (int side = 0; side < 2; side++) {
        int count = __builtin_popcountll(gyges->home[side]);
        if (count == 0 || count > GYGES_MOST_PIECES / 2)
            return "each side must start with from one to six pieces";
    }
    return NULL;
}

static char *prepare(Game *game, const RuleValue *values) {
    if (game->side_count != 2 || game->piece_count != GYGES_KINDS)
        return g_strdup("these rules need two sides, and three kinds of piece: of one, two and "
                        "three rings, in that order");
    Gyges *gyges = game->rules = game_alloc(game, sizeof(Gyges));
    const char *objection = read_board(gyges, game->board, &values[OPTION_GOAL]);
    return g_strdup(objection ? objection : read_pieces(gyges, game));
}

static void winning_cells(const Game *game, G_GNUC_UNUSED const Position *position, Outcome outcome,
                          GArray *cells) {
    cells_add(cells, ((const Gyges *)game->rules)->goal[1 - outcome.winner]);
}

/* Of each kind, the pieces nearest the first side go back to its row, and the rest to the other. */
static int distance_from_start(const Game *game, const Position *position) {
    enum { AWAY = 3, BLOCKING = 2 };
    const Gyges *gyges = game->rules;
    int share[GYGES_KINDS + 1] = {0};
    for (CellBits home = gyges->home[0]; home;)
        share[game->start->cells[gyges_take(&home)]]++;
    CellBits occupied = gyges_occupied(gyges, position->cells);
    int sum = 0;
    for (int row = 0; gyges->rows[0][row]; row++) {
        for (CellBits cells = gyges->rows[0][row] & occupied; cells;) {
            Cell cell = gyges_take(&cells);
            int side = share[position->cells[cell]]-- > 0 ? 0 : 1;
            if (!(gyges->home[side] & gyges_bit(cell)))
                sum += AWAY + gyges->row_of[side][cell] +
                       (gyges->home[1 - side] & gyges_bit(cell) ? BLOCKING : 0);
        }
    }
    return sum;
}

/* A way to the goal is a chain of pieces, so it helps to have some in every row. */
static int distance_to_win(const Game *game, const Position *position, int side) {
    const Gyges *gyges = game->rules;
    Outcome outcome = gyges_outcome(game, position);
    if (outcome.over)
        return outcome.winner == side ? 0 : DISTANCE_UNREACHABLE;
    CellBits occupied = gyges_occupied(gyges, position->cells);
    int empty_rows = 0;
    for (int row = 0; gyges->rows[side][row]; row++)
        empty_rows += !(gyges->rows[side][row] & occupied);
    return 1 + empty_rows;
}

static bool is_chosen(G_GNUC_UNUSED const Game *game, G_GNUC_UNUSED Piece piece) { return true; }

const Family family_gyges = {
    .name = "gyges",
    .options = options,
    .prepare = prepare,
    .tallest_stack = 1,
    .check_board = gyges_check_board,
    .check_past = gyges_check_past,
    .playing.generate = gyges_generate,
    .playing.play = gyges_play,
    .playing.outcome = gyges_outcome,
    .playing.explain = gyges_explain,
    .playing.generate_written = gyges_generate_written,
    .playing.captures = marked_no_captures,
    .playing.winning_cells = winning_cells,
    .setup.find = gyges_find_setup,
    .setup.is_setup = arrangement_is_setup,
    .setup.generate = gyges_generate_setups,
    .setup.is_chosen = is_chosen,
    .backward.each_predecessor = gyges_each_predecessor,
    .backward.last_mover = sides_previous,
    .proving.distance_to_win = distance_to_win,
    .proving.distance_from_start = distance_from_start,
};
