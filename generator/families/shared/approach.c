#include "families/shared/approach.h"

#include <math.h>
#include <string.h>

#include "families/shared/assignment.h"

enum { MOST_POSITIONS = APPROACH_SLOTS / 2, MOST_CELLS = 1000000, MOST_PAIRED = 64, QUARTERS = 4 };

static guint64 key_of(const Position *position) {
    guint64 key = position->turn + 1;
    for (Cell cell = 0; (cell = position_next_occupied(position, cell)) < position->cell_count;
         cell++) {
        key = (key ^ ((guint64)cell << 32 | position->cells[cell])) * 0x9E3779B97F4A7C15;
        key ^= key >> 29;
    }
    return (key | (guint64)1 << 63) & ~(guint64)APPROACH_MOST_PLIES;
}

/* Where the key is, or else the empty slot where it belongs. */
static int slot_of(const Approach *approach, guint64 key) {
    int slot = (int)((key >> 8) % APPROACH_SLOTS);
    while (approach->slots[slot] && (approach->slots[slot] ^ key) > APPROACH_MOST_PLIES)
        slot = (slot + 1) % APPROACH_SLOTS;
    return slot;
}

int approach_plies(const Approach *approach, const Position *position) {
    guint64 entry = approach->slots[slot_of(approach, key_of(position))];
    return entry ? (int)(entry & APPROACH_MOST_PLIES) : -1;
}

typedef struct {
    Approach *approach;
    GPtrArray *found; /* nearest first */
    guint most;
    int plies;
} Survey;

static bool note(const Position *position, void *data) {
    Survey *survey = data;
    guint64 key = key_of(position);
    guint64 *slot = &survey->approach->slots[slot_of(survey->approach, key)];
    if (!*slot) {
        *slot = key | MIN(survey->plies, APPROACH_MOST_PLIES);
        Position *copy = position_copy(position);
        for (int i = 0; i < POSITION_STATES && survey->plies > 0; i++)
            copy->state[i] = UNKNOWN;
        g_ptr_array_add(survey->found, copy);
    }
    return survey->found->len >= survey->most;
}

void *approach_new(const Game *game, const Position *target) {
    size_t bytes = target->cell_count * sizeof(Stack);
    Approach *approach = g_malloc0(sizeof(Approach) + bytes);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    Survey survey = {approach, found,
                     CLAMP(MOST_CELLS / target->cell_count, 2 * LIMIT_SIDES, MOST_POSITIONS), 0};
    g_autoptr(Position) end = position_copy(target);
    for (end->turn = 0; end->turn < game->side_count; end->turn++) {
        if (target->turn == NO_SIDE || target->turn == end->turn)
            note(end, &survey);
    }
    guint ends = found->len;
    for (guint i = 0; i < found->len && found->len < survey.most; i++) {
        survey.plies = 1 + approach_plies(approach, found->pdata[i]);
        family_each_predecessor(game, found->pdata[i], note, &survey);
    }
    bool over = found->len > ends && family_outcome(game, found->pdata[0]).over;
    const Position *goal = found->pdata[over ? ends : 0];
    memcpy(approach->cells, goal->cells, bytes);
    return approach;
}

static int flight(const Board *board, Cell from, Cell to) {
    Point gap = point_subtract(board->cells[from].centre, board->cells[to].centre);
    return (int)(QUARTERS * sqrt(point_dot(gap, gap)) + 0.5);
}

/* A piece that stands right is best left there, so only the others are paired off. */
int approach_travel(const Approach *approach, const Board *board, const Position *position,
                    Piece piece, Cell way_out) {
    Cell misplaced[MOST_PAIRED];
    Cell gaps[MOST_PAIRED];
    int stray_count = 0;
    int gap_count = 0;
    int unpaired = 0;
    for (Cell cell = 0; cell < position->cell_count; cell++) {
        bool here = position->cells[cell] == piece;
        if (here == (approach->cells[cell] == piece))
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
                flight(board, misplaced[i], j < gap_count ? gaps[j] : way_out);
    }
    return unpaired * 2 * QUARTERS * board->row_count +
           assignment_cheapest(costs, stray_count, stray_count);
}
