#include "geometry/contour.h"

#include "geometry/plate.h"
#include "geometry/regions.h"
#include "geometry/shape.h"

typedef struct {
    const Board *board;
    double pitch;
    Path *path;
} Pen;

static bool bends(const Board *board, Point from, Point to) {
    return board->curved && fabs(point_length(from) - point_length(to)) < 1e-6;
}

static void pen_move(const Pen *pen, Point to) {
    path_move(pen->path, point_scale(to, pen->pitch));
}

static void pen_draw(const Pen *pen, Point from, Point to) {
    if (bends(pen->board, from, to))
        path_arc(pen->path, (Point){0, 0}, point_scale(from, pen->pitch),
                 point_angle_between(from, to));
    else
        path_line(pen->path, point_scale(to, pen->pitch));
}

static void pen_stroke(const Pen *pen, const Point *points, int count, bool closed) {
    pen_move(pen, points[0]);
    for (int i = 1; i < count; i++)
        pen_draw(pen, points[i - 1], points[i]);
    if (closed && bends(pen->board, points[count - 1], points[0]))
        pen_draw(pen, points[count - 1], points[0]);
    if (closed)
        path_close(pen->path);
}

static void add_stroke(const int32_t *corners, int count, bool closed, void *data) {
    const Pen *pen = data;
    g_autofree Point *points = g_new0(Point, count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Point next = pen->board->corners[corners[i]];
        /* Merge sides that continue in a straight line. */
        if (kept >= 2 && !pen->board->curved &&
            fabs(point_cross(point_subtract(points[kept - 1], points[kept - 2]),
                             point_subtract(next, points[kept - 1]))) < 1e-9)
            kept--;
        points[kept++] = next;
    }
    pen_stroke(pen, points, kept, closed);
}

Path *contour_of_cells(const Board *board, const GArray *cells, OutlinePart part, double pitch) {
    Pen pen = {board, pitch, path_new()};
    outline_trace(board, cells, part, add_stroke, &pen);
    return pen.path;
}

Path *contour_round(const Board *board, const GArray *cells, double reach, double pitch) {
    g_autoptr(GArray) hull = region_hull(board, cells);
    g_autofree Point *corners = g_new(Point, hull->len);
    for (guint i = 0; i < hull->len; i++)
        corners[i] = point_scale(board->cells[cells_at(hull, i)].centre, pitch);
    return path_surround(path_new(), corners, (int)hull->len, reach * pitch);
}

Path *contour_of_board(const Board *board, double pitch) {
    if (board->style != STYLE_CELLS && board->curved)
        return path_circle(path_new(), (Point){0, 0}, board->bounds.right * pitch);
    if (board->style != STYLE_CELLS)
        return plate_outline(board, NULL, pitch);
    g_autoptr(GArray) cells = board->curved ? region_all(board) : region_rim(board);
    for (Cell cell = board_rows_end(board); cell < board->cell_count; cell++)
        cells_add(cells, cell);
    return contour_of_cells(board, cells, OUTLINE_RIM, pitch);
}

static void add_step(const Pen *pen, Point from, Point to, bool bent, double gap) {
    if (bent) {
        double turn = copysign(gap / point_length(from), point_angle_between(from, to));
        pen_stroke(pen, (Point[]){point_turn(from, turn), point_turn(to, -turn)}, 2, false);
        return;
    }
    double share = gap / point_length(point_subtract(to, from));
    path_segment(pen->path, point_scale(point_between(from, to, share), pen->pitch),
                 point_scale(point_between(to, from, share), pen->pitch));
}

Path *contour_add_link(Path *path, const Board *board, Link link, double gap, double pitch) {
    add_step(&(Pen){board, pitch, path}, board->cells[link.from].centre,
             board->cells[link.to].centre, false, gap);
    return path;
}

static void add_steps_along(const Pen *pen, const GArray *cells, int direction, double gap) {
    const Board *board = pen->board;
    bool straight = point_length(board->headings[direction]) > 0;
    for (guint i = 0; i < cells->len; i++) {
        Cell cell = cells_at(cells, i);
        Cell behind = board_step(board, cell, board_opposite(board, direction));
        Cell ahead = board_step(board, cell, direction);
        Point centre = board->cells[cell].centre;
        if (straight && gap == 0 && !cells_search(cells, behind)) {
            Cell last = cell;
            while (cells_search(cells, last) && board_step(board, last, direction) != NO_CELL)
                last = board_step(board, last, direction);
            Cell first = behind == NO_CELL ? cell : behind;
            if (first != last)
                add_step(pen, board->cells[first].centre, board->cells[last].centre, false, 0);
        } else if (!straight || gap > 0) {
            Cell ends[] = {ahead, cells_search(cells, behind) ? NO_CELL : behind};
            for (const Cell *end = ends; end < ends + 2; end++) {
                if (*end != NO_CELL)
                    add_step(pen, centre, board->cells[*end].centre,
                             !straight && bends(board, centre, board->cells[*end].centre), gap);
            }
        }
    }
}

Path *contour_of_steps(const Board *board, const GArray *cells, double gap, double pitch) {
    Pen pen = {board, pitch, path_new()};
    for (int direction = 0; direction < board->direction_count / 2; direction++) {
        if (board->curved || point_length(board->headings[direction]) > 0)
            add_steps_along(&pen, cells, direction, gap);
    }
    return pen.path;
}

static Point inset_corner(const Board *board, Point centre, Point corner, double inset) {
    if (!board->curved)
        return point_between(corner, centre, 2 * inset);
    double radius = point_length(corner);
    radius = fmax(0, radius + copysign(1, point_length(centre) - radius) * inset);
    double aside = point_cross(corner, centre);
    double turn =
        fabs(aside) < 1e-9 ? 0 : fmax(inset / fmax(radius, 0.5), -0.4) * copysign(1, aside);
    return point_polar(radius, point_angle(corner) + turn);
}

/* Where two adjacent sides meet after each is moved in by `inset`. Works for any outline. */
static Point mitre_corner(const Board *board, Cell cell, int side, double inset) {
    const Side *sides = board_sides(board, cell);
    int count = board_side_count(board, cell);
    Point corner = board->corners[sides[side].corner];
    Point in = point_subtract(corner, board->corners[sides[(side + count - 1) % count].corner]);
    Point out = point_subtract(board->corners[sides[(side + 1) % count].corner], corner);
    Point sum =
        point_add(point_scale(in, 1 / point_length(in)), point_scale(out, 1 / point_length(out)));
    double reach = 2 * inset / fmax(point_dot(sum, sum), 0.5);
    return point_add(corner, (Point){-sum.y * reach, sum.x * reach});
}

Path *contour_add_cell(Path *path, const Board *board, Cell cell, double inset, double pitch) {
    const Side *sides = board_sides(board, cell);
    int count = board_side_count(board, cell);
    g_autofree Point *corners = g_new0(Point, count);
    for (int side = 0; side < count; side++)
        corners[side] = cell >= board_rows_end(board) || board->shape->unit
                            ? mitre_corner(board, cell, side, inset)
                            : inset_corner(board, board->cells[cell].centre,
                                           board->corners[sides[side].corner], inset);
    pen_stroke(&(Pen){board, pitch, path}, corners, count, true);
    return path;
}

Path *contour_add_side(Path *path, const Board *board, Cell cell, int side, double pitch) {
    const Side *sides = board_sides(board, cell);
    const Point ends[] = {board->corners[sides[side].corner],
                          board->corners[sides[(side + 1) % board_side_count(board, cell)].corner]};
    pen_stroke(&(Pen){board, pitch, path}, ends, 2, false);
    return path;
}
