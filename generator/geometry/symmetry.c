#include "geometry/symmetry.h"

#include <string.h>

typedef struct {
    const Board *board;
    const char *kinds;
    size_t kind_bytes;
    Point centre;
    double angle;
} Rotation;

static bool turns_onto(const Rotation *rotation, Cell cell, Cell image) {
    const CellInfo *cells = rotation->board->cells;
    Point from = point_subtract(cells[cell].centre, rotation->centre);
    Point to = point_subtract(cells[image].centre, rotation->centre);
    return point_length(point_subtract(point_turn(from, rotation->angle), to)) < 1e-6 &&
           memcmp(rotation->kinds + cell * rotation->kind_bytes,
                  rotation->kinds + image * rotation->kind_bytes, rotation->kind_bytes) == 0;
}

/* A rotation maps each side of a cell to the side `shift` further round its image, so the images of
 * all cells follow from that of cell 0. Returns whether every cell has an image. */
static bool find_images(const Rotation *rotation, int shift, Cell *images) {
    const Board *board = rotation->board;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        images[cell] = NO_CELL;
    for (Cell cell = 0; cell < board->cell_count && images[0] == NO_CELL; cell++)
        images[0] = turns_onto(rotation, 0, cell) ? cell : NO_CELL;
    g_autofree Cell *reached = g_new0(Cell, board->cell_count);
    int count = images[0] != NO_CELL;
    for (int next = 0; next < count; next++) {
        const Side *sides = board_sides(board, reached[next]);
        const Side *turned = board_sides(board, images[reached[next]]);
        for (int side = 0; side < board->sides_per_cell; side++) {
            Cell cell = sides[side].across;
            if (cell == NO_CELL || images[cell] != NO_CELL)
                continue;
            images[cell] = turned[(side + shift) % board->sides_per_cell].across;
            if (images[cell] == NO_CELL || !turns_onto(rotation, cell, images[cell]))
                return false;
            reached[count++] = cell;
        }
    }
    return count == board->cell_count;
}

/* Of each group of cells that rotate onto one another, sector 0 gets the lowest on the page. */
static void assign_sectors(Sectors *sectors, const Board *board, const Cell *images) {
    const Point down = {1e-4, 1}; /* tilted, so that no two are level */
    memset(sectors->sector, G_MAXUINT8, board->cell_count);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (sectors->sector[cell] != G_MAXUINT8)
            continue;
        Cell first = cell;
        for (Cell other = images[cell]; other != cell; other = images[other]) {
            if (point_dot(point_subtract(board->cells[other].centre, board->cells[first].centre),
                          down) > 0)
                first = other;
        }
        for (int i = 0; i < sectors->count; i++, first = images[first])
            sectors->sector[first] = (guint8)(images[first] == first ? sectors->count : i);
    }
}

Sectors *sectors_find(const Board *board, const void *kinds, size_t kind_bytes) {
    int sides = board->sides_per_cell;
    if (board->curved || board->cell_count == 0 || board->side_count != board->cell_count * sides)
        return NULL;
    Rotation rotation = {.board = board, .kinds = kinds, .kind_bytes = kind_bytes};
    for (Cell cell = 0; cell < board->cell_count; cell++)
        rotation.centre = point_add(rotation.centre, board->cells[cell].centre);
    rotation.centre = point_scale(rotation.centre, 1.0 / board->cell_count);
    g_autofree Cell *images = g_new0(Cell, board->cell_count);
    for (int count = sides; count > 1; count--) {
        rotation.angle = 2 * G_PI / count;
        if (sides % count != 0 || !find_images(&rotation, sides / count, images))
            continue;
        Sectors *sectors = g_new(Sectors, 1);
        *sectors = (Sectors){count, rotation.centre, g_malloc(board->cell_count)};
        assign_sectors(sectors, board, images);
        return sectors;
    }
    return NULL;
}

void sectors_free(Sectors *sectors) {
    if (sectors)
        g_free(sectors->sector);
    g_free(sectors);
}
