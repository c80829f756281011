/* A round board: W rings of H cells about an empty hub. It is a grid of squares bent until its ends
 * meet, and the pitch is the width of a ring. */
#include "geometry/shape.h"

/* With an odd number of cells in a ring, the last needs a third tint. */
static Tint tint_of(int ring, int sector, int sectors) {
    if (sectors % 2 == 0)
        return (Tint)((ring + sector) % 2);
    return (Tint)((ring + (sector == sectors - 1 ? 2 : sector % 2)) % 3);
}

/* Rings are lettered from the hub, and cells numbered clockwise from the top. */
static void list_rings(BoardPlan *plan, const BoardSpec *spec) {
    int rings = spec->size.width;
    int sectors = spec->size.height;
    plan->tiling = &tiling_squares;
    plan->wrap = 2 * sectors;
    /* The hub is just wide enough for a disc of one pitch to lie in an innermost cell. */
    plan->radius = fmax(1, 0.5 / sin(G_PI / sectors)) + rings - 1;
    for (int row = 0; row < rings; row++) {
        for (int sector = 0; sector < sectors; sector++)
            plan_add_cell(plan, (PlannedCell){{2 * sector + 1, 2 * row},
                                              spec_row(spec, row, rings),
                                              sector + 1,
                                              rings - 1 - row,
                                              tint_of(row, sector, sectors)});
    }
    for (int sector = 0; sector < sectors; sector++)
        plan_add_number(plan, (Lattice){2 * sector + 1, -2}, sector + 1);
}

const BoardShape shape_rings = {
    .name = "rings",
    .form = CELLS_CURVED,
    .takes_two_sizes = true,
    .height_per_width = 4,
    .least_height = 3,
    .names_in_cells = true,
    .count_cells = grid_count_cells,
    .list_cells = list_rings,
};
