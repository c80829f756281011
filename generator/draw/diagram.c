#include "draw/diagram.h"

#include "draw/piece.h"

/* A white halo keeps a mark readable on any cell or piece. */
static void add_mark(Figure *figure, Path *path, Ink ink, double cell) {
    figure_add_path(figure, path_stamp(path_new(), path, (Point){0, 0}, 1),
                    (Ink){.stroke = COLOUR_WHITE, .width = ink.width + 0.06 * cell, .round = true});
    figure_add_path(figure, path, ink);
}

static void draw_cell_mark(Figure *figure, MarkKind kind, Point at, double cell, Colour colour) {
    Ink stroke = {.stroke = colour, .width = 0.075 * cell, .round = true};
    double arm = 0.16 * cell;
    if (kind == MARK_CROSS) {
        Path *path = path_segment(path_new(), (Point){at.x - arm, at.y - arm},
                                  (Point){at.x + arm, at.y + arm});
        add_mark(
            figure,
            path_segment(path, (Point){at.x - arm, at.y + arm}, (Point){at.x + arm, at.y - arm}),
            stroke, cell);
    } else if (kind == MARK_RING) {
        add_mark(figure, path_circle(path_new(), at, 0.445 * cell), stroke, cell);
    } else {
        add_mark(figure, path_circle(path_new(), at, 0.13 * cell), ink_fill(colour), cell);
    }
}

/* `start` and `stop` are the gaps, in pitches, that keep it clear of what stands at each end. */
static void draw_arrow(Figure *figure, Point from, Point to, double start, double stop, double cell,
                       Colour colour) {
    Point span = point_subtract(to, from);
    double length = point_length(span) / cell;
    if (length < 1e-9)
        return;
    Point along = point_scale(span, 1 / length);
    double tip = length - stop;
    const Point profile[] = {{start, 0.045},     {tip - 0.26, 0.045},  {tip - 0.3, 0.15}, {tip, 0},
                             {tip - 0.3, -0.15}, {tip - 0.26, -0.045}, {start, -0.045}};
    Point corners[G_N_ELEMENTS(profile)];
    for (size_t i = 0; i < G_N_ELEMENTS(profile); i++)
        corners[i] =
            point_add(from, point_add(point_scale(along, profile[i].x),
                                      point_scale((Point){-along.y, along.x}, profile[i].y)));
    add_mark(figure, path_polygon(path_new(), corners, G_N_ELEMENTS(corners)), ink_fill(colour),
             cell);
}

static Point centre_of(const Diagram *diagram, Cell at, double cell) {
    return point_scale(diagram->view.edition->game->board->cells[at].centre, cell);
}

static void draw_marks(Figure *figure, const Diagram *diagram, const bool *shown, double cell,
                       Colour colour) {
    const Marks *marks = diagram->marks;
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++) {
        for (guint i = 0; i < marks->on_cells[kind]->len; i++) {
            Cell at = cells_at(marks->on_cells[kind], i);
            if (!shown || shown[at])
                draw_cell_mark(figure, kind, centre_of(diagram, at, cell), cell, colour);
        }
    }
    for (guint i = 0; i + 1 < marks->arrows->len; i += 2) {
        Cell from = cells_at(marks->arrows, i);
        Cell to = cells_at(marks->arrows, i + 1);
        if (shown && !(shown[from] && shown[to]))
            continue;
        bool end_taken =
            diagram->position->cells[to] || cells_contain(marks->on_cells[MARK_CROSS], to);
        draw_arrow(figure, centre_of(diagram, from, cell), centre_of(diagram, to, cell),
                   diagram->position->cells[from] ? 0.26 : -0.1, end_taken ? 0.24 : -0.1, cell,
                   colour);
    }
}

Figure *draw_diagram(const Diagram *diagram, double cell, const Palette *palette) {
    const Edition *edition = diagram->view.edition;
    const Board *board = edition->game->board;
    Figure *figure = draw_board(&diagram->view, cell, palette);
    g_autofree bool *shown = diagram->view.crop ? cells_to_flags(board, diagram->view.crop) : NULL;
    for (Cell at = 0; at < board->cell_count; at++) {
        Stack stack = diagram->position->cells[at];
        if (stack && (!shown || shown[at]))
            draw_stack(figure, edition, stack, centre_of(diagram, at, cell), cell,
                       board_view_hides_dark(&diagram->view, at, &palette->theme), palette);
    }
    draw_marks(figure, diagram, shown, cell, palette->theme.mark);
    return figure;
}
