#include "geometry/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "geometry/shape.h"

enum { CELLS_DESCRIBED = 12 };

void board_free(Board *board) {
    if (!board)
        return;
    g_hash_table_unref(board->cell_by_name);
    g_array_unref(board->labels);
    g_array_unref(board->links);
    g_array_unref(board->retraced);
    g_array_unref(board->unlinked);
    g_array_unref(board->curves);
    g_array_unref(board->stores);
    g_free(board->headings);
    g_free(board->cells);
    g_free(board->steps);
    g_free(board->sides);
    g_free(board->corners);
    g_free(board->row_starts);
    g_free(board);
}

int board_direction_towards(const Board *board, Point heading) {
    int best = -1;
    double nearest = cos(G_PI / 8);
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (point_dot(board->headings[direction], heading) > nearest) {
            nearest = point_dot(board->headings[direction], heading);
            best = direction;
        }
    }
    return best;
}

double board_tolerance(const Board *board) {
    return board->shape->form == CELLS_FREE ? 0.02 : 1e-7;
}

bool board_adjacent(const Board *board, Cell a, Cell b) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (board_step(board, a, direction) == b)
            return true;
    }
    return false;
}

Cell board_find_cell(const Board *board, const char *name, size_t length) {
    char lower[CELL_NAME_BYTES] = "";
    if (length >= sizeof lower)
        return NO_CELL;
    for (size_t i = 0; i < length; i++)
        lower[i] = g_ascii_tolower(name[i]);
    const CellInfo *found = g_hash_table_lookup(board->cell_by_name, lower);
    return found ? (Cell)(found - board->cells) : NO_CELL;
}

size_t board_own_name_at(const Board *board, const char *text, size_t length) {
    /* Custom names come last. Most boards have none, and this saves a tenth of checking records. */
    if (board->cells[board->cell_count - 1].letter < OWN_NAME)
        return 0;
    for (size_t size = MIN(length, CELL_NAME_BYTES - 1); size > 0; size--) {
        Cell cell = board_find_cell(board, text, size);
        if (cell != NO_CELL && (size == length || !g_ascii_isdigit(text[size])))
            return board->cells[cell].letter >= OWN_NAME ? size : 0;
    }
    return 0;
}

int board_compare_cells(const void *a, const void *b, void *board) {
    const CellInfo *cells = ((const Board *)board)->cells;
    const CellInfo *first = &cells[*(const Cell *)a];
    const CellInfo *second = &cells[*(const Cell *)b];
    if (first->listed != second->listed)
        return first->listed - second->listed;
    return first->letter != second->letter ? first->letter - second->letter
                                           : first->number - second->number;
}

void board_write_letters(int letter, char text[CELL_NAME_BYTES]) {
    int length = 0;
    for (; letter >= 0; letter = letter / 26 - 1)
        text[length++] = (char)('a' + letter % 26);
    text[length] = '\0';
    g_strreverse(text);
}

void board_write_name(const Board *board, int letter, int number, char name[CELL_NAME_BYTES]) {
    int digits = board->name_form == NAMED_0101 ? 2 : 1;
    if (letter < 0 || board->name_form == NAMED_A1)
        board_write_letters(letter, name);
    else
        g_snprintf(name, CELL_NAME_BYTES, "%0*d", digits, letter + !board->from_zero);
    char second[CELL_NAME_BYTES] = "";
    if (number > 0 && board->name_form == NAMED_1A)
        board_write_letters(number - 1, second);
    else if (number > 0)
        g_snprintf(second, sizeof second, "%0*d", digits, number - board->from_zero);
    g_strlcat(name, second, CELL_NAME_BYTES);
}

int board_letter(const Board *board, int index) {
    if (!board->skipped)
        return index;
    int letter = -1;
    for (int place = 1; index >= 0; index = index / 25 - 1, place *= 26)
        letter += place * (1 + index % 25 + (index % 25 >= board->skipped - 'a'));
    return letter;
}

Box board_cell_box(const Board *board, Cell cell) {
    const Side *sides = board_sides(board, cell);
    Box box = BOX_EMPTY;
    for (int i = 0; i < board_side_count(board, cell); i++) {
        Point from = board->corners[sides[i].corner];
        Point to = board->corners[sides[(i + 1) % board_side_count(board, cell)].corner];
        box = box_include(box, from);
        /* An arc that crosses an axis bulges furthest there. */
        if (board->curved && from.x * to.x < -1e-9)
            box = box_include(box, (Point){0, copysign(point_length(from), from.y + to.y)});
        if (board->curved && from.y * to.y < -1e-9)
            box = box_include(box, (Point){copysign(point_length(from), from.x + to.x), 0});
    }
    return box;
}

GArray *cells_new(void) { return g_array_new(FALSE, FALSE, sizeof(Cell)); }

void cells_add(GArray *cells, Cell cell) { g_array_append_val(cells, cell); }

bool cells_contain(const GArray *cells, Cell cell) {
    for (guint i = 0; i < cells->len; i++) {
        if (cells_at(cells, i) == cell)
            return true;
    }
    return false;
}

static int compare_numbers(const void *a, const void *b) {
    return *(const Cell *)a - *(const Cell *)b;
}

void cells_sort(GArray *cells) {
    g_array_sort(cells, compare_numbers);
    guint kept = 0;
    for (guint i = 0; i < cells->len; i++) {
        if (i == 0 || cells_at(cells, i) != cells_at(cells, kept - 1))
            g_array_index(cells, Cell, kept++) = cells_at(cells, i);
    }
    g_array_set_size(cells, kept);
}

bool cells_search(const GArray *sorted, Cell cell) {
    return sorted->len > 0 &&
           bsearch(&cell, sorted->data, sorted->len, sizeof(Cell), compare_numbers);
}

bool *cells_to_flags(const Board *board, const GArray *cells) {
    bool *flags = g_new0(bool, board->cell_count);
    for (guint i = 0; i < cells->len; i++)
        flags[cells_at(cells, i)] = true;
    return flags;
}

char *cells_describe(const Board *board, const GArray *cells) {
    const char *names[CELLS_DESCRIBED + 2] = {NULL};
    for (guint i = 0; i < cells->len && i <= CELLS_DESCRIBED; i++)
        names[i] = board_cell_name(board, cells_at(cells, i));
    return words_list(names, "and", CELLS_DESCRIBED);
}
