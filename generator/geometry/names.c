#include "geometry/names.h"

#include <string.h>

#include "geometry/alter.h"
#include "geometry/regions.h"

int board_highest_half(const Board *board) {
    int highest = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        highest = MAX(highest, MAX(board->cells[cell].letter + 1, board->cells[cell].number));
    return highest - board->from_zero;
}

void board_set_name_form(Board *board, NameForm form) {
    board->name_form = form;
    board->digits_first = form != NAMED_A1;
    for (CellInfo *info = board->cells; info < board->cells + board->cell_count; info++)
        board_write_name(board, info->letter, info->number, info->name);
    for (guint i = 0; i < board->labels->len; i++) {
        EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        board_write_name(board, label->letter, label->number, label->text);
    }
    board_recompute(board);
}

Cell board_list_names(Board *board, const GArray *cells, const char *const *names) {
    for (guint i = 0; i < cells->len; i++) {
        CellInfo *info = &board->cells[cells_at(cells, i)];
        g_autofree char *lower = g_ascii_strdown(names[i], -1);
        g_strlcpy(info->name, lower, sizeof info->name);
        info->listed = (int)i + 1;
        board->digits_first |= g_ascii_isdigit(*lower);
    }
    board->names_listed = true;
    board_recompute(board);
    g_autoptr(GArray) all = region_all(board);
    g_array_unref(board->labels);
    board->labels = board_label_listed(board, all);
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        const char *name = board_cell_name(board, cell);
        Cell found = board_find_cell(board, name, strlen(name));
        if (found != cell)
            return board->cells[found].listed > board->cells[cell].listed ? found : cell;
    }
    return NO_CELL;
}

/* A hash key, in halves of a pitch. */
static void *place_key(Point at) {
    return GSIZE_TO_POINTER((gsize)(lround(2 * at.x + 0.1) * 4000037 + lround(2 * at.y + 0.1)));
}

/* Beyond a side that no other of `cells` lies across: above or below if it can be, and outward. */
static bool find_place(const Board *board, const GArray *cells, Cell cell, GHashTable *taken,
                       Point *best) {
    const Side *sides = board_sides(board, cell);
    int count = board_side_count(board, cell);
    Point centre = board->cells[cell].centre;
    double most = -INFINITY;
    for (int i = 0; i < count; i++) {
        if (cells_search(cells, sides[i].across))
            continue;
        Point middle = point_between(board->corners[sides[i].corner],
                                     board->corners[sides[(i + 1) % count].corner], 0.5);
        Point way = point_subtract(middle, centre);
        way = point_scale(way, 1 / point_length(way));
        Point at = point_add(middle, point_scale(way, 0.5));
        double score = (board->curved ? 0 : fabs(way.y)) + 1e-4 * point_dot(way, centre);
        if (score > most && !g_hash_table_contains(taken, place_key(at))) {
            most = score;
            *best = at;
        }
    }
    return most > -INFINITY && g_hash_table_add(taken, place_key(*best));
}

GArray *board_label_listed(const Board *board, const GArray *cells) {
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(EdgeLabel));
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < cells->len; i++) {
        const CellInfo *info = &board->cells[cells_at(cells, i)];
        EdgeLabel label = {"", info->letter, .number = info->number};
        g_strlcpy(label.text, info->name, sizeof label.text);
        if (info->listed && find_place(board, cells, cells_at(cells, i), taken, &label.at))
            g_array_append_val(labels, label);
    }
    return labels;
}
