#include "geometry/alter.h"

#include <string.h>

#include "base/limits.h"
#include "geometry/plate.h"
#include "geometry/shape.h"

void board_recompute(Board *board) {
    bool plate = board->style != STYLE_CELLS && !board->curved;
    g_hash_table_remove_all(board->cell_by_name);
    board->bounds = BOX_EMPTY;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        /* A CellInfo begins with its name, so it serves as its own key. */
        g_hash_table_add(board->cell_by_name, &board->cells[cell]);
        Point centre = board->cells[cell].centre;
        Box box =
            plate ? box_grow(box_at(centre), board->plate_reach) : board_cell_box(board, cell);
        if (board->style != STYLE_CELLS && board->curved)
            box = box_grow(box_at((Point){0, 0}), point_length(centre) + board->plate_reach);
        board->bounds = box_union(board->bounds, box);
    }
    if (plate && board->curves->len + board->stores->len > 0)
        board->bounds = plate_box(board, NULL);
    board->cell_size = plate || board->curved || board->shape->unit
                           ? (Size){board->stretch.x, board->stretch.y}
                           : box_size(board_cell_box(board, 0));
}

/* A row or column that is wholly cut away loses its label. */
static void keep_labels_in_use(Board *board) {
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        g_hash_table_add(used, GINT_TO_POINTER(-1 - board->cells[cell].letter));
        g_hash_table_add(used, GINT_TO_POINTER(board->cells[cell].number));
    }
    guint kept = 0;
    for (guint i = 0; i < board->labels->len; i++) {
        EdgeLabel label = g_array_index(board->labels, EdgeLabel, i);
        int half = label.number > 0 ? label.number : -1 - label.letter;
        if (label.letter >= 0 && label.number > 0
                ? board_find_cell(board, label.text, strlen(label.text)) != NO_CELL
                : g_hash_table_contains(used, GINT_TO_POINTER(half)))
            g_array_index(board->labels, EdgeLabel, kept++) = label;
    }
    g_array_set_size(board->labels, kept);
}

static void move_cell(Board *board, Cell cell, const Cell *renumbered) {
    size_t to = renumbered[cell];
    board->cells[to] = board->cells[cell];
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell, direction);
        board->steps[to * board->direction_count + direction] =
            next == NO_CELL ? NO_CELL : renumbered[next];
    }
    Side *sides = &board->sides[board->cells[to].first_side];
    for (int i = 0; i < board->cells[to].side_count; i++)
        sides[i].across = sides[i].across == NO_CELL ? NO_CELL : renumbered[sides[i].across];
}

void board_cut(Board *board, const bool *cut) {
    g_autofree Cell *renumbered = g_new0(Cell, board->cell_count);
    int kept = 0;
    int rows = 0;
    for (int row = 0; row < board->row_count; row++) {
        int first = kept;
        for (Cell cell = board->row_starts[row]; cell < board->row_starts[row + 1]; cell++)
            renumbered[cell] = cut[cell] ? NO_CELL : kept++;
        if (kept > first)
            board->row_starts[rows++] = first;
    }
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (!cut[cell])
            move_cell(board, cell, renumbered);
    }
    board->row_count = rows;
    board->row_starts[rows] = board->cell_count = kept;
    board_recompute(board);
    keep_labels_in_use(board);
}

/* Inserts a direction and its opposite, keeping the directions in clockwise order. */
static void add_directions(Board *board, Point heading) {
    if (point_angle_between(board->headings[0], heading) < 0)
        heading = point_scale(heading, -1);
    int half = board->direction_count / 2;
    int place = board->curved || point_length(heading) == 0 ? half : 1;
    while (place < half && point_length(board->headings[place]) > 0 &&
           point_angle_between(heading, board->headings[place]) < 0)
        place++;
    int count = board->direction_count + 2;
    Point *headings = g_new0(Point, count);
    Cell *steps = g_new(Cell, (size_t)board->cell_count * count);
    for (int direction = 0, old = 0; direction < count; direction++) {
        bool added = direction % (half + 1) == place;
        headings[direction] =
            added ? point_scale(heading, direction == place ? 1 : -1) : board->headings[old];
        for (Cell cell = 0; cell < board->cell_count; cell++)
            steps[(size_t)cell * count + direction] =
                added ? NO_CELL : board_step(board, cell, old);
        old += !added;
    }
    g_free(board->headings);
    g_free(board->steps);
    board->headings = headings;
    board->steps = steps;
    board->direction_count = count;
}

bool board_add_bent_direction(Board *board) {
    if (board->direction_count + 2 > LIMIT_DIRECTIONS)
        return false;
    add_directions(board, (Point){0, 0});
    for (guint i = 0; i < board->curves->len; i++)
        g_array_index(board->curves, Curve, i).direction++;
    return true;
}

static int find_direction(const Board *board, Point heading) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (point_length(point_subtract(board->headings[direction], heading)) <
            board_tolerance(board))
            return direction;
    }
    return -1;
}

bool board_add_step(Board *board, Link link, Point heading) {
    if (find_direction(board, heading) < 0) {
        if (board->direction_count + 2 > LIMIT_DIRECTIONS)
            return false;
        add_directions(board, heading);
    }
    int direction = find_direction(board, heading);
    size_t count = board->direction_count;
    Cell *there = &board->steps[link.from * count + direction];
    Cell *back = &board->steps[link.to * count + board_opposite(board, direction)];
    if (*there != NO_CELL || *back != NO_CELL)
        return false;
    *there = link.to;
    *back = link.from;
    return true;
}

static bool link_neighbours(Board *board, Link link, Point heading) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (board_step(board, link.from, direction) == link.to &&
            (board->curved || point_length(board->headings[direction]) > 0)) {
            g_array_append_val(board->retraced, link);
            return true;
        }
    }
    if (!board_add_step(board, link, heading))
        return false;
    g_array_append_val(board->links, link);
    return true;
}

typedef struct {
    double along;
    Cell cell;
} Stop;

static int compare_stops(const void *a, const void *b) {
    return compare_doubles(((const Stop *)a)->along, ((const Stop *)b)->along);
}

bool board_link(Board *board, Cell from, Cell to) {
    Point start = board->cells[from].centre;
    Point span = point_subtract(board->cells[to].centre, start);
    double length = point_length(span);
    Point heading = point_scale(span, 1 / length);
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        Point offset = point_subtract(board->cells[cell].centre, start);
        Stop stop = {point_dot(offset, heading), cell};
        if (fabs(point_cross(offset, heading)) < board_tolerance(board) &&
            stop.along > -board_tolerance(board) && stop.along < length + board_tolerance(board))
            g_array_append_val(stops, stop);
    }
    g_array_sort(stops, compare_stops);
    const Stop *stop = (const Stop *)stops->data;
    for (guint i = 1; i < stops->len; i++) {
        if (!link_neighbours(board, (Link){stop[i - 1].cell, stop[i].cell}, heading))
            return false;
    }
    return true;
}

/* G_MAXINT if that direction never leads there. */
static int count_steps(const Board *board, Cell from, Cell to, int direction) {
    Cell cell = from;
    for (int steps = 1;; steps++) {
        cell = board_step(board, cell, direction);
        if (cell == to)
            return steps;
        if (cell == NO_CELL || cell == from)
            return G_MAXINT;
    }
}

bool board_unlink(Board *board, Cell from, Cell to) {
    int best = -1;
    int fewest = G_MAXINT;
    for (int direction = 0; direction < board->direction_count; direction++) {
        int steps = count_steps(board, from, to, direction);
        best = steps < fewest ? direction : best;
        fewest = MIN(fewest, steps);
    }
    size_t count = board->direction_count;
    for (Link link = {from, from}; best >= 0 && link.to != to; link.from = link.to) {
        link.to = board_step(board, link.from, best);
        board->steps[link.from * count + best] = NO_CELL;
        board->steps[link.to * count + board_opposite(board, best)] = NO_CELL;
        g_array_append_val(board->unlinked, link);
    }
    return best >= 0;
}

static Point stretched(Point point, Point by) { return (Point){point.x * by.x, point.y * by.y}; }

void board_stretch(Board *board, Point stretch) {
    /* A label keeps its distance from the board's edge. */
    Box edge = box_grow(board->bounds, board->style == STYLE_CELLS ? 0 : -board->plate_reach);
    for (guint i = 0; i < board->labels->len; i++) {
        Point *at = &g_array_index(board->labels, EdgeLabel, i).at;
        Point within = {CLAMP(at->x, edge.left, edge.right), CLAMP(at->y, edge.top, edge.bottom)};
        *at = point_add(stretched(within, stretch), point_subtract(*at, within));
    }
    for (Cell cell = 0; cell < board->cell_count; cell++)
        board->cells[cell].centre = stretched(board->cells[cell].centre, stretch);
    for (int corner = 0; corner < board->corner_count; corner++)
        board->corners[corner] = stretched(board->corners[corner], stretch);
    for (guint i = 0; i < board->stores->len; i++) {
        Point *reach = &g_array_index(board->stores, Point, i);
        *reach = stretched(*reach, stretch);
    }
    board->stretch = stretch;
    board_recompute(board);
}

Board *board_new(const BoardShape *shape, BoardSize size, BoardStyle style) {
    Board *board = g_new(Board, 1);
    *board = (Board){
        .shape = shape,
        .size = size,
        .style = style,
        .curved = shape->form == CELLS_CURVED,
        .stretch = {1, 1},
        .plate_reach = PLATE_REACH,
        .names_in_cells = shape->names_in_cells,
        .cell_by_name = g_hash_table_new(g_str_hash, g_str_equal),
        .links = g_array_new(FALSE, FALSE, sizeof(Link)),
        .retraced = g_array_new(FALSE, FALSE, sizeof(Link)),
        .unlinked = g_array_new(FALSE, FALSE, sizeof(Link)),
        .curves = g_array_new(FALSE, FALSE, sizeof(Curve)),
        .stores = g_array_new(FALSE, FALSE, sizeof(Point)),
        .labels = g_array_new(FALSE, FALSE, sizeof(EdgeLabel)),
    };
    return board;
}

Cell board_add_cell(Board *board, CellInfo info) {
    Cell cell = board->cell_count++;
    /* The index of names points into the cells, which are about to move. */
    g_hash_table_remove_all(board->cell_by_name);
    board->cells = g_renew(CellInfo, board->cells, board->cell_count);
    board->cells[cell] = info;
    board->cells[cell].first_side = board->side_count;
    board->cells[cell].side_count = 0;
    board->steps = g_renew(Cell, board->steps, (size_t)board->cell_count * board->direction_count);
    for (int direction = 0; direction < board->direction_count; direction++)
        board->steps[cell * board->direction_count + direction] = NO_CELL;
    return cell;
}

int32_t board_add_corner(Board *board, Point at) {
    board->corners = g_renew(Point, board->corners, board->corner_count + 1);
    board->corners[board->corner_count] = at;
    return board->corner_count++;
}

void board_add_side(Board *board, Side side) {
    board->sides = g_renew(Side, board->sides, board->side_count + 1);
    board->sides[board->side_count++] = side;
    board->cells[board->cell_count - 1].side_count++;
}

void board_add_round_outline(Board *board) {
    enum { SIDES = 24 };
    Point centre = board->cells[board->cell_count - 1].centre;
    Point reach = board_store_reach(board, board->cell_count - 1);
    for (int i = 0; i < SIDES; i++) {
        Point spoke = point_polar(0.5, 2 * G_PI * i / SIDES);
        Point end = point_add(centre, point_scale(reach, point_dot(spoke, reach) < 0 ? -1 : 1));
        Point corner = point_add(end, spoke);
        board_add_side(board, (Side){board_add_corner(board, corner), NO_CELL});
    }
}
