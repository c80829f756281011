/* The Quarto family: its options, what it needs of a template, and its search guides. */
#include "families/quarto/quarto.h"

#include "families/shared/sides.h"

#include <string.h>

enum { OPTION_BLOCKS, OPTION_FEATURES };
static const char *const features[] = {"colour", "form", "size", "hollow", NULL};
static const RuleOption options[] = {
    [OPTION_BLOCKS] = {"blocks", .kind = RULE_FLAG},
    [OPTION_FEATURES] = {"features", .kind = RULE_CHOICES, .choices = features,
                         .usual = QUARTO_PIECES - 1},
    {0},
};

/* Adds the cells that three steps visit, if they are on the board, differ, and are a new group. */
static void add_group(GArray *groups, const Board *board, Cell from, const int *directions) {
    g_autoptr(GArray) cells = cells_new();
    cells_add(cells, from);
    for (int i = 0; i + 1 < QUARTO_GROUP; i++) {
        from = board_step(board, from, directions[i]);
        if (from == NO_CELL)
            return;
        cells_add(cells, from);
    }
    cells_sort(cells);
    for (guint i = 0; i < groups->len && cells->len == QUARTO_GROUP; i++) {
        if (memcmp(&g_array_index(groups, Foursome, i), cells->data, sizeof(Foursome)) == 0)
            return;
    }
    g_array_append_vals(groups, cells->data, cells->len == QUARTO_GROUP);
}

static const char *object_to_pieces(const Game *game) {
    bool fit = game->side_count == 2 && game->piece_count == QUARTO_PIECES;
    for (int i = 0; i < game->piece_count; i++)
        fit = fit && game->pieces[i].side == NO_SIDE && game->pieces[i].count == 1;
    if (!fit)
        return "these rules need two sides, and one each of 16 kinds of piece that nobody owns";
    if (game->board->cell_count > QUARTO_MOST_CELLS)
        return "these rules allow at most 256 cells";
    return position_is_empty(game->start) ? NULL : "these rules start from an empty board";
}

static char *prepare(Game *game, const RuleValue *values) {
    const Board *board = game->board;
    bool blocks = values[OPTION_BLOCKS].number[0];
    int east = board_direction_towards(board, (Point){1, 0});
    int south = board_direction_towards(board, (Point){0, 1});
    const char *objection = object_to_pieces(game);
    if (objection)
        return g_strdup(objection);
    if (blocks && (east < 0 || south < 0))
        return g_strdup("'blocks' needs a board of rows and columns");
    if (values[OPTION_FEATURES].number[0] == 0)
        return g_strdup("at least one of the 'features' must count");
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(Foursome));
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        for (int way = 0; way < board->direction_count; way++)
            add_group(groups, board, cell, (int[]){way, way, way});
        if (blocks)
            add_group(groups, board, cell, (int[]){east, south, board_opposite(board, east)});
    }
    Quarto *quarto = game->rules = game_alloc(game, sizeof(Quarto));
    quarto->features = values[OPTION_FEATURES].number[0];
    quarto->group_count = (int)groups->len;
    quarto->groups = game_keep(game, g_array_free(groups, FALSE));
    return quarto->group_count == 0 ? g_strdup("these rules need a line of four cells") : NULL;
}

/* Any piece but a winning one can be taken back first, so all ways back are as good. */
static int distance_from_start(G_GNUC_UNUSED const Game *game, const Position *position) {
    return quarto_count_placed(position);
}

static int distance_to_win(const Game *game, const Position *position, int side) {
    Outcome outcome = quarto_outcome(game, position);
    if (outcome.over)
        return outcome.winner == side ? 0 : DISTANCE_UNREACHABLE;
    return QUARTO_PIECES - quarto_count_placed(position);
}

const Family family_quarto = {
    .name = "quarto",
    .options = options,
    .prepare = prepare,
    .tallest_stack = 1,
    .check_board = quarto_check_board,
    .check_past = quarto_check_past,
    .playing.generate = quarto_generate,
    .playing.play = quarto_play,
    .playing.outcome = quarto_outcome,
    .playing.explain = quarto_explain,
    .playing.winning_cells = quarto_winning_cells,
    .playing.why_unsolvable =
        "each turn holds a choice by both players: one picks the piece, and the other "
        "its cell",
    .backward.each_predecessor = quarto_each_predecessor,
    .backward.last_mover = sides_previous,
    .proving.distance_to_win = distance_to_win,
    .proving.distance_from_start = distance_from_start,
};
