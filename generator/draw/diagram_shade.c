/* A shaded region: a wash of colour; or, in a theme that has no tints, level lines, which no dark
 * cell has. */
#include "draw/diagram_layers.h"
#include "geometry/alter.h"
#include "geometry/contour.h"

#define WASH 0.27

/* Points have no outlines to fill, so one broad stroke joins those that lie together. */
static void wash_points(const Sketch *sketch, const GArray *cells) {
    const Board *board = sketch->board;
    Path *path = path_new();
    for (guint i = 0; i < cells->len; i++) {
        Point centre = sketch_centre(sketch, cells_at(cells, i));
        path_circle(path, centre, 0.01 * sketch->cell);
        for (int side = 0; side < board_side_count(board, cells_at(cells, i)); side++) {
            Cell next = board_sides(board, cells_at(cells, i))[side].across;
            if (next != NO_CELL && cells_search(cells, next))
                path_segment(path, centre, sketch_centre(sketch, next));
        }
        for (int way = 0; way < board->direction_count; way++) {
            Cell next = board_step(board, cells_at(cells, i), way);
            if (next > cells_at(cells, i) && cells_search(cells, next))
                path_segment(path, centre, sketch_centre(sketch, next));
        }
    }
    figure_add_path(sketch->figure, path,
                    (Ink){.stroke = colour_veil(sketch->palette->theme.mark, 1.25 * WASH),
                          .width = 0.97 * sketch->cell,
                          .round = true});
}

static Path *level_lines(Box box, double gap) {
    Path *lines = path_new();
    for (int i = 0; i < box_height(box) / gap; i++)
        path_segment(lines, (Point){box.left, box.top + (i + 0.5) * gap},
                     (Point){box.right, box.top + (i + 0.5) * gap});
    return lines;
}

void sketch_shade(const Sketch *sketch) {
    const Theme *theme = &sketch->palette->theme;
    const GArray *all = sketch->diagram->marks->on_cells[MARK_SHADE];
    const GArray *crop = sketch->diagram->view.crop;
    g_autoptr(GArray) cells = cells_new();
    for (guint i = 0; i < all->len; i++) {
        if (sketch->spots[cells_at(all, i)].shown)
            cells_add(cells, cells_at(all, i));
    }
    bool on_plate = sketch->board->style != STYLE_CELLS;
    bool tinted = theme->dark_style == DARK_FILLED;
    if (cells->len == 0)
        return;
    if (on_plate && tinted) {
        wash_points(sketch, cells);
        return;
    }
    Figure *figure = sketch->figure;
    if (on_plate)
        figure = figure_add_clipped(
            figure, crop ? contour_round(sketch->board, crop, PLATE_REACH, sketch->cell)
                         : contour_of_board(sketch->board, sketch->cell));
    Path *edge = contour_of_cells(sketch->board, cells, OUTLINE_BOUNDARY, sketch->cell);
    if (tinted)
        figure_add_path(figure, path_copy(edge), ink_fill(colour_veil(theme->mark, WASH)));
    else
        figure_add_path(figure_add_clipped(figure, path_copy(edge)),
                        level_lines(path_bounds(edge), fmax(0.125 * sketch->cell, 0.5)),
                        ink_stroke(theme->mark, 0.7 * board_line_width(sketch->cell)));
    figure_add_path(figure, edge,
                    (Ink){.stroke = theme->mark, .width = 0.055 * sketch->cell, .round = true});
}
