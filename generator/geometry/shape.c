#include "geometry/shape.h"

#include "base/limits.h"
#include "geometry/unit.h"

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

/* NULL for the one after the last. */
static const BoardShape *shape_at(size_t i) {
    const BoardShape *shape =
        i < G_N_ELEMENTS(shapes) ? shapes[i] : &unit_shapes[i - G_N_ELEMENTS(shapes)];
    return shape->name ? shape : NULL;
}

const BoardShape *shape_find(const char *name) {
    for (size_t i = 0; shape_at(i); i++) {
        if (g_ascii_strcasecmp(name, shape_at(i)->name) == 0)
            return shape_at(i);
    }
    return NULL;
}

const char **shape_names(void) {
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; shape_at(i); i++)
        g_ptr_array_add(names, (void *)shape_at(i)->name);
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

bool shape_within_limit(const BoardShape *shape, BoardSize size, BoardStyle style) {
    return size.width <= LIMIT_CELLS && size.height <= LIMIT_CELLS &&
           (shape->unit ? unit_count_cells(shape->unit, size, style) : shape->count_cells(size)) <=
               LIMIT_CELLS;
}

int shape_largest_size(const BoardShape *shape, BoardStyle style) {
    int size = 0;
    for (int step = 1 << g_bit_storage(LIMIT_CELLS); step > 0; step /= 2)
        size += shape_within_limit(shape, shape_size_of(shape, size + step), style) ? step : 0;
    return size;
}

char *shape_describe(const BoardShape *shape, BoardSize size) {
    if (shape->form == CELLS_FREE)
        return g_strdup_printf("%d point%s", size.width, size.width == 1 ? "" : "s");
    if (shape->form == CELLS_CURVED)
        return g_strdup_printf("%d ring%s of %d", size.width, size.width == 1 ? "" : "s",
                               size.height);
    /* The names of the tilings are too long for a column of a list. */
    const char *name = shape->unit ? "tiling" : shape->name;
    if (shape->takes_two_sizes)
        return g_strdup_printf("%s, %d × %d", name, size.width, size.height);
    return g_strdup_printf("%s, %d a side", name, size.width);
}
