/* The Reversi family: its options, and what it needs of a template. */
#include "families/reversi/reversi.h"

#include "families/shared/sides.h"
#include "game/group.h"

enum { OPTION_OPENING, OPTION_OWN_STOCKS };
static const RuleOption options[] = {
    [OPTION_OPENING] = {"opening", .kind = RULE_CELLS},
    [OPTION_OWN_STOCKS] = {"own-stocks", .kind = RULE_FLAG},
    {0},
};

static char *object_to_game(const Game *game, const GArray *opening) {
    if (game->board->curved || line_runs_in_a_ring(game->board))
        return g_strdup("these rules need a board of straight lines");
    bool empty = position_is_empty(game->start);
    if (empty != (opening->len > 0))
        return g_strdup("these rules need either discs at the start, or an empty board and the "
                        "cells of an 'opening'");
    return NULL;
}

static char *object_to_stocks(const Game *game, const Reversi *rules) {
    int opening = (int)rules->opening->len;
    if (rules->own_stocks && 2 * MIN(rules->stock[0], rules->stock[1]) < opening)
        return g_strdup("each side needs enough discs for its half of the opening");
    int set = game->pieces[0].count + game->pieces[1].count;
    if (!rules->own_stocks && set < game->board->cell_count)
        return g_strdup_printf("%d discs cannot fill %d cells: count more, or write "
                               "'own-stocks: yes'",
                               set, game->board->cell_count);
    return NULL;
}

static char *prepare(Game *game, const RuleValue *values) {
    Reversi *rules = game->rules = game_alloc(game, sizeof(Reversi));
    rules->own_stocks = values[OPTION_OWN_STOCKS].number[0];
    rules->opening = game_keep_cells(game, values[OPTION_OPENING].cells[0]);
    char *objection = sides_read_two(game, rules->disc);
    if (!objection)
        objection = object_to_game(game, rules->opening);
    if (objection)
        return objection;
    g_autoptr(GArray) seed = g_array_copy(rules->opening);
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) discs = position_find(game->start, rules->disc[side]);
        rules->stock[side] = game_piece(game, rules->disc[side])->count - (int)discs->len;
        g_array_append_vals(seed, discs->data, discs->len);
    }
    rules->seed = game_keep_cells(game, seed);
    rules->in_seed = game_keep(game, cells_to_flags(game->board, seed));
    return object_to_stocks(game, rules);
}

const Family family_reversi = {
    .name = "reversi",
    .options = options,
    .prepare = prepare,
    .tallest_stack = 1,
    .unlimited_pieces = true,
    .check_board = reversi_check_board,
    .check_past = reversi_check_past,
    .state.list_hands = reversi_list_hands,
    .playing.generate = reversi_generate,
    .playing.play = reversi_play,
    .playing.outcome = reversi_outcome,
    .playing.explain = reversi_explain,
    /* In the published counts, a game that has ended goes on with passes. */
    .playing.generate_counted = family_generate,
    .backward.each_predecessor = reversi_each_predecessor,
    .backward.last_mover = sides_previous,
    .proving.distance_to_win = reversi_distance_to_win,
    .proving.distance_from_start = reversi_distance_from_start,
    .notation.moves = MOVES_TRANSCRIPT,
    .notation.side_signs = {"X*", "O"},
    .notation.sgf_game = 2,
};
