/* Chains of touching stones between a side's edges. */
#include "families/hex/hex.h"

enum { UNSEEN = -2 };

/* Breadth first from the near edge. Returns the first stone met on the far one, or NO_CELL.
 * `room` holds two Cells for each cell; the first half gets where each was reached from. */
static Cell spread(const Game *game, const Position *position, int side, Cell *room) {
    const Hex *hex = game->rules;
    const Board *board = game->board;
    Cell *came_from = room;
    Cell *queue = room + board->cell_count;
    int count = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        bool source =
            position->cells[cell] == hex->piece[side] && (hex_edges(hex, cell, side) & NEAR_EDGE);
        came_from[cell] = source ? NO_CELL : UNSEEN;
        if (source)
            queue[count++] = cell;
    }
    for (int i = 0; i < count; i++) {
        if (hex_edges(hex, queue[i], side) & FAR_EDGE)
            return queue[i];
        for (int way = 0; way < board->direction_count; way++) {
            Cell next = board_step(board, queue[i], way);
            if (next != NO_CELL && position->cells[next] == hex->piece[side] &&
                came_from[next] == UNSEEN) {
                came_from[next] = queue[i];
                queue[count++] = next;
            }
        }
    }
    return NO_CELL;
}

bool hex_is_joined(const Game *game, const Position *position, int side) {
    g_autofree Cell *room = g_new(Cell, 2 * (size_t)position->cell_count);
    return spread(game, position, side, room) != NO_CELL;
}

GArray *hex_find_chain(const Game *game, const Position *position, int side) {
    g_autofree Cell *room = g_new0(Cell, 2 * (size_t)position->cell_count);
    GArray *chain = cells_new();
    for (Cell cell = spread(game, position, side, room); cell != NO_CELL; cell = room[cell])
        cells_add(chain, cell);
    return chain;
}

typedef struct {
    const Game *game;
    const Position *position;
    int side;
    int *place; /* for each cell: its place on the chain, from 1; 0 if off it; -1 once visited */
    int end;    /* the place of the near edge, one past the chain's last */
    int reached;
    GArray *pending;
} Detours;

static void reach(Detours *detours, Cell cell) {
    const Hex *hex = detours->game->rules;
    if (cell == NO_CELL || detours->position->cells[cell] != hex->piece[detours->side])
        return;
    detours->reached = MAX(detours->reached, detours->place[cell]);
    if (detours->place[cell] == 0) {
        detours->place[cell] = -1;
        cells_add(detours->pending, cell);
    }
}

/* Follows stones that are off the chain as far as they go. */
static void follow(Detours *detours) {
    const Board *board = detours->game->board;
    while (detours->pending->len > 0) {
        Cell cell = cells_at(detours->pending, detours->pending->len - 1);
        g_array_set_size(detours->pending, detours->pending->len - 1);
        if (hex_edges(detours->game->rules, cell, detours->side) & NEAR_EDGE)
            detours->reached = detours->end;
        for (int way = 0; way < board->direction_count; way++)
            reach(detours, board_step(board, cell, way));
    }
}

/* Such a stone is on any one chain, where no detour from the stones before it gets past it. */
Cell hex_find_critical(const Game *game, const Position *position, int side) {
    g_autoptr(GArray) chain = hex_find_chain(game, position, side);
    g_autoptr(GArray) pending = cells_new();
    g_autofree int *place = g_new0(int, position->cell_count);
    for (guint i = 0; i < chain->len; i++)
        place[cells_at(chain, i)] = (int)i + 1;
    Detours detours = {game, position, side, place, (int)chain->len + 1, 0, pending};
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        if (hex_edges(game->rules, cell, side) & FAR_EDGE)
            reach(&detours, cell);
    }
    for (guint i = 0; i < chain->len; i++) {
        follow(&detours);
        if (detours.reached == (int)i + 1)
            return cells_at(chain, i);
        cells_add(pending, cells_at(chain, i));
    }
    return NO_CELL;
}
