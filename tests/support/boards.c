#include "support/boards.h"

#include "notation/cells.h"

static char *write_template(const char *board) {
    return g_strdup_printf("format: 1\nname: Trial\nboard: {%s}\nsides: [white, black]\npieces:\n"
                           "  O: {side: white, count: 9}\n  X: {side: black, count: 9}\n",
                           board);
}

Table *table_try_board(const char *board) {
    g_autofree char *text = write_template(board);
    return table_try(text);
}

Table *table_of_board(const char *board) {
    g_autofree char *text = write_template(board);
    return table_open(text);
}

int count_links(const Board *board) {
    int ends = 0;
    for (int i = 0; i < board->cell_count * board->direction_count; i++)
        ends += board->steps[i] != NO_CELL;
    assert_int_equal(ends % 2, 0);
    return ends / 2;
}

void assert_neighbours_are(const Board *board, const char *name, const char *expected) {
    g_autoptr(GArray) cells = cells_new();
    for (int direction = 0; direction < board->direction_count; direction++) {
        Cell next = board_step(board, cell_of(board, name), direction);
        if (next != NO_CELL)
            cells_add(cells, next);
    }
    assert_cells(board, cells, expected);
}

GArray *cells_of(Table *table, const char *set) {
    GArray *cells = cells_read(table->game, phrase_of(table->report, set), table->report);
    assert_non_null(cells);
    cells_sort(cells);
    return cells;
}

void assert_set(Table *table, const char *set, const char *expected) {
    g_autoptr(GArray) cells = cells_of(table, set);
    assert_cells(table->game->board, cells, expected);
}

double length_of(const Path *path) {
    g_autoptr(GArray) segments = path_segments(path);
    double length = 0;
    for (guint i = 0; i < segments->len; i++) {
        Segment segment = g_array_index(segments, Segment, i);
        length += point_length(point_subtract(segment.to, segment.from));
    }
    return length;
}
