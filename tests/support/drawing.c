#include "support/drawing.h"

static Report *report;
static Palette palette;

int palette_set_up(void **state) {
    report = report_new();
    palette.fonts = fonts_new(report);
    *state = &palette;
    return palette.fonts && theme_read((Phrase){NULL, NOWHERE}, &palette.theme, report) ? 0 : -1;
}

int palette_tear_down(G_GNUC_UNUSED void **state) {
    fonts_free(palette.fonts);
    report_free(report);
    return 0;
}

Report *palette_report(void) { return report; }

static void add_shapes(GArray *all, const Figure *figure, Point origin) {
    for (guint i = 0; i < figure->shapes->len; i++) {
        const Shape *shape = &g_array_index(figure->shapes, Shape, i);
        Point at = point_add(origin, shape->at);
        Placed placed = {shape, BOX_EMPTY};
        if (shape->figure)
            add_shapes(all, shape->figure, at);
        if (shape->text)
            placed.box =
                (Box){at.x, at.y - shape->size, at.x + shape->text->width * shape->size, at.y};
        for (guint s = 0; shape->path && s < shape->path->steps->len; s++) {
            PathStep step = g_array_index(shape->path->steps, PathStep, s);
            if (step.verb != PATH_CLOSE)
                placed.box = box_include(placed.box, point_add(at, step.to));
        }
        if (placed.box.left <= placed.box.right)
            g_array_append_val(all, placed);
    }
}

GArray *flatten(const Figure *figure) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Placed));
    add_shapes(all, figure, (Point){0, 0});
    return all;
}

char *texts_of(const Figure *figure) {
    g_autoptr(GArray) all = flatten(figure);
    GString *texts = g_string_new("");
    for (guint i = 0; i < all->len; i++) {
        if (placed_at(all, i)->shape->text)
            g_string_append_printf(texts, "%s%s", texts->len ? "|" : "",
                                   placed_at(all, i)->shape->text->text);
    }
    return g_string_free(texts, FALSE);
}
