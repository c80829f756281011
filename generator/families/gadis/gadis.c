/* The Gadis family: its options, and what it needs of a template. */
#include "families/gadis/gadis.h"

#include <string.h>

#include "families/shared/sides.h"
#include "geometry/regions.h"

enum { OPTION_HOME, OPTION_SHORT_CUT };
static const RuleOption options[] = {
    [OPTION_HOME] = {"home", .kind = RULE_CELLS, .per_side = true},
    [OPTION_SHORT_CUT] = {"short-cut", .kind = RULE_FLAG, .usual = 1},
    {0},
};

static char *read_homes(Gadis *gadis, const Game *game, const RuleValue *homes) {
    memset(gadis->home, NO_SIDE, game->board->cell_count);
    for (int side = 0; side < 2; side++) {
        const GArray *home = homes->cells[side];
        bool fits = home != NULL;
        for (guint i = 0; home && i < home->len; i++) {
            Cell cell = cells_at(home, i);
            fits &= gadis_ring(game, cell) == gadis->outer && gadis->home[cell] != 1 - side;
            gadis->home[cell] = (int8_t)side;
        }
        if (!fits)
            return g_strdup_printf("each side needs a 'home' of its own on the outer ring, as in "
                                   "'home: {%s: rim&half(right), %s: rim&half(left)}'",
                                   game->sides[0], game->sides[1]);
    }
    return NULL;
}

static char *read_start(Gadis *gadis, const Game *game) {
    bool fits = true;
    for (Cell cell = 0; cell < game->board->cell_count; cell++) {
        Stack stack = game->start->cells[cell];
        fits &= !stack || (gadis->home[cell] != NO_SIDE && stack == gadis->pawn[gadis->home[cell]]);
    }
    for (int side = 0; side < 2; side++) {
        gadis->starting[side] = position_count(game->start, gadis->pawn[side]);
        fits &= gadis->starting[side] > 0;
    }
    return fits ? NULL : g_strdup("each side must start with pawns, one to a cell of its own home");
}

static char *prepare(Game *game, const RuleValue *values) {
    if (!game->board->curved)
        return g_strdup("these rules need a board of 'rings'");
    Gadis *gadis = game->rules = game_alloc(game, sizeof(Gadis) + game->board->cell_count);
    gadis->outer = region_last_ring(game->board);
    gadis->short_cut = values[OPTION_SHORT_CUT].number[0];
    char *objection = sides_read_two(game, gadis->pawn);
    if (!objection)
        objection = read_homes(gadis, game, &values[OPTION_HOME]);
    return objection ? objection : read_start(gadis, game);
}

/* The ring moves other pawns too, so the cells that change do not tell. */
static GArray *captures(G_GNUC_UNUSED const Game *game, const Position *before,
                        G_GNUC_UNUSED const Position *after, Move move) {
    GArray *cells = cells_new();
    if (!move_is_pass(move) && before->cells[move_cell_at(move, 1)])
        cells_add(cells, move_cell_at(move, 1));
    return cells;
}

static void winning_cells(const Game *game, const Position *position, Outcome outcome,
                          GArray *cells) {
    const Gadis *gadis = game->rules;
    for (Cell cell = 0; cell < position->cell_count && outcome.winner != NO_SIDE; cell++) {
        if (position->cells[cell] == gadis->pawn[outcome.winner] &&
            gadis->home[cell] == 1 - outcome.winner)
            cells_add(cells, cell);
    }
}

const Family family_gadis = {
    .name = "gadis",
    .options = options,
    .prepare = prepare,
    .tallest_stack = 1,
    .check_board = gadis_check_board,
    .check_past = gadis_check_past,
    .playing.generate = gadis_generate,
    .playing.play = gadis_play,
    .playing.outcome = gadis_outcome,
    .playing.explain = gadis_explain,
    .playing.captures = captures,
    .playing.winning_cells = winning_cells,
    .backward.each_predecessor = gadis_each_predecessor,
    .backward.last_mover = sides_previous,
    .proving.distance_to_win = gadis_distance_to_win,
    .proving.distance_from_start = gadis_distance_from_start,
};
