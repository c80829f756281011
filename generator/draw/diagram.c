#include "draw/diagram_layers.h"

#include "draw/piece.h"

void sketch_add_halo(const Sketch *sketch, Path *path, double width) {
    figure_add_path(
        sketch->figure, path,
        (Ink){.stroke = COLOUR_WHITE, .width = width + 0.06 * sketch->cell, .round = true});
}

static void add_mark(const Sketch *sketch, Path *path, Ink ink) {
    sketch_add_halo(sketch, path_copy(path), ink.width);
    figure_add_path(sketch->figure, path, ink);
}

static void draw_cell_mark(const Sketch *sketch, MarkKind kind, Cell on) {
    double cell = sketch->cell;
    Colour colour = sketch->palette->theme.mark;
    Point at = sketch_centre(sketch, on);
    Ink stroke = {.stroke = colour, .width = 0.075 * cell, .round = true};
    /* A stack's height must still be read, so a cross or dot goes on its shoulder. */
    bool aside = stack_height(sketch->diagram->position->cells[on]) > 1 && kind != MARK_RING;
    double scale = aside ? 0.65 : 1;
    double arm = 0.16 * cell * scale;
    at = aside ? point_add(at, (Point){0.29 * cell, 0.24 * cell}) : at;
    if (kind == MARK_CROSS) {
        Path *path = path_segment(path_new(), (Point){at.x - arm, at.y - arm},
                                  (Point){at.x + arm, at.y + arm});
        path_segment(path, (Point){at.x - arm, at.y + arm}, (Point){at.x + arm, at.y - arm});
        add_mark(sketch, path, stroke);
    } else if (kind == MARK_RING) {
        add_mark(sketch, path_circle(path_new(), at, 0.445 * cell), stroke);
    } else {
        double radius = (sketch->spots[on].crossed ? 0.07 : 0.13) * cell * scale;
        add_mark(sketch, path_circle(path_new(), at, radius), ink_fill(colour));
    }
}

static void draw_cell_marks(const Sketch *sketch, MarkKind kind) {
    const GArray *cells = sketch->diagram->marks->on_cells[kind];
    for (guint i = 0; i < cells->len; i++) {
        if (sketch->spots[cells_at(cells, i)].shown)
            draw_cell_mark(sketch, kind, cells_at(cells, i));
    }
}

static void draw_pieces(const Sketch *sketch) {
    const Diagram *diagram = sketch->diagram;
    const Theme *theme = &sketch->palette->theme;
    for (Cell at = 0; at < sketch->board->cell_count; at++) {
        Stack stack = diagram->position->cells[at];
        bool lined = theme->dark_style != DARK_FILLED && stack &&
                     cells_search(diagram->marks->on_cells[MARK_SHADE], at);
        if (stack && sketch->spots[at].shown)
            draw_stack(sketch->figure, sketch->edition, stack, sketch_centre(sketch, at),
                       sketch->cell, lined || board_view_hides_dark(&diagram->view, at, theme),
                       sketch->palette);
        else if (sketch->spots[at].ghost && sketch->spots[at].shown)
            draw_ghost(sketch->figure, sketch->edition, sketch->spots[at].ghost,
                       sketch_centre(sketch, at), sketch->cell, sketch->palette);
    }
}

static Spot *survey(const Diagram *diagram) {
    const Marks *marks = diagram->marks;
    const GArray *crop = diagram->view.crop;
    Spot *spots = g_new0(Spot, diagram->position->cell_count);
    for (guint i = 0; i < (crop ? crop->len : (guint)diagram->position->cell_count); i++)
        spots[crop ? cells_at(crop, i) : (Cell)i].shown = true;
    for (guint i = 0; i < marks->on_cells[MARK_CROSS]->len; i++)
        spots[cells_at(marks->on_cells[MARK_CROSS], i)].crossed = true;
    for (guint i = 0; i < marks->on_cells[MARK_DOT]->len; i++)
        spots[cells_at(marks->on_cells[MARK_DOT], i)].dotted = true;
    for (guint i = 0; i < marks->ghosts->len; i++)
        spots[g_array_index(marks->ghosts, Ghost, i).cell].ghost =
            g_array_index(marks->ghosts, Ghost, i).stack;
    for (guint i = 0; i < marks->labels->len; i++)
        spots[g_array_index(marks->labels, Label, i).cell].lettered = true;
    for (guint i = 0; i < marks->numbers->len; i++) {
        if (!g_array_index(marks->numbers, Numbered, i).noted)
            spots[g_array_index(marks->numbers, Numbered, i).cell].numbered = true;
    }
    return spots;
}

Box diagram_extent(const Diagram *diagram) {
    Box extent = box_union(board_view_extent(&diagram->view), diagram_unplayed_box(diagram));
    return diagram->marks->to_move == NO_SIDE ? extent
                                              : box_union(extent, diagram_turn_box(diagram));
}

Figure *draw_diagram(const Diagram *diagram, double cell, const Palette *palette) {
    const Edition *edition = diagram->view.edition;
    g_autofree Spot *spots = survey(diagram);
    Sketch sketch = {diagram,
                     edition,
                     edition->game->board,
                     palette,
                     cell,
                     spots,
                     draw_board(&diagram->view, cell, palette)};
    sketch_shade(&sketch);
    draw_pieces(&sketch);
    draw_cell_marks(&sketch, MARK_RING);
    sketch_arrows(&sketch);
    draw_cell_marks(&sketch, MARK_CROSS);
    draw_cell_marks(&sketch, MARK_DOT);
    sketch_labels(&sketch);
    sketch_unplayed(&sketch);
    if (diagram->marks->to_move != NO_SIDE)
        sketch_turn(&sketch);
    return sketch.figure;
}
