/* Matches pieces that cannot be told apart to the cells that they must come from or go to. */
#include "families/jumping/jumping.h"
#include "families/shared/assignment.h"

/* A piece that stands on a wanted cell may as well stay: no path is shorter for going by way of
 * it. Few pieces are left once those are set aside. */
static void drop_shared(const CellList *from, const CellList *to, CellList *leaving,
                        CellList *wanted) {
    leaving->count = wanted->count = 0;
    for (int i = 0, j = 0; i < from->count || j < to->count;) {
        int source = i < from->count ? from->cells[i] : JUMPING_MOST_CELLS;
        int goal = j < to->count ? to->cells[j] : JUMPING_MOST_CELLS;
        if (source < goal)
            leaving->cells[leaving->count++] = (int16_t)source;
        if (goal < source)
            wanted->cells[wanted->count++] = (int16_t)goal;
        i += source <= goal;
        j += goal <= source;
    }
}

int jumping_least_travel(const Jumping *rules, const int32_t *distances, const CellList *from,
                         const CellList *to) {
    if (from->count < to->count)
        return JUMPING_FAR;
    CellList sources;
    CellList goals;
    drop_shared(from, to, &sources, &goals);
    g_autofree int *costs = g_new(int, (size_t)goals.count *sources.count);
    for (int goal = 0; goal < goals.count; goal++) {
        for (int source = 0; source < sources.count; source++)
            costs[goal * sources.count + source] =
                distances[sources.cells[source] * rules->cell_count + goals.cells[goal]];
    }
    int least = assignment_cheapest(costs, goals.count, sources.count);
    return MIN(least, JUMPING_FAR);
}

typedef struct {
    const int32_t *distances;
    int cell_count;
    const CellList *from, *to;
} Routes;

static bool has_route(int goal, int source, const void *data) {
    const Routes *routes = data;
    return routes->distances[routes->from->cells[source] * routes->cell_count +
                             routes->to->cells[goal]] != JUMPING_FAR;
}

GArray *jumping_find_crowd(const Jumping *rules, const int32_t *distances, const CellList *from,
                           const CellList *to) {
    int goals[JUMPING_MOST_CELLS];
    int count = assignment_find_crowd(to->count, from->count, has_route,
                                      &(Routes){distances, rules->cell_count, from, to}, goals);
    GArray *cells = cells_new();
    for (int i = 0; i < count; i++)
        cells_add(cells, to->cells[goals[i]]);
    return cells;
}
