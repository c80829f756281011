#include "draw/decoration/convex.h"

#include "geometry/plate.h"
#include "geometry/regions.h"

Convex convex_of_box(Box box) {
    return (Convex){
        4, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}, {-box.top, box.right, box.bottom, -box.left}};
}

Convex convex_round_centres(const Board *board, const GArray *cells, double reach) {
    g_autoptr(GArray) hull = region_hull(board, cells);
    Convex convex = {.count = (int)hull->len};
    Box box = BOX_EMPTY;
    for (guint i = 0; i < hull->len; i++)
        box = box_include(box, board->cells[cells_at(hull, i)].centre);
    if (convex.count < 3 || convex.count > MOST_CONVEX_SIDES)
        return convex_of_box(box_grow(box, reach));
    for (int i = 0; i < convex.count; i++) {
        Point from = board->cells[cells_at(hull, i)].centre;
        Point to = board->cells[cells_at(hull, (i + 1) % convex.count)].centre;
        convex.outward[i] = point_polar(1, point_angle(point_subtract(to, from)) - G_PI_2);
        convex.level[i] = point_dot(from, convex.outward[i]) + reach;
    }
    return convex;
}

Convex convex_of_board(const Board *board, double reach) {
    bool of_cells = board->style == STYLE_CELLS;
    if (board->curved)
        return (Convex){.level = {board->bounds.right + (of_cells ? 0 : reach - 0.5)}};
    if (board->stores->len > 0)
        return convex_of_box(board->bounds);
    g_autoptr(GArray) cells = region_all(board);
    Convex convex = convex_round_centres(board, cells, of_cells ? 0 : reach);
    for (int side = 0; side < convex.count && of_cells; side++) {
        for (int i = 0; i < board->side_count; i++)
            convex.level[side] =
                fmax(convex.level[side],
                     point_dot(board->corners[board->sides[i].corner], convex.outward[side]));
    }
    if (board->curves->len == 0 && !board->pits)
        return convex;
    g_autoptr(Path) plate = plate_outline(board, NULL, 1);
    return convex_include(convex, plate);
}

Convex convex_include(Convex convex, const Path *path) {
    for (guint i = 0; i < path->steps->len; i++) {
        PathStep step = g_array_index(path->steps, PathStep, i);
        for (int side = 0; side < MAX(convex.count, 1) && step.verb != PATH_CLOSE; side++)
            convex.level[side] =
                fmax(convex.level[side], convex.count ? point_dot(step.to, convex.outward[side])
                                                      : point_length(step.to));
    }
    return convex;
}

Convex convex_grow(Convex convex, double by) {
    for (int i = 0; i < MAX(convex.count, 1); i++)
        convex.level[i] += by;
    return convex;
}

Convex convex_scale(Convex convex, double by) {
    for (int i = 0; i < MAX(convex.count, 1); i++)
        convex.level[i] *= by;
    return convex;
}

static int wrap(const Convex *convex, int side) {
    return convex->count > 0 ? (side + convex->count) % convex->count : 0;
}

Point convex_corner(const Convex *convex, int side) {
    Point a = convex->outward[wrap(convex, side - 1)];
    Point b = convex->outward[wrap(convex, side)];
    double first = convex->level[wrap(convex, side - 1)];
    double second = convex->level[wrap(convex, side)];
    return point_scale((Point){first * b.y - second * a.y, second * a.x - first * b.x},
                       1 / point_cross(a, b));
}

double convex_turn(const Convex *convex, int side) {
    return point_angle_between(convex->outward[wrap(convex, side - 1)],
                               convex->outward[wrap(convex, side)]);
}

Path *convex_path(const Convex *convex) {
    if (convex->count == 0)
        return path_circle(path_new(), (Point){0, 0}, convex->level[0]);
    Point corners[MOST_CONVEX_SIDES];
    for (int i = 0; i < convex->count; i++)
        corners[i] = convex_corner(convex, i);
    return path_polygon(path_new(), corners, convex->count);
}

Box convex_bounds(const Convex *convex) {
    g_autoptr(Path) path = convex_path(convex);
    return path_bounds(path);
}
