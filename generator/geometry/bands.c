#include "geometry/bands.h"

#include "geometry/outline.h"
#include "geometry/plate.h"
#include "geometry/regions.h"

#define BAND_WIDTH 0.2 /* pitches, where it is narrowest */
#define LEAST_SLANT 0.1
#define SNAP (G_PI / 12)

/* In pitches from the centres of a row: a bar lies half-way to the next row of a square grid. */
#define BAR_NEAR 0.42
#define BAR_FAR 0.58
#define BAR_OVERHANG                                                                               \
    0.24                /* past the last centre; any more, and bars at 120 degrees would cross     \
                         */
#define BAR_MARGIN 0.17 /* from a bar to the edge of the plate */

typedef struct {
    const Board *board;
    Bands *bands;
    GArray *band_sides; /* BandSide, sorted */
} BandBuilder;

/* A side of a cell that faces a band. */
typedef struct {
    int32_t from, to;
    int band;
    Cell cell;
} BandSide;

/* The outward normal of the line that best fits the cells. The angle is snapped to 15 degrees, so
 * that a zigzag row does not tilt it. */
static Point find_outward(const Board *board, const GArray *cells) {
    Point middle = {0, 0};
    for (guint i = 0; i < cells->len; i++)
        middle = point_add(middle,
                           point_scale(board->cells[cells_at(cells, i)].centre, 1.0 / cells->len));
    Point doubled = {0, 0};
    for (guint i = 0; i < cells->len; i++) {
        Point apart = point_subtract(board->cells[cells_at(cells, i)].centre, middle);
        doubled = point_add(doubled,
                            (Point){apart.x * apart.x - apart.y * apart.y, 2 * apart.x * apart.y});
    }
    double angle = cells->len > 1 ? point_angle(doubled) / 2 + G_PI_2 : point_angle(middle);
    Point outward = point_polar(1, SNAP * round(angle / SNAP));
    return point_scale(outward, point_dot(outward, middle) < 0 ? -1 : 1);
}

static void add_band(BandBuilder *builder, const GArray *cells) {
    const Board *board = builder->board;
    BandLine line = {find_outward(board, cells), -INFINITY};
    for (guint i = 0; i < cells->len; i++) {
        Cell cell = cells_at(cells, i);
        const Side *sides = board_sides(board, cell);
        for (int side = 0; side < board_side_count(board, cell); side++) {
            BandSide band_side = {sides[side].corner,
                                  sides[(side + 1) % board_side_count(board, cell)].corner,
                                  (int)builder->bands->lines->len, cell};
            Point from = board->corners[band_side.from];
            Point facing = point_subtract(point_between(from, board->corners[band_side.to], 0.5),
                                          board->cells[cell].centre);
            line.level = fmax(line.level, point_dot(from, line.outward) + BAND_WIDTH);
            if (sides[side].across == NO_CELL && point_dot(facing, line.outward) > LEAST_SLANT)
                g_array_append_val(builder->band_sides, band_side);
        }
    }
    g_array_append_val(builder->bands->lines, line);
}

static int compare_band_sides(const void *a, const void *b) {
    const BandSide *first = a;
    const BandSide *second = b;
    return first->from != second->from ? first->from - second->from : first->to - second->to;
}

static BandLine line_of(const BandBuilder *builder, int band) {
    return g_array_index(builder->bands->lines, BandLine, band);
}

static Strip strip_of(const BandBuilder *builder, const BandSide *band_side, Point from, Point to) {
    BandLine line = line_of(builder, band_side->band);
    Strip strip = {band_side->cell, band_side->band, .inner = {from, to}};
    for (int end = 0; end < 2; end++)
        strip.outer[end] = point_add(
            strip.inner[end],
            point_scale(line.outward, line.level - point_dot(strip.inner[end], line.outward)));
    return strip;
}

/* Appends a strip for each band that this side faces (at most two). A side that faces none gets a
 * placeholder of zero width, with band -1. */
static void add_side(const BandBuilder *builder, int32_t from, int32_t to, GArray *loop) {
    Point ends[] = {builder->board->corners[from], builder->board->corners[to]};
    const BandSide *all = (const BandSide *)builder->band_sides->data;
    BandSide wanted = {.from = from, .to = to};
    guint at;
    if (!g_array_binary_search(builder->band_sides, &wanted, compare_band_sides, &at)) {
        Strip bare = {NO_CELL, -1, .inner = {ends[0], ends[1]}, .outer = {ends[0], ends[1]}};
        g_array_append_val(loop, bare);
        return;
    }
    while (at > 0 && compare_band_sides(&all[at - 1], &wanted) == 0)
        at--;
    const BandSide *first = &all[at];
    bool shared = at + 1 < builder->band_sides->len && compare_band_sides(first + 1, &wanted) == 0;
    const BandSide *second = first + shared;
    bool swapped = point_cross(line_of(builder, first->band).outward,
                               line_of(builder, second->band).outward) < 0;
    Point split = shared ? point_between(ends[0], ends[1], 0.5) : ends[1];
    Strip strips[] = {strip_of(builder, swapped ? second : first, ends[0], split),
                      strip_of(builder, swapped ? first : second, split, ends[1])};
    g_array_append_vals(loop, strips, 1 + shared);
}

static void join(const BandBuilder *builder, Strip *before, Strip *after) {
    before->ends[1] = after->ends[0] = before->open[1] = after->open[0] =
        before->band != after->band;
    if (before->band < 0 || after->band < 0)
        return;
    BandLine a = line_of(builder, before->band);
    BandLine b = line_of(builder, after->band);
    double turn = point_cross(a.outward, b.outward);
    if (turn < LEAST_SLANT)
        return;
    Point mitre = {(a.level * b.outward.y - b.level * a.outward.y) / turn,
                   (b.level * a.outward.x - a.level * b.outward.x) / turn};
    before->outer[1] = after->outer[0] = mitre;
    before->open[1] = after->open[0] = false;
}

static void add_loop(const int32_t *corners, int count, bool closed, void *data) {
    const BandBuilder *builder = data;
    g_autoptr(GArray) loop = g_array_new(FALSE, FALSE, sizeof(Strip));
    for (int i = 0; i < count - !closed; i++)
        add_side(builder, corners[i], corners[(i + 1) % count], loop);
    Strip *strips = (Strip *)loop->data;
    for (guint i = 0; i < loop->len; i++)
        join(builder, &strips[i], &strips[(i + 1) % loop->len]);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < loop->len; i++) {
        const Strip *strip = &strips[i];
        Point last = strips[(i + loop->len - 1) % loop->len].outer[1];
        if (point_length(point_subtract(last, strip->outer[0])) > 1e-9)
            g_array_append_val(points, strip->outer[0]);
        if (strip->band < 0 || strip->ends[1] || loop->len == i + 1)
            g_array_append_val(points, strip->outer[1]);
        if (strip->band >= 0)
            g_array_append_vals(builder->bands->strips, strip, 1);
    }
    path_polygon(builder->bands->rim, (Point *)points->data, (int)points->len);
}

static int compare_strips(const void *a, const void *b) {
    return ((const Strip *)a)->cell - ((const Strip *)b)->cell;
}

static int compare_along(const void *a, const void *b, void *along) {
    Point apart = point_subtract(((const Strip *)a)->inner[0], ((const Strip *)b)->inner[0]);
    return compare_doubles(point_dot(apart, *(const Point *)along), 0);
}

static double farthest_along(const Board *board, const GArray *cells, Point way) {
    double farthest = -INFINITY;
    for (guint i = 0; i < cells->len; i++)
        farthest = fmax(farthest, point_dot(board->cells[cells_at(cells, i)].centre, way));
    return farthest;
}

static void add_bar(Bands *bands, Board *board, const GArray *cells, const GArray *rim) {
    Point outward = find_outward(board, cells);
    Point along = {-outward.y, outward.x};
    double level = farthest_along(board, cells, outward);
    g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(Strip));
    for (guint i = 0; i < cells->len; i++) {
        Strip strip = {cells_at(cells, i), (int)bands->lines->len,
                       .inner = {board->cells[cells_at(cells, i)].centre}};
        g_array_append_val(row, strip);
    }
    g_array_sort_with_data(row, compare_along, &along);
    const Strip *sorted = (const Strip *)row->data;
    for (guint i = 0; i < row->len; i++) {
        Strip strip = {sorted[i].cell, sorted[i].band, .ends = {i == 0, i == row->len - 1}};
        for (int end = 0; end < 2; end++) {
            guint next = strip.ends[end] ? i : end ? i + 1 : i - 1;
            double at =
                point_dot(point_between(sorted[i].inner[0], sorted[next].inner[0], 0.5), along) +
                strip.ends[end] * (end ? BAR_OVERHANG : -BAR_OVERHANG);
            strip.inner[end] =
                point_add(point_scale(along, at), point_scale(outward, level + BAR_NEAR));
            strip.outer[end] =
                point_add(point_scale(along, at), point_scale(outward, level + BAR_FAR));
        }
        g_array_append_val(bands->strips, strip);
    }
    g_array_append_vals(bands->lines, &(BandLine){outward, level + BAR_FAR}, 1);
    plate_widen(board, level + BAR_FAR + BAR_MARGIN - farthest_along(board, rim, outward));
}

static Bands *bars_new(Board *board, const GPtrArray *rows) {
    Bands *bands = g_new(Bands, 1);
    *bands = (Bands){g_array_new(FALSE, FALSE, sizeof(BandLine)),
                     .strips = g_array_new(FALSE, FALSE, sizeof(Strip))};
    g_autoptr(GArray) rim = region_rim(board);
    for (guint i = 0; i < rows->len; i++)
        add_bar(bands, board, rows->pdata[i], rim);
    g_array_sort(bands->strips, compare_strips);
    bands->rim = plate_outline(board, NULL, 1);
    return bands;
}

Bands *bands_new(Board *board, const GPtrArray *rows) {
    if (board->style != STYLE_CELLS)
        return bars_new(board, rows);
    Bands *bands = g_new(Bands, 1);
    *bands = (Bands){g_array_new(FALSE, FALSE, sizeof(BandLine)),
                     g_array_new(FALSE, FALSE, sizeof(Strip)), path_new()};
    g_autoptr(GArray) band_sides = g_array_new(FALSE, FALSE, sizeof(BandSide));
    BandBuilder builder = {board, bands, band_sides};
    for (guint i = 0; i < rows->len; i++)
        add_band(&builder, rows->pdata[i]);
    g_array_sort(band_sides, compare_band_sides);
    g_autoptr(GArray) rim = region_rim(board);
    outline_trace(board, rim, OUTLINE_RIM, add_loop, &builder);
    g_array_sort(bands->strips, compare_strips);
    return bands;
}

void bands_free(Bands *bands) {
    if (!bands)
        return;
    g_array_unref(bands->lines);
    g_array_unref(bands->strips);
    path_free(bands->rim);
    g_free(bands);
}

const Strip *bands_beside(const Bands *bands, Cell cell, int *count) {
    guint at;
    *count = 0;
    if (!bands ||
        !g_array_binary_search(bands->strips, &(Strip){.cell = cell}, compare_strips, &at))
        return NULL;
    const Strip *all = (const Strip *)bands->strips->data;
    while (at > 0 && all[at - 1].cell == cell)
        at--;
    while (at + *count < bands->strips->len && all[at + *count].cell == cell)
        ++*count;
    return all + at;
}

Box bands_cell_box(const Bands *bands, const Board *board, Cell cell) {
    Box box = board_cell_box(board, cell);
    int count;
    const Strip *strips = bands_beside(bands, cell, &count);
    for (int i = 0; i < count; i++)
        box = box_include(box_include(box, strips[i].outer[0]), strips[i].outer[1]);
    return box;
}

Path *strip_add(Path *path, const Strip *strip, double pitch) {
    const Point corners[] = {
        point_scale(strip->inner[0], pitch), point_scale(strip->outer[0], pitch),
        point_scale(strip->outer[1], pitch), point_scale(strip->inner[1], pitch)};
    return path_polygon(path, corners, G_N_ELEMENTS(corners));
}
