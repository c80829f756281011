/* A convex outline that can be moved in or out: the lines of its sides, or a circle. */
#pragma once

#include "base/path.h"
#include "geometry/board.h"

enum { MOST_CONVEX_SIDES = 16 };

typedef struct {
    int count;                        /* of sides; 0 for a circle about the origin */
    Point outward[MOST_CONVEX_SIDES]; /* unit vectors, clockwise */
    double level[MOST_CONVEX_SIDES];  /* each side's distance from the origin; or the radius */
} Convex;

Convex convex_of_box(Box box);

/* In pitches: its sides run as those of the cells' hull do, `reach` beyond the farthest centre. A
 * hull that is a line or has too many sides gives a box. */
Convex convex_round_centres(const Board *board, const GArray *cells, double reach);

/* The same for a whole board. On a board of cells it touches their outlines, whatever `reach`. */
Convex convex_of_board(const Board *board, double reach);

/* Moves sides out, as far as it takes to contain the path. */
Convex convex_include(Convex convex, const Path *path);

Convex convex_grow(Convex convex, double by);
Convex convex_scale(Convex convex, double by);

/* Where a side starts. `side` is taken modulo the count. */
Point convex_corner(const Convex *convex, int side);

/* The angle by which the outline turns at that corner. */
double convex_turn(const Convex *convex, int side);

Box convex_bounds(const Convex *convex);
Path *convex_path(const Convex *convex);
