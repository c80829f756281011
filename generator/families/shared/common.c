#include "families/shared/common.h"

void common_refuse_turn_after_win(const Game *game, int winner, const GArray *cells,
                                  GPtrArray *problems) {
    const SideWords *loser = &game->words[1 - winner];
    problems_add(
        problems, "play-after-end", cells,
        "the game ended when %s won, so %s cannot have moved since, and the turn would be %s",
        game->words[winner].name, loser->name, loser->owning)
        ->subject = ABOUT_TURN;
}

void common_check_none_missing(const Game *game, const Position *position, Piece piece,
                               GPtrArray *problems) {
    g_autoptr(GArray) cells = position_find(position, piece);
    int count = game_piece(game, piece)->count;
    if ((int)cells->len >= count)
        return;
    g_autofree char *name = game_name_piece(game, piece, count);
    problems_add_kind(problems, PROBLEM_PIECE_COUNT, cells,
                      "no piece ever leaves the board, so it must hold %d %s, not %u", count, name,
                      cells->len);
}

void common_check_none_in_hand(const Game *game, const Position *position, GPtrArray *problems) {
    bool held = false;
    for (int side = 0; side < game->side_count; side++)
        held |= position->hand[side] > 0;
    if (held)
        problems_add_kind(problems, PROBLEM_PIECE_COUNT, NULL,
                          "no piece is ever in hand in this game");
}

void common_add_blockade(const Game *game, const Position *position, GArray *cells) {
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        Piece piece = stack_top(position->cells[cell]);
        if (!piece || game_piece(game, piece)->side != position->turn)
            continue;
        cells_add(cells, cell);
        for (int direction = 0; direction < game->board->direction_count; direction++) {
            Cell next = board_step(game->board, cell, direction);
            if (next != NO_CELL && position->cells[next])
                cells_add(cells, next);
        }
    }
}
