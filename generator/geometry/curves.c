#include "geometry/curves.h"

#include "base/limits.h"
#include "geometry/alter.h"

static Point spoke_to(const Board *board, Cell cell, Point pivot) {
    return point_subtract(board->cells[cell].centre, pivot);
}

static bool touches(const Curve *curve, Cell cell) {
    return curve->link.from == cell || curve->link.to == cell;
}

static bool on_one_circle(const Board *board, const Curve *a, const Curve *b) {
    return a->sweep > 0 && b->sweep > 0 &&
           point_length(point_subtract(a->pivot, b->pivot)) < board_tolerance(board);
}

/* Whether the curve, in its direction, would wrongly continue another or take its place. */
static bool clashes(const Board *board, const Curve *curve) {
    for (guint i = 0; i < board->curves->len; i++) {
        const Curve *other = &g_array_index(board->curves, Curve, i);
        if (other->direction == curve->direction &&
            (touches(other, curve->link.from) || touches(other, curve->link.to)) &&
            !on_one_circle(board, curve, other))
            return true;
    }
    return false;
}

static bool is_repeated(const Board *board, const Curve *curve) {
    for (guint i = 0; i < board->curves->len; i++) {
        const Curve *other = &g_array_index(board->curves, Curve, i);
        if (other->link.from == curve->link.from && other->link.to == curve->link.to &&
            on_one_circle(board, curve, other))
            return true;
    }
    return false;
}

/* The direction of an arc of the same circle that this one meets, or else -1. */
static int direction_to_continue(const Board *board, const Curve *curve) {
    for (guint i = 0; i < board->curves->len; i++) {
        const Curve *other = &g_array_index(board->curves, Curve, i);
        if ((touches(other, curve->link.from) || touches(other, curve->link.to)) &&
            on_one_circle(board, curve, other))
            return other->direction;
    }
    return -1;
}

static int board_direction(const Board *board, int from_middle) {
    return board->direction_count / 2 - 1 - from_middle;
}

static void add_step(Board *board, Curve curve) {
    int direction = board_direction(board, curve.direction);
    size_t count = board->direction_count;
    board->steps[curve.link.from * count + direction] = curve.link.to;
    board->steps[curve.link.to * count + board_opposite(board, direction)] = curve.link.from;
    g_array_append_val(board->curves, curve);
}

static bool fit_direction(const Board *board, GArray *parts, int direction) {
    bool fit = true;
    for (guint i = 0; i < parts->len; i++) {
        g_array_index(parts, Curve, i).direction = direction;
        fit = fit && !clashes(board, &g_array_index(parts, Curve, i));
    }
    return fit;
}

/* Gives all the parts one direction: that of an arc that they continue, or else any that is free.
 */
static CurveResult add_parts(Board *board, GArray *parts) {
    int continued = -1;
    for (guint i = 0; i < parts->len && continued < 0; i++)
        continued = direction_to_continue(board, &g_array_index(parts, Curve, i));
    bool fitted = continued >= 0 && fit_direction(board, parts, continued);
    for (int way = 0; !fitted && point_length(board->headings[board_direction(board, way)]) == 0;
         way++)
        fitted = fit_direction(board, parts, way);
    if (board->curves->len + parts->len > LIMIT_LINKS ||
        (!fitted && !(board_add_bent_direction(board) && fit_direction(board, parts, 0))))
        return CURVE_TOO_MANY;
    for (guint i = 0; i < parts->len; i++)
        add_step(board, g_array_index(parts, Curve, i));
    return CURVE_ADDED;
}

typedef struct {
    double turn;
    Cell cell;
} Stop;

static int compare_stops(const void *a, const void *b) {
    return compare_doubles(((const Stop *)a)->turn, ((const Stop *)b)->turn);
}

/* The cells on the circle through `from`, clockwise after it. That cell itself comes last. */
static GArray *find_stops(const Board *board, Cell from, Point pivot) {
    Point start = spoke_to(board, from, pivot);
    double radius = point_length(start);
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        Point spoke = spoke_to(board, cell, pivot);
        if (fabs(sqrt(point_dot(spoke, spoke)) - radius) >= board_tolerance(board))
            continue;
        double turn = point_angle_between(start, spoke);
        Stop stop = {cell == from ? 2 * G_PI : turn < 0 ? turn + 2 * G_PI : turn, cell};
        g_array_append_val(stops, stop);
    }
    g_array_sort(stops, compare_stops);
    return stops;
}

CurveResult board_add_arc(Board *board, Link ends, Point pivot) {
    g_autoptr(GArray) stops = find_stops(board, ends.from, pivot);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Curve));
    Stop last = {0, ends.from};
    for (guint i = 0; i < stops->len && (i == 0 || last.cell != ends.to); i++) {
        Stop next = g_array_index(stops, Stop, i);
        Curve part = {{last.cell, next.cell}, pivot, .sweep = next.turn - last.turn};
        if (!is_repeated(board, &part))
            g_array_append_val(parts, part);
        last = next;
    }
    if (last.cell != ends.to)
        return CURVE_OFF_CIRCLE;
    return stops->len < 2 ? CURVE_ALONE : parts->len == 0 ? CURVE_ADDED : add_parts(board, parts);
}

CurveResult board_add_bend(Board *board, Link link, Point pivot) {
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Curve));
    g_array_append_vals(parts, &(Curve){link, .pivot = pivot}, 1);
    return add_parts(board, parts);
}

Point curve_at(const Board *board, const Curve *curve, double share) {
    if (curve->sweep > 0)
        return point_add(curve->pivot, point_turn(spoke_to(board, curve->link.from, curve->pivot),
                                                  share * curve->sweep));
    Cell end = share < 0.5 ? curve->link.from : curve->link.to;
    return point_between(curve->pivot, board->cells[end].centre, fabs(2 * share - 1));
}

Path *curve_add(Path *path, const Board *board, const Curve *curve, double gap, double pitch) {
    double before = point_length(spoke_to(board, curve->link.from, curve->pivot));
    double after = point_length(spoke_to(board, curve->link.to, curve->pivot));
    Point pivot = point_scale(curve->pivot, pitch);
    double skipped = fmin(gap / before / (curve->sweep > 0 ? curve->sweep : 2), 0.5);
    Point start = point_scale(curve_at(board, curve, skipped), pitch);
    path_move(path, start);
    if (curve->sweep > 0)
        return path_arc(path, pivot, start, (1 - 2 * skipped) * curve->sweep);
    Point end = curve_at(board, curve, 1 - fmin(gap / after / 2, 0.5));
    return path_line(path_line(path, pivot), point_scale(end, pitch));
}
