#include "typeset/heading.h"

#include "typeset/paragraph.h"

Figure *heading_set(Heading heading, double width, double size, const Palette *palette) {
    g_autoptr(TextLine) trial = fonts_shape_plain(palette->fonts, heading.title, TEXT_SMALL_CAPS);
    double fitted = fmax(0.5 * size, fmin(size, 0.92 * width / fmax(trial->width, 1)));
    Figure *figure = figure_new((Box){0, 0, width, 0});
    Lettering title = {fitted, TEXT_SMALL_CAPS, palette->theme.accent};
    double y = figure_place(figure,
                            paragraph_set_plain(heading.title, title, width, ALIGN_CENTRE, palette),
                            (Point){0, 0});
    if (heading.subtitle) {
        Lettering subtitle = {fmax(3.4, 0.3 * size), TEXT_SMALL_CAPS, palette->theme.ink};
        y = figure_place(
            figure, paragraph_set_plain(heading.subtitle, subtitle, width, ALIGN_CENTRE, palette),
            (Point){0, y - 0.08 * fitted});
    }
    figure->box.bottom = y;
    return figure;
}

Figure *heading_ornament(double width, const Palette *palette) {
    Figure *figure = figure_new((Box){-width / 2, -1, width / 2, 1});
    Path *rules = path_segment(path_new(), (Point){-width / 2, 0}, (Point){-3, 0});
    figure_add_path(figure, path_segment(rules, (Point){3, 0}, (Point){width / 2, 0}),
                    ink_stroke(palette->theme.accent, 0.15));
    figure_add_path(
        figure, path_polygon(path_new(), (Point[]){{-1.5, 0}, {0, -0.9}, {1.5, 0}, {0, 0.9}}, 4),
        ink_fill(palette->theme.accent));
    return figure;
}

Figure *heading_set_with_advice(Heading heading, const char *advice, double width,
                                const Palette *palette) {
    enum { TITLE_SIZE = 13, WIDEST_ADVICE = 130, GAP = 4 };
    Figure *head = heading_set(heading, width, TITLE_SIZE, palette);
    double measure = fmin(width, WIDEST_ADVICE);
    double y = figure_place(head, heading_ornament(measure / 2, palette),
                            (Point){width / 2 - measure / 4, head->box.bottom + GAP});
    Lettering lettering = {3.5, TEXT_ROMAN, palette->theme.ink};
    head->box.bottom =
        figure_place(head, paragraph_set_plain(advice, lettering, measure, ALIGN_CENTRE, palette),
                     (Point){(width - measure) / 2, y + GAP});
    return head;
}
