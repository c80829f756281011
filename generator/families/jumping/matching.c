/* Matches pieces that cannot be told apart to the cells that they must come from or go to. */
#include "families/jumping/jumping.h"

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

/* The Hungarian method. Goals and sources count from 1, and source 0 holds the newest goal. */
typedef struct {
    const int32_t *distances;
    size_t cell_count;
    CellList sources, goals;
    int goal_price[JUMPING_MOST_CELLS + 1], source_price[JUMPING_MOST_CELLS + 1];
    int goal_of[JUMPING_MOST_CELLS + 1], came_from[JUMPING_MOST_CELLS + 1];
    int slack[JUMPING_MOST_CELLS + 1];
    bool used[JUMPING_MOST_CELLS + 1];
} Assignment;

/* Takes one more source into the tree of alternating paths, and returns it. */
static int grow_tree(Assignment *a, int latest) {
    int goal = a->goal_of[latest];
    const int32_t *to_goal = a->distances + a->goals.cells[goal - 1];
    int least = G_MAXINT;
    int next = 0;
    a->used[latest] = true;
    for (int source = 1; source <= a->sources.count; source++) {
        if (a->used[source])
            continue;
        int cost = to_goal[a->sources.cells[source - 1] * a->cell_count] - a->goal_price[goal] -
                   a->source_price[source];
        if (cost < a->slack[source]) {
            a->slack[source] = cost;
            a->came_from[source] = latest;
        }
        if (a->slack[source] < least) {
            least = a->slack[source];
            next = source;
        }
    }
    for (int source = 0; source <= a->sources.count; source++) {
        if (a->used[source]) {
            a->goal_price[a->goal_of[source]] += least;
            a->source_price[source] -= least;
        } else {
            a->slack[source] -= least;
        }
    }
    return next;
}

static void assign_goal(Assignment *a, int goal) {
    for (int source = 0; source <= a->sources.count; source++) {
        a->slack[source] = G_MAXINT;
        a->used[source] = false;
    }
    a->goal_price[goal] = 0;
    a->goal_of[0] = goal;
    int source = 0;
    while (a->goal_of[source] != 0)
        source = grow_tree(a, source);
    for (; source != 0; source = a->came_from[source])
        a->goal_of[source] = a->goal_of[a->came_from[source]];
}

int jumping_least_travel(const Jumping *rules, const int32_t *distances, const CellList *from,
                         const CellList *to) {
    if (from->count < to->count)
        return JUMPING_FAR;
    Assignment a; /* not cleared, since it is large and this is the inner loop of search */
    a.distances = distances;
    a.cell_count = rules->cell_count;
    drop_shared(from, to, &a.sources, &a.goals);
    for (int source = 0; source <= a.sources.count; source++)
        a.source_price[source] = a.goal_of[source] = 0;
    for (int goal = 1; goal <= a.goals.count && -a.source_price[0] < JUMPING_FAR; goal++)
        assign_goal(&a, goal);
    return MIN(-a.source_price[0], JUMPING_FAR);
}

typedef struct {
    const int32_t *distances;
    size_t cell_count;
    const CellList *sources;
    Cell *goal_of; /* by place among the sources */
    GArray *wanting, *supplying;
} Pairing;

/* Finds the goal a source, moving others aside. A failed search has met a set with too few. */
static bool pair_off(const Pairing *p, Cell goal) {
    cells_add(p->wanting, goal);
    for (int i = 0; i < p->sources->count; i++) {
        Cell source = p->sources->cells[i];
        if (p->distances[source * p->cell_count + goal] == JUMPING_FAR ||
            cells_contain(p->supplying, source))
            continue;
        cells_add(p->supplying, source);
        if (p->goal_of[i] == NO_CELL || pair_off(p, p->goal_of[i])) {
            p->goal_of[i] = goal;
            return true;
        }
    }
    return false;
}

void jumping_find_shortage(const Jumping *rules, const int32_t *distances, const CellList *from,
                           const CellList *to, GArray *wanting, GArray *supplying) {
    g_autofree Cell *goal_of = g_new(Cell, from->count);
    for (int i = 0; i < from->count; i++)
        goal_of[i] = NO_CELL;
    Pairing pairing = {distances, rules->cell_count, from, goal_of, wanting, supplying};
    for (int i = 0; i < to->count && pair_off(&pairing, to->cells[i]); i++) {
        g_array_set_size(wanting, 0);
        g_array_set_size(supplying, 0);
    }
}
