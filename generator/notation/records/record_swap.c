/* Whether a record's swap is of the kind that a game plays. */
#include <string.h>

#include "game/family.h"
#include "notation/records/record_line.h"

/* Who moves after a first stone and a swap; NO_SIDE if the rules allow none. */
static int turn_after_swap(const Game *game) {
    g_autoptr(Position) position = position_copy(game->start);
    g_auto(MoveList) legal = {0};
    const MoveToken opening[] = {move_token(MOVE_AT, 0), move_token(MOVE_SWAP, 0)};
    for (int i = 0; i < 2 && game->family->playing.generate_written; i++) {
        game->family->playing.generate_written(game, position, (Move){opening + i, 1}, &legal);
        if (legal.count <= i)
            return NO_SIDE;
        family_play(game, position, moves_at(&legal, i));
    }
    return legal.count == 2 ? position->turn : NO_SIDE;
}

/* Files often misname the kind of swap, so the colour of the next move decides which it is. */
SwapFit record_check_swap(const Game *game, const RecordPart *part, Report *report) {
    const RecordItem *moves[3] = {NULL};
    for (guint place = 0, count = 0; place < part->to && count < G_N_ELEMENTS(moves); place++) {
        if (item_is_move(record_part_item(part, place)))
            moves[count++] = record_part_item(part, place);
    }
    if (!moves[1] || moves[1]->kind != ITEM_SWAP)
        return SWAP_ABSENT;
    int turn = turn_after_swap(game);
    if (turn == NO_SIDE)
        return SWAP_FORBIDDEN;
    Phrase word = phrase_part(part->record->text, moves[1]->at.written);
    bool of_sides = moves[2] ? moves[2]->colour == moves[1]->colour
                             : g_ascii_strcasecmp(word.text, "swap-sides") == 0;
    if ((!moves[2] && !strchr(word.text, '-')) || of_sides == (turn != game->first))
        return SWAP_SUITS;
    if (report) {
        report_error(report, word.span, "the record swaps %s, but this game swaps %s",
                     of_sides ? "sides" : "pieces", of_sides ? "pieces" : "sides");
        report_hint(report, "Choose the other rule with --variant.");
    }
    return SWAP_OF_OTHER_KIND;
}
