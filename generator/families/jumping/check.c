/* What can be seen to be wrong with a position of a jumping game without searching. */
#include "families/jumping/jumping.h"
#include "families/shared/checks.h"

GArray *jumping_cells_of(const CellList *list) {
    GArray *cells = cells_new();
    for (int i = 0; i < list->count; i++)
        cells_add(cells, list->cells[i]);
    return cells;
}

int jumping_moves_left(const SideRules *own, const CellList *list) {
    int moves = 0;
    for (int i = 0; i < list->count; i++)
        moves += own->moves_left[list->cells[i]];
    return moves;
}

static void check_count(const Game *game, const Position *position, int side, GPtrArray *problems) {
    const Jumping *rules = game->rules;
    const SideRules *own = &rules->sides[side];
    const SideRules *enemy = &rules->sides[1 - side];
    g_autoptr(GArray) cells = position_find(position, own->piece);
    g_autofree char *one = game_name_piece(game, own->piece, 1);
    g_autofree char *last = game_name_piece(game, own->piece, own->loses_at);
    if (!enemy->jump_ways && (int)cells->len < own->count)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                          "no %s is ever captured, so the board must hold %d, not %u", one,
                          own->count, cells->len);
    else if (enemy->chains == CHAINS_NONE && (int)cells->len < own->loses_at)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                          "pieces are captured one at a time, and the game ends at %d %s, so there "
                          "cannot be only %u",
                          own->loses_at, last, cells->len);
}

void jumping_check_board(const Game *game, const Position *position, bool fragment,
                         GPtrArray *problems) {
    for (int side = 0; side < 2; side++) {
        if (position->hand[side] > 0)
            problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                              "no piece is ever held in hand, so %s cannot have %d",
                              game->words[side].name, position->hand[side]);
        if (!fragment)
            check_count(game, position, side, problems);
    }
}

/* What the board tells of the moves that have been made. */
typedef struct {
    const Game *game;
    const Jumping *rules;
    const Position *position;
    CellList lists[2];
    int taken[2]; /* by each side */
    int least[2]; /* moves that each has made; JUMPING_FAR if none would do */
} MoveCounts;

static const int32_t *distances_of(const MoveCounts *counts, int side) {
    const SideRules *own = &counts->rules->sides[side];
    return counts->taken[side] > 0 ? own->with_jumps : own->walks;
}

static void count_moves(MoveCounts *counts, const Game *game, const Position *position) {
    const Jumping *rules = game->rules;
    counts->game = game;
    counts->rules = rules;
    counts->position = position;
    jumping_list_pieces(rules, position, counts->lists);
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &rules->sides[side];
        int taken = rules->sides[1 - side].count - counts->lists[1 - side].count;
        counts->taken[side] = taken;
        int legs = jumping_least_travel(rules, distances_of(counts, side), &own->start_cells,
                                        &counts->lists[side]);
        int capturing_turns = own->chains == CHAINS_NONE ? taken : taken > 0;
        counts->least[side] = legs == JUMPING_FAR ? legs : MAX(legs - taken, 0) + capturing_turns;
    }
}

/* The most moves that `side` can have made, where the other side's pieces can make only so many. */
static int most_moves(const MoveCounts *counts, int side) {
    const SideRules *other = &counts->rules->sides[1 - side];
    if (!other->moves_left || other->sets_up)
        return JUMPING_FAR;
    int first = counts->game->first;
    int lead = counts->position->turn == first ? 0 : side == first ? 1 : -1;
    return jumping_moves_left(other, &other->start_cells) -
           jumping_moves_left(other, &counts->lists[1 - side]) + lead;
}

/* Until the first capture, every move takes one piece to a cell of the other colour. */
static bool breaks_parity(const MoveCounts *counts) {
    bool odd = false;
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &counts->rules->sides[side];
        if (!own->colours || own->sets_up || counts->taken[side] > 0)
            return false;
    }
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &counts->rules->sides[side];
        for (int i = 0; i < own->count; i++)
            odd ^= own->colours[own->start_cells.cells[i]] ^
                   own->colours[counts->lists[side].cells[i]];
    }
    return odd != (counts->position->turn != counts->game->first);
}

static bool has_won(const MoveCounts *counts, int side) {
    const SideRules *sides = counts->rules->sides;
    return jumping_goal_filled(&sides[side], counts->position) ||
           counts->lists[1 - side].count <= sides[1 - side].loses_at;
}

bool jumping_may_precede(const Game *game, const Position *position) {
    MoveCounts counts;
    count_moves(&counts, game, position);
    for (int side = 0; side < 2; side++) {
        if (has_won(&counts, side) || counts.least[side] == JUMPING_FAR ||
            counts.least[side] > most_moves(&counts, side))
            return false;
    }
    return !breaks_parity(&counts);
}

/* In steps alone: counting jumps would favour long chains that scatter the pieces. */
int jumping_distance_from_start(const Game *game, const Position *position) {
    MoveCounts counts;
    count_moves(&counts, game, position);
    int total = 0;
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &counts.rules->sides[side];
        total +=
            counts.taken[side] + 2 * jumping_least_travel(counts.rules, own->walks,
                                                          &own->start_cells, &counts.lists[side]);
    }
    return total;
}

static void report_unreachable(const MoveCounts *counts, int side, GPtrArray *problems) {
    const Game *game = counts->game;
    const SideRules *own = &counts->rules->sides[side];
    g_autoptr(GArray) crowd = jumping_find_crowd(counts->rules, distances_of(counts, side),
                                                 &own->start_cells, &counts->lists[side]);
    g_array_sort_with_data(crowd, board_compare_cells, game->board);
    g_autofree char *pieces = game_name_piece(game, own->piece, (int)crowd->len);
    g_autofree char *names = cells_describe(game->board, crowd);
    if (crowd->len == 1)
        problems_add(problems, "no-way-back", crowd, "no %s can get from the start to %s", pieces,
                     names);
    else
        problems_add(problems, "no-way-back", crowd,
                     "%u %s stand on %s, but only %u can get there from the start", crowd->len,
                     pieces, names, crowd->len - 1);
}

static void report_end(const MoveCounts *counts, GPtrArray *problems) {
    const Game *game = counts->game;
    int side = counts->position->turn;
    const SideRules *own = &counts->rules->sides[side];
    g_autoptr(GArray) cells = jumping_cells_of(
        jumping_goal_filled(own, counts->position) ? &own->goal : &counts->lists[1 - side]);
    checks_report_turn_after_win(game, side, "won", cells, problems);
}

static void report_move_count(const MoveCounts *counts, int side, GPtrArray *problems) {
    const Game *game = counts->game;
    g_autoptr(GArray) cells = jumping_cells_of(&counts->lists[side]);
    int least = counts->least[side];
    int most = most_moves(counts, side);
    const char *turn = game->words[counts->position->turn].owning;
    Problem *problem =
        most < 0 ? problems_add_kind(
                       problems, PROBLEM_TURN, cells, "it cannot be %s turn: %s %s not moved", turn,
                       game->words[1 - side].name, game_verb(game, 1 - side, "has", "have"))
                 : problems_add(problems, "move-count", cells,
                                "it cannot be %s turn: %s would need %d move%s to reach this "
                                "position, but %s progress allows at most %d",
                                turn, game->words[side].name, least, least == 1 ? "" : "s",
                                game->words[1 - side].owning, most);
    problem->subject = ABOUT_TURN;
}

void jumping_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    MoveCounts counts;
    count_moves(&counts, game, position);
    guint before = problems->len;
    for (int side = 0; side < 2; side++) {
        if (counts.least[side] == JUMPING_FAR)
            report_unreachable(&counts, side, problems);
    }
    if (problems->len == before && has_won(&counts, position->turn))
        report_end(&counts, problems);
    for (int side = 0; side < 2 && problems->len == before; side++) {
        if (counts.least[side] > most_moves(&counts, side))
            report_move_count(&counts, side, problems);
    }
    if (problems->len == before && breaks_parity(&counts))
        problems_add_kind(problems, PROBLEM_TURN, NULL,
                          "it cannot be %s turn: an %s number of steps leads to this position",
                          game->words[position->turn].owning,
                          position->turn == game->first ? "odd" : "even");
}
