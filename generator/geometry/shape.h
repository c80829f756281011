/* The shapes that a board can have, and how one is built.
 *
 * A shape only lists its cells, as whole-number points of a tiling's lattice. board_build() derives
 * the neighbours, shared corners and rows, and turns to real numbers last. A new shape is a
 * BoardShape and a row of the table in shape.c. Tilings whose cells differ are in unit.h. */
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

typedef enum { DIAGONALS_NONE, DIAGONALS_ALTERNATE, DIAGONALS_ALL, DIAGONALS_ONLY } Diagonals;

/* Which two edges of a grid meet, to make a cylinder. */
typedef enum { JOIN_NONE, JOIN_TOP_BOTTOM, JOIN_LEFT_RIGHT } JoinedEdges;

/* A board as a template asks for it. */
typedef struct {
    const BoardShape *shape;
    BoardSize size;
    BoardStyle style;
    bool flat;             /* hexagons lie on a side */
    Diagonals diagonals;   /* of squares; alternate ones run through the dark cells */
    bool rows_reversed;    /* rows are counted from the opposite end to the shape's usual one */
    char skipped;          /* a letter that names leave out, or 0 */
    bool from_zero;        /* the first number in names is 0 */
    bool leftward;         /* columns are lettered from the right */
    bool diagonal_numbers; /* on a hexagon, a number names a diagonal and not a place in a row */
    bool bent_numbers;     /* on a hexagon, places are counted from the other end of their rows */
    bool first_indented;   /* on a hexgrid, the first row or column is an indented one */
    JoinedEdges joined;
} BoardSpec;

/* What a shape lists, in reading order. */
typedef struct {
    const Tiling *tiling;
    GArray *cells;  /* PlannedCell */
    GArray *labels; /* PlannedLabel */
    double turn;    /* radians by which the whole board is turned clockwise */
    int wrap;       /* if not 0, x wraps at this value, and the rows are bent into rings */
    double radius;  /* of the ring at y = 0 */
    Lattice period; /* on a cylinder, the offset that leads back to the same cell */
} BoardPlan;

typedef struct {
    Lattice at;
    int letter, number, ring;
    Tint tint;
} PlannedCell;

typedef struct {
    Lattice at;
    int letter, number; /* -1 and 0 leave out that half */
} PlannedLabel;

typedef enum { CELLS_HEXAGONAL, CELLS_SQUARE, CELLS_CURVED, CELLS_FREE, CELLS_OF_UNIT } CellForm;

typedef struct Unit Unit;

struct BoardShape {
    const char *name;
    CellForm form;
    BoardStyle style;     /* the default */
    bool takes_two_sizes; /* WxH as well as N */
    int height_per_width; /* a size of N means N × (N times this); 0 counts as 1 */
    int least_height;
    bool rows_from_top;  /* its first row is usually the top one */
    bool names_in_cells; /* its numbers do not line up, so names go inside the cells */
    gint64 (*count_cells)(BoardSize size);
    void (*list_cells)(BoardPlan *plan, const BoardSpec *spec);
    const Unit *unit; /* takes the place of those two functions: see unit.h */
};

void plan_add_cell(BoardPlan *plan, PlannedCell cell);
void plan_add_letter(BoardPlan *plan, Lattice at, int letter);
void plan_add_number(BoardPlan *plan, Lattice at, int number);
void plan_add_name(BoardPlan *plan, Lattice at, int letter, int number);

/* The index, from 0, that names use for the row that is `from_top` of `count`. */
int spec_row(const BoardSpec *spec, int from_top, int count);

/* The same for a column. */
int spec_column(const BoardSpec *spec, int from_left);

/* For rectangular shapes: the number of cells, and a cell's ring counted from the middle. */
gint64 grid_count_cells(BoardSize size);
int grid_ring(BoardSize size, int column, int row);

/* What a size written as one number means. */
BoardSize shape_size_of(const BoardShape *shape, int number);

/* NULL if there is none of this name. */
const BoardShape *shape_find(const char *name);

/* NULL-terminated. Free the list with g_free(); the names are static. */
const char **shape_names(void);

bool shape_within_limit(const BoardShape *shape, BoardSize size, BoardStyle style);

/* The largest N whose board is within LIMIT_CELLS. */
int shape_largest_size(const BoardShape *shape, BoardStyle style);

/* "hexagon, 6 a side" or "square, 9 × 7". Caller frees. */
char *shape_describe(const BoardShape *shape, BoardSize size);

/* The size must be at least 1 and within the limit. */
Board *board_build(const BoardSpec *spec);

extern const BoardShape shape_hexagon, shape_rhombus, shape_triangle, shape_hexgrid, shape_star;
extern const BoardShape shape_square, shape_points, shape_rings;
extern const BoardShape shape_own; /* which lists no cells: see own_points.h */
extern const Tiling tiling_squares;
