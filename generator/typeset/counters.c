#include "typeset/counters.h"

#include "base/words.h"
#include "draw/piece.h"
#include "typeset/paragraph.h"

enum { OVERRUN = 4, LABEL_HEIGHT = 9, BAND_GAP = 7, TEXT_WIDTH = 120 };

#define CLEARANCE 1.0 /* between a counter and its cutting lines */

typedef struct {
    const Edition *edition;
    Heading heading;
    const Palette *palette;
    double diameter, square;
    Size page;
    Box area;
    GPtrArray *pages;
    double y, bottom; /* what is free on the latest page */
} Sheet;

static Figure *set_head(const Sheet *sheet) {
    double width = box_width(sheet->area);
    Figure *head = heading_set((Heading){sheet->heading.title, "pieces to cut out"}, width, 13,
                               sheet->palette);
    g_autofree char *across = words_decimal(round(sheet->diameter * 10) / 10);
    g_autofree char *advice = g_strdup_printf(
        "Paste this page on card. Cut along the straight lines, then trim each counter round its "
        "edge. "
        "Print at actual size: the counters are %s\u00A0mm across, to suit the board.",
        across);
    double measure = fmin(width, TEXT_WIDTH);
    double y = figure_place(head, heading_ornament(measure / 2, sheet->palette),
                            (Point){width / 2 - measure / 4, head->box.bottom + 4});
    Lettering lettering = {3.5, TEXT_ROMAN, sheet->palette->theme.ink};
    head->box.bottom = figure_place(
        head, paragraph_set_plain(advice, lettering, measure, ALIGN_CENTRE, sheet->palette),
        (Point){(width - measure) / 2, y + 4});
    return head;
}

static void start_page(Sheet *sheet) {
    Figure *page = figure_new(box_of_size(sheet->page));
    g_ptr_array_add(sheet->pages, page);
    sheet->y = sheet->area.top;
    sheet->bottom = sheet->area.bottom;
    if (sheet->heading.title && sheet->pages->len == 1)
        sheet->y =
            figure_place(page, set_head(sheet), (Point){sheet->area.left, sheet->y}) + BAND_GAP;
}

/* The pieces of one side, or of nobody, and a label that counts them. */
static GByteArray *gather(const Game *game, int side, GString *label) {
    GByteArray *pieces = g_byte_array_new();
    g_autoptr(GByteArray) spares = g_byte_array_new();
    g_autoptr(GPtrArray) counts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < game->piece_count; i++) {
        const PieceKind *kind = &game->pieces[i];
        Piece piece = (Piece)(i + 1);
        if (kind->side != side)
            continue;
        g_ptr_array_add(counts, g_strdup_printf("%d %s%s", kind->count, kind->name,
                                                kind->count == 1 ? "" : "s"));
        for (int n = 0; n < kind->count; n++)
            g_byte_array_append(pieces, &piece, 1);
        g_byte_array_append(spares, &piece, 1);
    }
    g_byte_array_append(pieces, spares->data, spares->len);
    g_ptr_array_add(counts, NULL);
    g_autofree char *list = words_list((const char *const *)counts->pdata, "and", 4);
    g_string_printf(label, "%s, then %s", list, counts->len > 2 ? "a spare of each" : "a spare");
    return pieces;
}

static Figure *set_grid(const Sheet *sheet, const Piece *pieces, int count, int columns) {
    int rows = (count + columns - 1) / columns;
    double square = sheet->square;
    Box box = box_grow((Box){0, 0, columns * square, rows * square}, OVERRUN);
    Figure *grid = figure_new(box);
    Path *cuts = path_new();
    for (int row = 0; row <= rows; row++)
        path_segment(cuts, (Point){box.left, row * square}, (Point){box.right, row * square});
    for (int column = 0; column <= columns; column++)
        path_segment(cuts, (Point){column * square, box.top}, (Point){column * square, box.bottom});
    figure_add_path(grid, cuts, ink_stroke(sheet->palette->theme.faint, 0.12));
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        draw_piece(grid, sheet->edition, pieces[i],
                   (Point){(i % columns + 0.5) * square, (row + 0.5) * square}, sheet->diameter,
                   sheet->palette);
    }
    return grid;
}

static void add_label(Sheet *sheet, int side, const char *counts) {
    g_autofree char *name =
        words_capitalise(side == NO_SIDE ? "shared" : sheet->edition->game->sides[side]);
    g_autoptr(StyledText) text = styled_new(name, TEXT_SMALL_CAPS);
    styled_append(text, ": ", TEXT_ROMAN);
    styled_append(text, counts, TEXT_ITALIC);
    TextLine *line = fonts_shape(sheet->palette->fonts, text);
    double size = fmin(3.8, box_width(sheet->area) / line->width);
    figure_add_line(
        sheet->pages->pdata[sheet->pages->len - 1], line,
        (Point){box_centre(sheet->area).x - line->width * size / 2, sheet->y + LABEL_HEIGHT - 3},
        (Lettering){.size = size, .colour = sheet->palette->theme.ink});
}

static void add_side(Sheet *sheet, int side) {
    g_autoptr(GString) label = g_string_new("");
    g_autoptr(GByteArray) pieces = gather(sheet->edition->game, side, label);
    int most_columns = (int)((box_width(sheet->area) - 2 * OVERRUN) / sheet->square + 1e-9);
    int all_rows = ((int)pieces->len + most_columns - 1) / most_columns;
    for (int done = 0; done < (int)pieces->len && sheet->pages->len <= LIMIT_PAGES;) {
        int rows = (int)floor(
            (sheet->bottom - sheet->y - LABEL_HEIGHT - 2 * OVERRUN) / sheet->square + 1e-9);
        if (rows < 1) {
            start_page(sheet);
            continue;
        }
        int columns = ((int)pieces->len + all_rows - 1) / all_rows;
        int count = MIN((int)pieces->len - done, rows * columns);
        if (sheet->heading.title)
            add_label(sheet, side, label->str);
        Figure *grid = set_grid(sheet, pieces->data + done, count, columns);
        Point corner = {box_centre(sheet->area).x - box_width(grid->box) / 2,
                        sheet->y + LABEL_HEIGHT};
        sheet->y =
            figure_place(sheet->pages->pdata[sheet->pages->len - 1], grid, corner) + BAND_GAP;
        done += count;
    }
}

GPtrArray *counters_set(const Edition *edition, double cell, Heading heading, Paper paper,
                        const Palette *palette, Span blame, Report *report) {
    g_autoptr(GPtrArray) pages = figures_new();
    Sheet sheet = {
        edition,    heading,       palette, PIECE_SHARE * cell, PIECE_SHARE * cell + 2 * CLEARANCE,
        paper.size, .pages = pages};
    double needed = sheet.square + 2 * OVERRUN + LABEL_HEIGHT + 2 * paper.margin;
    if (paper.fit)
        sheet.page = (Size){fmax(paper.size.width, fmin(5 * needed, LIMIT_PAGE_MM)),
                            LIMIT_PAGE_MM - paper.margin};
    if (paper.fit && 9 * sheet.square < paper.size.width)
        sheet.page.width = paper.size.width;
    if (needed > fmin(sheet.page.width + LABEL_HEIGHT, sheet.page.height)) {
        report_error(report, blame, "a counter %.0f mm across does not fit on %s paper",
                     sheet.diameter, paper.name);
        report_hint(report, "Use a smaller --cell or a larger --paper.");
        return NULL;
    }
    sheet.area = box_grow(box_of_size(sheet.page), -paper.margin);
    start_page(&sheet);
    for (int side = 0; side <= edition->game->side_count; side++)
        add_side(&sheet, side < edition->game->side_count ? side : NO_SIDE);
    if (pages->len > LIMIT_PAGES) {
        report_error(report, blame, "the counters would be over the limit of 2,000 pages");
        return NULL;
    }
    if (paper.fit)
        ((Figure *)pages->pdata[pages->len - 1])->box.bottom = sheet.y - BAND_GAP + paper.margin;
    return g_steal_pointer(&pages);
}
