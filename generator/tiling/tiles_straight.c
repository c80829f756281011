/* Straight seams. The search uses only the outline of the printed area, not the cells, so that each
 * attempt is cheap. */
#include "geometry/contour.h"
#include "tiling/tiles_search.h"

enum { FIRST_BAND_TRIALS = 16, BALANCING_STEPS = 20 };

#define SLACK 1e-6         /* mm */
#define NARROWEST_GAP 0.49 /* pitches between lines of centres, for a seam to pass */

typedef struct {
    double from, to;
} Interval;

typedef struct {
    double at;
    int winding;
} Crossing;

#define number_at(numbers, i) g_array_index(numbers, double, i)
#define interval_at(intervals, i) g_array_index(intervals, Interval, i)

/* Intervals and Crossings begin with a double, so this sorts them too. */
static int compare_numbers(const void *a, const void *b) {
    return compare_doubles(*(const double *)a, *(const double *)b);
}

/* How many of the ascending `numbers` are at most `limit`. */
static guint count_up_to(const GArray *numbers, double limit) {
    guint low = 0;
    for (guint high = numbers->len; low < high;) {
        guint middle = (low + high) / 2;
        if (number_at(numbers, middle) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static GArray *find_gaps(const Board *board, Axis axis) {
    g_autoptr(GArray) centres = g_array_sized_new(FALSE, FALSE, sizeof(double), board->cell_count);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        g_array_append_vals(
            centres, axis == AXIS_X ? &board->cells[cell].centre.x : &board->cells[cell].centre.y,
            1);
    g_array_sort(centres, compare_numbers);
    GArray *gaps = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 1; i < centres->len; i++) {
        double from = number_at(centres, i - 1);
        double width = number_at(centres, i) - from;
        int seams =
            width < NARROWEST_GAP
                ? 0
                : MAX(1,
                      (int)lround(width / (axis == AXIS_X ? board->stretch.x : board->stretch.y)));
        for (int seam = 0; seam < seams; seam++)
            g_array_append_vals(gaps, &(double){from + width * (seam + 0.5) / seams}, 1);
    }
    return gaps;
}

void tiles_prepare_straight(Tiler *tiler) {
    const Board *board = tiler->board;
    const BoardView *view = tiler->view;
    g_autoptr(Path) outline = view->ground           ? path_box(path_new(), tiler->extent)
                              : view->edition->bands ? path_copy(view->edition->bands->rim)
                                                     : contour_of_board(board, 1);
    for (guint i = 0; !view->ground && view->names == NAMES_AT_EDGE && i < board->labels->len; i++)
        path_box(outline, board_label_box(&g_array_index(board->labels, EdgeLabel, i)));
    tiler->edges = path_segments(outline);
    for (Axis axis = AXIS_X; axis <= AXIS_Y && tiler->paper.whole_cells; axis++)
        tiler->gaps[axis] = find_gaps(board, axis);
}

/* The last position on this axis, at or before `at`, where a seam is allowed. */
static double allowed_seam(const SheetLayout *layout, Axis axis, double at) {
    const GArray *gaps = layout->tiler->gaps[layout->columns ? 1 - axis : axis];
    Box bounds = box_scale(layout_box(layout, layout->tiler->board->bounds), layout->cell);
    double first = axis == AXIS_X ? bounds.left : bounds.top;
    if (!gaps || at <= first || at >= (axis == AXIS_X ? bounds.right : bounds.bottom))
        return at;
    guint before = count_up_to(gaps, (at + SLACK) / layout->cell);
    return before == 0 ? first - layout->overhang : number_at(gaps, before - 1) * layout->cell;
}

/* Fills `seams` with the ends of `whole` and the seams between them. The first sheet holds a length
 * of `first`, and the others `room`. Returns the number of sheets. */
static int divide(const SheetLayout *layout, Axis axis, Interval whole, double first, double room,
                  GArray *seams) {
    g_array_set_size(seams, 0);
    g_array_append_val(seams, whole.from);
    for (double reach = whole.from + first; reach < whole.to - SLACK;) {
        double seam = allowed_seam(layout, axis, reach - layout->half_overlap);
        if (seam <= number_at(seams, seams->len - 1) + SLACK)
            return TILES_IMPOSSIBLE;
        if (seams->len >= TILES_TOO_MANY)
            return TILES_TOO_MANY;
        g_array_append_val(seams, seam);
        reach = seam - layout->half_overlap + room;
    }
    g_array_append_val(seams, whole.to);
    return (int)seams->len - 1;
}

/* Like divide(), but fills the sheets as evenly as possible, so that none holds a sliver. */
static int divide_evenly(const SheetLayout *layout, Axis axis, Interval whole, GArray *seams) {
    double enough = axis == AXIS_X ? layout->room.width : layout->room.height;
    int count = divide(layout, axis, whole, enough, enough, seams);
    if (count == 1 || count >= TILES_TOO_MANY)
        return count;
    double too_little = 2 * layout->half_overlap;
    for (int step = 0; step < BALANCING_STEPS; step++) {
        double room = (too_little + enough) / 2;
        if (divide(layout, axis, whole, room, room, seams) <= count)
            enough = room;
        else
            too_little = room;
    }
    return divide(layout, axis, whole, enough, enough, seams);
}

static double x_at(Segment edge, double y) {
    double share = (y - edge.from.y) / (edge.to.y - edge.from.y);
    return point_between(edge.from, edge.to, CLAMP(share, 0, 1)).x;
}

static void add_edge(const SheetLayout *layout, Segment edge, Interval band, GArray *ink,
                     GArray *crossings) {
    Interval along = {edge.from.x, edge.to.x};
    if (edge.from.y != edge.to.y)
        along = (Interval){x_at(edge, band.from - layout->overhang),
                           x_at(edge, band.to + layout->overhang)};
    along = (Interval){fmin(along.from, along.to) - layout->overhang,
                       fmax(along.from, along.to) + layout->overhang};
    g_array_append_val(ink, along);
    double middle = (band.from + band.to) / 2;
    if ((edge.from.y <= middle) != (edge.to.y <= middle))
        g_array_append_vals(crossings,
                            &(Crossing){x_at(edge, middle), edge.to.y > edge.from.y ? 1 : -1}, 1);
}

/* Adds the intervals of the band's midline that are inside the outline, and merges overlaps. */
static void merge_ink(GArray *ink, GArray *crossings) {
    g_array_sort(crossings, compare_numbers);
    const Crossing *crossing = (const Crossing *)crossings->data;
    int winding = 0;
    for (guint i = 0; i + 1 < crossings->len; i++) {
        winding += crossing[i].winding;
        if (winding != 0)
            g_array_append_vals(ink, &(Interval){crossing[i].at, crossing[i + 1].at}, 1);
    }
    g_array_sort(ink, compare_numbers);
    guint kept = 0;
    for (guint i = 0; i < ink->len; i++) {
        if (kept > 0 && interval_at(ink, i).from <= interval_at(ink, kept - 1).to)
            interval_at(ink, kept - 1).to =
                fmax(interval_at(ink, kept - 1).to, interval_at(ink, i).to);
        else
            interval_at(ink, kept++) = interval_at(ink, i);
    }
    g_array_set_size(ink, kept);
}

/* For each band, a GArray of Interval: where along it there is ink, in order. */
static GPtrArray *find_ink(const SheetLayout *layout, const GArray *seams) {
    guint bands = seams->len - 1;
    GPtrArray *ink = g_ptr_array_new_full(bands, (GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) crossings = g_ptr_array_new_full(bands, (GDestroyNotify)g_array_unref);
    for (guint band = 0; band < bands; band++) {
        g_ptr_array_add(ink, g_array_new(FALSE, FALSE, sizeof(Interval)));
        g_ptr_array_add(crossings, g_array_new(FALSE, FALSE, sizeof(Crossing)));
    }
    for (guint i = 0; i < layout->tiler->edges->len; i++) {
        Segment edge = g_array_index(layout->tiler->edges, Segment, i);
        edge = (Segment){point_scale(layout_point(layout, edge.from), layout->cell),
                         point_scale(layout_point(layout, edge.to), layout->cell)};
        double top = fmin(edge.from.y, edge.to.y) - layout->overhang + SLACK;
        double bottom = fmax(edge.from.y, edge.to.y) + layout->overhang - SLACK;
        guint above = count_up_to(seams, top);
        guint band = CLAMP(above, 1, bands) - 1;
        for (guint met = band; met < bands && (met == band || number_at(seams, met) < bottom);
             met++)
            add_edge(layout, edge, (Interval){number_at(seams, met), number_at(seams, met + 1)},
                     ink->pdata[met], crossings->pdata[met]);
    }
    for (guint band = 0; band < bands; band++)
        merge_ink(ink->pdata[band], crossings->pdata[band]);
    return ink;
}

static bool has_ink(const GArray *ink, Interval within) {
    for (guint i = 0; i < ink->len; i++) {
        if (interval_at(ink, i).from < within.to - SLACK &&
            interval_at(ink, i).to > within.from + SLACK)
            return true;
    }
    return false;
}

typedef struct {
    const SheetLayout *layout;
    const GArray *bands; /* their seams */
    GArray *tiles;       /* or NULL */
    int count;
} Trial;

/* Adds a tile for each inked interval between `seams`. Returns the next free place in the band. */
static int add_tiles(Trial *trial, guint band, const GArray *ink, const GArray *seams, int place) {
    double half_overlap = trial->layout->half_overlap;
    for (guint i = 0; i + 1 < seams->len; i++, place++) {
        Box core = {number_at(seams, i), number_at(trial->bands, band), number_at(seams, i + 1),
                    number_at(trial->bands, band + 1)};
        if (!has_ink(ink, (Interval){core.left, core.right}))
            continue;
        trial->count++;
        Box window = {core.left - (i > 0 ? half_overlap : 0),
                      core.top - (band > 0 ? half_overlap : 0),
                      core.right + (i + 2 < seams->len ? half_overlap : 0),
                      core.bottom + (band + 2 < trial->bands->len ? half_overlap : 0)};
        Tile tile = {.band = (int)band,
                     .place = place,
                     .core = layout_box(trial->layout, core),
                     .window = layout_box(trial->layout, window)};
        if (trial->tiles)
            g_array_append_val(trial->tiles, tile);
    }
    return place;
}

/* Covers the band's ink with sheets. After a sheet that ends in a gap, skips to the next ink. */
static void cover_band(Trial *trial, guint band, const GArray *ink) {
    const SheetLayout *layout = trial->layout;
    g_autoptr(GArray) seams = g_array_new(FALSE, FALSE, sizeof(double));
    int place = 0;
    for (guint next = 0; next < ink->len && trial->count < TILES_TOO_MANY;) {
        Interval run = interval_at(ink, next);
        for (double reach = run.from + layout->room.width;
             next < ink->len && interval_at(ink, next).from < reach; next++) {
            run.to = interval_at(ink, next).to;
            int count = divide(layout, AXIS_X, run, layout->room.width, layout->room.width, seams);
            if (count >= TILES_TOO_MANY) {
                trial->count = count;
                return;
            }
            reach = count == 1
                        ? reach
                        : number_at(seams, count - 1) - layout->half_overlap + layout->room.width;
        }
        divide_evenly(layout, AXIS_X, run, seams);
        place = add_tiles(trial, band, ink, seams, place);
    }
}

/* Attempt 0 is a regular grid. Attempt 1 keeps its bands but divides each separately. Later
 * attempts make the first band shorter and shorter. */
static int attempt(const SheetLayout *layout, int number, GArray *tiles) {
    Box whole = box_grow(box_scale(layout_box(layout, layout->tiler->extent), layout->cell),
                         layout->overhang);
    g_autoptr(GArray) bands = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) grid = g_array_new(FALSE, FALSE, sizeof(double));
    Interval down = {whole.top, whole.bottom};
    double first = layout->room.height - (layout->room.height - 2 * layout->half_overlap) *
                                             (number - 2) / FIRST_BAND_TRIALS;
    int count = number < 2 ? divide_evenly(layout, AXIS_Y, down, bands)
                           : divide(layout, AXIS_Y, down, first, layout->room.height, bands);
    if (number == 0)
        count =
            MAX(count, divide_evenly(layout, AXIS_X, (Interval){whole.left, whole.right}, grid));
    if (count >= TILES_TOO_MANY)
        return count;
    g_autoptr(GPtrArray) ink = find_ink(layout, bands);
    Trial trial = {layout, bands, tiles, 0};
    for (guint band = 0; band < ink->len && trial.count < TILES_TOO_MANY; band++) {
        if (number == 0)
            add_tiles(&trial, band, ink->pdata[band], grid, 0);
        else
            cover_band(&trial, band, ink->pdata[band]);
        if (trial.count == TILES_IMPOSSIBLE && layout->tiler->paper.whole_cells)
            return TILES_IMPOSSIBLE;
    }
    return MIN(trial.count, TILES_TOO_MANY);
}

int tiles_lay_straight(const SheetLayout *layout, GArray *tiles) {
    int least = G_MAXINT;
    int best = 0;
    for (int number = 0; number < 2 + FIRST_BAND_TRIALS; number++) {
        int count = attempt(layout, number, NULL);
        best = count < least ? number : best;
        least = MIN(least, count);
    }
    return tiles ? attempt(layout, best, tiles) : least;
}
