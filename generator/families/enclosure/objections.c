/* Options that do not suit the board, the pieces or each other. */
#include "families/enclosure/enclosure.h"

static bool mercenaries_fit(const Game *game) {
    const Enclosure *rules = game->rules;
    int kinds[2] = {0};
    for (int piece = 1; piece <= game->piece_count; piece++) {
        const PieceKind *kind = game_piece(game, (Piece)piece);
        if (!piece_in(piece, rules->mercenaries))
            continue;
        if (kind->count < rules->most_in_play[piece])
            return false;
        kinds[kind->side]++;
    }
    return kinds[0] == 1 && kinds[1] == 1;
}

const char *enclosure_object_to_options(const Game *game) {
    const Enclosure *rules = game->rules;
    const Board *board = rules->board;
    if (rules->shieldwall && board->direction_count != 4)
        return "a shieldwall needs a board with lines in just four directions";
    if (!rules->king &&
        (rules->has_escape || rules->exit_fort || rules->encirclement || rules->linnaean))
        return "'escape', 'exit-fort', 'encirclement' and 'linnaean-capture' need a king: a piece "
               "with the code K";
    if (rules->mercenaries && !mercenaries_fit(game))
        return "each side needs one kind of mercenary, with a count of at least all the "
               "mercenaries in the start";
    bool tafl = rules->king || rules->shieldwall || !rules->plain;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        tafl |= rules->cells[cell].place != PLAIN_CELL;
    if (tafl && (rules->leader[0] || rules->takes_rows || rules->takes_in_nooks || rules->fewest ||
                 rules->placing || rules->stalemate == NO_MOVE_COUNTS))
        return "'leaders', 'row-capture', 'corner-capture', 'fewest', 'placing' and 'no-move: "
               "counts' are for games with no king, 'throne', 'corners' or 'shieldwall', no "
               "fortresses, jumps, mercenaries or berserk moves, and one kind of man a side";
    for (int side = 0; side < 2; side++) {
        if (rules->men_at_start[side] + (rules->leader[side] != NO_PIECE) < rules->fewest)
            return "each side must begin with at least as many pieces as 'fewest'";
    }
    int men = rules->men_at_start[0];
    if (rules->placing && (rules->leader[0] || men == 0 || men != rules->men_at_start[1] ||
                           2 * men >= board->cell_count || !position_is_empty(game->start)))
        return "'placing' needs an empty start, no 'leaders', the same number of men for each "
               "side, and more cells than men";
    return NULL;
}
