/* Each ornament grows from its corner until it nears the board. */
#include "draw/decoration/parts.h"

#include "geometry/contour.h"
#include "geometry/regions.h"

/* Shares of the field's shorter side. */
#define PADDING 0.02
#define LARGEST 0.42
#define SMALLEST 0.07
#define FILL 0.92 /* of the size at which it would touch */

/* Points have outlines too, half a pitch away, which keep an ornament clear of their pieces. */
static GArray *find_obstacles(const Decorator *decorator, const Path *mat) {
    const Board *board = decorator->board;
    double cell = decorator->pen->cell;
    if (mat)
        return path_segments(mat);
    g_autoptr(GArray) cells = region_all(board);
    g_autoptr(Path) edge = contour_of_cells(board, cells, OUTLINE_RIM, cell);
    for (guint i = 0; i < board->links->len; i++)
        contour_add_link(edge, board, g_array_index(board->links, Link, i), 0, cell);
    if (decorator->pen->plate && !decorator->panel.frame)
        path_stamp(edge, decorator->pen->plate, (Point){0, 0}, 1);
    g_autoptr(Path) outliers = trace_outliers(decorator->pen->view);
    path_stamp(edge, outliers, (Point){0, 0}, cell);
    if (decorator->decoration->walls->len > 0)
        path_box(edge, box_scale(walls_bounds(decorator->decoration, board), cell));
    return path_segments(edge);
}

/* How many times `way` leads from `from` to the nearest obstacle. */
static double clear_run(const GArray *obstacles, Point from, Point way) {
    double nearest = INFINITY;
    for (guint i = 0; i < obstacles->len; i++) {
        Segment segment = g_array_index(obstacles, Segment, i);
        Point side = point_subtract(segment.to, segment.from);
        Point offset = point_subtract(segment.from, from);
        double cross = point_cross(way, side);
        if (fabs(cross) < 1e-12)
            continue;
        double run = point_cross(offset, side) / cross;
        double share = point_cross(offset, way) / cross;
        if (run >= 0 && share >= 0 && share <= 1)
            nearest = fmin(nearest, run);
    }
    return nearest;
}

enum { RAYS = 32 };

/* The largest scale at which the motif, as placed from the corner at scale 1, meets no obstacle.
 * Only its farthest point from the corner in each narrow fan is tried. */
static double largest_scale(const Motif *motif, Placing placing, Point corner,
                            const GArray *obstacles) {
    g_autoptr(Path) all = path_new();
    for (guint i = 0; i < motif->layers->len; i++)
        path_add_placed(all, g_array_index(motif->layers, MotifLayer, i).path, placing);
    Point farthest[RAYS + 1] = {{0, 0}};
    for (guint i = 0; i < all->steps->len; i++) {
        PathStep step = g_array_index(all->steps, PathStep, i);
        if (step.verb == PATH_CLOSE || step.verb == PATH_CONTROL)
            continue;
        Point *best =
            &farthest[lround(RAYS * fabs(step.to.y) / (fabs(step.to.x) + fabs(step.to.y) + 1e-9))];
        if (point_dot(step.to, step.to) > point_dot(*best, *best))
            *best = step.to;
    }
    double scale = INFINITY;
    for (int ray = 0; ray <= RAYS; ray++)
        scale = fmin(scale, clear_run(obstacles, corner, farthest[ray]));
    return scale;
}

/* Draws nothing where the board itself fills the corner. */
static void draw_corner(Copies *copies, const Decorator *decorator, Corner corner, Box field,
                        const GArray *obstacles) {
    const Ornament *ornament = decorator->decoration->corners[corner];
    const Motif *motif = ornament->corner.layers ? &ornament->corner : &ornament->figure;
    bool right = corner == TOP_RIGHT || corner == BOTTOM_RIGHT;
    bool low = corner >= BOTTOM_RIGHT;
    bool stands = low && motif == &ornament->figure;
    double side = fmin(box_width(field), box_height(field));
    Box within = box_grow(field, -PADDING * side);
    Point at = {right ? within.right : within.left, low ? within.bottom : within.top};
    Placing unit = {{0, stands ? -motif->size.height : 0},
                    {right ? -1 : 1, 0},
                    {0, low && !stands ? -1 : 1},
                    0};
    /* An obstacle between this point and the very corner means that it is on the board. */
    Point out = {-unit.across.x, low ? 1 : -1};
    if (isfinite(clear_run(obstacles, at, out)))
        return;
    double longer = fmax(motif->size.width, motif->size.height);
    double scale = fmin(FILL * largest_scale(motif, unit, at, obstacles), LARGEST * side / longer);
    if (scale * longer < SMALLEST * side)
        return;
    /* A design for a corner is the opposite corner's, turned about. */
    bool turned = low && !stands;
    Placing placing = {point_scale(unit.origin, scale),
                       point_scale(unit.across, turned ? -scale : scale),
                       {0, scale},
                       0};
    Point far = {placing.across.x * motif->size.width,
                 placing.origin.y + scale * motif->size.height};
    Figure *part = copies_place(copies, motif, box_include(box_at(placing.origin), far), at,
                                turned ? G_PI : 0);
    if (part)
        draw_motif(part, decorator, motif, placing);
}

void draw_corners(Figure *figure, const Decorator *decorator, Box field, const Path *mat) {
    g_autoptr(GArray) obstacles = NULL;
    Copies copies = {.figure = figure};
    for (Corner corner = 0; corner < CORNER_COUNT; corner++) {
        if (!decorator->decoration->corners[corner])
            continue;
        obstacles = obstacles ? obstacles : find_obstacles(decorator, mat);
        draw_corner(&copies, decorator, corner, field, obstacles);
    }
}
