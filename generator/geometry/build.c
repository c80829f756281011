/* Turns a shape's list of cells into a board: names, neighbours, shared corners and rows. */
#include <string.h>

#include "geometry/lattice_index.h"
#include "geometry/shape.h"

typedef struct {
    Board *board;
    const Tiling *tiling;
    const PlannedCell *planned;
    LatticeIndex *index; /* a centre holds its cell, a corner its number */
    Point middle;        /* on the lattice */
} Builder;

static Lattice lattice_add(Lattice a, Lattice b) { return (Lattice){a.x + b.x, a.y + b.y}; }

static Point to_plane(const Builder *builder, Lattice at) {
    return (Point){(at.x - builder->middle.x) * builder->tiling->unit.x,
                   (at.y - builder->middle.y) * builder->tiling->unit.y};
}

static Cell cell_at(const Builder *builder, Lattice at) {
    const int32_t *slot = lattice_index_slot(builder->index, at);
    return slot ? *slot : NO_CELL;
}

static void write_name(int letter, int number, char name[CELL_NAME_BYTES]) {
    board_write_letters(letter, name);
    size_t letters = strlen(name);
    if (number > 0)
        g_snprintf(name + letters, CELL_NAME_BYTES - letters, "%d", number);
}

static void name_cells(Builder *builder) {
    Board *board = builder->board;
    board->cells = g_new(CellInfo, board->cell_count);
    board->cell_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const PlannedCell *planned = &builder->planned[cell];
        CellInfo *info = &board->cells[cell];
        *info = (CellInfo){"", to_plane(builder, planned->at), planned->letter, planned->number,
                           planned->ring};
        write_name(info->letter, info->number, info->name);
        g_hash_table_add(board->cell_by_name, info);
        *lattice_index_slot(builder->index, planned->at) = cell;
    }
}

static void link_cells(Builder *builder) {
    Board *board = builder->board;
    board->direction_count = builder->tiling->direction_count;
    board->steps = g_new(Cell, (size_t)board->cell_count * board->direction_count);
    Cell *step = board->steps;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        for (int direction = 0; direction < board->direction_count; direction++)
            *step++ = cell_at(builder, lattice_add(builder->planned[cell].at,
                                                   builder->tiling->directions[direction]));
    }
}

static void outline_cells(Builder *builder) {
    Board *board = builder->board;
    const Lattice *offsets = builder->tiling->corners;
    int count = board->sides_per_cell = builder->tiling->corner_count;
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Point));
    Side *side = board->sides = g_new(Side, (size_t)board->cell_count * count);
    board->bounds = BOX_EMPTY;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        for (int i = 0; i < count; i++) {
            Lattice corner = lattice_add(builder->planned[cell].at, offsets[i]);
            int32_t *number = lattice_index_slot(builder->index, corner);
            if (*number < 0) {
                Point point = to_plane(builder, corner);
                *number = (int32_t)corners->len;
                g_array_append_val(corners, point);
                board->bounds = box_include(board->bounds, point);
            }
            /* The cell across a side is this one reflected through the side's midpoint. */
            *side++ =
                (Side){*number, cell_at(builder, lattice_add(corner, offsets[(i + 1) % count]))};
        }
        if (cell == 0)
            board->cell_size = box_size(board->bounds);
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
    builder->board->labels = g_array_new(FALSE, FALSE, sizeof(EdgeLabel));
    for (guint i = 0; i < planned_labels->len; i++) {
        const PlannedLabel *planned = &g_array_index(planned_labels, PlannedLabel, i);
        EdgeLabel label = {"", to_plane(builder, planned->at)};
        write_name(planned->letter, planned->number, label.text);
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

Board *board_build(const BoardShape *shape, BoardSize size) {
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(PlannedCell));
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PlannedLabel));
    BoardPlan plan = {cells, labels};
    shape->list_cells(&plan, size);

    Board *board = g_new0(Board, 1);
    board->shape = shape;
    board->size = size;
    board->cell_count = (int)cells->len;
    g_autoptr(LatticeIndex) index = lattice_index_new(&plan, shape->tiling);
    Builder builder = {board, shape->tiling, (PlannedCell *)cells->data, index, find_middle(cells)};
    name_cells(&builder);
    link_cells(&builder);
    outline_cells(&builder);
    find_rows(&builder);
    place_labels(&builder, labels);
    return board;
}
