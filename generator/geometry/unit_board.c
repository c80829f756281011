/* Cuts a board from a repeating unit. It has the cells whose centres lie in a hexagonal or
 * rectangular window. As points or holes it has their corners, joined by their sides. */
#include <stdlib.h>

#include "base/limits.h"
#include "geometry/alter.h"
#include "geometry/regions.h"
#include "geometry/unit.h"

#define TOLERANCE 1e-6
#define ROW_DEPTH 0.55 /* pitches: a row may zigzag, as one of triangles does */
#define LABEL_GAP 0.9  /* pitches */

/* The repeats round the window in which a place, or one next to it, may lie. */
enum { BORDER = 4 };

/* Lengths are in the unit's sides. */
typedef struct {
    Net cells, corners;
    bool of_points;
    Point middle;
    Point half;    /* of the window's width and height */
    Lattice first; /* the top left of the repeats that cover it */
    Lattice span;  /* how many there are */
} Patch;

/* The net that pieces stand on, and the one that outlines its nodes. */
static const Net *played_net(const Patch *patch) {
    return patch->of_points ? &patch->corners : &patch->cells;
}

static const Net *outline_net(const Patch *patch) {
    return patch->of_points ? &patch->cells : &patch->corners;
}

static void patch_begin(Patch *patch, const Unit *unit, BoardSize size, BoardStyle style) {
    unit_find_nets(unit, &patch->cells, &patch->corners);
    patch->of_points = style != STYLE_CELLS;
    bool hexagon = unit_makes_hexagon(unit);
    Lattice last = {size.width - 1, size.height - 1};
    Point reach = point_scale((Point){last.x * unit->along, last.y * unit->down.y}, 0.5);
    patch->middle = hexagon ? (Point){0, 0} : reach;
    patch->half = point_add(point_scale(reach, hexagon ? 2 : 1),
                            (Point){unit->margin.x * unit->along, unit->margin.y * unit->down.y});
    patch->first = (Lattice){-BORDER - hexagon * last.x, -BORDER - hexagon * last.y};
    patch->span =
        (Lattice){last.x + BORDER + 1 - patch->first.x, last.y + BORDER + 1 - patch->first.y};
}

/* By how much the window is narrower on each side, this far above or below its middle. */
static double narrowing(const Patch *patch, double y) {
    return unit_makes_hexagon(patch->cells.unit) ? fabs(y) * tan(G_PI / 6) : 0;
}

static bool has_cell(const Patch *patch, NetPlace cell) {
    Point at = point_subtract(net_position(&patch->cells, cell), patch->middle);
    return fabs(at.y) < patch->half.y + TOLERANCE &&
           fabs(at.x) + narrowing(patch, at.y) < patch->half.x + TOLERANCE;
}

static bool has_place(const Patch *patch, NetPlace place) {
    if (!patch->of_points)
        return has_cell(patch, place);
    const NetNode *corner = &patch->corners.nodes[place.node];
    for (int i = 0; i < corner->degree; i++) {
        if (has_cell(patch, net_shift(corner->round[i], place.repeat)))
            return true;
    }
    return false;
}

/* Two points are joined only along the side of a cell that is in the window. */
static bool has_step(const Patch *patch, NetPlace from, int way) {
    const NetNode *node = &played_net(patch)->nodes[from.node];
    return !patch->of_points || has_cell(patch, net_shift(node->round[way], from.repeat)) ||
           has_cell(patch, net_shift(node->round[(way + 1) % node->degree], from.repeat));
}

/* The first repeat of a row. Each row starts further back, as the lattice may lean. */
static int row_start(const Patch *patch, int y) {
    const Unit *unit = patch->cells.unit;
    return patch->first.x - (int)(y * unit->down.x / unit->along);
}

/* Counts the places, and appends them to `places` unless that is NULL. */
static gint64 list_places(const Patch *patch, GArray *places) {
    gint64 count = 0;
    for (int y = patch->first.y; y < patch->first.y + patch->span.y; y++) {
        for (int x = row_start(patch, y), end = x + patch->span.x; x < end; x++) {
            for (NetPlace place = {0, {x, y}}; place.node < played_net(patch)->count;
                 place.node++) {
                bool present = has_place(patch, place);
                count += present;
                if (present && places)
                    g_array_append_val(places, place);
            }
        }
    }
    return count;
}

gint64 unit_count_cells(const Unit *unit, BoardSize size, BoardStyle style) {
    Patch patch;
    patch_begin(&patch, unit, size, style);
    gint64 whole_repeats =
        grid_count_cells((BoardSize){MAX(size.width - 2, 0), MAX(size.height - 2, 0)}) *
        (unit_makes_hexagon(unit) ? 3 : 1);
    gint64 least = whole_repeats * played_net(&patch)->count;
    return least > LIMIT_CELLS ? least : list_places(&patch, NULL);
}

/* A number for each place of one net. All start as -1. */
typedef struct {
    const Patch *patch;
    int node_count;
    int32_t *numbers;
} Numbering;

static Numbering numbering_new(const Patch *patch, const Net *net) {
    size_t count = (size_t)patch->span.x * patch->span.y * net->count;
    Numbering numbering = {patch, net->count, g_new0(int32_t, count)};
    for (size_t i = 0; i < count; i++)
        numbering.numbers[i] = -1;
    return numbering;
}

static int32_t *number_of(const Numbering *numbering, NetPlace place) {
    const Patch *patch = numbering->patch;
    size_t row = place.repeat.y - patch->first.y;
    size_t repeat = row * patch->span.x + (place.repeat.x - row_start(patch, place.repeat.y));
    return &numbering->numbers[repeat * numbering->node_count + place.node];
}

typedef struct {
    Point centre; /* in pitches */
    NetPlace place;
} Spot;

typedef struct {
    Board *board;
    const Patch *patch;
    double pitch;  /* in sides */
    double radius; /* in pitches: of the largest outline */
    Spot *spots;   /* for each cell */
} Builder;

static Point to_pitches(const Builder *builder, const Net *net, NetPlace place) {
    return point_scale(point_subtract(net_position(net, place), builder->patch->middle),
                       1 / builder->pitch);
}

/* The pitch is the shortest line between points, or the widest disc that fits every cell. */
static void measure(Builder *builder) {
    const Patch *patch = builder->patch;
    builder->pitch = INFINITY;
    double radius = 0;
    for (int i = 0; i < patch->cells.count; i++) {
        const NetNode *cell = &patch->cells.nodes[i];
        for (int side = 0; side < cell->degree; side++) {
            Point from = net_position(&patch->corners, cell->round[side]);
            Point to = net_position(&patch->corners, cell->round[(side + 1) % cell->degree]);
            Point along = point_subtract(to, from);
            Point inward = point_subtract(cell->at, from);
            double disc = 2 * point_cross(along, inward) / point_length(along);
            builder->pitch = fmin(builder->pitch, patch->of_points ? point_length(along) : disc);
            radius = fmax(radius, point_length(inward));
        }
    }
    builder->radius = radius / builder->pitch;
}

static int compare_heights(const void *a, const void *b) {
    return compare_doubles(((const Spot *)a)->centre.y, ((const Spot *)b)->centre.y);
}

static int compare_along_row(const void *a, const void *b) {
    return compare_doubles(((const Spot *)a)->centre.x, ((const Spot *)b)->centre.x);
}

/* Finds the cells, in reading order, and their rows. */
static void find_spots(Builder *builder) {
    Board *board = builder->board;
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(NetPlace));
    board->cell_count = (int)list_places(builder->patch, places);
    Spot *spots = builder->spots = g_new0(Spot, board->cell_count);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        NetPlace place = g_array_index(places, NetPlace, cell);
        spots[cell] = (Spot){to_pitches(builder, played_net(builder->patch), place), place};
    }
    qsort(spots, board->cell_count, sizeof *spots, compare_heights);
    GArray *starts = cells_new();
    for (Cell first = 0, end = 0; first < board->cell_count; first = end) {
        while (end < board->cell_count && spots[end].centre.y < spots[first].centre.y + ROW_DEPTH)
            end++;
        qsort(spots + first, end - first, sizeof *spots, compare_along_row);
        cells_add(starts, first);
    }
    board->row_count = (int)starts->len;
    cells_add(starts, board->cell_count);
    board->row_starts = (Cell *)g_array_free(starts, FALSE);
}

/* Cells with the most sides are light, and those with the fewest dark. If all are alike, the two
 * ways that they lie differ. */
static Tint tint_of(const Net *net, int node) {
    bool fewer = false;
    bool more = false;
    for (int i = 0; i < net->count; i++) {
        fewer |= net->nodes[i].degree < net->nodes[node].degree;
        more |= net->nodes[i].degree > net->nodes[node].degree;
    }
    if (fewer == more)
        return fewer ? TINT_MIDDLE : (Tint)(node % 2);
    return fewer ? TINT_LIGHT : TINT_DARK;
}

/* A row has its letter on the left, and the name of its last cell on the right. */
static void label_row(const Builder *builder, const CellInfo *last) {
    const Patch *patch = builder->patch;
    double y = last->centre.y;
    double x = patch->half.x / builder->pitch - narrowing(patch, y) +
               (builder->radius + PLATE_REACH * patch->of_points) / cos(G_PI / 6) + LABEL_GAP;
    EdgeLabel labels[] = {{"", last->letter, 0, {-x, y}}, {"", last->letter, last->number, {x, y}}};
    for (EdgeLabel *label = labels; label < labels + G_N_ELEMENTS(labels); label++)
        board_write_name(builder->board, label->letter, label->number, label->text);
    g_array_append_vals(builder->board->labels, labels, G_N_ELEMENTS(labels));
}

static void name_cells(const Builder *builder, const BoardSpec *spec) {
    Board *board = builder->board;
    const Net *net = played_net(builder->patch);
    board->cells = g_new0(CellInfo, board->cell_count);
    for (int row = 0; row < board->row_count; row++) {
        int letter = board_letter(board, spec_row(spec, row, board->row_count));
        for (Cell cell = board->row_starts[row]; cell < board->row_starts[row + 1]; cell++) {
            const Spot *spot = &builder->spots[cell];
            CellInfo *info = &board->cells[cell];
            *info = (CellInfo){.tint = tint_of(net, spot->place.node),
                               .centre = spot->centre,
                               .letter = letter,
                               .number = cell - board->row_starts[row] + 1,
                               .first_side = board->side_count,
                               .side_count = net->nodes[spot->place.node].degree};
            board->side_count += info->side_count;
            board_write_name(board, letter, info->number, info->name);
        }
        label_row(builder, &board->cells[board->row_starts[row + 1] - 1]);
    }
}

static Point heading_of(const Net *net, int node, int way) {
    Point along =
        point_subtract(net_position(net, net->nodes[node].next[way]), net->nodes[node].at);
    return point_scale(along, 1 / point_length(along));
}

static int compare_headings(const void *a, const void *b) {
    return compare_doubles(fmod(point_angle(*(const Point *)a) + 2 * G_PI + TOLERANCE, 2 * G_PI),
                           fmod(point_angle(*(const Point *)b) + 2 * G_PI + TOLERANCE, 2 * G_PI));
}

static int find_heading(const Board *board, Point heading) {
    int direction = 0;
    while (direction < board->direction_count &&
           point_dot(board->headings[direction], heading) < 1 - TOLERANCE)
        direction++;
    return direction;
}

static void find_headings(Board *board, const Net *net) {
    board->headings = g_new0(Point, LIMIT_DIRECTIONS);
    for (int node = 0; node < net->count; node++) {
        for (int way = 0; way < net->nodes[node].degree; way++) {
            Point heading = heading_of(net, node, way);
            if (find_heading(board, heading) == board->direction_count)
                board->headings[board->direction_count++] = heading;
        }
    }
    qsort(board->headings, board->direction_count, sizeof(Point), compare_headings);
}

static void outline_cells(const Builder *builder) {
    Board *board = builder->board;
    const Patch *patch = builder->patch;
    Numbering cells = numbering_new(patch, played_net(patch));
    Numbering corners = numbering_new(patch, outline_net(patch));
    for (Cell cell = 0; cell < board->cell_count; cell++)
        *number_of(&cells, builder->spots[cell].place) = cell;
    GArray *points = g_array_new(FALSE, FALSE, sizeof(Point));
    Side *side = board->sides = g_new(Side, board->side_count);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        NetPlace place = builder->spots[cell].place;
        const NetNode *node = &played_net(patch)->nodes[place.node];
        for (int way = 0; way < node->degree; way++) {
            NetPlace corner = net_shift(node->round[way], place.repeat);
            int32_t *number = number_of(&corners, corner);
            if (*number < 0) {
                Point point = to_pitches(builder, outline_net(patch), corner);
                *number = (int32_t)points->len;
                g_array_append_val(points, point);
            }
            Cell across = *number_of(&cells, net_shift(node->next[way], place.repeat));
            *side++ = (Side){*number, has_step(patch, place, way) ? across : NO_CELL};
        }
    }
    board->corner_count = (int)points->len;
    board->corners = (Point *)g_array_free(points, FALSE);
    g_free(cells.numbers);
    g_free(corners.numbers);
}

/* There is a step across each side. */
static void link_cells(const Builder *builder) {
    Board *board = builder->board;
    const Net *net = played_net(builder->patch);
    find_headings(board, net);
    int directions[UNIT_MOST_NODES][UNIT_MOST_NEIGHBOURS] = {{0}};
    for (int node = 0; node < net->count; node++) {
        for (int way = 0; way < net->nodes[node].degree; way++)
            directions[node][way] = find_heading(board, heading_of(net, node, way));
    }
    board->steps = g_new(Cell, (size_t)board->cell_count * board->direction_count);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        Cell *steps = &board->steps[(size_t)cell * board->direction_count];
        for (int direction = 0; direction < board->direction_count; direction++)
            steps[direction] = NO_CELL;
        for (int way = 0; way < board_side_count(board, cell); way++)
            steps[directions[builder->spots[cell].place.node][way]] =
                board_sides(board, cell)[way].across;
    }
}

/* Rings count steps from the cells that are nearest to the middle. */
static void find_rings(Board *board) {
    g_autoptr(GArray) middle = cells_new();
    double nearest = INFINITY;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        double distance = point_length(board->cells[cell].centre);
        if (distance < nearest - TOLERANCE)
            g_array_set_size(middle, 0);
        nearest = fmin(nearest, distance);
        if (distance < nearest + TOLERANCE)
            cells_add(middle, cell);
    }
    g_autofree int *steps = region_steps(board, middle);
    for (Cell cell = 0; cell < board->cell_count; cell++)
        board->cells[cell].ring = steps[cell];
}

Board *unit_build_board(const BoardSpec *spec) {
    Patch patch;
    patch_begin(&patch, spec->shape->unit, spec->size, spec->style);
    Board *board = board_new(spec->shape, spec->size, spec->style);
    board->skipped = spec->skipped;
    board->from_zero = spec->from_zero;
    Builder builder = {.board = board, .patch = &patch};
    measure(&builder);
    find_spots(&builder);
    name_cells(&builder, spec);
    outline_cells(&builder);
    link_cells(&builder);
    find_rings(board);
    board_recompute(board);
    g_free(builder.spots);
    return board;
}
