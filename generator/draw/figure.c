#include "draw/figure.h"

static void shape_clear(void *data) {
    Shape *shape = data;
    path_free(shape->path);
    text_line_free(shape->text);
    figure_free(shape->figure);
}

Figure *figure_new(Box box) {
    Figure *figure = g_new(Figure, 1);
    *figure = (Figure){box, g_array_new(FALSE, FALSE, sizeof(Shape))};
    g_array_set_clear_func(figure->shapes, shape_clear);
    return figure;
}

void figure_free(Figure *figure) {
    if (figure)
        g_array_unref(figure->shapes);
    g_free(figure);
}

GPtrArray *figures_new(void) { return g_ptr_array_new_with_free_func((GDestroyNotify)figure_free); }

static void add(Figure *figure, Shape shape) { g_array_append_val(figure->shapes, shape); }

void figure_add_path(Figure *figure, Path *path, Ink ink) {
    add(figure, (Shape){.path = path, .ink = ink});
}

void figure_add_line(Figure *figure, TextLine *line, Point at, Lettering lettering) {
    add(figure,
        (Shape){.text = line, .at = at, .size = lettering.size, .ink = ink_fill(lettering.colour)});
}

void figure_add_text(Figure *figure, const Palette *palette, const char *text, Point at,
                     Align align, Lettering lettering) {
    TextLine *line = fonts_shape_plain(palette->fonts, text, lettering.style);
    at.x -= line->width * lettering.size * align / 2;
    figure_add_line(figure, line, at, lettering);
}

double figure_place(Figure *figure, Figure *child, Point corner) {
    add(figure,
        (Shape){.figure = child, .at = {corner.x - child->box.left, corner.y - child->box.top}});
    return corner.y + box_height(child->box);
}

void figure_place_centred(Figure *figure, Figure *child, Box within) {
    add(figure,
        (Shape){.figure = child, .at = point_subtract(box_centre(within), box_centre(child->box))});
}
