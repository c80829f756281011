/* What can be seen to be wrong with a position of a jumping game without searching. */
#include "families/jumping/jumping.h"
#include "families/shared/checks.h"

GArray *jumping_list(const CellList *list) {
    GArray *cells = cells_new();
    for (int i = 0; i < list->count; i++)
        cells_add(cells, list->cells[i]);
    return cells;
}

int jumping_reserve(const SideRules *own, const CellList *list) {
    int moves = 0;
    for (int i = 0; i < list->count; i++)
        moves += own->reserves[list->cells[i]];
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
} Account;

static const int32_t *distances_of(const Account *account, int side) {
    const SideRules *own = &account->rules->sides[side];
    return account->taken[side] > 0 ? own->journeys : own->walks;
}

static void open_account(Account *account, const Game *game, const Position *position) {
    const Jumping *rules = game->rules;
    account->game = game;
    account->rules = rules;
    account->position = position;
    jumping_list_pieces(rules, position, account->lists);
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &rules->sides[side];
        int taken = rules->sides[1 - side].count - account->lists[1 - side].count;
        account->taken[side] = taken;
        int legs = jumping_least_travel(rules, distances_of(account, side), &own->homes,
                                        &account->lists[side]);
        int capturing_turns = own->chains == CHAINS_NONE ? taken : taken > 0;
        account->least[side] = legs == JUMPING_FAR ? legs : MAX(legs - taken, 0) + capturing_turns;
    }
}

/* The most moves that `side` can have made, where the other's pieces run out of them. */
static int most_moves(const Account *account, int side) {
    const SideRules *other = &account->rules->sides[1 - side];
    if (!other->reserves || other->sets_up)
        return JUMPING_FAR;
    int first = account->game->first;
    int lead = account->position->turn == first ? 0 : side == first ? 1 : -1;
    return jumping_reserve(other, &other->homes) -
           jumping_reserve(other, &account->lists[1 - side]) + lead;
}

/* Until the first capture, every move takes one piece to a cell of the other shade. */
static bool breaks_parity(const Account *account) {
    bool odd = false;
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &account->rules->sides[side];
        if (!own->shades || own->sets_up || account->taken[side] > 0)
            return false;
    }
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &account->rules->sides[side];
        for (int i = 0; i < own->count; i++)
            odd ^= own->shades[own->homes.cells[i]] ^ own->shades[account->lists[side].cells[i]];
    }
    return odd != (account->position->turn != account->game->first);
}

static bool has_won(const Account *account, int side) {
    const SideRules *sides = account->rules->sides;
    return jumping_goal_filled(&sides[side], account->position) ||
           account->lists[1 - side].count <= sides[1 - side].loses_at;
}

bool jumping_may_precede(const Game *game, const Position *position) {
    Account account;
    open_account(&account, game, position);
    for (int side = 0; side < 2; side++) {
        if (has_won(&account, side) || account.least[side] == JUMPING_FAR ||
            account.least[side] > most_moves(&account, side))
            return false;
    }
    return !breaks_parity(&account);
}

/* In steps alone: counting jumps would favour long chains that scatter the pieces. */
int jumping_distance_from_start(const Game *game, const Position *position) {
    Account account;
    open_account(&account, game, position);
    int total = 0;
    for (int side = 0; side < 2; side++) {
        const SideRules *own = &account.rules->sides[side];
        total += account.taken[side] + 2 * jumping_least_travel(account.rules, own->walks,
                                                                &own->homes, &account.lists[side]);
    }
    return total;
}

static void report_retreat(const Account *account, int side, GPtrArray *problems) {
    const Game *game = account->game;
    const SideRules *own = &account->rules->sides[side];
    g_autoptr(GArray) crowd = jumping_find_crowd(account->rules, distances_of(account, side),
                                                 &own->homes, &account->lists[side]);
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

static void report_end(const Account *account, GPtrArray *problems) {
    const Game *game = account->game;
    int side = account->position->turn;
    const SideRules *own = &account->rules->sides[side];
    g_autoptr(GArray) cells = jumping_list(
        jumping_goal_filled(own, account->position) ? &own->goal : &account->lists[1 - side]);
    checks_report_turn_after_win(game, side, "won", cells, problems);
}

static void report_tempo(const Account *account, int side, GPtrArray *problems) {
    const Game *game = account->game;
    g_autoptr(GArray) cells = jumping_list(&account->lists[side]);
    int least = account->least[side];
    int most = most_moves(account, side);
    const char *turn = game->words[account->position->turn].owning;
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
    Account account;
    open_account(&account, game, position);
    guint before = problems->len;
    for (int side = 0; side < 2; side++) {
        if (account.least[side] == JUMPING_FAR)
            report_retreat(&account, side, problems);
    }
    if (problems->len == before && has_won(&account, position->turn))
        report_end(&account, problems);
    for (int side = 0; side < 2 && problems->len == before; side++) {
        if (account.least[side] > most_moves(&account, side))
            report_tempo(&account, side, problems);
    }
    if (problems->len == before && breaks_parity(&account))
        problems_add_kind(problems, PROBLEM_TURN, NULL,
                          "it cannot be %s turn: an %s number of steps leads to this position",
                          game->words[position->turn].owning,
                          position->turn == game->first ? "odd" : "even");
}
