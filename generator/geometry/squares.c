/* Boards of squares, and of the points of a square grid. On the lattice a cell is 2 by 2. */
#include "geometry/shape.h"

static const Lattice corners[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
static const Lattice straight[] = {{2, 0}, {0, 2}, {-2, 0}, {0, -2}};
static const Lattice slanting[] = {{2, 2}, {-2, 2}, {-2, -2}, {2, -2}};
static const Lattice both[] = {{2, 0},  {2, 2},   {0, 2},  {-2, 2},
                               {-2, 0}, {-2, -2}, {0, -2}, {2, -2}};

const Tiling tiling_squares = {{0.5, 0.5}, 4, corners, 4, straight};
static const Tiling only_diagonals = {{0.5, 0.5}, 4, corners, 4, slanting};
static const Tiling with_diagonals = {{0.5, 0.5}, 4, corners, 8, both};

/* Files are labelled beside the first rank, and ranks beside the first file. The bottom left cell
 * is dark. */
static void list_grid(BoardPlan *plan, const BoardSpec *spec) {
    BoardSize size = spec->size;
    plan->tiling = spec->diagonals == DIAGONALS_NONE   ? &tiling_squares
                   : spec->diagonals == DIAGONALS_ONLY ? &only_diagonals
                                                       : &with_diagonals;
    plan->period = spec->joined == JOIN_TOP_BOTTOM ? (Lattice){0, 2 * size.height}
                                                   : (Lattice){2 * size.width, 0};
    for (int row = 0; row < size.height; row++) {
        int rank = spec_row(spec, row, size.height) + 1;
        plan_add_number(plan, (Lattice){spec->leftward ? 2 * size.width : -2, 2 * row}, rank);
        for (int file = 0; file < size.width; file++)
            plan_add_cell(plan, (PlannedCell){{2 * file, 2 * row},
                                              spec_column(spec, file),
                                              rank,
                                              grid_ring(size, file, row),
                                              (Tint)((file + size.height - 1 - row) % 2)});
    }
    for (int file = 0; file < size.width; file++)
        plan_add_letter(plan, (Lattice){2 * file, spec->rows_reversed ? -2 : 2 * size.height},
                        spec_column(spec, file));
}

const BoardShape shape_square = {
    .name = "square",
    .form = CELLS_SQUARE,
    .takes_two_sizes = true,
    .count_cells = grid_count_cells,
    .list_cells = list_grid,
};

const BoardShape shape_points = {
    .name = "points",
    .form = CELLS_SQUARE,
    .style = STYLE_POINTS,
    .takes_two_sizes = true,
    .count_cells = grid_count_cells,
    .list_cells = list_grid,
};
