/* Turns a shape's list of cells into a board: names, neighbours, shared corners and rows. */
#include <string.h>

#include "geometry/alter.h"
#include "geometry/lattice_index.h"
#include "geometry/unit.h"

typedef struct {
    Board *board;
    const BoardPlan *plan;
    const Tiling *tiling;
    const PlannedCell *planned;
    LatticeIndex *index; /* maps a centre to its cell, and a corner to its number */
    Point middle;        /* on the lattice */
} Builder;

static Lattice lattice_add(const Builder *builder, Lattice a, Lattice b) {
    int wrap = builder->plan->wrap;
    return (Lattice){wrap ? (a.x + b.x + wrap) % wrap : a.x + b.x, a.y + b.y};
}

static Point to_pitches(const Builder *builder, Point on_lattice) {
    Point unit = builder->tiling->unit;
    return point_turn((Point){on_lattice.x * unit.x, on_lattice.y * unit.y}, builder->plan->turn);
}

static Point to_plane(const Builder *builder, Lattice at) {
    const BoardPlan *plan = builder->plan;
    if (plan->wrap)
        return point_polar(plan->radius - at.y * builder->tiling->unit.y,
                           2 * G_PI * at.x / plan->wrap - G_PI_2);
    return to_pitches(builder, point_subtract((Point){at.x, at.y}, builder->middle));
}

static Cell cell_at(const Builder *builder, Lattice at) {
    const int32_t *slot = lattice_index_slot(builder->index, at);
    return slot ? *slot : NO_CELL;
}

static Cell neighbour_at(const Builder *builder, Lattice at) {
    Lattice period = builder->plan->period;
    Cell cell = cell_at(builder, at);
    for (int way = -1; way <= 1 && cell == NO_CELL && builder->board->cylinder; way += 2)
        cell = cell_at(builder, (Lattice){at.x + way * period.x, at.y + way * period.y});
    return cell;
}

static void name_cells(Builder *builder) {
    Board *board = builder->board;
    board->cells = g_new(CellInfo, board->cell_count);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const PlannedCell *planned = &builder->planned[cell];
        CellInfo *info = &board->cells[cell];
        *info = (CellInfo){"",
                           planned->tint,
                           to_plane(builder, planned->at),
                           board_letter(board, planned->letter),
                           planned->number,
                           planned->ring,
                           cell * builder->tiling->corner_count,
                           builder->tiling->corner_count,
                           .listed = 0};
        board_write_name(board, info->letter, info->number, info->name);
        *lattice_index_slot(builder->index, planned->at) = cell;
    }
}

static void link_cells(Builder *builder, Diagonals diagonals) {
    Board *board = builder->board;
    const Lattice *directions = builder->tiling->directions;
    board->direction_count = builder->tiling->direction_count;
    board->headings = g_new0(Point, board->direction_count);
    for (int direction = 0; direction < board->direction_count && !board->curved; direction++) {
        Point along =
            to_pitches(builder, (Point){directions[direction].x, directions[direction].y});
        board->headings[direction] = point_scale(along, 1 / point_length(along));
    }
    Cell *step = board->steps = g_new(Cell, (size_t)board->cell_count * board->direction_count);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const PlannedCell *from = &builder->planned[cell];
        bool straight_only = diagonals == DIAGONALS_ALTERNATE && from->tint != TINT_DARK;
        for (const Lattice *along = directions; along < directions + board->direction_count;
             along++)
            *step++ = straight_only && along->x && along->y
                          ? NO_CELL
                          : neighbour_at(builder, lattice_add(builder, from->at, *along));
    }
}

static void outline_cells(Builder *builder) {
    Board *board = builder->board;
    const Lattice *offsets = builder->tiling->corners;
    int count = board->sides_per_cell = builder->tiling->corner_count;
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Point));
    board->side_count = board->cell_count * count;
    Side *side = board->sides = g_new(Side, board->side_count);

    for (Cell cell = 0; cell < board->cell_count; cell++) {
        for (int i = 0; i < count; i++) {
            Lattice corner = lattice_add(builder, builder->planned[cell].at, offsets[i]);
            int32_t *number = lattice_index_slot(builder->index, corner);
            if (*number < 0) {
                Point point = to_plane(builder, corner);
                *number = (int32_t)corners->len;
                g_array_append_val(corners, point);
            }
            /* The cell across a side is this one reflected through the side's midpoint. */
            *side++ = (Side){
                *number, cell_at(builder, lattice_add(builder, corner, offsets[(i + 1) % count]))};
        }
    }
    board->corner_count = (int)corners->len;
    board->corners = (Point *)g_array_free(corners, FALSE);
}

static void find_rows(Builder *builder) {
    Board *board = builder->board;
    GArray *starts = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (cell == 0 || builder->planned[cell].at.y != builder->planned[cell - 1].at.y)
            cells_add(starts, cell);
    }
    board->row_count = (int)starts->len;
    cells_add(starts, board->cell_count);
    board->row_starts = (Cell *)g_array_free(starts, FALSE);
}

static void place_labels(Builder *builder, const GArray *planned_labels) {
    for (guint i = 0; i < planned_labels->len; i++) {
        const PlannedLabel *planned = &g_array_index(planned_labels, PlannedLabel, i);
        EdgeLabel label = {"", board_letter(builder->board, planned->letter), planned->number,
                           to_plane(builder, planned->at)};
        board_write_name(builder->board, label.letter, label.number, label.text);
        g_array_append_val(builder->board->labels, label);
    }
}

static Point find_middle(const GArray *cells) {
    Box box = BOX_EMPTY;
    for (guint i = 0; i < cells->len; i++) {
        Lattice at = g_array_index(cells, PlannedCell, i).at;
        box = box_include(box, (Point){at.x, at.y});
    }
    return box_centre(box);
}

Board *board_build(const BoardSpec *spec) {
    if (spec->shape->unit)
        return unit_build_board(spec);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(PlannedCell));
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PlannedLabel));
    BoardPlan plan = {.cells = cells, .labels = labels};
    spec->shape->list_cells(&plan, spec);

    Board *board = board_new(spec->shape, spec->size, spec->style);
    board->skipped = spec->skipped;
    board->cylinder = spec->joined != JOIN_NONE;
    board->from_zero = spec->from_zero;
    board->bent_numbers = spec->bent_numbers;
    board->cell_count = (int)cells->len;
    g_autoptr(LatticeIndex) index = lattice_index_new(&plan);
    Builder builder = {
        board, &plan, plan.tiling, (PlannedCell *)cells->data, index, find_middle(cells)};
    name_cells(&builder);
    link_cells(&builder, spec->diagonals);
    outline_cells(&builder);
    find_rows(&builder);
    place_labels(&builder, labels);
    board_recompute(board);
    return board;
}
