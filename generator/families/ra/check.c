/* What can be seen to be wrong with a position of Ra without searching. */
#include "families/ra/ra.h"
#include "families/shared/checks.h"

static void check_colours(const Game *game, const Position *position, GPtrArray *problems) {
    const Ra *ra = game->rules;
    g_autoptr(GArray) mixed = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Stack stack = position->cells[cell];
        if (stack_holds(stack, ra->piece[0]) && stack_holds(stack, ra->piece[1]))
            cells_add(mixed, cell);
    }
    checks_report_cells(game, problems, "mixed-stack", mixed,
                        "a stack is all of one colour, but both sides have pieces on");
}

void ra_check_board(const Game *game, const Position *position, bool fragment,
                    GPtrArray *problems) {
    const Ra *ra = game->rules;
    check_colours(game, position, problems);
    checks_none_in_hand(game, position, problems);
    if (!fragment)
        checks_not_empty(position, problems);
    if (ra_has_entered(ra, position, 0) && ra_has_entered(ra, position, 1)) {
        Problem *problem = problems_add(
            problems, "both-won", NULL,
            "each side stands on the other's Ra cell, but the first to enter ends the round");
        g_array_append_vals(problem->cells, ra->home, 2);
    }
}

void ra_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Ra *ra = game->rules;
    int side = position->turn;
    if (ra_has_entered(ra, position, side)) {
        Problem *problem =
            checks_report_turn_after_win(game, side, "entered the enemy's Ra cell", NULL, problems);
        cells_add(problem->cells, ra->home[1 - side]);
    } else if (ra_count_pieces(ra, position, 1 - side) == 0) {
        checks_report_turn_after_win(game, side, "took the last piece", NULL, problems);
    }
}
