#include "geometry/regions.h"

#include "base/hull.h"
#include "geometry/regions_by_position.h"
#include "geometry/unit.h"

int region_last_ring(const Board *board) {
    int last = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        last = MAX(last, board->cells[cell].ring);
    return last;
}

typedef struct {
    const Board *board;
    Point middle;
    double start; /* radians */
} Sweep;

static double bearing(const Sweep *sweep, Cell cell) {
    Point from_middle = point_subtract(sweep->board->cells[cell].centre, sweep->middle);
    /* The 1e-9 stops the starting cell's bearing from rounding to a full turn instead of 0. */
    return fmod(atan2(-from_middle.y, from_middle.x) - sweep->start + 1e-9 + 4 * G_PI, 2 * G_PI);
}

typedef struct {
    double bearing;
    Cell cell;
} CellBearing;

static int compare_bearings(const void *a, const void *b) {
    return compare_doubles(((const CellBearing *)a)->bearing, ((const CellBearing *)b)->bearing);
}

static GArray *sort_anticlockwise(const Board *board, GArray *cells) {
    if (cells->len < 2)
        return cells;
    Point sum = {0, 0};
    for (guint i = 0; i < cells->len; i++)
        sum = point_add(sum, board->cells[cells_at(cells, i)].centre);
    Sweep sweep = {board, point_scale(sum, 1.0 / cells->len), 0};
    sweep.start = bearing(&sweep, cells_at(cells, cells->len - 1)) - 1e-9;
    /* Each bearing is computed once: atan2() inside the comparison slows the opening of a game. */
    g_autoptr(GArray) bearings = g_array_sized_new(FALSE, FALSE, sizeof(CellBearing), cells->len);
    for (guint i = 0; i < cells->len; i++)
        g_array_append_vals(
            bearings, &(CellBearing){bearing(&sweep, cells_at(cells, i)), cells_at(cells, i)}, 1);
    g_array_sort(bearings, compare_bearings);
    for (guint i = 0; i < cells->len; i++)
        g_array_index(cells, Cell, i) = g_array_index(bearings, CellBearing, i).cell;
    return cells;
}

GArray *region_ring(const Board *board, int ring) {
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (board->cells[cell].ring == ring)
            cells_add(cells, cell);
    }
    return sort_anticlockwise(board, cells);
}

/* Custom points share no sides, so their rim is the points that lie on the convex hull. */
static GArray *rim_of_points(const Board *board) {
    g_autoptr(GArray) all = region_all(board);
    g_autoptr(GArray) hull = region_hull(board, all);
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        bool met = false;
        for (guint i = 0; i < hull->len && !met; i++) {
            Point from = board->cells[cells_at(hull, i)].centre;
            Point along =
                point_subtract(board->cells[cells_at(hull, (i + 1) % hull->len)].centre, from);
            met = fabs(point_cross(along, point_subtract(board->cells[cell].centre, from))) <=
                  board_tolerance(board) * point_length(along);
        }
        if (met)
            cells_add(cells, cell);
    }
    return sort_anticlockwise(board, cells);
}

GArray *region_rim(const Board *board) {
    if (board->curved)
        return region_ring(board, region_last_ring(board));
    if (board->shape->form == CELLS_FREE)
        return rim_of_points(board);
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board_rows_end(board); cell++) {
        bool open = false;
        for (int i = 0; i < board_side_count(board, cell); i++) {
            Cell across = board_sides(board, cell)[i].across;
            open |= across == NO_CELL || across >= board_rows_end(board);
        }
        if (open)
            cells_add(cells, cell);
    }
    return sort_anticlockwise(board, cells);
}

GArray *region_hull(const Board *board, const GArray *cells) {
    g_autoptr(GArray) centres = g_array_sized_new(FALSE, FALSE, sizeof(Point), cells->len);
    for (guint i = 0; i < cells->len; i++)
        g_array_append_val(centres, board->cells[cells_at(cells, i)].centre);
    g_autoptr(GArray) corners = hull_find(centres);
    GArray *hull = cells_new();
    for (guint i = 0; i < corners->len; i++)
        cells_add(hull, cells_at(cells, g_array_index(corners, guint, i)));
    return hull;
}

static bool near_corner(const Board *board, const GArray *corners, Cell cell, int depth) {
    for (guint i = 0; i < corners->len; i++) {
        Point apart = point_subtract(board_even_centre(board, cell),
                                     board_even_centre(board, cells_at(corners, i)));
        double steps = board->sides_per_cell == 4 ? fmax(fabs(apart.x), fabs(apart.y)) : 0;
        for (int side = 0; side < 3 && board->sides_per_cell == 6; side++)
            steps = fmax(steps,
                         fabs(point_cross(point_turn(board->headings[0], side * G_PI / 3), apart)) /
                             sin(G_PI / 3));
        if (steps < depth - 0.5)
            return true;
    }
    return false;
}

/* The edge of such a board is jagged, so its corners are the cells that reach farthest. */
static GArray *corners_of_unit_board(const Board *board, int depth) {
    bool hexagon = unit_makes_hexagon(board->shape->unit);
    g_autoptr(GArray) corners = cells_new();
    for (int i = 0; i < (hexagon ? 6 : 4) && depth > 0; i++) {
        g_autoptr(GArray) farthest =
            region_farthest(board, point_polar(1, hexagon ? i * G_PI / 3 : i * G_PI_2 + G_PI_4));
        g_array_append_vals(corners, farthest->data, farthest->len);
    }
    GArray *cells = region_within(board, corners, depth - 1);
    cells_sort(cells);
    return cells;
}

GArray *region_corners(const Board *board, int depth) {
    if (board->shape->unit)
        return corners_of_unit_board(board, depth);
    GArray *cells = cells_new();
    if (board->curved)
        return cells;
    g_autoptr(GArray) rim = region_rim(board);
    g_autoptr(GArray) corners = region_hull(board, rim);
    for (Cell cell = 0; cell < board_rows_end(board); cell++) {
        if (near_corner(board, corners, cell, depth))
            cells_add(cells, cell);
    }
    return cells;
}

GArray *region_block(const Board *board, Cell corner, Cell opposite) {
    const CellInfo *a = &board->cells[corner];
    const CellInfo *b = &board->cells[opposite];
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const CellInfo *info = &board->cells[cell];
        if (info->letter >= MIN(a->letter, b->letter) &&
            info->letter <= MAX(a->letter, b->letter) &&
            info->number >= MIN(a->number, b->number) && info->number <= MAX(a->number, b->number))
            cells_add(cells, cell);
    }
    return cells;
}

GArray *region_tinted(const Board *board, Tint tint) {
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board_rows_end(board); cell++) {
        if (board->cells[cell].tint == tint)
            cells_add(cells, cell);
    }
    return cells;
}

/* Breadth first, for at most `most` steps. Returns the cells reached, and fills in `steps`. */
static GArray *breadth_first(const Board *board, const GArray *from, int most, int *steps) {
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++)
        steps[cell] = STEPS_NEVER;
    for (guint i = 0; i < from->len; i++) {
        if (steps[cells_at(from, i)] == STEPS_NEVER)
            cells_add(cells, cells_at(from, i));
        steps[cells_at(from, i)] = 0;
    }
    for (guint next = 0; next < cells->len && steps[cells_at(cells, next)] < most; next++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            Cell cell = board_step(board, cells_at(cells, next), direction);
            if (cell != NO_CELL && steps[cell] == STEPS_NEVER) {
                steps[cell] = steps[cells_at(cells, next)] + 1;
                cells_add(cells, cell);
            }
        }
    }
    return cells;
}

int *region_steps(const Board *board, const GArray *cells) {
    int *steps = g_new(int, board->cell_count);
    g_array_unref(breadth_first(board, cells, STEPS_NEVER, steps));
    return steps;
}

GArray *region_within(const Board *board, const GArray *cells, int steps) {
    g_autofree int *taken = g_new(int, board->cell_count);
    return breadth_first(board, cells, steps, taken);
}

GArray *region_around(const Board *board, Cell centre, int steps) {
    g_autoptr(GArray) cells = cells_new();
    cells_add(cells, centre);
    return region_within(board, cells, steps);
}

GArray *region_nearer(const Board *board, const GArray *cells) {
    g_autoptr(GArray) centre = region_ring(board, 0);
    g_autofree int *from_centre = region_steps(board, centre);
    g_autofree int *from_cells = region_steps(board, cells);
    GArray *nearer = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (from_cells[cell] < from_centre[cell])
            cells_add(nearer, cell);
    }
    return nearer;
}

GArray *region_all(const Board *board) {
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++)
        cells_add(cells, cell);
    return cells;
}
