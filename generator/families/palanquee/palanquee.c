/* What is certain of a position of Palanquée, between one action and the next.
 *
 * A plant is a connected group of one side's pieces that holds a seed. A side's hand is the seeds
 * in its reserve; with none there and nothing on the board, it is out. */
#include "families/shared/checks.h"

typedef struct {
    Piece seed[LIMIT_SIDES];
    bool parasites; /* sprouts may live on an enemy plant */
} Palanquee;

enum { OPTION_PARASITES };
static const RuleOption options[] = {[OPTION_PARASITES] = {"parasites", .kind = RULE_FLAG}, {0}};

static char *prepare(Game *game, const RuleValue *values) {
    Palanquee *rules = game->rules = game_alloc(game, sizeof(Palanquee));
    rules->parasites = values[OPTION_PARASITES].number[0];
    int kinds[LIMIT_SIDES] = {0};
    bool fits = game->side_count >= 2 && game->piece_count == 2 * game->side_count;
    for (int i = 0; i < game->piece_count && fits; i++) {
        int side = game->pieces[i].side;
        fits = side != NO_SIDE && ++kinds[side] <= 2;
        if (fits && kinds[side] == 1)
            rules->seed[side] = (Piece)(i + 1);
    }
    if (!fits)
        return g_strdup("these rules need two or more sides, each with two kinds of piece: "
                        "its seed, and then its sprout");
    return NULL;
}

static int owner(const Game *game, const Position *position, Cell cell) {
    Piece piece = cell == NO_CELL ? NO_PIECE : stack_top(position->cells[cell]);
    return piece ? game_piece(game, piece)->side : NO_SIDE;
}

static GArray *find_seeds(const Game *game, const Position *position) {
    const Palanquee *rules = game->rules;
    GArray *seeds = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        int side = owner(game, position, cell);
        if (side != NO_SIDE && position->cells[cell] == rules->seed[side])
            cells_add(seeds, cell);
    }
    return seeds;
}

/* Adds the pieces that are joined to those listed, through their own side. If `across`,
 * those that touch the ones listed so far may be of any side. */
static void spread(const Game *game, const Position *position, GArray *alive, bool *listed,
                   bool across) {
    guint hosts = across ? alive->len : 0;
    for (guint i = 0; i < alive->len; i++) {
        Cell cell = cells_at(alive, i);
        for (int direction = 0; direction < game->board->direction_count; direction++) {
            Cell next = board_step(game->board, cell, direction);
            int side = owner(game, position, next);
            if (side != NO_SIDE && !listed[next] &&
                (i < hosts || side == owner(game, position, cell))) {
                listed[next] = true;
                cells_add(alive, next);
            }
        }
    }
}

static void check_plants(const Game *game, const Position *position, GPtrArray *problems) {
    const Palanquee *rules = game->rules;
    g_autoptr(GArray) alive = find_seeds(game, position);
    /* A game may end with parasites that have just taken the last seed. */
    if (rules->parasites && alive->len == 0)
        return;
    g_autofree bool *listed = cells_to_flags(game->board, alive);
    spread(game, position, alive, listed, false);
    if (rules->parasites)
        spread(game, position, alive, listed, true);
    g_autoptr(GArray) dead = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] && !listed[cell])
            cells_add(dead, cell);
    }
    checks_report_cells(game, problems, "cut-off", dead,
                        "a sprout that is cut off from every seed of its colour%s goes back to its "
                        "owner, so none can stand on",
                        rules->parasites ? ", and from every enemy plant," : "");
}

/* A column is the cells that share a letter. More pieces would only fill it further, so this holds
 * of a fragment too. */
static void check_columns(const Game *game, const Position *position, GPtrArray *problems) {
    const Board *board = game->board;
    g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        for (int direction = 0; direction < board->direction_count && !position->cells[cell];
             direction++) {
            Cell next = board_step(board, cell, direction);
            if (next != NO_CELL && !position->cells[next] &&
                board->cells[next].letter == board->cells[cell].letter)
                g_hash_table_add(open, GINT_TO_POINTER(board->cells[cell].letter));
        }
    }
    g_autoptr(GArray) lost = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] &&
            !g_hash_table_contains(open, GINT_TO_POINTER(board->cells[cell].letter)))
            cells_add(lost, cell);
    }
    checks_report_cells(
        game, problems, "saturation", lost,
        "a column without two neighbouring empty cells loses all its pieces, so none can stand on");
}

static void check_seeds(const Game *game, const Position *position, int side, GPtrArray *problems) {
    const Palanquee *rules = game->rules;
    g_autoptr(GArray) sown = position_find(position, rules->seed[side]);
    int most = game_piece(game, rules->seed[side])->count;
    if (position->hand[side] > 0 && position->hand[side] > most - (int)sown->len)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, sown,
                          "%s seeds are %d in all, but this has %u on the board and %d in reserve",
                          game->words[side].owning, most, sown->len, position->hand[side]);
}

static void check_board(const Game *game, const Position *position, bool fragment,
                        GPtrArray *problems) {
    g_autoptr(GArray) crowded = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (stack_height(position->cells[cell]) > 1)
            cells_add(crowded, cell);
    }
    checks_report_cells(game, problems, "stacking", crowded,
                        "a cell holds at most 1 piece, but more stand on");
    if (crowded->len == 0 && !fragment)
        check_plants(game, position, problems);
    check_columns(game, position, problems);
    for (int side = 0; side < game->side_count; side++)
        check_seeds(game, position, side, problems);
}

static PossibleOutcomes possible_outcomes(const Game *game, const Position *position) {
    const Palanquee *rules = game->rules;
    g_autoptr(GArray) seeds = find_seeds(game, position);
    unsigned surely_in = 0;
    unsigned perhaps_in = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        int side = owner(game, position, cell);
        surely_in |= side >= 0 ? 1U << side : 0;
    }
    bool shown = surely_in != 0;
    for (int side = 0; side < game->side_count; side++) {
        surely_in |= (unsigned)(position->hand[side] > 0) << side;
        perhaps_in |= (unsigned)(position->hand[side] == UNKNOWN) << side;
    }
    perhaps_in |= surely_in;
    /* Saturation may clear the board, and the sources do not say what follows. */
    if (!shown)
        return (PossibleOutcomes){true, __builtin_popcount(surely_in) < 2,
                                  __builtin_popcount(surely_in) < 2 ? perhaps_in : 0, "last-plant"};
    if (rules->parasites && seeds->len == 0)
        return (PossibleOutcomes){true, true, 0, "parasites"};
    return (PossibleOutcomes){__builtin_popcount(perhaps_in) > 1, false,
                              __builtin_popcount(surely_in) == 1 ? surely_in : 0, "last-plant"};
}

/* The board says nothing of the reserves, so hands that are left out stay unknown. */
static void list_hands(G_GNUC_UNUSED const Game *game, G_GNUC_UNUSED const Position *position,
                       G_GNUC_UNUSED GPtrArray *readings) {}

const Family family_palanquee = {
    .name = "palanquee",
    .options = options,
    .prepare = prepare,
    .check_board = check_board,
    .state.list_hands = list_hands,
    .positions_only.unsettled =
        "which pieces may move and how far, whether sowing costs an action, how many seeds a turn "
        "may place, or who starts",
    .positions_only.possible_outcomes = possible_outcomes,
};
