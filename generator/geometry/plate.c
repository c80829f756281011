#include "geometry/plate.h"

#include <string.h>

#include "base/hull.h"
#include "geometry/alter.h"
#include "geometry/curves.h"
#include "geometry/regions.h"

#define ARC_STEP (G_PI / 60) /* between the points of an arc that the plate goes round */
#define LABEL_CLEARANCE 0.3

#define point_at(points, i) g_array_index(points, Point, i)

static void add_point(GArray *points, Point point) { g_array_append_val(points, point); }

static GArray *outer_cells(const Board *board) {
    GArray *cells = region_rim(board);
    for (Cell cell = board_rows_end(board); cell < board->cell_count; cell++)
        cells_add(cells, cell);
    return cells;
}

/* The corners of the hull, clockwise. */
static GArray *find_corners(const Board *board, const GArray *part) {
    bool whole = !part || (int)part->len == board->cell_count;
    g_autoptr(GArray) cells = whole ? outer_cells(board) : g_array_ref((GArray *)part);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < cells->len; i++) {
        Point centre = board->cells[cells_at(cells, i)].centre;
        Point reach = board_store_reach(board, cells_at(cells, i));
        add_point(points, point_add(centre, reach));
        if (point_length(reach) > 0)
            add_point(points, point_subtract(centre, reach));
    }
    for (guint i = 0; whole && i < board->curves->len; i++) {
        const Curve *curve = &g_array_index(board->curves, Curve, i);
        int parts = MAX((int)lround(curve->sweep / ARC_STEP), 2);
        for (int step = 1; step < parts; step++)
            add_point(points, curve_at(board, curve, (double)step / parts));
    }
    g_autoptr(GArray) hull = hull_find(points);
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < hull->len; i++)
        add_point(corners, point_at(points, g_array_index(hull, guint, i)));
    return corners;
}

Box plate_box(const Board *board, const GArray *cells) {
    g_autoptr(GArray) corners = find_corners(board, cells);
    Box box = BOX_EMPTY;
    for (guint i = 0; i < corners->len; i++)
        box = box_include(box, point_at(corners, i));
    return box_grow(box, board->plate_reach);
}

Path *plate_outline(const Board *board, const GArray *cells, double pitch) {
    g_autoptr(GArray) corners = find_corners(board, cells);
    for (guint i = 0; i < corners->len; i++)
        point_at(corners, i) = point_scale(point_at(corners, i), pitch);
    return path_surround(path_new(), (const Point *)corners->data, (int)corners->len,
                         board->plate_reach * pitch);
}

void plate_widen(Board *board, double reach) {
    if (reach <= board->plate_reach)
        return;
    board->plate_reach = reach;
    board_recompute(board);
}

/* The unit vector to a label from the nearest of `cells` that it names. Zero if it names none of
 * them, or lies between the points. */
static Point way_out(const Board *board, const GArray *cells, const EdgeLabel *label) {
    Point way = {0, 0};
    double least = INFINITY;
    for (guint i = 0; i < cells->len; i++) {
        const CellInfo *info = &board->cells[cells_at(cells, i)];
        if ((label->letter >= 0 && label->letter != info->letter) ||
            (label->number > 0 && label->number != info->number))
            continue;
        Point apart = point_subtract(label->at, info->centre);
        double distance = point_length(apart);
        if (distance < least)
            way = point_scale(apart, (point_dot(apart, info->centre) > -1e-9) / distance);
        least = fmin(least, distance);
    }
    return way;
}

/* How far a point must go along `way` to be `clear` outside the hull. */
static double distance_to_leave(const GArray *corners, Point at, Point way, double clear) {
    double least = -INFINITY;
    for (guint i = 0; i < corners->len; i++)
        least = fmax(least, clear + point_dot(point_subtract(point_at(corners, i), at), way));
    for (guint i = 0; corners->len > 1 && i < corners->len; i++) {
        Point corner = point_at(corners, i);
        Point side = point_subtract(point_at(corners, (i + 1) % corners->len), corner);
        Point normal = point_scale((Point){side.y, -side.x}, 1 / point_length(side));
        if (point_dot(normal, way) > 0.1)
            least = fmin(least, (clear + point_dot(point_subtract(corner, at), normal)) /
                                    point_dot(normal, way));
    }
    return fmax(least, 0);
}

void plate_clear_labels(Board *board) {
    if (board->curved || (board->plate_reach == PLATE_REACH && board->curves->len == 0))
        return;
    g_autoptr(GArray) cells = outer_cells(board);
    g_autoptr(GArray) corners = find_corners(board, NULL);
    for (guint i = 0; i < board->labels->len; i++) {
        EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        Point way = way_out(board, cells, label);
        double letters = label->letter < 0 ? 2 : (double)strlen(label->text);
        double clear = board->plate_reach + LABEL_CLEARANCE + 0.06 * letters * fabs(way.x);
        label->at = point_add(label->at,
                              point_scale(way, distance_to_leave(corners, label->at, way, clear)));
    }
}
