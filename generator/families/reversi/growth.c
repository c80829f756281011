/* Whether the discs can have been placed one by one. Support is never lost as discs are added, so
 * each may be added as soon as it has support. */
#include "families/reversi/reversi.h"

enum { NO_LINE = -1 };

static bool flanked_off(const Board *board, const Position *position, Cell cell, int line) {
    int half = board->direction_count / 2;
    for (int direction = 0; direction < half; direction++) {
        if (direction != line && reversi_at(position, board_step(board, cell, direction)) &&
            reversi_at(position, board_step(board, cell, direction + half)))
            return true;
    }
    return false;
}

bool reversi_is_flanked(const Board *board, const Position *position, Cell cell) {
    return flanked_off(board, position, cell, NO_LINE);
}

/* A disc that is not flanked still shows its placer's colour, and the neighbour that it turned can
 * have been turned back only along another line. */
static bool may_have_turned(const Board *board, const Position *position, Cell cell,
                            int direction) {
    Cell next = board_step(board, cell, direction);
    return position->cells[next] == position->cells[cell] ||
           flanked_off(board, position, next, direction % (board->direction_count / 2)) ||
           reversi_is_flanked(board, position, cell);
}

static bool is_supported(const Board *board, const Position *position, const bool *placed,
                         Cell cell, Support support) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell, direction);
        if (next == NO_CELL || !placed[next])
            continue;
        Cell beyond = board_step(board, next, direction);
        if (support == SUPPORT_TOUCH ||
            (beyond != NO_CELL && placed[beyond] &&
             (support == SUPPORT_LINE || may_have_turned(board, position, cell, direction))))
            return true;
    }
    return false;
}

bool reversi_can_grow(const Game *game, const Position *position, Support support,
                      GArray *stranded) {
    const Reversi *rules = game->rules;
    g_autofree bool *placed = g_memdup2(rules->in_seed, position->cell_count * sizeof(bool));
    g_autofree Cell *waiting = g_new(Cell, position->cell_count);
    int count = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (position->cells[cell] && !placed[cell])
            waiting[count++] = cell;
    }
    /* Each sweep goes the other way from the last, so that growth runs quickly in both. */
    for (int before = -1; count != before;) {
        before = count;
        for (int i = 0; i < before - 1 - i; i++) {
            Cell cell = waiting[i];
            waiting[i] = waiting[before - 1 - i];
            waiting[before - 1 - i] = cell;
        }
        count = 0;
        for (int i = 0; i < before; i++) {
            Cell cell = waiting[i];
            placed[cell] = is_supported(game->board, position, placed, cell, support);
            if (!placed[cell])
                waiting[count++] = cell;
        }
    }
    if (stranded)
        g_array_append_vals(stranded, waiting, count);
    return count == 0;
}
