/* The Agon family's row, and the tables that it works out from a template. */
#include "families/agon/agon.h"

#include "families/shared/common.h"
#include "geometry/regions.h"
#include "geometry/shape.h"

enum { OPTION_PLACING };
static const RuleOption options[] = {[OPTION_PLACING] = {"placing", .kind = RULE_CELLS}, {0}};

static void free_rules(void *rules) {
    Agon *agon = rules;
    g_array_unref(agon->rim);
    g_free(agon);
}

static void measure_rings(Agon *agon, const Board *board) {
    for (Cell cell = 0; cell < board->cell_count; cell++)
        agon->cells[cell].ring = cell == agon->throne ? 0 : board->cell_count;
    g_autoptr(GArray) nearest_first = region_around(board, agon->throne, board->cell_count);
    for (guint i = 0; i < nearest_first->len; i++) {
        Cell cell = cells_at(nearest_first, i);
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, cell, direction);
            if (next != NO_CELL)
                agon->cells[next].ring = MIN(agon->cells[next].ring, agon->cells[cell].ring + 1);
        }
    }
}

static void tabulate_cell(Agon *agon, const Board *board, Cell cell) {
    AgonCell *info = &agon->cells[cell];
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell, direction);
        Cell behind = board_step(board, cell, board_opposite(board, direction));
        if (next == NO_CELL) {
            info->on_rim = true;
            continue;
        }
        if (agon->cells[next].ring <= info->ring)
            info->steps[info->step_count++] = next;
        if (behind != NO_CELL && direction < board->direction_count / 2)
            info->lines[info->line_count++] = (Flanks){behind, next};
        if (board_step(board, next, direction) != NO_CELL && direction < board->direction_count / 2)
            info->reaches[info->reach_count++] = (Reach){next, board_step(board, next, direction)};
        if (cell == agon->throne)
            agon->court[agon->guard_count++] = next;
    }
    if (info->on_rim)
        cells_add(agon->rim, cell);
}

static bool assign_roles(Agon *agon, const Game *game) {
    agon->owner[NO_PIECE] = NO_SIDE;
    for (int i = 0; i < game->piece_count; i++) {
        const PieceKind *kind = &game->pieces[i];
        agon->owner[i + 1] = (int8_t)kind->side;
        if (kind->side != NO_SIDE && kind->count == 1)
            agon->queen[kind->side] = (Piece)(i + 1);
        else if (kind->side != NO_SIDE && kind->count == agon->guard_count)
            agon->guard[kind->side] = (Piece)(i + 1);
    }
    return game->piece_count == 4 && agon->queen[0] && agon->queen[1] && agon->guard[0] &&
           agon->guard[1];
}

/* The validator counts on the sides placing in strict turn, so neither may ever find every empty
 * cell between enemies. Enemies flank fewer cells than they number, so it is enough that as many
 * cells are left for the last piece. On a hexagon of side 4 only five are, but its corners let
 * seven enemies flank at most four. Other sets of cells give no such promise. */
static char *object_to_placing(const Agon *agon, const Game *game, const GArray *cells) {
    const Board *board = game->board;
    const BoardShape *shape = board->shape;
    if ((shape != &shape_hexagon && shape->form != CELLS_SQUARE) ||
        board->direction_count != board->sides_per_cell || board->links->len > 0 ||
        board->cell_count != shape->count_cells(board->size))
        return g_strdup("pieces can be placed only on the rim of a whole hexagon or a plain grid");
    g_autoptr(Position) empty = position_new(board);
    if (!position_same_board(game->start, empty))
        return g_strdup("with 'placing', the start must be an empty board");
    g_autofree bool *listed = cells_to_flags(board, cells);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (listed[cell] != agon->cells[cell].on_rim)
            return g_strdup("these rules place pieces on the rim: write 'placing: rim'");
    }
    int pieces = 2 * (agon->guard_count + 1);
    int shortest = agon->guard_count == 6 ? 18 : pieces + agon->guard_count;
    if ((int)agon->rim->len < shortest)
        return g_strdup_printf("a rim of %u cells is too short to place %d pieces on",
                               agon->rim->len, pieces);
    return NULL;
}

static void *prepare(const Game *game, const RuleValue *values, char **objection) {
    const Board *board = game->board;
    const GArray *throne = g_hash_table_lookup(game->regions, "throne");
    if (game->side_count != 2 || !throne || throne->len != 1) {
        *objection = g_strdup("these rules need two sides, and a region 'throne' of one cell");
        return NULL;
    }
    g_autoptr(GArray) reached = region_around(board, cells_at(throne, 0), board->cell_count);
    if (board->direction_count > AGON_MOST_GUARDS || (int)reached->len < board->cell_count) {
        *objection = g_strdup(
            "these rules need a board in one piece, with lines in at most eight directions");
        return NULL;
    }
    Agon *agon = g_malloc0(sizeof(Agon) + board->cell_count * sizeof(AgonCell));
    agon->throne = cells_at(throne, 0);
    agon->rim = cells_new();
    measure_rings(agon, board);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        tabulate_cell(agon, board, cell);
    agon->placing = values[OPTION_PLACING].cells[0] != NULL;

    if (agon->cells[agon->throne].on_rim)
        *objection = g_strdup("the throne cannot be on the edge of the board");
    else if (!assign_roles(agon, game))
        *objection = g_strdup_printf("each side needs a queen (count 1) and guards (count %d), "
                                     "and no other piece",
                                     agon->guard_count);
    else if (agon->placing)
        *objection = object_to_placing(agon, game, values[OPTION_PLACING].cells[0]);
    if (*objection)
        g_clear_pointer(&agon, free_rules);
    return agon;
}

static void winning_cells(const Game *game, G_GNUC_UNUSED const Position *position,
                          G_GNUC_UNUSED Outcome outcome, GArray *cells) {
    const Agon *agon = game->rules;
    cells_add(cells, agon->throne);
    g_array_append_vals(cells, agon->court, agon->guard_count);
}

const Family family_agon = {
    .name = "agon",
    .options = options,
    .prepare = prepare,
    .free_rules = free_rules,
    .tallest_stack = 1,
    .check_board = agon_check_board,
    .check_past = agon_check_past,
    .playing.generate = agon_generate,
    .playing.play = agon_play,
    .playing.outcome = agon_outcome,
    .playing.explain = agon_explain,
    .playing.captures = agon_captures,
    .playing.winning_cells = winning_cells,
    .setup.find = agon_find_setup,
    .backward.each_predecessor = agon_each_predecessor,
    .backward.last_mover = common_previous_side,
    .proving.prepare_target = agon_prepare_target,
    .proving.distance_to_target = agon_distance_to_target,
};
