/* Tables, with horizontal rules at the top, under the heading and at the bottom. */
#include <string.h>

#include "typeset/galley_parts.h"

enum { ROWS_KEPT_TOGETHER = 6 };

#define TABLE_SIZE 0.9 /* of the text's */
#define SMALLEST_TABLE 0.66
#define ILLEGIBLE 0.38
#define COLUMN_GAP 0.9 /* ems */
#define LONGEST_WHOLE_WORD 12.0
#define CRAMPED_WIDTH 7.0 /* too little for a cell of over CRAMPED_LINES */
#define CRAMPED_LINES 4
#define TALL_PICTURE 1.3 /* beside which words are centred */

typedef struct {
    const Galley *galley;
    const Grid *grid;
    GPtrArray *texts; /* StyledText, for each cell */
    double size;
    double *widths; /* of the columns */
    double left, width;
    bool cramped; /* some cell has many lines of a word or two */
} Layout;

/* The width in ems of the longest part of a text between any of the `separators`. */
static double longest_part(const char *text, const double *offsets, const char *separators) {
    double longest = 0;
    for (size_t at = 0; text[at]; at += text[at] != '\0') {
        size_t end = at + strcspn(text + at, separators);
        longest = fmax(longest, offsets[end] - offsets[at]);
        at = end;
    }
    return longest;
}

/* Gives each column room for its longest word, and shares the rest among columns with longer text.
 */
static void share_width(Layout *layout) {
    const Galley *galley = layout->galley;
    guint columns = MAX(layout->grid->columns, 1);
    g_autofree double *wanted = g_new0(double, columns);
    for (guint i = 0; i < layout->texts->len; i++) {
        const StyledText *text = layout->texts->pdata[i];
        g_autoptr(TextLine) line = fonts_shape(galley->palette->fonts, text);
        g_autofree double *offsets = text_line_offsets(line);
        double word = fmin(longest_part(text->text->str, offsets, " \n"), LONGEST_WHOLE_WORD);
        wanted[i % columns] =
            fmax(wanted[i % columns], longest_part(text->text->str, offsets, "\n") + 0.1);
        layout->widths[i % columns] = fmax(layout->widths[i % columns], word + 0.1);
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
    for (guint column = 0; column < columns; column++) {
        double ems = layout->widths[column] + share * (wanted[column] - layout->widths[column]);
        layout->cramped |= ems < CRAMPED_WIDTH && wanted[column] > CRAMPED_LINES * ems;
        layout->widths[column] = layout->size * ems;
    }
    layout->width = layout->size * (least + share * (most - least));
    layout->left = (galley->column.width - layout->width) / 2;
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
    g_autofree Figure **cells = g_new(Figure *, grid->columns);
    double height = 0;
    bool has_pictures = false;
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
        const StyledText *text = layout->texts->pdata[index * grid->columns + column];
        cells[column] = paragraph_set(text, &measure, galley->palette);
        height = fmax(height, box_height(cells[column]->box));
        for (guint i = 0; text->insets && i < text->insets->len; i++)
            has_pictures |= g_array_index(text->insets, TextInset, i).size.height > TALL_PICTURE;
    }
    for (guint column = 0; column < grid->columns; column++) {
        double drop = has_pictures ? (height - box_height(cells[column]->box)) / 2 : 0;
        figure_place(row, cells[column], (Point){at.x, at.y + drop});
        at.x += layout->widths[column] + COLUMN_GAP * layout->size;
    }
    row->box.bottom = at.y + height + (index == 0 || last ? 2 : 1) * padding;
    if (index == grid->headless)
        add_rule(row, layout, 0.15, 0.3);
    if (index == 0 || last)
        add_rule(row, layout, row->box.bottom - 0.15, last ? 0.3 : 0.15);
    return row;
}

static void add_rows(Galley *galley, const Block *block, const Layout *layout) {
    const Grid *grid = block->table;
    double share = layout->size / galley->body.size;
    if (share < SMALLEST_TABLE) {
        report_add(galley->report, share < ILLEGIBLE ? STATUS_UNREADABLE : STATUS_DONE, block->span,
                   share < ILLEGIBLE ? "this table is too wide for the page"
                                     : "this table is so wide that its type is very small");
        report_hint(galley->report, "Give it fewer columns, or use a larger --paper.");
    }
    guint rows = share < ILLEGIBLE ? 0 : layout->texts->len / grid->columns;
    double space = 0.6 * galley->body.leading;
    for (guint row = grid->headless; row < rows; row++) {
        bool keep = row + 1 < rows && (rows <= ROWS_KEPT_TOGETHER || row <= 1 || row + 2 == rows);
        galley_add(
            galley, block,
            (ColumnItem){set_row(layout, row), row == grid->headless ? space : 0,
                         row + 1 == rows ? space : 0, keep,
                         .repeated_head = row > 0 && !grid->headless ? set_row(layout, 0) : NULL});
    }
}

void galley_add_table(Galley *galley, const Block *block) {
    const Grid *grid = block->table;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    for (guint i = 0; i < grid->cells->len; i++)
        g_ptr_array_add(texts, galley_style(galley, grid->cells->pdata[i],
                                            i < grid->columns ? TEXT_SMALL_CAPS : TEXT_ROMAN));
    g_autofree double *widths = g_new0(double, grid->columns);
    Layout layout = {galley, grid, texts, .widths = widths};
    share_width(&layout);
    if ((layout.cramped || layout.size < SMALLEST_TABLE * galley->body.size) &&
        galley->page_width > galley->column.width)
        galley_add_across(galley, block, galley_add_table);
    else
        add_rows(galley, block, &layout);
}
