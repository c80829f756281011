/* A tiling as a repeating unit, and the two nets that follow from it.
 *
 * A unit gives only a few of the tiling's corners, in sides: corners that are 1 apart are joined.
 * From them come the net of corners and the net of cells. Each is the other's dual: round every
 * node of one lie nodes of the other. A new tiling is a row of the table in unit_shapes.c. */
#pragma once

#include "geometry/shape.h"

enum { UNIT_MOST_NODES = 12, UNIT_MOST_NEIGHBOURS = 12 };

struct Unit {
    int turns;    /* it looks the same so many times in a full turn about the origin */
    double along; /* it repeats at this distance to the right */
    Point down;   /* and at this offset in the next row */
    int seed_count;
    Point seeds[2]; /* corners, from which the turns give the rest */
    Point margin;   /* in repeats: how far past the outermost origins a cell's centre may lie */
    bool dual;      /* the corners given are the centres of the cells */
};

/* A node in one repeat of the unit. */
typedef struct {
    int node;
    Lattice repeat;
} NetPlace;

/* Its lists run clockwise, and their repeats count from its own. Its neighbour `next[i]` lies
 * between `round[i]` and `round[i + 1]`, which are nodes of the other net. */
typedef struct {
    Point at;
    int degree;
    NetPlace next[UNIT_MOST_NEIGHBOURS], round[UNIT_MOST_NEIGHBOURS];
} NetNode;

typedef struct {
    const Unit *unit;
    int count;
    NetNode nodes[UNIT_MOST_NODES];
} Net;

void unit_find_nets(const Unit *unit, Net *cells, Net *corners);

Point net_position(const Net *net, NetPlace place);

static inline NetPlace net_shift(NetPlace place, Lattice by) {
    return (NetPlace){place.node, {place.repeat.x + by.x, place.repeat.y + by.y}};
}

/* A unit of six turns makes a hexagonal board, and any other a rectangular one. */
static inline bool unit_makes_hexagon(const Unit *unit) { return unit->turns == 6; }

/* Ends with a shape that has no name (unit_shapes.c). */
extern const BoardShape unit_shapes[];

/* The cells, or the points, of such a shape. Past LIMIT_CELLS the count is only a lower bound.
 * These two are in unit_board.c. */
gint64 unit_count_cells(const Unit *unit, BoardSize size, BoardStyle style);
Board *unit_build_board(const BoardSpec *spec);
