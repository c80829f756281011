/* Where a piece can go by runs and bounces, crossing no border twice. */
#include "families/gyges/gyges.h"

typedef struct {
    const Gyges *gyges;
    const Stack *stacks;
    CellBits occupied; /* by the pieces that stay */
    Cell goal;
    CellBits beside_goal;               /* the cells beside that goal */
    CellBits crossed[GYGES_MOST_CELLS]; /* from each cell, the neighbours that are now barred */
    CellBits bounced;
    Route route;

    /* Following one route. */
    const Route *wanted;
    bool strict;
    int farthest;

    /* Looking for every end. */
    CellBits
        may_reach[GYGES_MOST_CELLS]; /* after a bounce here, if borders could be crossed again */
    CellBits found;
    int most_landings;
    bool cut_off;
    Route *routes;
} Walk;

CellBits gyges_occupied(const Gyges *gyges, const Stack *stacks) {
    CellBits occupied = 0;
    for (CellBits cells = gyges->field; cells;) {
        Cell cell = gyges_take(&cells);
        occupied |= (CellBits)(stacks[cell] != 0) << cell;
    }
    return occupied;
}

/* A run is too short to cross a border twice except by turning straight back, to `behind`. */
static CellBits run_ends(const Gyges *gyges, CellBits occupied, int side, Cell at, CellBits behind,
                         int steps) {
    CellBits ways = gyges->next[at] & ~behind;
    if (steps == 1)
        return ways |
               (gyges->rows[1 - side][0] & gyges_bit(at) ? gyges_bit(gyges->goal[1 - side]) : 0);
    CellBits ends = 0;
    for (ways &= ~occupied; ways;)
        ends |= run_ends(gyges, occupied, side, gyges_take(&ways), gyges_bit(at), steps - 1);
    return ends;
}

CellBits gyges_first_ends(const Gyges *gyges, const Stack *stacks, CellBits occupied, int side,
                          Cell from) {
    return run_ends(gyges, occupied & ~gyges_bit(from), side, from, 0, (int)stacks[from]) &
           ~gyges_bit(from);
}

static Walk walk_from(const Gyges *gyges, const Stack *stacks, int side, Cell from) {
    return (Walk){gyges,
                  stacks,
                  gyges_occupied(gyges, stacks) & ~gyges_bit(from),
                  gyges->goal[1 - side],
                  gyges->rows[1 - side][0],
                  .route = {1, {(guint8)from}},
                  .strict = true};
}

static void run(Walk *walk, Cell at, int steps);

static bool is_worth_a_bounce(Walk *walk, Cell cell) {
    if (walk->wanted)
        return walk->route.length < walk->wanted->length;
    if (!(walk->may_reach[cell] & ~walk->found))
        return false;
    walk->cut_off |= walk->route.length > walk->most_landings;
    return walk->route.length <= walk->most_landings;
}

static void land(Walk *walk, Cell cell) {
    Route *route = &walk->route;
    CellBits bit = gyges_bit(cell);
    if (walk->bounced & bit || (walk->wanted && walk->wanted->cells[route->length] != cell))
        return;
    route->cells[route->length++] = (guint8)cell;
    walk->farthest = MAX(walk->farthest, route->length - 1);
    if (walk->routes && !(walk->found & bit))
        walk->routes[cell] = *route;
    walk->found |= bit;
    if (walk->occupied & bit && is_worth_a_bounce(walk, cell)) {
        walk->bounced ^= bit;
        run(walk, cell, (int)walk->stacks[cell]);
        walk->bounced ^= bit;
    }
    route->length--;
}

static void run(Walk *walk, Cell at, int steps) {
    if (steps == 1 && walk->beside_goal & gyges_bit(at))
        land(walk, walk->goal);
    CellBits ways = walk->gyges->next[at] & ~(walk->strict ? walk->crossed[at] : 0);
    ways &= steps > 1 ? ~walk->occupied : ways;
    while (ways && !(walk->wanted && walk->farthest + 1 == walk->wanted->length)) {
        Cell next = gyges_take(&ways);
        walk->crossed[at] ^= gyges_bit(next);
        walk->crossed[next] ^= gyges_bit(at);
        if (steps == 1)
            land(walk, next);
        else
            run(walk, next, steps - 1);
        walk->crossed[at] ^= gyges_bit(next);
        walk->crossed[next] ^= gyges_bit(at);
    }
}

/* Chains of bounces are very many, so a bounce that can find no new end is skipped. */
static void find_what_bounces_may_reach(Walk *walk, int side, Cell from) {
    CellBits met = 0;
    CellBits fresh = run_ends(walk->gyges, walk->occupied, side, from, 0, (int)walk->stacks[from]);
    while ((fresh &= walk->occupied & ~met)) {
        Cell cell = gyges_take(&fresh);
        met |= gyges_bit(cell);
        fresh |= walk->may_reach[cell] =
            run_ends(walk->gyges, walk->occupied, side, cell, 0, (int)walk->stacks[cell]);
    }
    for (CellBits between = met; between;) {
        Cell via = gyges_take(&between);
        for (CellBits pieces = met; pieces;) {
            Cell cell = gyges_take(&pieces);
            walk->may_reach[cell] |=
                walk->may_reach[cell] & gyges_bit(via) ? walk->may_reach[via] : 0;
        }
    }
}

CellBits gyges_ends(const Gyges *gyges, const Stack *stacks, int side, Cell from, Route *routes) {
    Walk walk = walk_from(gyges, stacks, side, from);
    find_what_bounces_may_reach(&walk, side, from);
    walk.found = gyges_bit(from);
    walk.routes = routes;
    walk.most_landings = routes ? 1 : GYGES_MOST_PIECES;
    do {
        walk.cut_off = false;
        run(&walk, from, (int)stacks[from]);
        walk.most_landings++;
    } while (walk.cut_off);
    return walk.found & ~gyges_bit(from);
}

int gyges_follow(const Gyges *gyges, const Stack *stacks, int side, const Route *route,
                 bool strict) {
    Walk walk = walk_from(gyges, stacks, side, route->cells[0]);
    walk.wanted = route;
    walk.strict = strict;
    run(&walk, route->cells[0], (int)stacks[route->cells[0]]);
    return walk.farthest;
}
