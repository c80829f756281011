/* The marks that go on one cell: crosses, bars, rings, dots, triangles and squares. */
#include "draw/board_layers.h"
#include "draw/diagram_layers.h"

#define ASIDE_SCALE 0.65

void diagram_add_halo(const DiagramPen *pen, Path *path, double width) {
    figure_add_path(
        pen->figure, path,
        (Ink){.stroke = COLOUR_WHITE, .width = width + 0.06 * pen->cell, .round = true});
}

static void add_mark(const DiagramPen *pen, Path *path, Ink ink) {
    diagram_add_halo(pen, path_copy(path), ink.width);
    figure_add_path(pen->figure, path, ink);
}

/* A cross, bar or dot moves aside on a stack, so that it does not hide the stack's height. A
 * triangle or square is opaque, so it moves aside for anything in the middle of its cell. */
static bool goes_aside(const DiagramPen *pen, MarkKind kind, Cell on) {
    const CellMarks *marks = &pen->cell_marks[on];
    if (kind != MARK_TRIANGLE && kind != MARK_SQUARE)
        return kind != MARK_RING && stack_height(pen->diagram->position->cells[on]) > 1;
    return !diagram_middle_is_free(pen->diagram, marks, on) || marks->numbered || marks->lettered ||
           (kind == MARK_SQUARE && marks->triangled);
}

/* Letters and numbers have the upper corners. Marks take the lower right, and then the left. */
static Point aside_offset(const DiagramPen *pen, MarkKind kind, Cell on) {
    const CellMarks *marks = &pen->cell_marks[on];
    bool after_cross = (kind == MARK_TRIANGLE || kind == MARK_SQUARE) &&
                       (marks->crossed || marks->barred || marks->dotted) &&
                       goes_aside(pen, MARK_CROSS, on);
    bool after_triangle =
        kind == MARK_SQUARE && marks->triangled && goes_aside(pen, MARK_TRIANGLE, on);
    return point_scale((Point){after_cross || after_triangle ? -0.29 : 0.29, 0.24}, pen->cell);
}

static Path *trace_triangle(Point centre, double radius) {
    Point corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = point_add(centre, point_polar(radius, 2 * G_PI * i / 3 - G_PI_2));
    return path_polygon(path_new(), corners, 3);
}

static void draw_cell_mark(const DiagramPen *pen, MarkKind kind, Cell on) {
    Colour colour = pen->palette->theme.mark;
    bool aside = goes_aside(pen, kind, on);
    double unit = (aside ? ASIDE_SCALE : 1) * pen->cell;
    Point at = diagram_centre(pen, on);
    at = aside ? point_add(at, aside_offset(pen, kind, on)) : at;
    Ink stroke = {.stroke = colour, .width = 0.075 * pen->cell, .round = true};
    Ink outlined = {COLOUR_WHITE, colour, .width = 0.06 * unit, .round = true};
    double arm = 0.16 * unit;
    if (kind == MARK_CROSS) {
        Path *path = path_segment(path_new(), (Point){at.x - arm, at.y - arm},
                                  (Point){at.x + arm, at.y + arm});
        path_segment(path, (Point){at.x - arm, at.y + arm}, (Point){at.x + arm, at.y - arm});
        add_mark(pen, path, stroke);
    } else if (kind == MARK_BAR) {
        /* The road sign for no entry. */
        add_mark(pen, path_circle(path_new(), at, 0.25 * unit), ink_fill(colour));
        figure_add_path(pen->figure,
                        path_segment(path_new(), (Point){at.x - 0.18 * unit, at.y},
                                     (Point){at.x + 0.18 * unit, at.y}),
                        ink_stroke(COLOUR_WHITE, 0.11 * unit));
    } else if (kind == MARK_RING) {
        add_mark(pen, path_circle(path_new(), at, 0.445 * unit), stroke);
    } else if (kind == MARK_TRIANGLE) {
        add_mark(pen, trace_triangle(at, 0.26 * unit), outlined);
    } else if (kind == MARK_SQUARE) {
        add_mark(pen, path_box(path_new(), box_grow(box_at(at), 0.17 * unit)), outlined);
    } else {
        double radius = (pen->cell_marks[on].crossed ? 0.07 : 0.13) * unit;
        add_mark(pen, path_circle(path_new(), at, radius), ink_fill(colour));
    }
}

void diagram_draw_marks(const DiagramPen *pen, MarkKind kind) {
    const GArray *cells = pen->diagram->marks->on_cells[kind];
    for (guint i = 0; i < cells->len; i++) {
        if (pen->cell_marks[cells_at(cells, i)].shown)
            draw_cell_mark(pen, kind, cells_at(cells, i));
    }
}

void diagram_ring_hidden_shade(const DiagramPen *pen) {
    GArray *const *on_cells = pen->diagram->marks->on_cells;
    for (guint i = 0; i < on_cells[MARK_SHADE]->len; i++) {
        Cell cell = cells_at(on_cells[MARK_SHADE], i);
        bool coloured = cell_colouring(pen->edition, cell) ||
                        (pen->board->style != STYLE_CELLS && pen->edition->looks[cell].wash);
        if (coloured && pen->cell_marks[cell].shown && pen->diagram->position->cells[cell] &&
            !cells_search(on_cells[MARK_RING], cell))
            draw_cell_mark(pen, MARK_RING, cell);
    }
}
