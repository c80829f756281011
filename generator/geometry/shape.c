#include "geometry/shape.h"

#include "base/limits.h"

static const BoardShape *const shapes[] = {&shape_hexagon, &shape_rhombus, &shape_triangle,
                                           &shape_hexgrid, &shape_square,  &shape_points,
                                           &shape_star,    &shape_rings};

void plan_add_cell(BoardPlan *plan, PlannedCell cell) { g_array_append_val(plan->cells, cell); }

void plan_add_name(BoardPlan *plan, Lattice at, int letter, int number) {
    PlannedLabel label = {at, letter, number};
    g_array_append_val(plan->labels, label);
}

void plan_add_letter(BoardPlan *plan, Lattice at, int letter) {
    plan_add_name(plan, at, letter, 0);
}

void plan_add_number(BoardPlan *plan, Lattice at, int number) {
    plan_add_name(plan, at, -1, number);
}

int spec_row(const BoardSpec *spec, int from_top, int count) {
    return spec->shape->rows_from_top != spec->rows_reversed ? from_top : count - 1 - from_top;
}

int spec_column(const BoardSpec *spec, int from_left) {
    return spec->leftward ? spec->size.width - 1 - from_left : from_left;
}

gint64 grid_count_cells(BoardSize size) { return (gint64)size.width * size.height; }

int grid_ring(BoardSize size, int column, int row) {
    int across = MIN(column, size.width - 1 - column);
    int down = MIN(row, size.height - 1 - row);
    return (MIN(size.width, size.height) - 1) / 2 - MIN(across, down);
}

BoardSize shape_size_of(const BoardShape *shape, int number) {
    return (BoardSize){number,
                       (int)MIN((gint64)number * MAX(shape->height_per_width, 1), G_MAXINT)};
}

const BoardShape *shape_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        if (g_ascii_strcasecmp(name, shapes[i]->name) == 0)
            return shapes[i];
    }
    return NULL;
}

const char **shape_names(void) {
    const char **names = g_new0(const char *, G_N_ELEMENTS(shapes) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++)
        names[i] = shapes[i]->name;
    return names;
}

bool shape_within_limit(const BoardShape *shape, BoardSize size) {
    return size.width <= LIMIT_CELLS && size.height <= LIMIT_CELLS &&
           shape->count_cells(size) <= LIMIT_CELLS;
}

int shape_largest_size(const BoardShape *shape) {
    int size = 1;
    while (shape_within_limit(shape, shape_size_of(shape, size + 1)))
        size++;
    return size;
}

char *shape_describe(const BoardShape *shape, BoardSize size) {
    if (shape->form == CELLS_FREE)
        return g_strdup_printf("%d point%s", size.width, size.width == 1 ? "" : "s");
    if (shape->form == CELLS_CURVED)
        return g_strdup_printf("%d ring%s of %d", size.width, size.width == 1 ? "" : "s",
                               size.height);
    if (shape->takes_two_sizes)
        return g_strdup_printf("%s, %d × %d", shape->name, size.width, size.height);
    return g_strdup_printf("%s, %d a side", shape->name, size.width);
}
