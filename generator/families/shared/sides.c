#include "families/shared/sides.h"

int sides_previous(const Game *game, const Position *position) {
    return (position->turn + game->side_count - 1) % game->side_count;
}

static bool find_one_piece_each(const Game *game, Piece *piece) {
    unsigned seen = 0;
    for (int i = 0; i < game->piece_count; i++) {
        int side = game->pieces[i].side;
        if (side == NO_SIDE || seen >> side & 1)
            return false;
        seen |= 1U << side;
        piece[side] = (Piece)(i + 1);
    }
    return game->piece_count == game->side_count;
}

char *sides_read_two(const Game *game, Piece piece[2]) {
    if (game->side_count == 2 && find_one_piece_each(game, piece))
        return NULL;
    return g_strdup("these rules need two sides, with one kind of piece each");
}

char *sides_read_many(const Game *game, Piece piece[LIMIT_SIDES]) {
    if (game->side_count >= 2 && find_one_piece_each(game, piece))
        return NULL;
    return g_strdup("these rules need two sides or more, with one kind of piece each");
}

char *sides_object_to_win(const Game *game, const int *at_start, int to_win) {
    for (int side = 0; side < game->side_count; side++) {
        if (to_win < 1 || to_win > at_start[side])
            return g_strdup_printf("'to-win' is %d, but it must be from 1 to the number of pieces "
                                   "that each side starts with, and %s %s %d",
                                   to_win, game->words[side].name,
                                   game_verb(game, side, "has", "have"), at_start[side]);
    }
    return NULL;
}
