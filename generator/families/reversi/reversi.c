/* The Reversi family's row, and what it needs of a template. */
#include "families/reversi/reversi.h"

#include "families/shared/common.h"
#include "game/group.h"

enum { OPTION_OPENING, OPTION_OWN_STOCKS };
static const RuleOption options[] = {
    [OPTION_OPENING] = {"opening", .kind = RULE_CELLS},
    [OPTION_OWN_STOCKS] = {"own-stocks", .kind = RULE_FLAG},
    {0},
};

static void free_rules(void *prepared) {
    Reversi *rules = prepared;
    g_array_unref(rules->opening);
    g_array_unref(rules->seed);
    g_free(rules->in_seed);
    g_free(rules);
}

static char *object_to_game(const Game *game, const GArray *opening) {
    char *objection = common_require_two_colours(game);
    if (objection)
        return objection;
    if (game->board->curved || line_runs_in_a_ring(game->board))
        return g_strdup("these rules need a board of straight lines");
    bool empty = position_next_occupied(game->start, 0) == game->board->cell_count;
    if (empty != (opening && opening->len > 0))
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

static void *prepare(const Game *game, const RuleValue *values, char **objection) {
    const GArray *opening = values[OPTION_OPENING].cells[0];
    *objection = object_to_game(game, opening);
    if (*objection)
        return NULL;
    Reversi *rules = g_new0(Reversi, 1);
    rules->own_stocks = values[OPTION_OWN_STOCKS].number[0];
    rules->opening = cells_new();
    if (opening)
        g_array_append_vals(rules->opening, opening->data, opening->len);
    cells_sort(rules->opening);
    rules->seed = g_array_copy(rules->opening);
    for (int i = 0; i < 2; i++) {
        g_autoptr(GArray) discs = position_find(game->start, (Piece)(i + 1));
        rules->disc[game->pieces[i].side] = (Piece)(i + 1);
        rules->stock[game->pieces[i].side] = game->pieces[i].count - (int)discs->len;
        g_array_append_vals(rules->seed, discs->data, discs->len);
    }
    cells_sort(rules->seed);
    rules->in_seed = cells_to_flags(game->board, rules->seed);
    *objection = object_to_stocks(game, rules);
    if (*objection)
        g_clear_pointer(&rules, free_rules);
    return rules;
}

const Family family_reversi = {
    .name = "reversi",
    .options = options,
    .prepare = prepare,
    .free_rules = free_rules,
    .tallest_stack = 1,
    .unlimited_pieces = true,
    .check_board = reversi_check_board,
    .check_past = reversi_check_past,
    .state.list_hands = reversi_list_hands,
    .playing.generate = reversi_generate,
    .playing.play = reversi_play,
    .playing.outcome = reversi_outcome,
    .playing.explain = reversi_explain,
    .playing.generate_from = reversi_generate_from,
    /* In the published counts, a game that has ended goes on with passes. */
    .playing.generate_counted = reversi_generate,
    .backward.each_predecessor = reversi_each_predecessor,
    .backward.last_mover = common_previous_side,
    .proving.distance_to_win = reversi_distance_to_win,
    .proving.distance_from_start = reversi_distance_from_start,
    .notation.moves = MOVES_TRANSCRIPT,
};
