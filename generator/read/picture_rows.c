#include "read/picture_rows.h"

#include "geometry/shape.h"

bool picture_rows_are_lettered(const Board *board) {
    for (int row = 0; row < board->row_count; row++) {
        if (board->cells[board->row_starts[row]].letter !=
            board->cells[board->row_starts[row + 1] - 1].letter)
            return false;
    }
    return board->shape->form != CELLS_SQUARE && board->row_count > 1 &&
           board->cells[0].letter != board->cells[board->row_starts[1]].letter;
}

Tint picture_played_colour(const Game *game) {
    const Board *board = game->board;
    Tint played = TINT_COUNT;
    for (Cell cell = 0; game->start && cell < board->cell_count; cell++) {
        Tint tint = board->cells[cell].tint;
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell next = board_step(board, cell, direction);
            if (next != NO_CELL && board->cells[next].tint != tint)
                return TINT_COUNT;
        }
        if (game->start->cells[cell] && played != TINT_COUNT && played != tint)
            return TINT_COUNT;
        played = game->start->cells[cell] ? tint : played;
    }
    return played;
}

GArray *picture_list_places(const Board *board, Tint played, int row, Showing showing) {
    GArray *places = cells_new();
    for (int i = 0; showing == SHOWS_WHOLE_GRID && i < board->size.width; i++)
        cells_add(places, NO_CELL);
    for (Cell cell = board->row_starts[row]; cell < board->row_starts[row + 1]; cell++) {
        const CellInfo *info = &board->cells[cell];
        if (showing == SHOWS_WHOLE_GRID)
            g_array_index(places, Cell, lround(info->centre.x + (board->size.width - 1) / 2.0)) =
                cell;
        else if (showing == SHOWS_CELLS || info->tint == played)
            cells_add(places, cell);
    }
    return places;
}
