/* Where the coordinates go round a cropped board: beyond the end of each row and column that it
 * shows. In pitches. */
#include <string.h>

#include "draw/board_layers.h"
#include "geometry/names.h"
#include "geometry/regions.h"
#include "geometry/shape.h"

#define NUDGE 0.05    /* the step by which a label moves out of something's way */
#define CLEARANCE 0.1 /* between a label and what it must not touch */

/* The cells of a line share a letter, or else a number. */
typedef enum { BY_LETTER, BY_NUMBER, LINE_KINDS } LineKind;

typedef struct {
    const Board *board;
    const Bands *bands;
    GArray *cells;  /* those of the crop that are in the board's rows, ascending */
    GArray *beyond; /* the others, such as goals */
    GArray *hull;   /* the corners of the plate under points or holes; otherwise NULL */
    Box box;        /* round `cells` and their bands */
} Crop;

static void crop_clear(Crop *crop) {
    g_array_unref(crop->cells);
    g_array_unref(crop->beyond);
    g_clear_pointer(&crop->hull, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Crop, crop_clear)

static Crop crop_begin(const Edition *edition, const GArray *cells) {
    const Board *board = edition->game->board;
    Crop crop = {board, edition->bands, cells_new(), cells_new(), .box = BOX_EMPTY};
    for (guint i = 0; i < cells->len; i++) {
        Cell cell = cells_at(cells, i);
        cells_add(cell < board_rows_end(board) ? crop.cells : crop.beyond, cell);
        if (cell < board_rows_end(board))
            crop.box = box_union(crop.box, bands_cell_box(crop.bands, board, cell));
    }
    cells_sort(crop.cells);
    crop.hull = board->style == STYLE_CELLS ? NULL : region_hull(board, cells);
    return crop;
}

static GArray *labels_new(void) { return g_array_new(FALSE, FALSE, sizeof(EdgeLabel)); }

static Point centre_of(const Crop *crop, Cell cell) { return crop->board->cells[cell].centre; }

static int line_of(const Board *board, Cell cell, LineKind kind) {
    return kind == BY_LETTER ? board->cells[cell].letter : board->cells[cell].number;
}

static EdgeLabel label_for(const Board *board, int letter, int number, Point at) {
    EdgeLabel label = {"", letter, number, at};
    board_write_name(board, letter, number, label.text);
    return label;
}

static EdgeLabel name_of(const Board *board, Cell cell, Point at) {
    return label_for(board, board->cells[cell].letter, board->cells[cell].number, at);
}

/* How far the box's nearest corner is in the direction of the unit vector `way`. */
static double level_of(Box box, Point way) {
    return fmin(way.x * box.left, way.x * box.right) + fmin(way.y * box.top, way.y * box.bottom);
}

static bool is_past_plate(const Crop *crop, Box box, Point way) {
    double nearest = level_of(box, way);
    for (guint i = 0; i < crop->hull->len; i++) {
        if (point_dot(centre_of(crop, cells_at(crop->hull, i)), way) + crop->board->plate_reach >
            nearest)
            return false;
    }
    return true;
}

static bool is_on_plate(const Crop *crop, Box box, Point way) {
    if (!crop->hull || is_past_plate(crop, box, way))
        return false;
    for (guint i = 0; crop->hull->len > 1 && i < crop->hull->len; i++) {
        Point side =
            point_subtract(centre_of(crop, cells_at(crop->hull, (i + 1) % crop->hull->len)),
                           centre_of(crop, cells_at(crop->hull, i)));
        if (is_past_plate(crop, box, point_scale((Point){side.y, -side.x}, 1 / point_length(side))))
            return false;
    }
    return true;
}

static bool is_on_board(const Crop *crop, const EdgeLabel *label, Cell end, Point way) {
    Box box = box_grow(board_label_box(label), CLEARANCE);
    bool on = is_on_plate(crop, box, way);
    int count;
    const Strip *strips = bands_beside(crop->bands, end, &count);
    for (int i = 0; i < count; i++) {
        BandLine band = g_array_index(crop->bands->lines, BandLine, strips[i].band);
        on |= point_dot(band.outward, way) > 0.3 && level_of(box, band.outward) < band.level;
    }
    for (guint i = 0; i < crop->beyond->len; i++)
        on |= boxes_meet(box, board_cell_box(crop->board, cells_at(crop->beyond, i)));
    return on;
}

static bool meets_a_label(const GArray *labels, const EdgeLabel *label) {
    Box box = board_label_box(label);
    for (guint i = 0; i < labels->len; i++) {
        const EdgeLabel *other = &g_array_index(labels, EdgeLabel, i);
        if (fabs(other->at.y - label->at.y) < 1 && boxes_meet(box, board_label_box(other)))
            return true;
    }
    return false;
}

/* Whether the board itself ends at this cell, in the direction of `way`. */
static bool ends_board(const Board *board, Cell cell, Point way) {
    const Side *sides = board_sides(board, cell);
    int count = board_side_count(board, cell);
    for (int i = 0; i < count; i++) {
        Point middle = point_between(board->corners[sides[i].corner],
                                     board->corners[sides[(i + 1) % count].corner], 0.5);
        if (sides[i].across == NO_CELL &&
            point_dot(point_subtract(middle, board->cells[cell].centre), way) > 0.4)
            return true;
    }
    return false;
}

/* Adds a label, which starts at the centre of `end`, at the first free place in the direction of
 * `way`. Returns a penalty: a little where the board goes on, and much if it met another label. */
static int place(const Crop *crop, GArray *labels, EdgeLabel label, Cell end, Point way) {
    enum { FOR_A_CUT_END = 1, FOR_A_CLASH = 100 };
    int penalty = ends_board(crop->board, end, way) ? 0 : FOR_A_CUT_END;
    label.at = point_add(label.at, way);
    /* On a square grid, the labels stand in a straight line whatever the crop's outline. */
    while (crop->board->shape->form == CELLS_SQUARE &&
           boxes_meet(crop->box, board_label_box(&label)))
        label.at = point_add(label.at, way);
    while (is_on_board(crop, &label, end, way))
        label.at = point_add(label.at, point_scale(way, NUDGE));
    penalty += meets_a_label(labels, &label) ? FOR_A_CLASH : 0;
    while (meets_a_label(labels, &label) || is_on_board(crop, &label, end, way))
        label.at = point_add(label.at, point_scale(way, NUDGE));
    g_array_append_val(labels, label);
    return penalty;
}

/* For each line that the crop shows, its last cell in the direction of `way`. */
static GArray *find_ends(const Crop *crop, LineKind kind, Point way) {
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    GArray *ends = cells_new();
    for (guint i = 0; i < crop->cells->len; i++) {
        Cell cell = cells_at(crop->cells, i);
        void *line = GINT_TO_POINTER(line_of(crop->board, cell, kind));
        guint known = GPOINTER_TO_UINT(g_hash_table_lookup(places, line));
        if (!known) {
            cells_add(ends, cell);
            g_hash_table_insert(places, line, GUINT_TO_POINTER(ends->len));
        } else if (point_dot(centre_of(crop, cell), way) >
                   point_dot(centre_of(crop, cells_at(ends, known - 1)), way)) {
            g_array_index(ends, Cell, known - 1) = cell;
        }
    }
    return ends;
}

/* The unit vector along the lines, towards the whole board's labels. Zero if it has none. */
static Point usual_way(const Board *board, LineKind kind) {
    g_autoptr(GArray) labels = labels_new();
    for (guint i = 0; i < board->labels->len; i++) {
        const EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        if (kind == BY_LETTER ? label->number == 0 && label->letter < OWN_NAME : label->letter < 0)
            g_array_append_vals(labels, label, 1);
    }
    if (labels->len == 0)
        return (Point){0, 0};
    const EdgeLabel *middle = &g_array_index(labels, EdgeLabel, labels->len / 2);
    Point sum = {0, 0};
    for (Cell cell = 0; cell < board_rows_end(board); cell++) {
        if (line_of(board, cell, kind) == (kind == BY_LETTER ? middle->letter : middle->number))
            sum = point_add(sum, point_subtract(middle->at, board->cells[cell].centre));
    }
    /* Every tiling's lines run at a multiple of 30 degrees, though a column may zigzag. */
    return point_polar(1, round(point_angle(sum) / (G_PI / 6)) * G_PI / 6);
}

/* A line that zigzags would lead its label onto a neighbour, so every line is taken as far as the
 * farthest, where the board has a cell there. */
static void level_ends(const Crop *crop, GArray *ends, LineKind kind, Point way) {
    const Board *board = crop->board;
    Cell farthest = NO_CELL;
    for (guint i = 0; i < ends->len; i++) {
        if (i == 0 || point_dot(centre_of(crop, cells_at(ends, i)), way) >
                          point_dot(centre_of(crop, farthest), way))
            farthest = cells_at(ends, i);
    }
    for (guint i = 0; i < ends->len; i++) {
        Cell *end = &g_array_index(ends, Cell, i);
        char name[CELL_NAME_BYTES];
        board_write_name(board, board->cells[kind == BY_LETTER ? *end : farthest].letter,
                         board->cells[kind == BY_NUMBER ? *end : farthest].number, name);
        Cell level = board_find_cell(board, name, strlen(name));
        *end = level == NO_CELL ? *end : level;
    }
}

static int label_lines(const Crop *crop, GArray *labels, LineKind kind, Point way) {
    g_autoptr(GArray) ends = find_ends(crop, kind, way);
    if (crop->board->shape == &shape_hexgrid)
        level_ends(crop, ends, kind, way);
    int penalty = 0;
    for (guint i = 0; i < ends->len; i++) {
        Cell end = cells_at(ends, i);
        int line = line_of(crop->board, end, kind);
        penalty += place(crop, labels,
                         label_for(crop->board, kind == BY_LETTER ? line : -1,
                                   kind == BY_NUMBER ? line : 0, centre_of(crop, end)),
                         end, way);
    }
    return penalty;
}

/* The letters and the numbers may each go at either end. The usual end wins a tie. */
static GArray *label_grid(const Crop *crop, const Point *usual) {
    GArray *best = NULL;
    int least = G_MAXINT;
    for (int reversed = 0; reversed < 1 << LINE_KINDS && least > 0; reversed++) {
        GArray *labels = labels_new();
        int penalty = 0;
        for (LineKind kind = 0; kind < LINE_KINDS; kind++)
            penalty += label_lines(crop, labels, kind,
                                   point_scale(usual[kind], reversed & 1 << kind ? -1 : 1));
        bool better = !best || penalty < least;
        GArray *worse = better ? best : labels;
        best = better ? labels : best;
        least = MIN(least, penalty);
        g_clear_pointer(&worse, g_array_unref);
    }
    return best;
}

/* Where equal numbers do not line up, each row has the names of its first and last cells. */
static GArray *label_rows(const Crop *crop, Point way) {
    Point back = point_scale(way, -1);
    g_autoptr(GArray) firsts = find_ends(crop, BY_LETTER, way);
    g_autoptr(GArray) lasts = find_ends(crop, BY_LETTER, back);
    GArray *labels = labels_new();
    for (guint i = 0; i < firsts->len; i++) {
        Cell first = cells_at(firsts, i);
        Cell last = cells_at(lasts, i);
        place(crop, labels, name_of(crop->board, first, centre_of(crop, first)), first, way);
        if (last != first)
            place(crop, labels, name_of(crop->board, last, centre_of(crop, last)), last, back);
    }
    return labels;
}

/* The same for the `count` cells of one ring, which has room for `length`. The names go in the
 * widest gap. False if there is no room for them. */
static bool label_arc(const Crop *crop, GArray *labels, const Cell *cells, int count, int length) {
    int first = 0;
    int widest = 0;
    for (int i = 0; i < count; i++) {
        int gap = (cells[i] - cells[(i + count - 1) % count] - 1 + length) % length;
        first = gap > widest ? i : first;
        widest = MAX(widest, gap);
    }
    const Cell ends[] = {cells[first], cells[(first + count - 1) % count]};
    for (int i = 0; i < MIN(count, 2) && widest > 0; i++) {
        Point centre = centre_of(crop, ends[i]);
        double radius = point_length(centre);
        double turn = ((crop->hull ? 1 : 0.45) / radius + (crop->hull ? 0 : G_PI / length));
        EdgeLabel label = name_of(crop->board, ends[i], point_turn(centre, i ? turn : -turn));
        Point way = point_subtract(label.at, centre);
        if (2 * turn > 2 * G_PI * (widest + 1) / length || meets_a_label(labels, &label) ||
            is_on_plate(crop, board_label_box(&label), point_scale(way, 1 / point_length(way))))
            return false;
        g_array_append_val(labels, label);
    }
    return widest > 0;
}

static GArray *label_rings(const Crop *crop) {
    const Cell *starts = crop->board->row_starts;
    g_autoptr(GArray) labels = labels_new();
    guint next = 0;
    for (int row = 0; row < crop->board->row_count; row++) {
        guint first = next;
        while (next < crop->cells->len && cells_at(crop->cells, next) < starts[row + 1])
            next++;
        if (next > first && !label_arc(crop, labels, &g_array_index(crop->cells, Cell, first),
                                       (int)(next - first), starts[row + 1] - starts[row]))
            return NULL;
    }
    return labels->len > 0 ? g_steal_pointer(&labels) : NULL;
}

/* A point that was placed by hand, or a cell beyond the rows, keeps the label that it has. */
static void keep_own_labels(const Board *board, const GArray *cells, GArray *labels) {
    g_autoptr(GArray) sorted = g_array_copy((GArray *)cells);
    cells_sort(sorted);
    for (guint i = 0; i < board->labels->len; i++) {
        const EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        if ((board->shape == &shape_own || label->letter >= OWN_NAME) &&
            cells_search(sorted, board_find_cell(board, label->text, strlen(label->text))))
            g_array_append_vals(labels, label, 1);
    }
}

GArray *crop_labels(const Edition *edition, const GArray *cells) {
    const Board *board = edition->game->board;
    g_auto(Crop) crop = crop_begin(edition, cells);
    if (board->curved && !board->names_listed)
        return label_rings(&crop);
    if ((int)(crop.cells->len + crop.beyond->len) == board->cell_count)
        return g_array_ref(board->labels);
    if (board->names_listed) {
        GArray *labels = board_label_listed(board, crop.cells);
        keep_own_labels(board, cells, labels);
        return labels;
    }
    const Point usual[] = {usual_way(board, BY_LETTER), usual_way(board, BY_NUMBER)};
    GArray *labels = board->shape == &shape_own || point_length(usual[BY_LETTER]) == 0
                         ? labels_new()
                     : point_length(usual[BY_NUMBER]) == 0 || board->bent_numbers
                         ? label_rows(&crop, usual[BY_LETTER])
                         : label_grid(&crop, usual);
    keep_own_labels(board, cells, labels);
    return labels;
}
