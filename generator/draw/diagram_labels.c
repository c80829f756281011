/* Letters and the numbers of moves. Each lies on a ground of its own, so it reads on anything. It
 * takes the middle of its cell if that hides nothing, and otherwise a shoulder. */
#include "draw/diagram_layers.h"
#include "draw/piece.h"

#define SHOULDER 0.3

/* Centred by its capitals and figures, and narrowed to `room` if it must be. */
static void write_within(const Sketch *sketch, const char *text, Point centre, double size,
                         double room, Colour colour) {
    TextLine *line = fonts_shape_plain(sketch->palette->fonts, text, TEXT_BOLD);
    size = fmin(size, room / fmax(line->width, 0.01));
    double drop = g_unichar_islower(g_utf8_get_char(text)) ? 0.24 : 0.31;
    figure_add_line(sketch->figure, line,
                    (Point){centre.x - size * line->width / 2, centre.y + drop * size},
                    (Lettering){size, TEXT_BOLD, colour});
}

static bool middle_is_free(const Sketch *sketch, Cell cell) {
    const Spot *spot = &sketch->spots[cell];
    Stack stack = sketch->diagram->position->cells[cell];
    stack = stack ? stack : spot->ghost;
    return !spot->crossed && !spot->dotted &&
           (!stack || piece_face_is_blank(sketch->edition, stack));
}

static void draw_number(const Sketch *sketch, const Numbered *move) {
    const Theme *theme = &sketch->palette->theme;
    double cell = sketch->cell;
    Stack stack = sketch->diagram->position->cells[move->cell];
    Stack ghost = sketch->spots[move->cell].ghost;
    bool central = middle_is_free(sketch, move->cell) &&
                   (stack ? stack == move->piece : !ghost || ghost == move->piece);
    Point at = sketch_centre(sketch, move->cell);
    at = central ? at : point_add(at, (Point){SHOULDER * cell, -SHOULDER * cell});
    double radius = (!central ? 0.225 : stack ? 0.3 : 0.25) * cell;
    PieceColours colours = {.fill = COLOUR_WHITE, .edge = theme->ink};
    if (move->piece)
        colours = *piece_colours(sketch->edition, move->piece, theme);
    Colour fill = colours.fill ? colours.fill : COLOUR_WHITE;
    bool on_its_piece = central && stack;
    if (!on_its_piece)
        sketch_add_halo(sketch, path_circle(path_new(), at, radius), 0);
    figure_add_path(sketch->figure, path_circle(path_new(), at, radius),
                    (Ink){fill, on_its_piece ? NO_COLOUR : colours.edge, .width = 0.02 * cell});
    g_autofree char *text = g_strdup_printf("%d", move->number);
    write_within(sketch, text, at, 1.7 * radius, 1.65 * radius,
                 colour_lightness(fill) < 55 ? COLOUR_WHITE : theme->ink);
}

static void draw_label(const Sketch *sketch, const Label *label) {
    double cell = sketch->cell;
    bool central = middle_is_free(sketch, label->cell) && !sketch->spots[label->cell].numbered;
    Point at = sketch_centre(sketch, label->cell);
    at = central ? at : point_add(at, (Point){-SHOULDER * cell, -SHOULDER * cell});
    double half = (central ? 0.21 : 0.17) * cell;
    double wide = central && g_utf8_strlen(label->text, -1) > 1 ? 1.35 * half : half;
    Box tab = box_shift((Box){-wide, -half, wide, half}, at);
    Colour colour = sketch->palette->theme.mark;
    figure_add_path(sketch->figure, path_box(path_new(), tab),
                    (Ink){COLOUR_WHITE, colour, .width = 0.02 * cell, .round = true});
    write_within(sketch, label->text, at, 2.1 * half, 1.75 * wide, colour);
}

void sketch_labels(const Sketch *sketch) {
    const Marks *marks = sketch->diagram->marks;
    for (guint i = 0; i < marks->numbers->len; i++) {
        const Numbered *move = &g_array_index(marks->numbers, Numbered, i);
        if (!move->noted && sketch->spots[move->cell].shown)
            draw_number(sketch, move);
    }
    for (guint i = 0; i < marks->labels->len; i++) {
        const Label *label = &g_array_index(marks->labels, Label, i);
        if (sketch->spots[label->cell].shown)
            draw_label(sketch, label);
    }
}
