#include "geometry/own_points.h"

#include <stdlib.h>
#include <string.h>

#include "geometry/alter.h"
#include "geometry/curves.h"
#include "geometry/regions.h"
#include "geometry/shape.h"

const BoardShape shape_own = {
    .name = "own",
    .form = CELLS_FREE,
    .style = STYLE_POINTS,
    .names_in_cells = true,
    .count_cells = grid_count_cells,
};

static int compare_heights(const void *a, const void *b) {
    return compare_doubles(((const CellInfo *)a)->centre.y, ((const CellInfo *)b)->centre.y);
}

static int compare_radii(const void *a, const void *b) {
    return compare_doubles(point_length(((const CellInfo *)a)->centre),
                           point_length(((const CellInfo *)b)->centre));
}

static int compare_for_reading(const void *a, const void *b) {
    const CellInfo *first = a;
    const CellInfo *second = b;
    return first->number != second->number ? first->number - second->number
                                           : compare_doubles(first->centre.x, second->centre.x);
}

static OwnScale find_scale(const OwnPoint *points, int count) {
    OwnScale scale = {{0, 0}, count > 1 ? INFINITY : 1};
    for (int i = 0; i < count; i++) {
        scale.middle = point_add(scale.middle, point_scale(points[i].at, 1.0 / count));
        for (int j = 0; j < i; j++)
            scale.pitch =
                fmin(scale.pitch, point_length(point_subtract(points[i].at, points[j].at)));
    }
    return scale;
}

/* Centres the points and scales them to pitches. Letters follow the order in the template. */
static CellInfo *place_points(const OwnPoint *points, int count, OwnScale scale) {
    CellInfo *cells = g_new0(CellInfo, count);
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_ascii_strdown(points[i].name, -1);
        g_strlcpy(cells[i].name, name, sizeof cells[i].name);
        cells[i].tint = TINT_LIGHT;
        cells[i].centre = own_scale_apply(scale, points[i].at);
        cells[i].letter = OWN_NAME + i;
    }
    return cells;
}

/* Sorts the cells into reading order, and sets `ring` and `number` (the row, from the top). */
static void find_rings_and_rows(CellInfo *cells, int count, double tolerance) {
    qsort(cells, count, sizeof *cells, compare_radii);
    for (int i = 1; i < count; i++)
        cells[i].ring = cells[i - 1].ring + (point_length(cells[i].centre) >
                                             point_length(cells[i - 1].centre) + tolerance);
    qsort(cells, count, sizeof *cells, compare_heights);
    cells[0].number = 1;
    for (int i = 1; i < count; i++)
        cells[i].number =
            cells[i - 1].number + (cells[i].centre.y > cells[i - 1].centre.y + tolerance);
    qsort(cells, count, sizeof *cells, compare_for_reading);
}

Board *board_of_points(const OwnPoint *points, int count, BoardStyle style, OwnScale *scale) {
    static const Point compass[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    *scale = find_scale(points, count);
    g_autofree CellInfo *cells = place_points(points, count, *scale);
    Board *board = board_new(&shape_own, (BoardSize){count, 1}, style);
    find_rings_and_rows(cells, count, board_tolerance(board));
    board->direction_count = board->sides_per_cell = G_N_ELEMENTS(compass);
    board->headings = g_memdup2(compass, sizeof compass);
    board->row_count = cells[count - 1].number;
    board->row_starts = g_new0(Cell, board->row_count + 1);
    for (int i = 0; i < count; i++) {
        board_add_cell(board, cells[i]);
        board_add_round_outline(board);
        board->digits_first |= g_ascii_isdigit(*cells[i].name);
        board->row_starts[cells[i].number] = i + 1;
    }
    board_recompute(board);
    return board;
}

/* A unit vector for each line that leaves a point. */
static GArray *ways_from(const Board *board, Cell cell) {
    GArray *ways = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (board_step(board, cell, direction) != NO_CELL)
            g_array_append_val(ways, board->headings[direction]);
    }
    for (guint i = 0; i < board->curves->len; i++) {
        const Curve *curve = &g_array_index(board->curves, Curve, i);
        if (curve->link.from != cell && curve->link.to != cell)
            continue;
        Point near = curve_at(board, curve, curve->link.from == cell ? 0.1 : 0.9);
        Point way = point_polar(1, point_angle(point_subtract(near, board->cells[cell].centre)));
        g_array_append_val(ways, way);
    }
    return ways;
}

/* The middle of the widest gap between the lines that leave a point.
 * Of equal gaps, the one that faces most nearly away from the middle of the board. */
static Point open_side(const Board *board, Cell cell) {
    enum { TRIALS = 48 };
    Point centre = board->cells[cell].centre;
    g_autoptr(GArray) ways = ways_from(board, cell);
    Point best = {0, 0};
    double most = -INFINITY;
    for (int i = 0; i < TRIALS; i++) {
        Point trial = point_polar(1, 2 * G_PI * i / TRIALS);
        double crowding = 0.3;
        for (guint way = 0; way < ways->len; way++)
            crowding = fmax(crowding, point_dot(trial, g_array_index(ways, Point, way)));
        double score = -crowding + 1e-4 * (point_dot(trial, centre) + 0.01 * (trial.x - trial.y));
        best = score > most ? trial : best;
        most = fmax(most, score);
    }
    return best;
}

void board_label_points(Board *board) {
    g_autoptr(GArray) rim = region_rim(board);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const CellInfo *info = &board->cells[cell];
        Point side = open_side(board, cell);
        /* A name that points away from the board goes past the edge of the plate. */
        if (cells_contain(rim, cell) && point_dot(side, info->centre) > 0)
            side = point_scale(side, 1.25);
        double half_width = 0.05 * (double)strlen(info->name);
        EdgeLabel label = {
            "", info->letter, info->number,
            point_add(info->centre, (Point){side.x * (0.5 + half_width), side.y * 0.55})};
        g_strlcpy(label.text, info->name, sizeof label.text);
        g_array_append_val(board->labels, label);
    }
}
