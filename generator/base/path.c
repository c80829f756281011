#include "base/path.h"

Path *path_new(void) {
    Path *path = g_new(Path, 1);
    path->steps = g_array_new(FALSE, FALSE, sizeof(PathStep));
    return path;
}

void path_free(Path *path) {
    if (path)
        g_array_unref(path->steps);
    g_free(path);
}

static Path *add(Path *path, PathVerb verb, Point to) {
    PathStep step = {verb, to};
    g_array_append_val(path->steps, step);
    return path;
}

Path *path_move(Path *path, Point to) { return add(path, PATH_MOVE, to); }
Path *path_line(Path *path, Point to) { return add(path, PATH_LINE, to); }
Path *path_close(Path *path) { return add(path, PATH_CLOSE, (Point){0, 0}); }
Path *path_segment(Path *path, Point from, Point to) {
    return path_line(path_move(path, from), to);
}

Path *path_curve(Path *path, Point first_control, Point second_control, Point to) {
    return add(add(add(path, PATH_CONTROL, first_control), PATH_CONTROL, second_control),
               PATH_CURVE, to);
}

Path *path_polygon(Path *path, const Point *corners, int count) {
    for (int i = 0; i < count; i++)
        add(path, i == 0 ? PATH_MOVE : PATH_LINE, corners[i]);
    return path_close(path);
}

Path *path_circle(Path *path, Point centre, double radius) {
    const double pull =
        4 * (G_SQRT2 - 1) / 3; /* makes a cubic meet a quarter circle at its middle */
    Point from = {radius, 0};
    path_move(path, point_add(centre, from));
    for (int quarter = 0; quarter < 4; quarter++) {
        Point to = {-from.y, from.x};
        path_curve(path, point_add(centre, point_add(from, point_scale(to, pull))),
                   point_add(centre, point_add(to, point_scale(from, pull))),
                   point_add(centre, to));
        from = to;
    }
    return path_close(path);
}

Path *path_stamp(Path *path, const Path *other, Point at, double scale) {
    for (guint i = 0; i < other->steps->len; i++) {
        PathStep step = g_array_index(other->steps, PathStep, i);
        add(path, step.verb, point_add(at, point_scale(step.to, scale)));
    }
    return path;
}
