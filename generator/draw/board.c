#include "draw/board.h"

#include <string.h>

#include "geometry/outline.h"
#include "geometry/regions.h"
#include "geometry/shape.h"

enum { MOST_CELLS_NAMED = 2000 };

#define LABEL_SIZE 0.36    /* pitches */
#define THINNEST_LINE 0.15 /* mm; finer lines break up in print */

typedef struct {
    const Board *board;
    double cell;
    Path *path;
} Tracer;

CellNames board_choose_names(const Board *board, bool wanted, bool with_pieces, bool cropped) {
    if (!wanted)
        return NAMES_NONE;
    bool inside =
        board->shape->names_in_cells && !with_pieces && board->cell_count <= MOST_CELLS_NAMED;
    return inside || cropped ? NAMES_IN_CELLS : NAMES_AT_EDGE;
}

Box board_view_extent(const BoardView *view) {
    const Board *board = view->edition->game->board;
    Box extent = view->crop ? BOX_EMPTY : board->bounds;
    for (guint i = 0; view->crop && i < view->crop->len; i++) {
        for (int side = 0; side < board->sides_per_cell; side++)
            extent = box_include(
                extent, board->corners[board_sides(board, cells_at(view->crop, i))[side].corner]);
    }
    for (guint i = 0; view->names == NAMES_AT_EDGE && i < board->labels->len; i++) {
        const EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        double half_width = 0.3 * LABEL_SIZE * (double)strlen(label->text);
        Box text = {-half_width, -LABEL_SIZE / 2, half_width, LABEL_SIZE / 2};
        extent = box_union(extent, box_shift(text, label->at));
    }
    return extent;
}

static void add_stroke(const int32_t *corners, int count, bool closed, void *data) {
    const Tracer *tracer = data;
    for (int i = 0; i < count; i++)
        (i == 0 ? path_move : path_line)(
            tracer->path, point_scale(tracer->board->corners[corners[i]], tracer->cell));
    if (closed)
        path_close(tracer->path);
}

static Path *trace(const Board *board, const GArray *cells, OutlinePart part, double cell) {
    Tracer tracer = {board, cell, path_new()};
    outline_trace(board, cells, part, add_stroke, &tracer);
    return tracer.path;
}

static GArray *dark_cells(const Edition *edition, const GArray *cells) {
    const Board *board = edition->game->board;
    int rim = region_last_ring(board);
    GArray *dark = cells_new();
    for (guint i = 0; i < cells->len && edition->shading != SHADING_PLAIN; i++) {
        const CellInfo *info = &board->cells[cells_at(cells, i)];
        /* The rim is dark at every size, and so is a1. */
        if ((edition->shading == SHADING_RINGS ? rim - info->ring
                                               : info->letter + info->number - 1) %
                2 ==
            0)
            cells_add(dark, cells_at(cells, i));
    }
    return dark;
}

static void draw_marked(Figure *figure, const Board *board, const MarkedRegion *region,
                        const bool *shown, double cell, const Theme *theme) {
    g_autoptr(GArray) cells = cells_new();
    Path *emblems = path_new();
    Path *borders = path_new();
    for (guint i = 0; i < region->cells->len; i++) {
        Cell marked = cells_at(region->cells, i);
        if (!shown[marked])
            continue;
        cells_add(cells, marked);
        Point centre = board->cells[marked].centre;
        for (int side = 0; side < board->sides_per_cell; side++) {
            Point spoke =
                point_subtract(board->corners[board_sides(board, marked)[side].corner], centre);
            (side == 0 ? path_move : path_line)(
                borders, point_scale(point_add(centre, point_scale(spoke, 0.85)), cell));
        }
        path_close(borders);
        if (region->emblem)
            path_stamp(emblems, region->emblem, point_scale(centre, cell), 0.33 * cell);
    }
    figure_add_path(figure, trace(board, cells, OUTLINE_BOUNDARY, cell),
                    ink_fill(theme->marked_cell));
    figure_add_path(figure, borders, ink_stroke(theme->marked_emblem, 0.016 * cell));
    figure_add_path(figure, emblems, ink_fill(theme->marked_emblem));
}

static void name_cells(Figure *figure, const Edition *edition, const GArray *cells, double cell,
                       const Palette *palette) {
    const Board *board = edition->game->board;
    g_autofree bool *marked = g_new0(bool, board->cell_count);
    for (guint i = 0; i < edition->marked->len; i++) {
        const GArray *region = g_array_index(edition->marked, MarkedRegion, i).cells;
        for (guint j = 0; j < region->len; j++)
            marked[cells_at(region, j)] = true;
    }
    double size = fmin(0.25 * cell, 1.2 + 0.085 * cell);
    for (guint i = 0; i < cells->len; i++) {
        const CellInfo *info = &board->cells[cells_at(cells, i)];
        Colour colour =
            marked[cells_at(cells, i)] ? palette->theme.marked_emblem : palette->theme.line;
        Point at = point_scale(point_add(info->centre, (Point){0, 0.37}), cell);
        figure_add_text(figure, palette, info->name, at, ALIGN_CENTRE,
                        (Lettering){size, TEXT_ROMAN, colour});
    }
}

static void label_edges(Figure *figure, const Board *board, double cell, const Palette *palette) {
    double size = fmin(LABEL_SIZE * cell, 2.5 + 0.12 * cell);
    for (guint i = 0; i < board->labels->len; i++) {
        const EdgeLabel *label = &g_array_index(board->labels, EdgeLabel, i);
        Point at = point_add(point_scale(label->at, cell), (Point){0, 0.28 * size});
        figure_add_text(figure, palette, label->text, at, ALIGN_CENTRE,
                        (Lettering){size, TEXT_ROMAN, palette->theme.line});
    }
}

static double line_width(double cell) {
    return fmin(fmax(0.018 * cell, fmin(THINNEST_LINE, 0.1 * cell)), 0.6);
}

double board_border_width(double cell) { return 2.8 * line_width(cell); }

Figure *draw_board(const BoardView *view, double cell, const Palette *palette) {
    const Edition *edition = view->edition;
    const Board *board = edition->game->board;
    const Theme *theme = &palette->theme;
    Figure *figure = figure_new(box_scale(board_view_extent(view), cell));
    g_autoptr(GArray) cells = view->crop ? g_array_copy((GArray *)view->crop) : region_all(board);
    g_autoptr(GArray) dark = dark_cells(edition, cells);
    g_autofree bool *shown = cells_to_flags(board, cells);

    figure_add_path(figure, trace(board, cells, OUTLINE_BOUNDARY, cell),
                    ink_fill(theme->light_cell));
    figure_add_path(figure, trace(board, dark, OUTLINE_BOUNDARY, cell), ink_fill(theme->dark_cell));
    for (guint i = 0; i < edition->marked->len; i++)
        draw_marked(figure, board, &g_array_index(edition->marked, MarkedRegion, i), shown, cell,
                    theme);

    double line = line_width(cell);
    figure_add_path(figure, trace(board, cells, OUTLINE_INNER, cell),
                    ink_stroke(theme->line, line));
    if (view->crop)
        figure_add_path(figure, trace(board, cells, OUTLINE_BOUNDARY, cell),
                        ink_stroke(theme->line, line));
    /* The heavy line is the board's true edge, so an excerpt shows where it lies. */
    figure_add_path(figure, trace(board, cells, OUTLINE_RIM, cell),
                    (Ink){.stroke = theme->line, .width = board_border_width(cell), .round = true});

    if (view->names == NAMES_IN_CELLS)
        name_cells(figure, edition, cells, cell, palette);
    else if (view->names == NAMES_AT_EDGE)
        label_edges(figure, board, cell, palette);
    return figure;
}
