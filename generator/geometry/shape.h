/* The shapes that a board can have, and how one is built.
 *
 * A shape only lists its cells, as whole-number points of a tiling's lattice. board_build() derives
 * the neighbours, shared corners and rows, and turns to real numbers last. A new shape is a
 * BoardShape and a row of the table in shape.c. */
#pragma once

#include "geometry/board.h"

typedef struct {
    int x, y; /* y downward */
} Lattice;

typedef struct {
    Point unit; /* one lattice step along each axis, in pitches */
    int corner_count;
    const Lattice *corners; /* from a cell's centre, clockwise */
    int direction_count;
    const Lattice *directions; /* from a centre to its neighbours', clockwise from east */
} Tiling;

/* What a shape lists, in reading order. */
typedef struct {
    GArray *cells;  /* PlannedCell */
    GArray *labels; /* PlannedLabel */
} BoardPlan;

typedef struct {
    Lattice at;
    int letter, number, ring;
} PlannedCell;

typedef struct {
    Lattice at;
    int letter, number; /* -1 and 0 leave out that half */
} PlannedLabel;

struct BoardShape {
    const char *name;
    const Tiling *tiling;
    bool takes_two_sizes; /* WxH as well as N */
    bool names_in_cells;  /* its numbering bends, so names are easier to read inside the cells */
    gint64 (*count_cells)(BoardSize size);
    void (*list_cells)(BoardPlan *plan, BoardSize size);
};

void plan_add_cell(BoardPlan *plan, PlannedCell cell);
void plan_add_letter(BoardPlan *plan, Lattice at, int letter);
void plan_add_number(BoardPlan *plan, Lattice at, int number);
void plan_add_name(BoardPlan *plan, Lattice at, int letter, int number);

/* NULL if there is none of this name. */
const BoardShape *shape_find(const char *name);

/* NULL-terminated. Free the list with g_free(); the names are static. */
const char **shape_names(void);

bool shape_within_limit(const BoardShape *shape, BoardSize size);

/* The largest N whose board is within LIMIT_CELLS. */
int shape_largest_size(const BoardShape *shape);

/* "hexagon, 6 a side" or "square, 9 × 7". Caller frees. */
char *shape_describe(const BoardShape *shape, BoardSize size);

/* The size must be at least 1 and within the limit. */
Board *board_build(const BoardShape *shape, BoardSize size);

extern const BoardShape shape_hexagon;
extern const BoardShape shape_square;
