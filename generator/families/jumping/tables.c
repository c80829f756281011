/* One side's rules as tables for an empty board: its steps and jumps, and how far they lead. */
#include "families/jumping/jumping.h"

#define EPSILON 1e-6

Way jumping_way(const Board *board, const SideRules *own, int direction) {
    double ahead = point_dot(board->headings[direction], own->forward);
    if (fabs(ahead) < EPSILON)
        return WAY_SIDEWAYS;
    if (ahead > 0)
        return ahead > 1 - EPSILON ? WAY_FORWARD : WAY_FORWARD_DIAGONAL;
    return ahead < EPSILON - 1 ? WAY_BACKWARD : WAY_BACKWARD_DIAGONAL;
}

bool jumping_way_allowed(const Board *board, const SideRules *own, unsigned ways, Cell from,
                         int direction) {
    Way way = jumping_way(board, own, direction);
    if (ways & (1U << way | 1U << WAY_ALL))
        return true;
    Point next = board->cells[board_step(board, from, direction)].centre;
    return way == WAY_SIDEWAYS && ways & 1U << WAY_INWARD &&
           point_length(next) < point_length(board->cells[from].centre) - EPSILON;
}

/* Returns false if two of them end on one cell, as on a ring of three or four. */
static bool list_exits(const Board *board, SideRules *own, Cell from) {
    Exits *exits = &own->exits[from];
    g_autoptr(GArray) ends = cells_new();
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, from, direction);
        if (next == NO_CELL)
            continue;
        Cell beyond = board_step(board, next, direction);
        bool barred = own->sideways && !own->sideways[from] &&
                      jumping_way(board, own, direction) == WAY_SIDEWAYS;
        if (!barred && jumping_way_allowed(board, own, own->step_ways, from, direction)) {
            exits->steps[exits->step_count++] = (int16_t)next;
            own->entries[next].steps[own->entries[next].step_count++] = (int16_t)from;
            cells_add(ends, next);
        }
        if (beyond != NO_CELL && jumping_way_allowed(board, own, own->jump_ways, from, direction)) {
            Exits *entries = &own->entries[beyond];
            bool opens = jumping_way_allowed(board, own, own->first_jump_ways, from, direction);
            exits->jumps[exits->jump_count++] = (Jump){(int16_t)next, (int16_t)beyond, opens};
            entries->jumps[entries->jump_count++] = (Jump){(int16_t)next, (int16_t)from, opens};
            cells_add(ends, beyond);
        }
    }
    cells_sort(ends);
    return (int)ends->len == exits->step_count + exits->jump_count;
}

/* The steps' ends and then the jumps'. */
static Cell exit_at(const Exits *exits, int i) {
    return i < exits->step_count ? exits->steps[i] : exits->jumps[i - exits->step_count].to;
}

static int32_t *measure_distances(const SideRules *own, int cell_count, bool with_jumps) {
    int32_t *table = g_new(int32_t, (size_t)cell_count * cell_count);
    Cell queue[JUMPING_MOST_CELLS];
    for (Cell from = 0; from < cell_count; from++) {
        int32_t *distances = table + (size_t)from * cell_count;
        for (Cell cell = 0; cell < cell_count; cell++)
            distances[cell] = cell == from ? 0 : JUMPING_FAR;
        queue[0] = from;
        for (int head = 0, tail = 1; head < tail; head++) {
            const Exits *exits = &own->exits[queue[head]];
            for (int i = 0; i < exits->step_count + (with_jumps ? exits->jump_count : 0); i++) {
                Cell next = exit_at(exits, i);
                if (distances[next] == JUMPING_FAR) {
                    distances[next] = distances[queue[head]] + 1;
                    queue[tail++] = next;
                }
            }
        }
    }
    return table;
}

/* Backward from the cells with no way out. A cell that is never reached lies before a loop. */
static int *measure_moves_left(const SideRules *own, int cell_count) {
    g_autofree int *moves_left = g_new0(int, cell_count);
    g_autofree int *unmeasured = g_new0(int, cell_count);
    g_autoptr(GArray) queue = cells_new();
    for (Cell cell = 0; cell < cell_count; cell++) {
        unmeasured[cell] = own->exits[cell].step_count + own->exits[cell].jump_count;
        if (unmeasured[cell] == 0)
            cells_add(queue, cell);
    }
    for (guint head = 0; head < queue->len; head++) {
        Cell cell = cells_at(queue, head);
        const Exits *entries = &own->entries[cell];
        for (int i = 0; i < entries->step_count + entries->jump_count; i++) {
            Cell from = exit_at(entries, i);
            moves_left[from] = MAX(moves_left[from], moves_left[cell] + 1);
            if (--unmeasured[from] == 0)
                cells_add(queue, from);
        }
    }
    return (int)queue->len == cell_count ? g_steal_pointer(&moves_left) : NULL;
}

static bool spread_colour(const SideRules *own, Cell cell, bool colour, bool *colours, bool *seen) {
    if (seen[cell])
        return colours[cell] == colour;
    seen[cell] = true;
    colours[cell] = colour;
    const Exits *both[] = {&own->exits[cell], &own->entries[cell]};
    for (int way = 0; way < 2; way++) {
        for (int i = 0; i < both[way]->step_count; i++) {
            if (!spread_colour(own, both[way]->steps[i], !colour, colours, seen))
                return false;
        }
    }
    return true;
}

static bool *find_colours(const SideRules *own, int cell_count) {
    g_autofree bool *colours = g_new0(bool, cell_count);
    g_autofree bool *seen = g_new0(bool, cell_count);
    for (Cell cell = 0; cell < cell_count; cell++) {
        if (!seen[cell] && !spread_colour(own, cell, false, colours, seen))
            return NULL;
    }
    return g_steal_pointer(&colours);
}

char *jumping_tabulate(Game *game, SideRules *own) {
    const Board *board = game->board;
    own->exits = game_alloc(game, board->cell_count * sizeof(Exits));
    own->entries = game_alloc(game, board->cell_count * sizeof(Exits));
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (!list_exits(board, own, cell))
            return g_strdup_printf(
                "two moves from %s end on one cell, so they would be written alike",
                board_cell_name(board, cell));
    }
    own->walks = game_keep(game, measure_distances(own, board->cell_count, false));
    own->with_jumps = game_keep(game, measure_distances(own, board->cell_count, true));
    own->moves_left = game_keep(game, measure_moves_left(own, board->cell_count));
    own->colours = game_keep(game, find_colours(own, board->cell_count));
    return NULL;
}
