/* Letters and move numbers. Each has its own background, so that it is readable on anything. It
 * goes in the middle of its cell if that hides nothing, and otherwise in an upper corner. */
#include "draw/diagram_layers.h"
#include "draw/piece.h"

#define CORNER_OFFSET 0.3

/* Centred on the height of its letters, and made smaller if it would be wider than `room`. */
static void write_within(const DiagramPen *pen, const char *text, Point centre, double size,
                         double room, Colour colour) {
    TextLine *line = fonts_shape_plain(pen->palette->fonts, text, TEXT_BOLD);
    size = fmin(size, room / fmax(line->width, 0.01));
    double drop = g_unichar_islower(g_utf8_get_char(text)) ? 0.24 : 0.31;
    figure_add_line(pen->figure, line,
                    (Point){centre.x - size * line->width / 2, centre.y + drop * size},
                    (Lettering){size, TEXT_BOLD, colour});
}

static bool middle_is_free(const DiagramPen *pen, Cell cell) {
    return diagram_middle_is_free(pen->diagram, &pen->cell_marks[cell], cell);
}

static void draw_number(const DiagramPen *pen, const Numbered *move) {
    const Theme *theme = &pen->palette->theme;
    double cell = pen->cell;
    Stack stack = pen->diagram->position->cells[move->cell];
    Stack ghost = pen->cell_marks[move->cell].ghost;
    bool central = middle_is_free(pen, move->cell) &&
                   (stack ? stack == move->piece : !ghost || ghost == move->piece);
    Point at = diagram_centre(pen, move->cell);
    at = central ? at : point_add(at, (Point){CORNER_OFFSET * cell, -CORNER_OFFSET * cell});
    double radius = (!central ? 0.225 : stack ? 0.3 : 0.25) * cell;
    PieceColours colours = {.fill = COLOUR_WHITE, .edge = theme->ink};
    if (move->piece)
        colours = *piece_colours(pen->edition, move->piece, theme);
    Colour fill = colours.fill ? colours.fill : COLOUR_WHITE;
    bool on_its_piece = central && stack;
    if (!on_its_piece)
        diagram_add_halo(pen, path_circle(path_new(), at, radius), 0);
    figure_add_path(pen->figure, path_circle(path_new(), at, radius),
                    (Ink){fill, on_its_piece ? NO_COLOUR : colours.edge, .width = 0.02 * cell});
    g_autofree char *text = g_strdup_printf("%d", move->number);
    write_within(pen, text, at, 1.7 * radius, 1.65 * radius,
                 colour_lightness(fill) < 55 ? COLOUR_WHITE : theme->ink);
}

static void draw_label(const DiagramPen *pen, const Label *label) {
    double cell = pen->cell;
    bool central = middle_is_free(pen, label->cell) && !pen->cell_marks[label->cell].numbered;
    Point at = diagram_centre(pen, label->cell);
    at = central ? at : point_add(at, (Point){-CORNER_OFFSET * cell, -CORNER_OFFSET * cell});
    double half = (central ? 0.21 : 0.17) * cell;
    double wide = central && g_utf8_strlen(label->text, -1) > 1 ? 1.35 * half : half;
    Box tab = box_shift((Box){-wide, -half, wide, half}, at);
    Colour colour = pen->palette->theme.mark;
    figure_add_path(pen->figure, path_box(path_new(), tab),
                    (Ink){COLOUR_WHITE, colour, .width = 0.02 * cell, .round = true});
    write_within(pen, label->text, at, 2.1 * half, 1.75 * wide, colour);
}

void diagram_draw_labels(const DiagramPen *pen) {
    const Marks *marks = pen->diagram->marks;
    for (guint i = 0; i < marks->numbers->len; i++) {
        const Numbered *move = &g_array_index(marks->numbers, Numbered, i);
        if (!move->noted && pen->cell_marks[move->cell].shown)
            draw_number(pen, move);
    }
    for (guint i = 0; i < marks->labels->len; i++) {
        const Label *label = &g_array_index(marks->labels, Label, i);
        if (pen->cell_marks[label->cell].shown)
            draw_label(pen, label);
    }
}
