#include "families/shared/marked.h"

void marked_blockade(const Game *game, const Position *position, GArray *cells) {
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

GArray *marked_no_captures(G_GNUC_UNUSED const Game *game, G_GNUC_UNUSED const Position *before,
                           G_GNUC_UNUSED const Position *after, G_GNUC_UNUSED Move move) {
    return cells_new();
}
