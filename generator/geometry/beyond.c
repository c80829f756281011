#include "geometry/beyond.h"

#include <string.h>

#include "geometry/alter.h"
#include "geometry/shape.h"

enum { ARCH_SIDES = 72 };

#define ARCH_HEIGHT 1.3 /* pitches, above the outermost corner of its base */

/* The new cell's shape. On a board of points it is not drawn, and only positions the labels. */
typedef struct {
    Point outward, along; /* unit vectors; `along` runs clockwise round the board */
    Point foot;           /* the middle of its base */
    double half_width, height;
} Arch;

/* A side of an existing cell that forms part of the arch's base. */
typedef struct {
    Cell cell;
    int side;
    double along; /* the position of its first corner along the edge */
} BaseSide;

static Point corner_at(const Board *board, Cell cell, int side) {
    return board->corners[board_sides(board, cell)[side % board_side_count(board, cell)].corner];
}

/* The outward unit normal of a side, or zero if another cell lies across it. */
static Point open_normal(const Board *board, Cell cell, int side) {
    Point along = point_subtract(corner_at(board, cell, side + 1), corner_at(board, cell, side));
    bool open = board_sides(board, cell)[side].across == NO_CELL;
    return point_scale((Point){along.y, -along.x}, open / point_length(along));
}

/* The average direction of the cells' open sides, snapped to the tiling; zero if there is none. */
static Point find_outward(const Board *board, const GArray *joined) {
    Point sum = {0, 0};
    for (guint i = 0; i < joined->len; i++) {
        Cell cell = cells_at(joined, i);
        for (int side = 0; side < board_side_count(board, cell); side++)
            sum = point_add(sum, open_normal(board, cell, side));
        /* Breaks the tie for cells that are open on all sides, as can happen after a cut. */
        sum = point_add(sum, point_scale(board->cells[cell].centre, 1e-4));
    }
    double unit = board->sides_per_cell == 4 ? G_PI_2 : G_PI / 6;
    return point_polar(point_length(sum) > 1e-9, unit * round(point_angle(sum) / unit));
}

static int compare_base_sides(const void *a, const void *b) {
    return compare_doubles(((const BaseSide *)a)->along, ((const BaseSide *)b)->along);
}

/* The sides that face outward, in order along the edge; NULL unless they make one unbroken run that
 * takes in every cell. */
static GArray *find_base(const Board *board, const GArray *joined, const Arch *arch) {
    g_autoptr(GArray) base = g_array_new(FALSE, FALSE, sizeof(BaseSide));
    for (guint i = 0; i < joined->len; i++) {
        guint before = base->len;
        for (BaseSide at = {cells_at(joined, i), 0, 0}; at.side < board_side_count(board, at.cell);
             at.side++) {
            at.along = point_dot(corner_at(board, at.cell, at.side), arch->along);
            if (point_dot(open_normal(board, at.cell, at.side), arch->outward) > 0.3)
                g_array_append_val(base, at);
        }
        if (base->len == before)
            return NULL;
    }
    g_array_sort(base, compare_base_sides);
    const BaseSide *all = (const BaseSide *)base->data;
    for (guint i = 1; i < base->len; i++) {
        if (point_length(point_subtract(corner_at(board, all[i - 1].cell, all[i - 1].side + 1),
                                        corner_at(board, all[i].cell, all[i].side))) > 1e-6)
            return NULL;
    }
    return g_steal_pointer(&base);
}

/* Sizes the arch to span the joined cells, and returns the centre of the new cell. */
static Point fit_arch(const Board *board, const GArray *joined, Arch *arch) {
    Box reach = BOX_EMPTY; /* x along, y outward */
    for (guint i = 0; i < joined->len; i++) {
        Cell cell = cells_at(joined, i);
        for (int side = 0; side < board_side_count(board, cell); side++) {
            Point corner = corner_at(board, cell, side);
            reach = box_include(
                reach, (Point){point_dot(corner, arch->along), point_dot(corner, arch->outward)});
        }
    }
    arch->foot = point_add(point_scale(arch->along, box_centre(reach).x),
                           point_scale(arch->outward, reach.bottom));
    arch->half_width = box_width(reach) / 2;
    arch->height = fmin(ARCH_HEIGHT, 0.9 + 0.2 * arch->half_width);
    return point_add(arch->foot, point_scale(arch->outward, board->style == STYLE_CELLS
                                                                ? 0.48 * arch->height
                                                                : arch->height - PLATE_REACH));
}

/* The arch is half a superellipse. A narrow one is squarer, to leave room for a piece. */
static double arch_power(const Arch *arch) { return arch->half_width < 1.2 ? 3.5 : 2; }

static Point arch_at(const Arch *arch, double angle) {
    double power = 2 / arch_power(arch);
    double along = -copysign(pow(fabs(cos(angle)), power), cos(angle)) * arch->half_width;
    return point_add(point_add(arch->foot, point_scale(arch->along, along)),
                     point_scale(arch->outward, pow(sin(angle), power) * arch->height));
}

static void outline_arch(Board *board, const GArray *base, const Arch *arch) {
    const BaseSide *all = (const BaseSide *)base->data;
    for (guint i = base->len; i-- > 0;) {
        const CellInfo *under = &board->cells[all[i].cell];
        board->sides[under->first_side + all[i].side].across = board->cell_count - 1;
        int32_t end =
            board->sides[under->first_side + (all[i].side + 1) % under->side_count].corner;
        board_add_side(board, (Side){end, all[i].cell});
    }
    board_add_side(board, (Side){board_sides(board, all[0].cell)[all[0].side].corner, NO_CELL});
    /* The curve stops short of both ends, or an inset outline would cross itself in the corners. */
    for (int i = 0; i <= ARCH_SIDES; i++) {
        Point corner = arch_at(arch, 0.15 + (G_PI - 0.3) * i / ARCH_SIDES);
        board_add_side(board, (Side){board_add_corner(board, corner), NO_CELL});
    }
}

/* Moves labels out from under the arch, and adds the new cell's name beyond them. */
static void move_labels(Board *board, const Arch *arch, const CellInfo *cell) {
    double clear = arch->height + 0.4;
    for (guint i = 0; i < board->labels->len; i++) {
        Point *at = &g_array_index(board->labels, EdgeLabel, i).at;
        Point offset = point_subtract(*at, arch->foot);
        double share = fabs(point_dot(offset, arch->along)) / arch->half_width;
        if (share < 1 && fabs(point_dot(offset, arch->outward) - 0.4) < 0.5) {
            *at =
                point_add(*at, point_scale(arch->outward, arch->height * sqrt(1 - share * share)));
            clear = arch->height + 0.95;
        }
    }
    clear += fabs(arch->outward.x) * 0.09 * (double)strlen(cell->name);
    EdgeLabel label = {"", cell->letter, cell->number,
                       point_add(arch->foot, point_scale(arch->outward, clear))};
    g_strlcpy(label.text, cell->name, sizeof label.text);
    g_array_append_val(board->labels, label);
}

static bool has_room(const Board *board, const Arch *arch, Point centre) {
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        Point offset = point_subtract(board->cells[cell].centre, arch->foot);
        double out = point_dot(offset, arch->outward);
        if (point_length(point_subtract(board->cells[cell].centre, centre)) < 0.95 ||
            (out > 0 && out < arch->height + 0.5 &&
             fabs(point_dot(offset, arch->along)) < arch->half_width))
            return false;
    }
    return true;
}

static bool join(Board *board, Cell added, const GArray *joined) {
    for (guint i = 0; i < joined->len; i++) {
        Link link = {cells_at(joined, i), added};
        Point way = point_subtract(board->cells[added].centre, board->cells[link.from].centre);
        if (!board_add_step(board, link, point_scale(way, 1 / point_length(way))))
            return false;
    }
    return true;
}

const char *board_add_beyond(Board *board, const char *name, const GArray *listed) {
    if (board->curved || board->cylinder || board->shape->unit)
        return "this board has no straight edge for it";
    if (board_find_cell(board, name, strlen(name)) != NO_CELL)
        return "another cell has that name";
    g_autoptr(GArray) joined = g_array_copy((GArray *)listed);
    cells_sort(joined);
    Arch arch = {.outward = find_outward(board, joined)};
    arch.along = (Point){-arch.outward.y, arch.outward.x};
    g_autoptr(GArray) base = find_base(board, joined, &arch);
    if (cells_at(joined, joined->len - 1) >= board_rows_end(board) ||
        point_length(arch.outward) == 0 || (board->style == STYLE_CELLS && !base))
        return "its cells must lie side by side along one edge, as 'top' does";
    CellInfo info = {.tint = TINT_LIGHT,
                     .centre = fit_arch(board, joined, &arch),
                     .letter = OWN_NAME + board->cell_count,
                     .number = 1,
                     .ring = -1};
    if (!has_room(board, &arch, info.centre))
        return "another cell is in the way";
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_strlcpy(info.name, lower, sizeof info.name);

    Cell added = board_add_cell(board, info);
    board->digits_first |= g_ascii_isdigit(*name);
    Point reach = point_scale(arch.along, fmax(arch.half_width - 0.5, 0));
    if (board->pits)
        g_array_append_val(board->stores, reach);
    if (board->style == STYLE_CELLS)
        outline_arch(board, base, &arch);
    else
        board_add_round_outline(board);
    move_labels(board, &arch, &info);
    board_recompute(board);
    if (!join(board, added, joined))
        return "the board would be over the limit of 32 directions";
    return NULL;
}
