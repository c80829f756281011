#include "geometry/regions.h"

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
    /* The nudge keeps the first cell from rounding to the far end of the turn. */
    return fmod(atan2(-from_middle.y, from_middle.x) - sweep->start + 1e-9 + 4 * G_PI, 2 * G_PI);
}

static int compare_bearings(const void *a, const void *b, void *sweep) {
    double difference = bearing(sweep, *(const Cell *)a) - bearing(sweep, *(const Cell *)b);
    return (difference > 0) - (difference < 0);
}

GArray *region_ring(const Board *board, int ring) {
    GArray *cells = cells_new();
    Point sum = {0, 0};
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (board->cells[cell].ring == ring) {
            cells_add(cells, cell);
            sum = point_add(sum, board->cells[cell].centre);
        }
    }
    if (cells->len > 1) {
        Sweep sweep = {board, point_scale(sum, 1.0 / cells->len), 0};
        sweep.start = bearing(&sweep, cells_at(cells, cells->len - 1)) - 1e-9;
        g_array_sort_with_data(cells, compare_bearings, &sweep);
    }
    return cells;
}

GArray *region_corners(const Board *board) {
    GArray *cells = cells_new();
    int fewest = G_MAXINT;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        int touching = 0;
        for (int i = 0; i < board->sides_per_cell; i++)
            touching += board_sides(board, cell)[i].across != NO_CELL;
        if (touching < fewest)
            g_array_set_size(cells, 0);
        fewest = MIN(fewest, touching);
        if (touching == fewest)
            cells_add(cells, cell);
    }
    return cells;
}

GArray *region_around(const Board *board, Cell centre, int steps) {
    GArray *cells = cells_new();
    cells_add(cells, centre);
    g_autofree bool *seen = cells_to_flags(board, cells);
    for (guint next = 0; steps > 0 && next < cells->len; steps--) {
        for (guint end = cells->len; next < end; next++) {
            for (int direction = 0; direction < board->direction_count; direction++) {
                Cell cell = board_step(board, cells_at(cells, next), direction);
                if (cell != NO_CELL && !seen[cell]) {
                    seen[cell] = true;
                    cells_add(cells, cell);
                }
            }
        }
    }
    return cells;
}

GArray *region_all(const Board *board) {
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++)
        cells_add(cells, cell);
    return cells;
}
