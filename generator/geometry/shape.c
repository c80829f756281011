#include "geometry/shape.h"

#include "base/limits.h"

static const BoardShape *const shapes[] = {&shape_hexagon, &shape_square};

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
    while (shape_within_limit(shape, (BoardSize){size + 1, size + 1}))
        size++;
    return size;
}

char *shape_describe(const BoardShape *shape, BoardSize size) {
    if (shape->takes_two_sizes)
        return g_strdup_printf("%s, %d × %d", shape->name, size.width, size.height);
    return g_strdup_printf("%s, %d a side", shape->name, size.width);
}
