/* Boards of hexagons, point up. On the lattice a cell is 2 wide and rows are 3 apart. */
#include <stdlib.h>

#include "geometry/shape.h"

static const Lattice corners[] = {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}};
static const Lattice directions[] = {{2, 0}, {1, 3}, {-1, 3}, {-2, 0}, {-1, -3}, {1, -3}};

#define SQRT_3 1.7320508075688772935

static const Tiling hexagons = {{0.5, 0.5 / SQRT_3}, 6, corners, 6, directions};

/* Axial coordinates: r counts rows upward and q runs along a row. */
static Lattice from_axial(int q, int r) { return (Lattice){2 * q + r, -3 * r}; }

static int axial_distance(int q, int r) { return (abs(q) + abs(r) + abs(q + r)) / 2; }

static gint64 count_hexagon(BoardSize size) { return 3LL * size.width * (size.width - 1) + 1; }

/* Rows are lettered from the bottom, and a cell is numbered by its place in its row. The numbers
 * make no straight lines, so a row is labelled with its letter and its last cell. */
static void list_hexagon(BoardPlan *plan, BoardSize size) {
    int rim = size.width - 1;
    for (int r = rim; r >= -rim; r--) {
        int first = MAX(-rim, -rim - r);
        int last = MIN(rim, rim - r);
        plan_add_letter(plan, from_axial(first - 1, r), r + rim);
        for (int q = first; q <= last; q++) {
            int number = q - first + 1;
            plan_add_cell(plan,
                          (PlannedCell){from_axial(q, r), r + rim, number, axial_distance(q, r)});
        }
        plan_add_name(plan, from_axial(last + 1, r), r + rim, last - first + 1);
    }
}

const BoardShape shape_hexagon = {
    .name = "hexagon",
    .tiling = &hexagons,
    .names_in_cells = true,
    .count_cells = count_hexagon,
    .list_cells = list_hexagon,
};
