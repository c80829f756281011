/* Tables, with horizontal rules at the top, under the heading and at the bottom. */
#include <string.h>

#include "typeset/galley_parts.h"

enum { ROWS_KEPT_TOGETHER = 6 };

#define TABLE_SIZE 0.9 /* of the text's */
#define SMALLEST_TABLE 0.66
#define COLUMN_GAP 0.9 /* ems */
#define LONGEST_WHOLE_WORD 12.0

typedef struct {
    const Galley *galley;
    const Grid *grid;
    GPtrArray *texts; /* StyledText, for each cell */
    double size;
    double *widths; /* of the columns */
    double left, width;
} Layout;

static double longest_word(const TextLine *line) {
    g_autofree double *offsets = text_line_offsets(line);
    double longest = 0;
    for (size_t at = 0; line->text[at]; at += line->text[at] == ' ') {
        size_t end = at + strcspn(line->text + at, " ");
        longest = fmax(longest, offsets[end] - offsets[at]);
        at = end;
    }
    return longest;
}

/* Gives each column room for its longest word, and shares the rest among columns with longer text.
 * False if the type would have to be too small to read. */
static bool share_width(Layout *layout) {
    const Galley *galley = layout->galley;
    guint columns = MAX(layout->grid->columns, 1);
    g_autofree double *wanted = g_new0(double, columns);
    for (guint i = 0; i < layout->texts->len; i++) {
        g_autoptr(TextLine) line = fonts_shape(galley->palette->fonts, layout->texts->pdata[i]);
        wanted[i % columns] = fmax(wanted[i % columns], line->width + 0.1);
        layout->widths[i % columns] =
            fmax(layout->widths[i % columns], fmin(longest_word(line), LONGEST_WHOLE_WORD) + 0.1);
    }
    double least = COLUMN_GAP * (columns - 1);
    double most = least;
    for (guint column = 0; column < columns; column++) {
        least += layout->widths[column];
        most += wanted[column];
    }
    layout->size = fmin(TABLE_SIZE * galley->body.size, galley->column.width / least);
    double spare = galley->column.width / layout->size - least;
    double share = most > least ? fmin(1, spare / (most - least)) : 0;
    for (guint column = 0; column < columns; column++)
        layout->widths[column] = layout->size * (layout->widths[column] +
                                                 share * (wanted[column] - layout->widths[column]));
    layout->width = layout->size * (least + share * (most - least));
    layout->left = (galley->column.width - layout->width) / 2;
    return layout->size >= SMALLEST_TABLE * galley->body.size;
}

static void add_rule(Figure *row, const Layout *layout, double y, double thickness) {
    figure_add_path(row,
                    path_segment(path_new(), (Point){layout->left, y},
                                 (Point){layout->left + layout->width, y}),
                    ink_stroke(layout->galley->palette->theme.accent, thickness));
}

static Figure *set_row(const Layout *layout, guint index) {
    const Galley *galley = layout->galley;
    const Grid *grid = layout->grid;
    double padding = 0.2 * layout->size;
    bool last = (index + 1) * grid->columns == layout->texts->len;
    Figure *row = figure_new((Box){0, 0, galley->column.width, 0});
    Point at = {layout->left, index <= 1 ? 2 * padding : padding};
    for (guint column = 0; column < grid->columns; column++) {
        char alignment = grid->alignments[column];
        Measure measure = {.width = layout->widths[column],
                           .size = layout->size,
                           .leading = 1.2 * layout->size,
                           .colour = index == 0 ? galley->palette->theme.accent
                                                : galley->palette->theme.ink,
                           .align = alignment == 'r'   ? ALIGN_RIGHT
                                    : alignment == 'c' ? ALIGN_CENTRE
                                                       : ALIGN_LEFT};
        Figure *cell = paragraph_set(layout->texts->pdata[index * grid->columns + column], &measure,
                                     galley->palette);
        row->box.bottom = fmax(row->box.bottom, figure_place(row, cell, at) +
                                                    (index == 0 || last ? 2 : 1) * padding);
        at.x += measure.width + COLUMN_GAP * layout->size;
    }
    if (index == 0)
        add_rule(row, layout, 0.15, 0.3);
    if (index == 0 || last)
        add_rule(row, layout, row->box.bottom - 0.15, last ? 0.3 : 0.15);
    return row;
}

void galley_add_table(Galley *galley, const Block *block) {
    const Grid *grid = block->table;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    for (guint i = 0; i < grid->cells->len; i++)
        g_ptr_array_add(texts, galley_style(galley, grid->cells->pdata[i],
                                            i < grid->columns ? TEXT_SMALL_CAPS : TEXT_ROMAN));
    g_autofree double *widths = g_new0(double, grid->columns);
    Layout layout = {galley, grid, texts, .widths = widths};
    if (!share_width(&layout)) {
        report_error(galley->report, block->span, "this table is too wide for a column of %.0f mm",
                     galley->column.width);
        report_hint(galley->report,
                    "Give it fewer columns, or use --columns 1 or a larger --paper.");
        return;
    }
    guint rows = texts->len / MAX(grid->columns, 1);
    double space = 0.6 * galley->body.leading;
    for (guint row = 0; row < rows; row++) {
        bool keep = row + 1 < rows && (rows <= ROWS_KEPT_TOGETHER || row <= 1 || row + 2 == rows);
        galley_add(galley, block,
                   (ColumnItem){set_row(&layout, row), row == 0 ? space : 0,
                                row + 1 == rows ? space : 0, keep,
                                .repeated_head = row > 0 ? set_row(&layout, 0) : NULL});
    }
}
