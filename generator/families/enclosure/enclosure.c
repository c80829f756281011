/* The enclosure family: its options, and the tables that it works out from a template. */
#include "families/enclosure/enclosure.h"

#include "families/shared/sides.h"
#include "game/group.h"
#include "geometry/regions.h"

enum {
    THRONE,
    THRONE_STOP,
    THRONE_PASS,
    THRONE_HOSTILE,
    HELD_THRONE_HOSTILE,
    CORNERS,
    CORNER_STOP,
    CORNER_PASS,
    CORNER_HOSTILE,
    ESCAPE,
    KING_ARMED,
    KING_TAKEN_BY,
    STEPS,
    SHIELDWALL,
    SHIELDWALL_FLANK,
    LINNAEAN,
    EXIT_FORT,
    ENCIRCLEMENT,
    NO_MOVE,
    LEADERS,
    ROW_CAPTURE,
    CORNER_CAPTURE,
    FEWEST,
    PLACING,
};

enum { ATTACKERS = 1, DEFENDERS = 2, KING = 4, ALL = 8 };
static const char *const who[] = {"attackers", "defenders", "king", "all", NULL};

enum { ARMED, UNARMED, ARMED_STANDING, ARMED_MOVING };
static const char *const arms[] = {"yes", "no", "standing", "moving", NULL};

enum { SURROUNDED, TWO, SURROUNDED_ON_THRONE, SURROUNDED_NEAR_THRONE, SURROUNDED_OR_EDGE };
static const char *const captures[] = {"surrounded",           "two",
                                       "surrounded-on-throne", "surrounded-near-throne",
                                       "surrounded-or-edge",   NULL};

static const char *const walls[] = {"no", "yes", "without-corners", NULL};
static const char *const stalemates[] = {"loses", "draws", "counts", NULL};

static const RuleOption options[] = {
    [THRONE] = {"throne", .kind = RULE_CELLS},
    [THRONE_STOP] = {"throne-stop", RULE_CHOICES, .choices = who, .usual = KING},
    [THRONE_PASS] = {"throne-pass", RULE_CHOICES, .choices = who, .usual = ALL},
    [THRONE_HOSTILE] = {"throne-hostile", RULE_CHOICES, .choices = who, .usual = ALL},
    [HELD_THRONE_HOSTILE] = {"held-throne-hostile", RULE_CHOICES, .choices = who,
                             .usual = ATTACKERS},
    [CORNERS] = {"corners", .kind = RULE_CELLS},
    [CORNER_STOP] = {"corner-stop", RULE_CHOICES, .choices = who, .usual = KING},
    [CORNER_PASS] = {"corner-pass", RULE_CHOICES, .choices = who, .usual = KING},
    [CORNER_HOSTILE] = {"corner-hostile", RULE_CHOICES, .choices = who, .usual = ALL},
    [ESCAPE] = {"escape", .kind = RULE_CELLS},
    [KING_ARMED] = {"king-armed", RULE_CHOICE, .choices = arms},
    [KING_TAKEN_BY] = {"king-taken", RULE_CHOICE, .choices = captures},
    [STEPS] = {"steps", RULE_NUMBER, .per_side = true},
    [SHIELDWALL] = {"shieldwall", RULE_CHOICE, .choices = walls},
    [SHIELDWALL_FLANK] = {"shieldwall-flank", RULE_FLAG, .usual = true},
    [LINNAEAN] = {"linnaean-capture", .kind = RULE_FLAG},
    [EXIT_FORT] = {"exit-fort", .kind = RULE_FLAG},
    [ENCIRCLEMENT] = {"encirclement", .kind = RULE_FLAG},
    [NO_MOVE] = {"no-move", RULE_CHOICE, .choices = stalemates},
    [LEADERS] = {"leaders", .kind = RULE_FLAG},
    [ROW_CAPTURE] = {"row-capture", .kind = RULE_FLAG},
    [CORNER_CAPTURE] = {"corner-capture", .kind = RULE_FLAG},
    [FEWEST] = {"fewest", .kind = RULE_NUMBER},
    [PLACING] = {"placing", .kind = RULE_FLAG},
    {0}};

static PieceSet set_of(Piece piece) { return piece ? (PieceSet)(1 << piece) : 0; }

static bool assign_roles(Enclosure *rules, const Game *game, bool leaders) {
    if (game->side_count != 2 || game->piece_count > ENCLOSURE_MOST_KINDS)
        return false;
    rules->defenders = 1;
    for (int i = 0; i < game->piece_count; i++) {
        const PieceKind *kind = &game->pieces[i];
        if (kind->side == NO_SIDE)
            return false;
        bool king = !leaders && g_str_equal(kind->code, "K");
        bool leader = leaders && kind->count == 1 && !rules->leader[kind->side];
        Piece *role = king     ? &rules->king
                      : leader ? &rules->leader[kind->side]
                               : &rules->man[kind->side];
        if (*role || (king && kind->count != 1))
            return false;
        *role = (Piece)(i + 1);
        rules->army[kind->side] |= set_of(*role);
        rules->defenders = king ? kind->side : rules->defenders;
    }
    rules->attackers = 1 - rules->defenders;
    return rules->man[0] && rules->man[1] && (!leaders || (rules->leader[0] && rules->leader[1]));
}

static PieceSet pieces_listed(const Enclosure *rules, const RuleValue *value) {
    int listed = value->number[0];
    return (listed & (ATTACKERS | ALL) ? set_of(rules->man[rules->attackers]) : 0) |
           (listed & (DEFENDERS | ALL) ? set_of(rules->man[rules->defenders]) : 0) |
           (listed & (KING | ALL) ? set_of(rules->king) : 0);
}

static guint count_listed(const RuleValue *value) {
    return value->cells[0] ? value->cells[0]->len : 0;
}

static EnclosureCell *cell_listed(Enclosure *rules, const RuleValue *value, guint i) {
    return &rules->cells[cells_at(value->cells[0], i)];
}

static void mark_cells(Enclosure *rules, const RuleValue *values) {
    PieceSet all = rules->army[0] | rules->army[1];
    for (Cell cell = 0; cell < rules->board->cell_count; cell++)
        rules->cells[cell] = (EnclosureCell){.stop = all, .pass = all};
    for (guint i = 0; i < count_listed(&values[THRONE]); i++)
        *cell_listed(rules, &values[THRONE], i) =
            (EnclosureCell){.stop = pieces_listed(rules, &values[THRONE_STOP]),
                            .pass = pieces_listed(rules, &values[THRONE_PASS]),
                            .hostile = pieces_listed(rules, &values[THRONE_HOSTILE]),
                            .hostile_if_held = pieces_listed(rules, &values[HELD_THRONE_HOSTILE]),
                            .throne = true};
    for (guint i = 0; i < count_listed(&values[CORNERS]); i++) {
        EnclosureCell *cell = cell_listed(rules, &values[CORNERS], i);
        cell->stop = pieces_listed(rules, &values[CORNER_STOP]);
        cell->pass = pieces_listed(rules, &values[CORNER_PASS]);
        cell->hostile = cell->hostile_if_held = pieces_listed(rules, &values[CORNER_HOSTILE]);
        cell->corner = true;
    }
    for (guint i = 0; i < count_listed(&values[ESCAPE]); i++)
        cell_listed(rules, &values[ESCAPE], i)->escape = true;
    g_autoptr(GArray) rim = region_rim(rules->board);
    for (guint i = 0; i < rim->len; i++)
        rules->cells[cells_at(rim, i)].rim = true;
}

static bool is_nook(const Board *board, Cell cell) {
    int neighbours = 0;
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (board_step(board, cell, direction) == NO_CELL)
            continue;
        if (board_step(board, cell, board_opposite(board, direction)) != NO_CELL)
            return false;
        neighbours++;
    }
    return neighbours >= 2;
}

static KingCapture king_capture_on(const Enclosure *rules, Cell cell, int choice) {
    bool on_throne = rules->cells[cell].throne;
    bool near_throne = on_throne;
    for (int direction = 0; direction < rules->board->direction_count; direction++) {
        Cell next = board_step(rules->board, cell, direction);
        near_throne |= next != NO_CELL && rules->cells[next].throne;
    }
    if (choice == TWO || (choice == SURROUNDED_ON_THRONE && !on_throne) ||
        (choice == SURROUNDED_NEAR_THRONE && !near_throne))
        return BY_TWO;
    return rules->cells[cell].rim && choice != SURROUNDED_OR_EDGE ? BY_NOTHING : BY_ALL_SIDES;
}

static bool every_step_changes_colour(const Board *board) {
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, cell, direction);
            if (next != NO_CELL &&
                (board->cells[cell].tint == TINT_DARK) == (board->cells[next].tint == TINT_DARK))
                return false;
        }
    }
    return true;
}

static void read_options(Enclosure *rules, const RuleValue *values) {
    const Board *board = rules->board;
    int armed = values[KING_ARMED].number[0];
    PieceSet men = set_of(rules->man[0]) | set_of(rules->man[1]);
    PieceSet kings_and_leaders = (rules->army[0] | rules->army[1]) & ~men;
    rules->moving_captors = men | (armed == ARMED || armed == ARMED_MOVING ? kings_and_leaders : 0);
    rules->standing_captors =
        men | (armed == ARMED || armed == ARMED_STANDING ? kings_and_leaders : 0);
    for (int side = 0; side < 2; side++)
        rules->steps[side] =
            values[STEPS].number[side] ? values[STEPS].number[side] : board->cell_count;
    rules->shieldwall = (Shieldwall)values[SHIELDWALL].number[0];
    rules->wall_from_flank = values[SHIELDWALL_FLANK].number[0];
    rules->linnaean = values[LINNAEAN].number[0];
    rules->has_escape = values[ESCAPE].cells[0];
    rules->exit_fort = values[EXIT_FORT].number[0];
    rules->encirclement = values[ENCIRCLEMENT].number[0];
    rules->stalemate = (Stalemate)values[NO_MOVE].number[0];
    rules->takes_rows = values[ROW_CAPTURE].number[0];
    rules->takes_in_nooks = values[CORNER_CAPTURE].number[0];
    rules->placing = values[PLACING].number[0];
    rules->fewest = values[FEWEST].number[0];
    rules->alternating = !rules->placing && rules->steps[0] == 1 && rules->steps[1] == 1 &&
                         every_step_changes_colour(board);
    mark_cells(rules, values);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        rules->cells[cell].king_capture =
            king_capture_on(rules, cell, values[KING_TAKEN_BY].number[0]);
        rules->cells[cell].nook = rules->takes_in_nooks && is_nook(board, cell);
    }
}

static char *prepare(Game *game, const RuleValue *values) {
    const Board *board = game->board;
    Enclosure *rules = game->rules =
        game_alloc(game, sizeof(Enclosure) + board->cell_count * sizeof(EnclosureCell));
    rules->board = board;
    bool leaders = values[LEADERS].number[0];
    if (!assign_roles(rules, game, leaders))
        return g_strdup(leaders
                            ? "with 'leaders', each of two sides needs one kind of piece with a "
                              "count of 1, and one other kind"
                            : "these rules need two sides with one kind of piece each, and at most "
                              "one king beside them: a piece with the code K and a count of 1");
    if (board->direction_count > ENCLOSURE_MOST_DIRECTIONS || line_runs_in_a_ring(board))
        return g_strdup(
            "these rules need lines in at most eight directions, none of which runs in a ring");
    read_options(rules, values);
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) men = position_find(game->start, rules->man[side]);
        rules->men_at_start[side] =
            rules->placing ? game_piece(game, rules->man[side])->count : (int)men->len;
    }
    return g_strdup(enclosure_object_to_options(rules, game->start));
}

/* Searching backward helps only where the men are first placed. */
static void adjust(const Game *game, Family *own) {
    const Enclosure *rules = game->rules;
    if (!rules->placing)
        own->proving.distance_from_start = NULL;
}

/* Tafl records do not list the king among a move's captures. */
static bool may_omit_capture(const Game *game, const Position *after, Cell cell) {
    return enclosure_king_is_taken(after) && cell == enclosure_find_king(game->rules, after);
}

const Family family_enclosure = {
    .name = "enclosure",
    .options = options,
    .prepare = prepare,
    .adjust = adjust,
    .tallest_stack = 1,
    .check_board = enclosure_check_board,
    .check_past = enclosure_check_past,
    .state.words = {[STATE_KING] = {.name = "king",
                                    .values = (const char *const[]){"free", "taken", NULL}}},
    .state.list_hands = enclosure_list_hands,
    .playing.generate = enclosure_generate,
    .playing.play = enclosure_play,
    .playing.outcome = enclosure_outcome,
    .playing.explain = enclosure_explain,
    .playing.generate_written = enclosure_generate_written,
    .playing.captures = enclosure_captures,
    .playing.winning_cells = enclosure_winning_cells,
    .backward.each_predecessor = enclosure_each_predecessor,
    .backward.last_mover = sides_previous,
    .proving.prepare_target = enclosure_prepare_target,
    .proving.distance_to_target = enclosure_distance_to_target,
    .proving.distance_to_win = enclosure_distance_to_win,
    .proving.distance_from_start = enclosure_distance_from_start,
    .notation.other_dashes = "^=",
    .notation.may_omit_capture = may_omit_capture,
};
