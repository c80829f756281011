/* What can be seen to be wrong with a position of Morris without searching. */
#include "families/morris/morris.h"
#include "families/shared/checks.h"

static bool strengths_fit(const Morris *rules, const Forces *forces) {
    int first = morris_strength(forces, 0);
    int second = morris_strength(forces, 1);
    return MAX(first, second) <= rules->count &&
           (forces->partial ||
            (MIN(first, second) >= rules->loses_at && MAX(first, second) > rules->loses_at));
}

/* Empty hands first, as a diagram that names none usually means; then the fewest men lost. */
void morris_list_hands(const Game *game, const Position *position, GPtrArray *readings) {
    const Morris *rules = game->rules;
    Forces forces = morris_forces(rules, position);
    for (int i = 0; i <= 2 * rules->count; i++) {
        int unplaced = i == 0 ? 0 : 2 * rules->count + 1 - i;
        forces.hand[game->first] = unplaced / 2;
        forces.hand[1 - game->first] = (unplaced + 1) / 2;
        if (!strengths_fit(rules, &forces))
            continue;
        Position *reading = position_copy(position);
        reading->hand[0] = forces.hand[0];
        reading->hand[1] = forces.hand[1];
        g_ptr_array_add(readings, reading);
    }
}

static void check_strength(const Game *game, const Forces *forces, int side, GPtrArray *problems) {
    const Morris *rules = game->rules;
    g_autoptr(GArray) cells = cells_new();
    morris_add_cells(cells, forces->men[side]);
    bool too_many = forces->hand[side] > rules->count - (int)cells->len;
    if (too_many || (!forces->partial && morris_strength(forces, side) < rules->loses_at))
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                          "%s %s %u on the board and %d in hand, but %s %d", game->words[side].name,
                          game_verb(game, side, "has", "have"), cells->len, forces->hand[side],
                          too_many ? "began with only" : "the game ends at",
                          too_many ? rules->count : rules->loses_at);
}

void morris_check_board(const Game *game, const Position *position, bool fragment,
                        GPtrArray *problems) {
    const Morris *rules = game->rules;
    Forces forces = morris_forces(rules, position);
    forces.partial = fragment;
    if (problems->len > 0) /* a stack, or too many men, would only be counted wrong again */
        return;
    for (int side = 0; side < 2; side++)
        check_strength(game, &forces, side, problems);
    int first = game->first;
    int lag = forces.hand[1 - first] - forces.hand[first];
    if (problems->len == 0 && !strengths_fit(rules, &forces))
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "the game ends when one side is down to %d, so both cannot be",
                          rules->loses_at);
    else if (problems->len == 0 && lag != 0 && lag != 1)
        problems_add(problems, "hands", NULL,
                     "the sides place in turn, so %s must have as many in hand as %s, or one more",
                     game->words[1 - first].name, game->words[first].name);
    Captors captors[2];
    for (int side = 0; side < 2; side++)
        captors[side] = (Captors){morris_strength(&forces, 1 - side) < rules->count,
                                  morris_strength(&forces, side), MORRIS_MILL};
    if (!fragment)
        checks_last_capture(captors, problems);
}

/* What one side's mills tell of the men that it has taken. */
typedef struct {
    Points milled;
    int taken, least, most;
} MillCount;

/* Mills that share no point were closed by different turns. While men are being placed, none leaves
 * a mill unless it is taken, and only the third and later can close one. */
static MillCount count_mills(const Morris *rules, const Forces *forces, int side) {
    MillCount mills = {0, rules->count - morris_strength(forces, 1 - side), 0, rules->count};
    Points apart = 0;
    int standing = 0;
    for (const Points *mill = rules->mills; mill < rules->mills + rules->mill_count; mill++) {
        if (*mill & ~forces->men[side])
            continue;
        standing++;
        mills.milled |= *mill;
        if (!(*mill & apart)) {
            mills.least++;
            apart |= *mill;
        }
    }
    int lost = rules->count - morris_strength(forces, side);
    int placed = rules->count - forces->hand[side];
    if (forces->hand[0] + forces->hand[1] > 0)
        mills.most = MIN(standing + lost * rules->most_through, MAX(placed + 1 - MORRIS_MILL, 0));
    return mills;
}

bool morris_mills_fit_losses(const Morris *rules, const Forces *forces) {
    for (int side = 0; side < 2; side++) {
        MillCount mills = count_mills(rules, forces, side);
        if (mills.taken < mills.least || mills.taken > mills.most)
            return false;
    }
    return true;
}

static void check_mills(const Game *game, const Forces *forces, int side, GPtrArray *problems) {
    MillCount mills = count_mills(game->rules, forces, side);
    g_autoptr(GArray) cells = cells_new();
    morris_add_cells(cells, mills.taken < mills.least ? mills.milled : forces->men[side]);
    const char *has = game_verb(game, 1 - side, "has", "have");
    if (mills.taken < mills.least)
        problems_add(problems, "mill-count", cells,
                     "%s mills must have taken at least %d, but %s %s lost %d",
                     game->words[side].owning, mills.least, game->words[1 - side].name, has,
                     mills.taken);
    else if (mills.taken > mills.most)
        problems_add(problems, "mill-count", cells,
                     "with %d in hand %s %s lost %d, but %s mills can have taken at most %d",
                     forces->hand[1 - side], game->words[1 - side].name, has, mills.taken,
                     game->words[side].owning, mills.most);
}

void morris_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Morris *rules = game->rules;
    const SideWords *words = game->words;
    Forces forces = morris_forces(rules, position);
    int turn = position->turn;
    int due = forces.hand[0] == forces.hand[1] ? game->first : 1 - game->first;
    for (int side = 0; side < 2; side++)
        check_mills(game, &forces, side, problems);
    if (problems->len > 0)
        return;
    if (forces.hand[due] > 0 && turn != due)
        problems_add_kind(problems, PROBLEM_TURN, NULL,
                          "with %d and %d in hand it is %s turn, not %s", forces.hand[0],
                          forces.hand[1], words[due].owning, words[turn].owning);
    else if (morris_strength(&forces, 1 - turn) <= rules->loses_at)
        checks_report_turn_after_win(game, turn, "won", NULL, problems);
}
