/* Which positions of Quarto can arise. These checks are exact: the pieces of any position that
 * passes them can be put down in turn, with the cell that all winning groups share left to last. */
#include "families/quarto/quarto.h"
#include "families/shared/checks.h"

static bool can_be_last(const Quarto *quarto, const Position *position, Cell cell) {
    for (int group = 0; group < quarto->group_count; group++) {
        bool within = false;
        for (int i = 0; i < QUARTO_GROUP; i++)
            within |= quarto->groups[group].cells[i] == cell;
        if (!within && quarto_group_wins(quarto, position, group))
            return false;
    }
    return position->cells[cell] != 0;
}

void quarto_check_board(const Game *game, const Position *position, G_GNUC_UNUSED bool fragment,
                        GPtrArray *problems) {
    checks_none_in_hand(game, position, problems);
    if (problems->len > 0)
        return;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (can_be_last(game->rules, position, cell))
            return;
    }
    g_autoptr(GArray) cells = cells_new();
    quarto_winning_cells(game, position, (Outcome){0}, cells);
    cells_sort(cells);
    if (cells->len > 0)
        problems_add(problems, "two-wins", cells,
                     "the first four alike end the game, but no one cell completes all that are "
                     "here");
}

void quarto_check_past(const Game *game, const Position *position, GPtrArray *problems) {
    int placed = quarto_count_placed(position);
    int next = (game->first + placed) % 2;
    if (position->turn != next)
        problems_add_kind(problems, PROBLEM_TURN, NULL,
                          "with %d piece%s placed it is %s turn to place", placed,
                          placed == 1 ? "" : "s", game->words[next].owning);
}

bool quarto_each_predecessor(const Undo *undo) {
    for (Cell cell = 0; cell < undo->after->cell_count; cell++) {
        undo->before->cells[cell] = NO_PIECE;
        if (can_be_last(undo->game->rules, undo->after, cell) && undo_visit(undo))
            return true;
        undo->before->cells[cell] = undo->after->cells[cell];
    }
    return false;
}
