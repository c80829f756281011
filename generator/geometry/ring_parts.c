#include "geometry/ring_parts.h"

#include <string.h>

#include "geometry/alter.h"
#include "geometry/regions.h"
#include "geometry/shape.h"

enum { CLOCKWISE, INWARD, FIRST_FORK };

/* A round board being rebuilt. Row 0 is the outermost ring. */
typedef struct {
    Board *board;
    int rows, sectors, split;
    double radius; /* of the board */
} Rings;

static int row_length(const Rings *rings, int row) {
    return rings->sectors * (row == 0 ? rings->split : 1);
}

static Cell cell_in(const Rings *rings, int row, int place) {
    int length = row_length(rings, row);
    return row < 0 || row >= rings->rows
               ? NO_CELL
               : rings->board->row_starts[row] + (place + length) % length;
}

/* A corner's number. Circle 0 is the board's edge; 0 and 1 have a corner for each outer cell. */
static int32_t corner_on(const Rings *rings, int circle, int place) {
    int fine = row_length(rings, 0);
    return circle < 2 ? circle * fine + place % fine
                      : 2 * fine + (circle - 2) * rings->sectors + place % rings->sectors;
}

static Point place_on(double radius, double share) {
    return point_polar(radius, 2 * G_PI * share - G_PI_2);
}

static void build_corners(const Rings *rings) {
    Board *board = rings->board;
    board->corner_count = corner_on(rings, rings->rows + 1, 0);
    board->corners = g_renew(Point, board->corners, board->corner_count);
    for (int circle = 0; circle <= rings->rows; circle++) {
        int count = row_length(rings, MAX(circle - 1, 0));
        for (int place = 0; place < count; place++)
            board->corners[corner_on(rings, circle, place)] =
                place_on(rings->radius - circle, (double)place / count);
    }
}

static void build_outline(const Rings *rings, int row, int place) {
    Board *board = rings->board;
    CellInfo *info = &board->cells[cell_in(rings, row, place)];
    int outer = row == 1 ? rings->split : 1;
    Side *side = &board->sides[info->first_side = board->side_count];
    board->side_count += info->side_count = 3 + outer;
    for (int i = outer * place; i < outer * (place + 1); i++)
        *side++ = (Side){corner_on(rings, row, i), cell_in(rings, row - 1, i)};
    *side++ = (Side){corner_on(rings, row, outer * (place + 1)), cell_in(rings, row, place + 1)};
    *side++ = (Side){corner_on(rings, row + 1, place + 1),
                     cell_in(rings, row + 1, row == 0 ? place / rings->split : place)};
    *side = (Side){corner_on(rings, row + 1, place), cell_in(rings, row, place - 1)};
}

static void join(Board *board, Cell from, int direction, Cell to) {
    if (to == NO_CELL)
        return;
    board->steps[from * board->direction_count + direction] = to;
    board->steps[to * board->direction_count + board_opposite(board, direction)] = from;
}

static void build_cell(const Rings *rings, int row, int place, int letter) {
    Board *board = rings->board;
    Cell cell = cell_in(rings, row, place);
    CellInfo *info = &board->cells[cell];
    *info = (CellInfo){
        .tint = (Tint)((row + place) % 2),
        .centre = place_on(rings->radius - row - 0.5, (place + 0.5) / row_length(rings, row)),
        .letter = letter,
        .number = place + 1,
        .ring = rings->rows - 1 - row};
    board_write_name(board, letter, info->number, info->name);
    build_outline(rings, row, place);
    join(board, cell, CLOCKWISE, cell_in(rings, row, place + 1));
    if (row == 0 && rings->split > 1)
        join(board, cell, FIRST_FORK + place % rings->split,
             cell_in(rings, 1, place / rings->split));
    else
        join(board, cell, INWARD, cell_in(rings, row + 1, place));
    if (row > 0)
        return;
    EdgeLabel label = {"", -1, info->number,
                       place_on(rings->radius + 0.5, (place + 0.5) / row_length(rings, 0))};
    board_write_name(board, -1, info->number, label.text);
    g_array_append_val(board->labels, label);
}

void rings_remake_outer(Board *board, int split, int letter) {
    Rings rings = {board, board->size.width, board->size.height, split,
                   point_length(board->cells[0].centre) + 0.5};
    /* Enlarge the hub if necessary, so that a disc one pitch wide fits in an outer cell. */
    rings.radius = fmax(rings.radius, 0.5 / sin(G_PI / row_length(&rings, 0)) + 0.5);
    g_autofree int *letters = g_new0(int, rings.rows);
    for (int row = 0; row < rings.rows; row++) {
        letters[row] = letter < 0 ? board->cells[board->row_starts[row]].letter
                       : row == 0 ? letter
                                  : board_letter(board, row - 1);
    }
    for (int row = 1; row <= rings.rows; row++)
        board->row_starts[row] += (split - 1) * rings.sectors;
    board->cell_count = board_rows_end(board);
    board->direction_count = 2 * (FIRST_FORK + (split > 1 ? split : 0));
    size_t steps = (size_t)board->cell_count * board->direction_count;
    g_hash_table_remove_all(board->cell_by_name);
    g_array_set_size(board->labels, 0);
    g_free(board->headings);
    board->headings = g_new0(Point, board->direction_count);
    board->cells = g_renew(CellInfo, board->cells, board->cell_count);
    board->sides = g_renew(Side, board->sides, 4 * board->cell_count + row_length(&rings, 0));
    board->side_count = 0;
    board->steps = g_renew(Cell, board->steps, steps);
    for (size_t i = 0; i < steps; i++)
        board->steps[i] = NO_CELL;
    build_corners(&rings);
    for (int row = 0; row < rings.rows; row++) {
        for (int place = 0; place < row_length(&rings, row); place++)
            build_cell(&rings, row, place, letters[row]);
    }
    board_recompute(board);
}

bool rings_let_turn(Board *board, const GArray *cells) {
    if (!board->curved || board->style != STYLE_CELLS || board->links->len > 0 ||
        board->row_count != board->size.width)
        return false;
    int last = 0;
    for (guint i = 0; i < cells->len; i++)
        last = MAX(last, board->cells[cells_at(cells, i)].ring);
    g_autofree bool *listed = cells_to_flags(board, cells);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        int ring = board->cells[cell].ring;
        if (listed[cell] != (ring <= last) || board_step(board, cell, CLOCKWISE) == NO_CELL)
            return false;
    }
    if (last == region_last_ring(board))
        return false;
    board->turning_rings = last + 1;
    return true;
}

Board *rings_cut_disc(const Board *board, int ring) {
    Cell first = board->row_starts[board->row_count - 1 - ring];
    Board *disc = board_new(board->shape, (BoardSize){ring + 1, board->size.height}, board->style);
    disc->turning_rings = ring + 1;
    disc->sides_per_cell = board->sides_per_cell;
    disc->cell_count = board->cell_count - first;
    disc->cells = g_memdup2(board->cells + first, disc->cell_count * sizeof(CellInfo));
    disc->corner_count = board->corner_count;
    disc->corners = g_memdup2(board->corners, board->corner_count * sizeof(Point));
    disc->side_count = board->side_count;
    disc->sides = g_memdup2(board->sides, board->side_count * sizeof(Side));
    for (Side *side = disc->sides; side < disc->sides + disc->side_count; side++)
        side->across = MAX(side->across - first, NO_CELL);
    disc->row_count = ring + 1;
    disc->row_starts = g_new(Cell, ring + 2);
    for (int row = 0; row <= disc->row_count; row++)
        disc->row_starts[row] = row * board->size.height;
    board_recompute(disc);
    return disc;
}
