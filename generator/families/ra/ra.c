/* The Ra family: its options, and what it needs of a template. */
#include "families/ra/ra.h"

#include "families/shared/sides.h"

enum { OPTION_HOME, OPTION_SHORT_MERGE };
static const RuleOption options[] = {
    [OPTION_HOME] = {"home", .kind = RULE_CELLS, .per_side = true},
    [OPTION_SHORT_MERGE] = {"short-merge", .kind = RULE_FLAG, .usual = 1},
    {0},
};

static char *prepare(Game *game, const RuleValue *values) {
    Ra *ra = game->rules = game_alloc(game, sizeof(Ra));
    char *objection = sides_read_two(game, ra->piece);
    if (objection)
        return objection;
    if (MAX(game->pieces[0].count, game->pieces[1].count) > RA_MOST_PIECES)
        return g_strdup_printf("these rules allow at most %d pieces a side", RA_MOST_PIECES);
    if (game->board->curved)
        return g_strdup("these rules need a board of straight lines");
    for (int i = 0; i < 2; i++) {
        const GArray *home = values[OPTION_HOME].cells[i];
        if (!home || home->len != 1 || (i == 1 && cells_at(home, 0) == ra->home[0]))
            return g_strdup_printf("each side needs a 'home' of one cell to itself, as in "
                                   "'home: {%s: CELL, %s: CELL}'",
                                   game->sides[0], game->sides[1]);
        ra->home[i] = cells_at(home, 0);
    }
    for (int side = 0; side < 2; side++) {
        if (ra_count_pieces(ra, game->start, side) == 0 || ra_has_entered(ra, game->start, side))
            return g_strdup("each side must start with pieces on the board, and with none on the "
                            "enemy's home");
    }
    ra->short_merge = values[OPTION_SHORT_MERGE].number[0];
    return NULL;
}

static void winning_cells(const Game *game, const Position *position, Outcome outcome,
                          GArray *cells) {
    const Ra *ra = game->rules;
    if (ra_has_entered(ra, position, outcome.winner))
        cells_add(cells, ra->home[1 - outcome.winner]);
}

const Family family_ra = {
    .name = "ra",
    .options = options,
    .prepare = prepare,
    .tallest_stack = RA_TALLEST,
    .check_board = ra_check_board,
    .check_past = ra_check_past,
    .playing.generate = ra_generate,
    .playing.play = ra_play,
    .playing.outcome = ra_outcome,
    .playing.explain = ra_explain,
    .playing.winning_cells = winning_cells,
    .backward.each_predecessor = ra_each_predecessor,
    .backward.last_mover = sides_previous,
    .proving.prepare_target = ra_prepare_target,
    .proving.distance_to_target = ra_distance_to_target,
    .proving.distance_to_win = ra_distance_to_win,
    .notation.home_sign = '@',
};
