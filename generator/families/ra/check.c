/* What can be seen to be wrong with a position of Ra without searching. */
#include "families/ra/ra.h"
#include "families/shared/common.h"

static void check_colours(const Game *game, const Position *position, GPtrArray *problems) {
    const Ra *ra = game->rules;
    g_autoptr(GArray) mixed = cells_new();
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Stack stack = position->cells[cell];
        if (stack_holds(stack, ra->piece[0]) && stack_holds(stack, ra->piece[1]))
            cells_add(mixed, cell);
    }
    if (mixed->len == 0)
        return;
    g_autofree char *names = cells_describe(game->board, mixed);
    problems_add(problems, "mixed-stack", mixed,
                 "a stack is all of one colour, but both sides have pieces on %s", names);
}

void ra_check_board(const Game *game, const Position *position, bool fragment,
                    GPtrArray *problems) {
    const Ra *ra = game->rules;
    check_colours(game, position, problems);
    common_check_none_in_hand(game, position, problems);
    if (!fragment && position_is_empty(position))
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "the board is empty, but a piece that captures stays on it");
    if (ra_has_entered(ra, position, 0) && ra_has_entered(ra, position, 1)) {
        Problem *problem = problems_add(
            problems, "both-won", NULL,
            "each side stands on the other's Ra cell, but the first to enter ends the round");
        g_array_append_vals(problem->cells, ra->home, 2);
    }
}

void ra_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    const Ra *ra = game->rules;
    const SideWords *mover = &game->words[position->turn];
    const SideWords *other = &game->words[1 - position->turn];
    Cell home = ra->home[1 - position->turn];
    if (ra_has_entered(ra, position, position->turn)) {
        Problem *problem =
            problems_add(problems, "play-after-end", NULL,
                         "the round ended when %s entered %s, so the turn would be %s", mover->name,
                         board_cell_name(game->board, home), other->owning);
        problem->subject = ABOUT_TURN;
        cells_add(problem->cells, home);
    } else if (ra_count_pieces(ra, position, 1 - position->turn) == 0) {
        problems_add(problems, "play-after-end", NULL,
                     "the round ended when %s took the last piece, so the turn would be %s",
                     mover->name, other->owning)
            ->subject = ABOUT_TURN;
    }
}
