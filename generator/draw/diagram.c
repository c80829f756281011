#include "draw/diagram_layers.h"

#include "draw/piece.h"

void diagram_add_halo(const DiagramPen *pen, Path *path, double width) {
    figure_add_path(
        pen->figure, path,
        (Ink){.stroke = COLOUR_WHITE, .width = width + 0.06 * pen->cell, .round = true});
}

static void add_mark(const DiagramPen *pen, Path *path, Ink ink) {
    diagram_add_halo(pen, path_copy(path), ink.width);
    figure_add_path(pen->figure, path, ink);
}

static void draw_cell_mark(const DiagramPen *pen, MarkKind kind, Cell on) {
    double cell = pen->cell;
    Colour colour = pen->palette->theme.mark;
    Point at = diagram_centre(pen, on);
    Ink stroke = {.stroke = colour, .width = 0.075 * cell, .round = true};
    /* A cross or dot moves aside on a stack, so that it does not hide the stack's height. */
    bool aside = stack_height(pen->diagram->position->cells[on]) > 1 && kind != MARK_RING;
    double scale = aside ? 0.65 : 1;
    double arm = 0.16 * cell * scale;
    at = aside ? point_add(at, (Point){0.29 * cell, 0.24 * cell}) : at;
    if (kind == MARK_CROSS) {
        Path *path = path_segment(path_new(), (Point){at.x - arm, at.y - arm},
                                  (Point){at.x + arm, at.y + arm});
        path_segment(path, (Point){at.x - arm, at.y + arm}, (Point){at.x + arm, at.y - arm});
        add_mark(pen, path, stroke);
    } else if (kind == MARK_RING) {
        add_mark(pen, path_circle(path_new(), at, 0.445 * cell), stroke);
    } else {
        double radius = (pen->cell_marks[on].crossed ? 0.07 : 0.13) * cell * scale;
        add_mark(pen, path_circle(path_new(), at, radius), ink_fill(colour));
    }
}

static void draw_cell_marks(const DiagramPen *pen, MarkKind kind) {
    const GArray *cells = pen->diagram->marks->on_cells[kind];
    for (guint i = 0; i < cells->len; i++) {
        if (pen->cell_marks[cells_at(cells, i)].shown)
            draw_cell_mark(pen, kind, cells_at(cells, i));
    }
}

static void draw_pieces(const DiagramPen *pen) {
    const Diagram *diagram = pen->diagram;
    const Theme *theme = &pen->palette->theme;
    for (Cell at = 0; at < pen->board->cell_count; at++) {
        Stack stack = diagram->position->cells[at];
        bool lined = theme->dark_style != DARK_FILLED && stack &&
                     cells_search(diagram->marks->on_cells[MARK_SHADE], at);
        if (stack && pen->cell_marks[at].shown)
            draw_stack(pen->figure, pen->edition, stack, diagram_centre(pen, at), pen->cell,
                       lined || board_view_hides_dark(&diagram->view, at, theme), pen->palette);
        else if (pen->cell_marks[at].ghost && pen->cell_marks[at].shown)
            draw_ghost(pen->figure, pen->edition, pen->cell_marks[at].ghost,
                       diagram_centre(pen, at), pen->cell, pen->palette);
    }
}

static CellMarks *index_marks(const Diagram *diagram) {
    const Marks *marks = diagram->marks;
    const GArray *crop = diagram->view.crop;
    CellMarks *cell_marks = g_new0(CellMarks, diagram->position->cell_count);
    for (guint i = 0; i < (crop ? crop->len : (guint)diagram->position->cell_count); i++)
        cell_marks[crop ? cells_at(crop, i) : (Cell)i].shown = true;
    for (guint i = 0; i < marks->on_cells[MARK_CROSS]->len; i++)
        cell_marks[cells_at(marks->on_cells[MARK_CROSS], i)].crossed = true;
    for (guint i = 0; i < marks->on_cells[MARK_DOT]->len; i++)
        cell_marks[cells_at(marks->on_cells[MARK_DOT], i)].dotted = true;
    for (guint i = 0; i < marks->ghosts->len; i++)
        cell_marks[g_array_index(marks->ghosts, Ghost, i).cell].ghost =
            g_array_index(marks->ghosts, Ghost, i).stack;
    for (guint i = 0; i < marks->labels->len; i++)
        cell_marks[g_array_index(marks->labels, Label, i).cell].lettered = true;
    for (guint i = 0; i < marks->numbers->len; i++) {
        if (!g_array_index(marks->numbers, Numbered, i).noted)
            cell_marks[g_array_index(marks->numbers, Numbered, i).cell].numbered = true;
    }
    return cell_marks;
}

Box diagram_extent(const Diagram *diagram) {
    Box extent = box_union(board_view_extent(&diagram->view), diagram_unplayed_box(diagram));
    return diagram->marks->to_move == NO_SIDE ? extent
                                              : box_union(extent, diagram_turn_box(diagram));
}

Figure *draw_diagram(const Diagram *diagram, double cell, const Palette *palette) {
    const Edition *edition = diagram->view.edition;
    g_autofree CellMarks *cell_marks = index_marks(diagram);
    DiagramPen pen = {diagram,
                      edition,
                      edition->game->board,
                      palette,
                      cell,
                      cell_marks,
                      draw_board(&diagram->view, cell, palette)};
    diagram_draw_shade(&pen);
    draw_pieces(&pen);
    draw_cell_marks(&pen, MARK_RING);
    diagram_draw_arrows(&pen);
    draw_cell_marks(&pen, MARK_CROSS);
    draw_cell_marks(&pen, MARK_DOT);
    diagram_draw_labels(&pen);
    diagram_draw_unplayed(&pen);
    if (diagram->marks->to_move != NO_SIDE)
        diagram_draw_turn(&pen);
    return pen.figure;
}
