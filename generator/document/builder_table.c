/* Puts a table's cells in a grid. One that spans several is set in the first of them. */
#include "document/builder_parts.h"

typedef struct {
    guint row, column;
    GArray *inlines;
} PlacedCell;

struct TableBuilder {
    GArray *cells;       /* PlacedCell */
    GArray *free_from;   /* guint: for each column, the first row that no cell covers */
    GString *alignments; /* for each column */
    guint rows, column;  /* how many rows have begun, and the next column in the last */
    bool has_heading;
};

TableBuilder *table_builder_new(void) {
    TableBuilder *table = g_new(TableBuilder, 1);
    *table =
        (TableBuilder){g_array_new(FALSE, FALSE, sizeof(PlacedCell)),
                       g_array_new(FALSE, TRUE, sizeof(guint)), .alignments = g_string_new("")};
    return table;
}

void table_builder_add_row(TableBuilder *table) {
    table->rows++;
    table->column = 0;
}

static bool is_too_large(const TableBuilder *table) {
    return (double)table->rows * table->free_from->len > LIMIT_TABLE_CELLS;
}

void table_builder_add_cell(TableBuilder *table, const Element *cell, GArray *inlines) {
    if (is_too_large(table)) {
        g_array_unref(inlines);
        return;
    }
    table->rows = MAX(table->rows, 1);
    guint row = table->rows - 1;
    while (table->column < table->free_from->len &&
           g_array_index(table->free_from, guint, table->column) > row)
        table->column++;
    inlines_trim(inlines);
    inlines_size_pictures(inlines);
    for (guint i = 0; row > 0 && cell->number && i < inlines->len; i++)
        g_array_index(inlines, Inline, i).style |= INLINE_BOLD;
    table->has_heading = row == 0 ? cell->number : table->has_heading;
    g_array_append_vals(table->cells, &(PlacedCell){row, table->column, inlines}, 1);
    for (int i = 0; i < MAX(cell->columns, 1); i++, table->column++) {
        if (table->column == table->free_from->len) {
            g_array_set_size(table->free_from, table->column + 1);
            g_string_append_c(table->alignments, '\0');
        }
        g_array_index(table->free_from, guint, table->column) = row + MAX(cell->rows, 1);
        if (cell->columns <= 1 && !table->alignments->str[table->column])
            table->alignments->str[table->column] = cell->alignment;
    }
}

static Grid *make_grid(const TableBuilder *table) {
    guint columns = table->free_from->len;
    guint added = !table->has_heading; /* rows, for an empty heading */
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){columns, g_memdup2(table->alignments->str, columns),
                   g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref), true};
    guint rows = g_array_index(table->cells, PlacedCell, table->cells->len - 1).row + 1 + added;
    for (guint i = 0, next = 0; i < rows * columns; i++) {
        const PlacedCell *cell =
            next < table->cells->len ? &g_array_index(table->cells, PlacedCell, next) : NULL;
        bool here = cell && (cell->row + added) * columns + cell->column == i;
        g_ptr_array_add(grid->cells, here ? g_array_ref(cell->inlines) : inlines_new());
        grid->headless &= !(here && i < columns && cell->inlines->len > 0);
        next += here;
    }
    grid->headless &= rows > 1;
    return grid;
}

Grid *table_builder_finish(TableBuilder *table, Span span, Report *report) {
    if (is_too_large(table))
        report_error(report, span, "this table is over the limit of a million cells");
    Grid *grid = table->cells->len > 0 && !is_too_large(table) ? make_grid(table) : NULL;
    for (guint i = 0; i < table->cells->len; i++)
        g_array_unref(g_array_index(table->cells, PlacedCell, i).inlines);
    g_array_unref(table->cells);
    g_array_unref(table->free_from);
    g_string_free(table->alignments, TRUE);
    g_free(table);
    return grid;
}
