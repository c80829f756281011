/* Edges in a side's colour. */
#include "draw/board_layers.h"
#include "geometry/contour.h"

enum { MOST_RUNGS = 6, PALE = 80 };

/* If a theme tells sides apart by their pieces' rims, their bands get matching cross lines. */
static int count_rungs(const Theme *theme, const PieceColours *colours) {
    if (theme->dark_style == DARK_FILLED)
        return 0;
    if (colours->rim == RIM_BAND)
        return MOST_RUNGS;
    return colours->rim % 2 ? 1 : MIN(colours->rim, MOST_RUNGS / 2);
}

static void add_between(Path *path, const BoardPen *pen, Point from, Point to) {
    path_segment(path, point_scale(from, pen->cell), point_scale(to, pen->cell));
}

static void draw_band(Figure *figure, const BoardPen *pen, const GArray *cells, int band,
                      const MarkedRegion *region, Path *lines) {
    const Edition *edition = pen->view->edition;
    const Theme *theme = &pen->palette->theme;
    const PieceColours *colours = pen_colours(pen, region);
    int rungs = count_rungs(theme, colours);
    Path *area = path_new();
    Path *pale_lines = path_new();
    Path *rung_lines = colour_lightness(colours->fill) < PALE ? pale_lines : lines;
    for (guint i = 0; i < cells->len; i++) {
        int count;
        const Strip *strips = bands_beside(edition->bands, cells_at(cells, i), &count);
        for (int s = 0; s < count; s++) {
            const Strip *strip = &strips[s];
            if (strip->band != band)
                continue;
            strip_add(area, strip, pen->cell);
            add_between(lines, pen, strip->inner[0], strip->inner[1]);
            if (pen->plate)
                add_between(lines, pen, strip->outer[0], strip->outer[1]);
            for (int end = 0; end < 2; end++) {
                if (strip->ends[end])
                    add_between(lines, pen, strip->inner[end], strip->outer[end]);
            }
            for (int rung = 0; rung < rungs; rung++) {
                double along = (rung + 0.5) / rungs;
                add_between(rung_lines, pen, point_between(strip->inner[0], strip->inner[1], along),
                            point_between(strip->outer[0], strip->outer[1], along));
            }
        }
    }
    figure_add_path(figure, area, ink_fill(colours->fill));
    figure_add_path(figure, pale_lines, ink_stroke(colours->trim, 2 * board_line_width(pen->cell)));
}

void draw_bands(Figure *figure, const BoardPen *pen, const GArray *cells) {
    const GArray *marked = pen->view->edition->marked;
    Path *lines = path_new();
    int band = 0;
    for (guint i = 0; i < marked->len; i++) {
        const MarkedRegion *region = &g_array_index(marked, MarkedRegion, i);
        if (region->style == REGION_EDGED)
            draw_band(figure, pen, cells, band++, region, lines);
    }
    figure_add_path(figure, lines,
                    (Ink){.stroke = pen->palette->theme.line,
                          .width = board_line_width(pen->cell),
                          .round = true});
}

Path *trace_banded_edge(const BoardPen *pen, const GArray *cells) {
    const Bands *bands = pen->view->edition->bands;
    const Board *board = pen_board(pen);
    if ((int)cells->len == board->cell_count)
        return path_stamp(path_new(), bands->rim, (Point){0, 0}, pen->cell);
    Path *edge = path_new();
    for (guint i = 0; i < cells->len; i++) {
        int count;
        const Strip *strips = bands_beside(bands, cells_at(cells, i), &count);
        const Side *sides = board_sides(board, cells_at(cells, i));
        for (int s = 0; s < count; s++) {
            add_between(edge, pen, strips[s].outer[0], strips[s].outer[1]);
            for (int end = 0; end < 2; end++) {
                if (strips[s].open[end])
                    add_between(edge, pen, strips[s].inner[end], strips[s].outer[end]);
            }
        }
        for (int side = 0; side < board_side_count(board, cells_at(cells, i)); side++) {
            Point from = board->corners[sides[side].corner];
            bool bare = sides[side].across == NO_CELL;
            for (int s = 0; s < count; s++)
                bare &= point_length(point_subtract(strips[s].inner[0], from)) > 0;
            if (bare)
                contour_add_side(edge, board, cells_at(cells, i), side, pen->cell);
        }
    }
    return edge;
}
