#include "families/shared/near_target.h"

#include <math.h>
#include <string.h>

#include "families/shared/assignment.h"

enum {
    MOST_POSITIONS = NEAR_TARGET_SLOTS / 2,
    MOST_CELLS = 1000000,
    MOST_PAIRED = 64,
    QUARTERS = 4
};

static guint64 key_of(const Position *position) {
    guint64 key = position->turn + 1;
    for (Cell cell = 0; (cell = position_next_occupied(position, cell)) < position->cell_count;
         cell++) {
        key = (key ^ ((guint64)cell << 32 | position->cells[cell])) * 0x9E3779B97F4A7C15;
        key ^= key >> 29;
    }
    return (key | (guint64)1 << 63) & ~(guint64)NEAR_TARGET_MOST_PLIES;
}

/* Where the key is, or else the empty slot where it belongs. */
static int slot_of(const NearTarget *near, guint64 key) {
    int slot = (int)((key >> 8) % NEAR_TARGET_SLOTS);
    while (near->slots[slot] && (near->slots[slot] ^ key) > NEAR_TARGET_MOST_PLIES)
        slot = (slot + 1) % NEAR_TARGET_SLOTS;
    return slot;
}

int near_target_plies(const NearTarget *near, const Position *position) {
    guint64 entry = near->slots[slot_of(near, key_of(position))];
    return entry ? (int)(entry & NEAR_TARGET_MOST_PLIES) : -1;
}

typedef struct {
    NearTarget *near;
    GPtrArray *found; /* nearest first */
    guint most;
    int plies;
} Listing;

static bool add_position(const Position *position, void *data) {
    Listing *listing = data;
    guint64 key = key_of(position);
    guint64 *slot = &listing->near->slots[slot_of(listing->near, key)];
    if (!*slot) {
        *slot = key | MIN(listing->plies, NEAR_TARGET_MOST_PLIES);
        Position *copy = position_copy(position);
        for (int i = 0; i < POSITION_STATES && listing->plies > 0; i++)
            copy->state[i] = UNKNOWN;
        g_ptr_array_add(listing->found, copy);
    }
    return listing->found->len >= listing->most;
}

void *near_target_new(const Game *game, const Position *target) {
    size_t bytes = target->cell_count * sizeof(Stack);
    NearTarget *near = g_malloc0(sizeof(NearTarget) + bytes);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    Listing listing = {near, found,
                       CLAMP(MOST_CELLS / target->cell_count, 2 * LIMIT_SIDES, MOST_POSITIONS), 0};
    g_autoptr(Position) end = position_copy(target);
    for (end->turn = 0; end->turn < game->side_count; end->turn++) {
        if (target->turn == NO_SIDE || target->turn == end->turn)
            add_position(end, &listing);
    }
    guint ends = found->len;
    for (guint i = 0; i < found->len && found->len < listing.most; i++) {
        listing.plies = 1 + near_target_plies(near, found->pdata[i]);
        family_each_predecessor(game, found->pdata[i], add_position, &listing);
    }
    bool over = found->len > ends && family_outcome(game, found->pdata[0]).over;
    const Position *goal = found->pdata[over ? ends : 0];
    memcpy(near->cells, goal->cells, bytes);
    return near;
}

int near_target_surplus(const NearTarget *near, const Position *position, Piece piece) {
    int surplus = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++)
        surplus += (position->cells[cell] == piece) - (near->cells[cell] == piece);
    return surplus;
}

static int quarters_apart(const Board *board, Cell from, Cell to) {
    Point gap = point_subtract(board->cells[from].centre, board->cells[to].centre);
    return (int)(QUARTERS * sqrt(point_dot(gap, gap)) + 0.5);
}

/* A piece that is already in place stays there, so only the others are matched to gaps. */
int near_target_travel(const NearTarget *near, const Board *board, const Position *position,
                       Piece piece, Cell way_out) {
    Cell misplaced[MOST_PAIRED];
    Cell gaps[MOST_PAIRED];
    int stray_count = 0;
    int gap_count = 0;
    int unpaired = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        bool here = position->cells[cell] == piece;
        if (here == (near->cells[cell] == piece))
            continue;
        if (here && stray_count == MOST_PAIRED)
            unpaired++;
        else if (here)
            misplaced[stray_count++] = cell;
        else if (gap_count < MOST_PAIRED)
            gaps[gap_count++] = cell;
    }
    int costs[MOST_PAIRED * MOST_PAIRED];
    for (int i = 0; i < stray_count; i++) {
        for (int j = 0; j < stray_count; j++)
            costs[i * stray_count + j] =
                quarters_apart(board, misplaced[i], j < gap_count ? gaps[j] : way_out);
    }
    return unpaired * 2 * QUARTERS * board->row_count +
           assignment_cheapest(costs, stray_count, stray_count);
}
