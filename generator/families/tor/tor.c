/* The Tor family: its options, and what it needs of a template. */
#include "families/tor/tor.h"

#include "families/shared/marked.h"
#include "families/shared/sides.h"
#include "geometry/regions.h"

enum { OPTION_DEALT, OPTION_DISCARDS };
static const RuleOption options[] = {
    [OPTION_DEALT] = {"dealt", .kind = RULE_FLAG},
    [OPTION_DISCARDS] = {"discards", .kind = RULE_FLAG},
    {0},
};

static const char *read_pieces(Tor *tor, const Game *game) {
    const PieceKind *kinds = game->pieces;
    while (tor->colours < game->piece_count && kinds[tor->colours].side == NO_SIDE)
        tor->colours++;
    const PieceKind *rings = kinds + tor->colours;
    if (game->side_count != 2 || tor->colours < 2 || tor->colours > TOR_MOST_COLOURS ||
        game->piece_count != tor->colours + 2 || rings[1].side != 1 - rings[0].side)
        return "these rules need two sides, from two to eight kinds of disc that nobody owns, and "
               "after them one kind of ring for each side";
    tor->rings = rings[0].count;
    if (tor->rings < 1 || tor->rings > TOR_MOST_RINGS || rings[1].count != tor->rings)
        return "the sides need equally many rings, from one to four";
    for (int i = 0; i < 2; i++)
        tor->ring[rings[i].side] = (Piece)(tor->colours + 1 + i);
    int on_board[TOR_MOST_COLOURS + 1] = {0};
    for (Cell cell = 0; cell < game->board->cell_count; cell++) {
        Stack stack = game->start->cells[cell];
        if (!stack || stack > (Stack)tor->colours)
            return "the start must have one disc on every cell, and no rings";
        on_board[stack]++;
    }
    for (int i = 0; i < tor->colours; i++) {
        if (kinds[i].count != 0 && kinds[i].count != on_board[i + 1])
            return "every disc must start on the board";
    }
    return NULL;
}

static void measure_from(const Board *board, Cell from, guint8 *apart) {
    g_autoptr(GArray) origin = cells_new();
    cells_add(origin, from);
    g_autofree int *steps = region_steps(board, origin);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        apart[cell] = MIN(steps[cell], G_MAXUINT8);
}

static char *prepare(Game *game, const RuleValue *values) {
    if (game->board->cell_count > TOR_MOST_CELLS)
        return g_strdup("these rules allow at most 256 cells");
    Tor *tor = game->rules = game_alloc(game, sizeof(Tor));
    tor->dealt = values[OPTION_DEALT].number[0];
    tor->discards = values[OPTION_DISCARDS].number[0];
    for (Cell cell = 0; cell < game->board->cell_count; cell++)
        measure_from(game->board, cell, tor->apart[cell]);
    return g_strdup(read_pieces(tor, game));
}

static void winning_cells(const Game *game, const Position *position, G_GNUC_UNUSED Outcome outcome,
                          GArray *cells) {
    Tally tally = tor_tally(game, position);
    for (int side = 0; side < 2; side++)
        g_array_append_vals(cells, tally.rings[side], tally.ring_count[side]);
}

/* There are too many deals to list, so one is judged as it is written. */
static Setup find_setup(const Game *game, const Position *position, MoveList *moves) {
    const Tor *tor = game->rules;
    bool dealt = tor->dealt && position->turn == game->first && position->state[TOR_HELD] <= 0;
    for (Cell cell = 0; cell < position->cell_count && dealt; cell++)
        dealt = tor_takes_disc(tor, position->cells[cell], NO_PIECE);
    if (!dealt)
        return SETUP_NONE;
    Tally tally = tor_tally(game, position);
    for (int disc = 1; disc <= tor->colours; disc++) {
        if (tally.missing[disc] != 0)
            return SETUP_NONE;
    }
    arrangement_find(game, position, moves);
    return SETUP_COMPLETE;
}

static bool is_dealt(const Game *game, G_GNUC_UNUSED Piece piece) {
    return ((const Tor *)game->rules)->dealt;
}

const Family family_tor = {
    .name = "tor",
    .options = options,
    .prepare = prepare,
    .tallest_stack = 3,
    .check_board = tor_check_board,
    .check_past = tor_check_past,
    .state.words = {[TOR_HELD] = {"held", .kind = STATE_PIECE}},
    .state.word_may_be = tor_word_may_be,
    .playing.generate = tor_generate,
    .playing.play = tor_play,
    .playing.outcome = tor_outcome,
    .playing.explain = tor_explain,
    .playing.generate_written = arrangement_accept,
    .playing.captures = marked_no_captures,
    .playing.winning_cells = winning_cells,
    .setup.find = find_setup,
    .setup.is_setup = arrangement_is_setup,
    .setup.is_chosen = is_dealt,
    .backward.each_predecessor = tor_each_predecessor,
    .backward.last_mover = sides_previous,
    .proving.distance_to_win = tor_distance_to_win,
    .proving.distance_from_start = tor_distance_from_start,
    .proving.similarity_hash = tor_similarity_hash,
    .notation.home_sign = '@',
};
