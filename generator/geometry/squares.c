/* Boards of squares. On the lattice a cell is 2 by 2. */
#include <stdlib.h>

#include "geometry/shape.h"

static const Lattice corners[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
static const Lattice directions[] = {{2, 0}, {0, 2}, {-2, 0}, {0, -2}};

static const Tiling squares = {{0.5, 0.5}, 4, corners, 4, directions};

static gint64 count_grid(BoardSize size) { return (gint64)size.width * size.height; }

/* Files are lettered from the left and ranks numbered from the bottom. */
static void list_grid(BoardPlan *plan, BoardSize size) {
    int rim = (MIN(size.width, size.height) - 1) / 2;
    for (int rank = size.height; rank >= 1; rank--) {
        plan_add_number(plan, (Lattice){-2, -2 * rank}, rank);
        for (int file = 0; file < size.width; file++) {
            int across = MIN(file, size.width - 1 - file);
            int up = MIN(rank - 1, size.height - rank);
            Lattice at = {2 * file, -2 * rank};
            plan_add_cell(plan, (PlannedCell){at, file, rank, rim - MIN(across, up)});
        }
    }
    for (int file = 0; file < size.width; file++)
        plan_add_letter(plan, (Lattice){2 * file, 0}, file);
}

const BoardShape shape_square = {
    .name = "square",
    .tiling = &squares,
    .takes_two_sizes = true,
    .count_cells = count_grid,
    .list_cells = list_grid,
};
