/* What can be seen to be wrong with an Agon position without searching. */
#include "families/agon/agon.h"
#include "families/shared/checks.h"

static GArray *court_and_throne(const Agon *agon) {
    GArray *cells = cells_new();
    cells_add(cells, agon->throne);
    g_array_append_vals(cells, agon->court, agon->guard_count);
    return cells;
}

static void check_hand(const Game *game, const Position *position, int side, GPtrArray *problems) {
    const Agon *agon = game->rules;
    int unplaced = agon->guard_count + 1 - agon_army(agon, position, side).count;
    int in_hand = agon->placing ? unplaced : 0;
    if (position->hand[side] != UNKNOWN && position->hand[side] != in_hand)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL, "%s must have %d in hand, not %d",
                          game->sides[side], in_hand, position->hand[side]);
}

void agon_check_board(const Game *game, const Position *position, bool fragment,
                      GPtrArray *problems) {
    const Agon *agon = game->rules;
    int courts_filled = 0;
    for (int side = 0; side < 2; side++) {
        if (!fragment && !agon->placing) {
            checks_none_missing(game, position, agon->queen[side], problems);
            checks_none_missing(game, position, agon->guard[side], problems);
        }
        if (!fragment)
            check_hand(game, position, side, problems);
        if (stack_holds(position->cells[agon->throne], agon->guard[side]))
            problems_add_at(problems, "throne", agon->throne,
                            "a %s guard stands on %s, but only a queen may enter the throne",
                            game->sides[side], board_cell_name(game->board, agon->throne));
        courts_filled += agon_court_filled(agon, position, side);
    }
    if (courts_filled == 2) {
        g_autoptr(GArray) cells = court_and_throne(agon);
        problems_add(problems, "both-won", cells,
                     "both sides have ringed the throne, but the first to do so ends the game");
    }
}

static void check_placed_army(const Game *game, const Army *army, int side, GPtrArray *problems) {
    const Agon *agon = game->rules;
    g_autoptr(GArray) all = cells_new();
    g_autoptr(GArray) astray = cells_new();
    for (int i = 0; i < army->count; i++) {
        cells_add(all, army->cells[i]);
        if (!agon->cells[army->cells[i]].on_rim)
            cells_add(astray, army->cells[i]);
    }
    if (army->count > 0 && army->queen == NO_CELL)
        problems_add(problems, "placing", all,
                     "%s has placed a guard, but the queen is placed first", game->sides[side]);
    checks_report_cells(game, problems, "placing", astray,
                        "no piece leaves the rim until all are placed, so none can be on");
}

static void check_placing(const Game *game, const Position *position, const Army armies[2],
                          GPtrArray *problems) {
    for (int side = 0; side < 2; side++)
        check_placed_army(game, &armies[side], side, problems);
    int first = game->first;
    int lead = armies[first].count - armies[1 - first].count;
    g_autoptr(GArray) placed = cells_new();
    for (int side = 0; side < 2; side++)
        g_array_append_vals(placed, armies[side].cells, armies[side].count);
    g_auto(MoveList) order = {0};
    if (lead != 0 && lead != 1)
        problems_add_kind(
            problems, PROBLEM_PIECE_COUNT, placed,
            "the sides place in turn, %s first, so %s cannot have placed %d to %s's %d",
            game->sides[first], game->sides[first], armies[first].count, game->sides[1 - first],
            armies[1 - first].count);
    else if (problems->len == 0 && position->turn != (first + lead) % 2)
        problems_add_kind(problems, PROBLEM_TURN, placed, "after %u placements it is %s's turn",
                          placed->len, game->sides[(first + lead) % 2]);
    else if (problems->len == 0 && agon_find_setup(game, position, &order) == SETUP_NONE)
        problems_add(problems, "between-enemies", placed,
                     "in whatever order these pieces were placed, one landed between two enemies");
}

void agon_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Agon *agon = game->rules;
    Army armies[2];
    agon_armies(agon, position, armies);
    if (armies[0].count <= agon->guard_count || armies[1].count <= agon->guard_count) {
        check_placing(game, position, armies, problems);
    } else if (agon_court_filled(agon, position, position->turn)) {
        g_autoptr(GArray) cells = court_and_throne(agon);
        checks_report_turn_after_win(game, position->turn, "ringed the throne", cells, problems);
    }
}
