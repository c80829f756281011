/* A board as a graph. Drawing and the rules use the same graph, so what is printed is what was
 * checked.
 *
 * Cells are numbered from 0 in reading order, top row first. Cells beyond the rows, such as goals,
 * come last. From each cell, a step in each of the board's directions leads to a neighbour or to
 * NO_CELL. Directions run clockwise. A straight line is one direction repeated, and
 * board_opposite() reverses it.
 *
 * Each cell has an outline of sides, between corners that touching cells share. Boards of points
 * have outlines too, although they are not drawn. Coordinates are in pitches (1 is the distance
 * between neighbouring centres), with y downward and the origin at the middle of the shape. A board
 * is built (shape.h), perhaps altered (alter.h), and then never changes. It owns its arrays. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "base/plane.h"

typedef int32_t Cell;
enum { NO_CELL = -1, CELL_NAME_BYTES = 12 };

/* A cell with a custom name, such as "hub", has a unique `letter` of OWN_NAME or more. */
enum { OWN_NAME = 1 << 24 };

/* Cells that share a side differ in tint. Only hexagons and odd rings need the third tint. On a
 * board cut from a repeating unit (unit.h), a tint is a kind of cell, and may touch itself. */
typedef enum { TINT_DARK, TINT_LIGHT, TINT_MIDDLE, TINT_COUNT } Tint;

typedef struct {
    char name[CELL_NAME_BYTES];
    Tint tint;
    Point centre;
    int letter, number; /* the two halves of its name, from 0 and from 1; see OWN_NAME */
    int ring;           /* steps from the middle of the board; -1 beyond the rows */
    int32_t first_side, side_count; /* its outline, in Board.sides */
    int listed; /* from 1, its place among the names that a template lists; otherwise 0 */
} CellInfo;

/* One side of a cell's outline. It ends where the cell's next side starts. */
typedef struct {
    int32_t corner;
    Cell across; /* the cell that shares this side, or NO_CELL */
} Side;

/* A letter, number or name that is printed beside the board. */
typedef struct {
    char text[CELL_NAME_BYTES];
    int letter, number; /* -1 and 0 leave out that half */
    Point at;
} EdgeLabel;

typedef struct BoardShape BoardShape;

typedef struct {
    int width, height; /* in cells; equal for a shape that takes one number */
} BoardSize;

/* Where pieces stand: in outlined cells, on the crossings of lines, or in holes. */
typedef enum { STYLE_CELLS, STYLE_POINTS, STYLE_HOLES } BoardStyle;

typedef struct {
    Cell from, to;
} Link;

/* A step that is not straight: an arc round `pivot` or, if `sweep` is 0, a line that bends there.
 */
typedef struct {
    Link link;
    Point pivot;
    double sweep;  /* radians, clockwise */
    int direction; /* counted back from the middle of the directions, so that it never changes */
} Curve;

/* How the two halves of a name are written: the first cell is a1, 1a, 11 or 0101. */
typedef enum { NAMED_A1, NAMED_1A, NAMED_11, NAMED_0101 } NameForm;

typedef struct {
    const BoardShape *shape;
    BoardSize size;
    BoardStyle style;
    bool curved;        /* sides and steps at a constant radius are arcs round the origin */
    char skipped;       /* a letter that no name uses, or 0 */
    bool from_zero;     /* names show one less than CellInfo.number */
    bool cylinder;      /* steps wrap round to the opposite edge, so some lines never end */
    int turning_rings;  /* how many rings, from the hub outward, are discs on a pin */
    bool pits;          /* its holes nearly touch, and those beyond the rows are long */
    Point stretch;      /* the distances between columns and between rows; the smaller is 1 */
    double plate_reach; /* how far the plate under points or holes extends past them */

    NameForm name_form;
    bool names_listed;   /* only the names of `listed` cells are printed */
    bool names_in_cells; /* they are printed there, unless pieces would hide them */
    bool digits_first;   /* some name begins with a digit */
    bool bent_numbers;   /* the cells that share a number lie in a V */

    int cell_count;
    CellInfo *cells;
    GHashTable *cell_by_name;

    int direction_count;
    Cell *steps;      /* direction_count for each cell */
    Point *headings;  /* a unit vector for each direction; zero for one that bends */
    GArray *links;    /* Link: the steps that were added to the shape's own */
    GArray *retraced; /* Link: the shape's own steps that a template's links run along */
    GArray *unlinked; /* Link: the shape's own steps that were taken out */
    GArray *curves;   /* Curve */
    GArray *stores;   /* Point: for each pit beyond the rows, from its centre to one end's */

    int sides_per_cell; /* in the tiling, or 0 if they differ: see board_side_count() */
    int side_count;
    Side *sides; /* each cell's, clockwise round it */
    int corner_count;
    Point *corners;

    int row_count;
    Cell *row_starts; /* row_count + 1 of them; the last is where the rows end */

    GArray *labels; /* EdgeLabel */
    Box bounds;     /* of every outline, or of the plate that points and holes lie on */
    Size cell_size; /* of one outline */
} Board;

void board_free(Board *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_free)

static inline Cell board_step(const Board *board, Cell from, int direction) {
    return board->steps[from * board->direction_count + direction];
}

static inline int board_opposite(const Board *board, int direction) {
    return (direction + board->direction_count / 2) % board->direction_count;
}

static inline const char *board_cell_name(const Board *board, Cell cell) {
    return board->cells[cell].name;
}

static inline const Side *board_sides(const Board *board, Cell cell) {
    return &board->sides[board->cells[cell].first_side];
}

static inline int board_side_count(const Board *board, Cell cell) {
    return board->cells[cell].side_count;
}

/* The number of cells in the rows. Any later cells lie beyond the board's edge. */
static inline Cell board_rows_end(const Board *board) {
    return board->row_starts[board->row_count];
}

/* Where a cell's centre would be if rows and columns were equally far apart. */
static inline Point board_even_centre(const Board *board, Cell cell) {
    Point centre = board->cells[cell].centre;
    return (Point){centre.x / board->stretch.x, centre.y / board->stretch.y};
}

/* From a cell's centre to that of one of its round ends. Zero unless it is a long pit. */
static inline Point board_store_reach(const Board *board, Cell cell) {
    guint store = (guint)(cell - board_rows_end(board));
    return store < board->stores->len ? g_array_index(board->stores, Point, store) : (Point){0, 0};
}

static inline bool board_ring_turns(const Board *board, int ring) {
    return ring < board->turning_rings;
}

/* The direction closest to this unit vector, or -1 if none is within 22.5 degrees. */
int board_direction_towards(const Board *board, Point heading);

/* How far a cell may miss a line (in pitches), or a line a direction (in radians), and still match.
 * It is larger for points placed by hand, whose coordinates have only a few digits. */
double board_tolerance(const Board *board);

bool board_adjacent(const Board *board, Cell a, Cell b);

/* The cell of this name, in either letter case, or NO_CELL. */
Cell board_find_cell(const Board *board, const char *name, size_t length);

/* The length of the longest custom cell name at the start of `text`, or 0. */
size_t board_own_name_at(const Board *board, const char *text, size_t length);

/* Orders cells as their names sort: a2, a10, b1. For g_array_sort_with_data(). */
int board_compare_cells(const void *a, const void *b, void *board);

/* Writes 0 as "a", 25 as "z" and 26 as "aa". */
void board_write_letters(int letter, char text[CELL_NAME_BYTES]);

/* Writes a name such as "c7". A letter of -1, or a number of 0, leaves out that half. */
void board_write_name(const Board *board, int letter, int number, char name[CELL_NAME_BYTES]);

/* The letter for column or row `index`, both from 0, leaving out the board's skipped letter. */
int board_letter(const Board *board, int index);

/* The bounding box of the cell's outline. */
Box board_cell_box(const Board *board, Cell cell);

/* Lists of cells are GArrays of Cell. */
GArray *cells_new(void);
void cells_add(GArray *cells, Cell cell);
bool cells_contain(const GArray *cells, Cell cell);
/* Sorts the list and removes duplicates. cells_search() is a binary search of such a list. */
void cells_sort(GArray *cells);
bool cells_search(const GArray *sorted, Cell cell);
static inline Cell cells_at(const GArray *cells, guint i) { return ((Cell *)cells->data)[i]; }

/* One flag for each cell of the board, set for those listed. Caller frees. */
bool *cells_to_flags(const Board *board, const GArray *cells);

/* "a1, b2 and c3". Caller frees. */
char *cells_describe(const Board *board, const GArray *cells);
