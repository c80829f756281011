/* Boards of hexagons. On the lattice they are point up, a cell is 2 wide and rows are 3 apart.
 * A flat board is the same one turned, so its names and rules do not change. */
#include <stdlib.h>

#include "geometry/shape.h"

static const Lattice corners[] = {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}};
static const Lattice directions[] = {{2, 0}, {1, 3}, {-1, 3}, {-2, 0}, {-1, -3}, {1, -3}};

#define SQRT_3 1.7320508075688772935

static const Tiling hexagons = {{0.5, 0.5 / SQRT_3}, 6, corners, 6, directions};

/* Axial coordinates: r counts rows upward and q runs along a row. */
typedef struct {
    int q, r;
} Axial;

static Lattice from_axial(Axial at) { return (Lattice){2 * at.q + at.r, -3 * at.r}; }

static int axial_distance(Axial at) { return (abs(at.q) + abs(at.r) + abs(at.q + at.r)) / 2; }

static void begin(BoardPlan *plan, const BoardSpec *spec, double flat_turn) {
    plan->tiling = &hexagons;
    plan->turn = spec->flat ? flat_turn : 0;
}

static void add_hexagon(BoardPlan *plan, Lattice at, int letter, int number, int ring) {
    /* No step to a neighbour changes x by a multiple of 3, so neighbours get different tints. */
    plan_add_cell(plan, (PlannedCell){at, letter, number, ring, (Tint)((at.x % 3 + 3) % 3)});
}

/* Rows are lettered, and cells are numbered along each row. Equal numbers do not line up, so each
 * row is labelled with its letter and the name of its last cell. `triangle` is the side of a
 * triangular board, or 0. */
static void add_row(BoardPlan *plan, Axial first, int length, int letter, int triangle) {
    plan_add_letter(plan, from_axial((Axial){first.q - 1, first.r}), letter);
    for (int i = 0; i < length; i++) {
        Axial at = {first.q + i, first.r};
        int ring =
            triangle ? (triangle - 1) / 3 - MIN(at.r, MIN(i, length - 1 - i)) : axial_distance(at);
        add_hexagon(plan, from_axial(at), letter, i + 1, ring);
    }
    plan_add_name(plan, from_axial((Axial){first.q + length, first.r}), letter, length);
}

static gint64 count_hexagon(BoardSize size) { return 3LL * size.width * (size.width - 1) + 1; }

/* As for Abalone: a number names a diagonal, and stands at its lower right end. */
static void list_by_diagonals(BoardPlan *plan, const BoardSpec *spec) {
    int rim = spec->size.width - 1;
    for (int r = rim; r >= -rim; r--) {
        int letter = spec_row(spec, rim - r, 2 * rim + 1);
        int first = MAX(-rim, -rim - r);
        int last = MIN(rim, rim - r);
        plan_add_letter(plan, from_axial((Axial){first - 1, r}), letter);
        for (Axial at = {first, r}; at.q <= last; at.q++) {
            int number = at.q + r + rim + 1;
            add_hexagon(plan, from_axial(at), letter, number, axial_distance(at));
            if (r == -rim || at.q == rim)
                plan_add_number(plan, from_axial((Axial){at.q + 1, r - 1}), number);
        }
    }
}

/* As for Gliński's chess: on a flat board, each file is numbered from its foot. */
static void list_by_bent_ranks(BoardPlan *plan, const BoardSpec *spec) {
    int rim = spec->size.width - 1;
    for (int r = rim; r >= -rim; r--) {
        int letter = spec_row(spec, rim - r, 2 * rim + 1);
        int first = MAX(-rim, -rim - r);
        int last = MIN(rim, rim - r);
        plan_add_letter(plan, from_axial((Axial){last + 1, r}), letter);
        for (Axial at = {first, r}; at.q <= last; at.q++) {
            /* The middle cell has the middle tint. */
            Tint tint = (Tint)(((from_axial(at).x + TINT_MIDDLE) % 3 + 3) % 3);
            plan_add_cell(plan, (PlannedCell){from_axial(at), letter, last - at.q + 1,
                                              axial_distance(at), tint});
            if (r == -rim || (r <= 0 && at.q == first))
                plan_add_number(plan, from_axial((Axial){at.q, r - 1}), last - at.q + 1);
        }
    }
}

static void list_hexagon(BoardPlan *plan, const BoardSpec *spec) {
    begin(plan, spec, G_PI_2);
    if (spec->diagonal_numbers || spec->bent_numbers) {
        (spec->bent_numbers ? list_by_bent_ranks : list_by_diagonals)(plan, spec);
        return;
    }
    int rim = spec->size.width - 1;
    for (int r = rim; r >= -rim; r--)
        add_row(plan, (Axial){MAX(-rim, -rim - r), r}, 2 * rim + 1 - abs(r),
                spec_row(spec, rim - r, 2 * rim + 1), 0);
}

static gint64 count_triangle(BoardSize size) { return size.width * (size.width + 1LL) / 2; }

static void list_triangle(BoardPlan *plan, const BoardSpec *spec) {
    begin(plan, spec, G_PI_2);
    int side = spec->size.width;
    for (int row = 0; row < side; row++)
        add_row(plan, (Axial){0, side - 1 - row}, row + 1, spec_row(spec, row, side), side);
}

static gint64 count_star(BoardSize size) { return 6LL * size.width * (size.width - 1) + 1; }

/* Moves the latest row's labels half a pitch farther out. */
static void spread_labels(BoardPlan *plan) {
    g_array_index(plan->labels, PlannedLabel, plan->labels->len - 2).at.x--;
    g_array_index(plan->labels, PlannedLabel, plan->labels->len - 1).at.x++;
}

/* Two overlapping triangles, one upside down. Each row has the length of the longer of the two. */
static void list_star(BoardPlan *plan, const BoardSpec *spec) {
    begin(plan, spec, G_PI_2);
    int tip = spec->size.width - 1;
    for (int r = 2 * tip; r >= -2 * tip; r--) {
        int length = 2 * tip + 1 + (abs(r) > tip ? -abs(r) : abs(r));
        add_row(plan, (Axial){(1 - length - r) / 2, r}, length,
                spec_row(spec, 2 * tip - r, 4 * tip + 1), 0);
        /* In these rows the edge of the plate would cross the labels. */
        if (spec->style != STYLE_CELLS && (abs(r) == 2 * tip || abs(r) == tip - 1))
            spread_labels(plan);
    }
}

/* As for Hex: each row half a cell to the right of the one above. Flat, it is a diamond. */
static void list_rhombus(BoardPlan *plan, const BoardSpec *spec) {
    begin(plan, spec, -G_PI / 6);
    BoardSize size = spec->size;
    for (int column = 0; column < size.width; column++)
        plan_add_letter(plan, (Lattice){2 * column - 1, -3}, spec_column(spec, column));
    for (int row = 0; row < size.height; row++) {
        int number = spec_row(spec, row, size.height) + 1;
        plan_add_number(plan, (Lattice){row - 2, 3 * row}, number);
        for (int column = 0; column < size.width; column++)
            add_hexagon(plan, (Lattice){2 * column + row, 3 * row}, spec_column(spec, column),
                        number, grid_ring(size, column, row));
    }
}

/* Before a flat grid is turned, its columns are the lattice's rows, the last one on top. */
static Lattice grid_place(const BoardSpec *spec, int column, int row) {
    int indent = (MAX(spec->flat ? column : row, 0) + spec->first_indented) % 2;
    if (spec->flat)
        return (Lattice){2 * row + indent, -3 * column};
    return (Lattice){2 * column + indent, 3 * row};
}

/* Labels follow the zigzag of the cells, except where that would put them on the plate's edge. */
static Lattice grid_label_place(const BoardSpec *spec, int column, int row) {
    Lattice at = grid_place(spec, column, row);
    if (spec->style != STYLE_CELLS && at.x == -1)
        at.x--;
    return at;
}

static void list_hexgrid(BoardPlan *plan, const BoardSpec *spec) {
    begin(plan, spec, G_PI_2);
    BoardSize size = spec->size;
    int round = spec->joined == JOIN_TOP_BOTTOM ? size.height : size.width;
    bool along_rows = spec->flat == (spec->joined == JOIN_TOP_BOTTOM);
    plan->period = along_rows ? (Lattice){2 * round, 0} : (Lattice){0, 3 * round};
    for (int i = 0; i < size.width * size.height; i++) {
        int column = spec->flat ? size.width - 1 - i / size.height : i % size.width;
        int row = spec->flat ? i % size.height : i / size.width;
        int number = spec_row(spec, row, size.height) + 1;
        add_hexagon(plan, grid_place(spec, column, row), spec_column(spec, column), number,
                    grid_ring(size, column, row));
        if (row == 0)
            plan_add_letter(plan, grid_label_place(spec, column, -1), spec_column(spec, column));
        if (column == 0)
            plan_add_number(plan, grid_label_place(spec, -1, row), number);
    }
}

const BoardShape shape_hexagon = {
    .name = "hexagon",
    .names_in_cells = true,
    .count_cells = count_hexagon,
    .list_cells = list_hexagon,
};

const BoardShape shape_triangle = {
    .name = "triangle",
    .names_in_cells = true,
    .count_cells = count_triangle,
    .list_cells = list_triangle,
};

const BoardShape shape_star = {
    .name = "star",
    .style = STYLE_HOLES,
    .rows_from_top = true,
    .names_in_cells = true,
    .count_cells = count_star,
    .list_cells = list_star,
};

const BoardShape shape_rhombus = {
    .name = "rhombus",
    .takes_two_sizes = true,
    .rows_from_top = true,
    .count_cells = grid_count_cells,
    .list_cells = list_rhombus,
};

const BoardShape shape_hexgrid = {
    .name = "hexgrid",
    .takes_two_sizes = true,
    .rows_from_top = true,
    .count_cells = grid_count_cells,
    .list_cells = list_hexgrid,
};
