/* A large board with rotational symmetry is drawn as one sector, placed several times. A PDF stores
 * the sector once, which makes a hexagon of side 60 three times smaller and faster. */
#include "draw/board_layers.h"
#include "geometry/contour.h"
#include "geometry/regions.h"
#include "geometry/symmetry.h"

/* On a smaller board, placing the sectors costs more than it saves. */
enum { LEAST_CELLS = 1000 };

/* Takes ownership of `part`. */
static void place_round(Figure *figure, const BoardPen *pen, const Sectors *sectors, Figure *part) {
    Point centre = point_scale(sectors->centre, pen->cell);
    for (int i = 0; i < sectors->count; i++) {
        double turn = 2 * G_PI * i / sectors->count;
        figure_add_figure(figure, i == 0 ? part : figure_share(part),
                          point_subtract(centre, point_turn(centre, turn)), turn);
    }
}

static Path *trace_seams(const BoardPen *pen, const Sectors *sectors) {
    const Board *board = pen_board(pen);
    Path *seams = path_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const Side *sides = board_sides(board, cell);
        for (int side = 0; side < board->sides_per_cell; side++) {
            Cell across = sides[side].across;
            if (across > cell && sectors->sector[across] != sectors->sector[cell])
                contour_add_side(seams, board, cell, side, pen->cell);
        }
    }
    return seams;
}

/* The cells of a sector and their neighbours. */
static GArray *with_margin(const Board *board, const GArray *sector) {
    GArray *cells = g_array_copy((GArray *)sector);
    g_autofree bool *listed = cells_to_flags(board, sector);
    for (guint i = 0; i < sector->len; i++) {
        const Side *sides = board_sides(board, cells_at(sector, i));
        for (int side = 0; side < board->sides_per_cell; side++) {
            Cell across = sides[side].across;
            if (across != NO_CELL && !listed[across]) {
                listed[across] = true;
                cells_add(cells, across);
            }
        }
    }
    cells_sort(cells);
    return cells;
}

bool draw_by_sectors(Figure *figure, const BoardPen *pen, const GArray *cells, Ink line) {
    const Board *board = pen_board(pen);
    const Theme *theme = &pen->palette->theme;
    if (pen->plate || pen->view->artwork || theme->cut || cells->len < LEAST_CELLS ||
        (int)cells->len < board->cell_count)
        return false;
    g_autoptr(Sectors) sectors = sectors_find(board, pen->view->edition->looks, sizeof(CellLook));
    if (!sectors)
        return false;
    g_autoptr(GArray) first = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (sectors->sector[cell] == 0)
            cells_add(first, cell);
    }
    /* Hatching cannot be rotated. Fills overlap, or a screen would show hairlines between them. */
    if (theme->dark_style == DARK_FILLED) {
        g_autoptr(GArray) overlapping = with_margin(board, first);
        Figure *shading = figure_new(pen->extent);
        draw_shading(shading, pen, overlapping);
        place_round(figure, pen, sectors, shading);
    } else {
        draw_shading(figure, pen, cells);
    }
    Figure *lines = figure_new(pen->extent);
    figure_add_path(lines, contour_of_cells(board, first, OUTLINE_INNER, pen->cell), line);
    place_round(figure, pen, sectors, lines);
    figure_add_path(figure, trace_seams(pen, sectors), line);
    return true;
}
