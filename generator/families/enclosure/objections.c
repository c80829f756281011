/* Options that do not suit the board, the pieces or each other. */
#include "families/enclosure/enclosure.h"

const char *enclosure_object_to_options(const Enclosure *rules, const Position *start) {
    const Board *board = rules->board;
    if (rules->shieldwall && board->direction_count != 4)
        return "a shieldwall needs a board with lines in just four directions";
    if (!rules->king &&
        (rules->has_escape || rules->exit_fort || rules->encirclement || rules->linnaean))
        return "'escape', 'exit-fort', 'encirclement' and 'linnaean-capture' need a king: a piece "
               "with the code K";
    bool tafl = rules->king || rules->shieldwall;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (rules->cells[cell].throne && rules->cells[cell].corner)
            return "no cell can be both the throne and a corner";
        tafl |= rules->cells[cell].throne || rules->cells[cell].corner;
    }
    if (tafl && (rules->leader[0] || rules->takes_rows || rules->takes_in_nooks || rules->fewest ||
                 rules->placing || rules->stalemate == NO_MOVE_COUNTS))
        return "'leaders', 'row-capture', 'corner-capture', 'fewest', 'placing' and 'no-move: "
               "counts' are for "
               "games with no king, 'throne', 'corners' or 'shieldwall'";
    for (int side = 0; side < 2; side++) {
        if (rules->men_at_start[side] + (rules->leader[side] != NO_PIECE) < rules->fewest)
            return "each side must begin with at least as many pieces as 'fewest'";
    }
    int men = rules->men_at_start[0];
    if (rules->placing && (rules->leader[0] || men == 0 || men != rules->men_at_start[1] ||
                           2 * men >= board->cell_count || !position_is_empty(start)))
        return "'placing' needs an empty start, no 'leaders', the same number of men for each "
               "side, and more cells than men";
    return NULL;
}
