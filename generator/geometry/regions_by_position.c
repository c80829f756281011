#include "geometry/regions_by_position.h"

#include "geometry/unit.h"

GArray *region_farthest(const Board *board, Point heading) {
    GArray *cells = cells_new();
    double farthest = -INFINITY;
    for (Cell cell = 0; cell < board_rows_end(board); cell++) {
        double along = point_dot(board->cells[cell].centre, heading);
        if (along > farthest + board_tolerance(board))
            g_array_set_size(cells, 0);
        farthest = fmax(farthest, along);
        if (along > farthest - board_tolerance(board))
            cells_add(cells, cell);
    }
    return cells;
}

GArray *region_half(const Board *board, Point heading) {
    GArray *cells = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (point_dot(board->cells[cell].centre, heading) > board_tolerance(board))
            cells_add(cells, cell);
    }
    return cells;
}

/* `ends` holds one more than the answer for each cell passed so far, so that no line is walked
 * twice. NO_CELL if the line is a ring. */
static Cell end_of_line(const Board *board, Cell from, int direction, Cell *ends) {
    Cell cell = from;
    for (int steps = 0; !ends[cell]; steps++) {
        Cell next = board_step(board, cell, direction);
        if (steps == board->cell_count)
            return NO_CELL;
        if (next == NO_CELL)
            ends[cell] = cell + 1;
        else
            cell = next;
    }
    for (; !ends[from]; from = board_step(board, from, direction))
        ends[from] = ends[cell];
    return ends[cell] - 1;
}

GArray *region_moved(const Board *board, const GArray *cells, int direction, int numerator,
                     int denominator) {
    GArray *moved = cells_new();
    bool all_the_way = denominator && numerator == denominator;
    g_autofree Cell *ends = all_the_way ? g_new0(Cell, board->cell_count) : NULL;
    for (guint i = 0; i < cells->len; i++) {
        Cell cell = cells_at(cells, i);
        Cell end = ends ? end_of_line(board, cell, direction, ends) : NO_CELL;
        if (end != NO_CELL) {
            cells_add(moved, end);
            continue;
        }
        gint64 room = 0;
        for (Cell next = cell; denominator && room < board->cell_count &&
                               (next = board_step(board, next, direction)) != NO_CELL;)
            room++;
        for (gint64 steps = denominator ? room * numerator / denominator
                                        : MIN(numerator, board->cell_count);
             steps > 0 && cell != NO_CELL; steps--)
            cell = board_step(board, cell, direction);
        if (cell != NO_CELL)
            cells_add(moved, cell);
    }
    return moved;
}

/* A hash key in eighths of a pitch. The offset keeps common coordinates off rounding boundaries. */
static void *place_key(Point point) {
    return GSIZE_TO_POINTER(
        (gsize)(lround(8 * point.x + 0.0625) * 4000037 + lround(8 * point.y + 0.0625)));
}

GArray *region_mirrored(const Board *board, const GArray *cells) {
    g_autoptr(GHashTable) images = g_hash_table_new(NULL, NULL);
    int turns = board->shape->unit ? board->shape->unit->turns : board->sides_per_cell;
    for (guint i = 0; i < cells->len; i++) {
        for (int turn = 0; turn < turns; turn++) {
            Point image =
                point_turn(board_even_centre(board, cells_at(cells, i)), 2 * G_PI * turn / turns);
            g_hash_table_add(images, place_key(image));
            g_hash_table_add(images, place_key((Point){-image.x, image.y}));
        }
    }
    GArray *mirrored = cells_new();
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        if (g_hash_table_contains(images, place_key(board_even_centre(board, cell))))
            cells_add(mirrored, cell);
    }
    return mirrored;
}
