/* Wood grain: long lines that wander together, the same on every run. */
#include "draw/decoration/parts.h"

enum { LINES = 64, BENDS = 4 };

/* Sines of unrelated periods never quite repeat. */
static double wander(double across, double along) {
    return 0.02 * sin(5.1 * along + 9 * across) + 0.009 * sin(23 * across - 3.3 * along);
}

void draw_grain(Figure *figure, const Decorator *decorator, Path *area, Colour under) {
    if (!decorator->coloured) {
        path_free(area);
        return;
    }
    Box box = path_bounds(area);
    Placing placing = {{box.left, box.top}, {box_width(box), 0}, {0, box_height(box)}, 0};
    Figure *within = figure_add_clipped(figure, area);
    Colour deep = colour_blend(under, colour_blend(under, decorator->tones[TONE_TRIM]));
    deep = colour_blend(deep, colour_blend(deep, under));
    for (int weight = 0; weight < 2; weight++) {
        g_autoptr(Path) lines = path_new();
        for (int line = weight; line < LINES; line += 2) {
            double across = (line + 0.45 * sin(2.4 * line) + 1.3 * sin(0.5 * line)) / LINES;
            Point at[3 * BENDS + 1];
            for (int i = 0; i <= 3 * BENDS; i++)
                at[i] = (Point){across + wander(across, i / (3.0 * BENDS)), i / (3.0 * BENDS)};
            for (int i = 3; i < 3 * BENDS; i += 3)
                at[i] = point_between(at[i - 1], at[i + 1], 0.5);
            path_move(lines, at[0]);
            for (int i = 1; i < 3 * BENDS; i += 3)
                path_curve(lines, at[i], at[i + 1], at[i + 2]);
        }
        figure_add_path(within, path_add_placed(path_new(), lines, placing),
                        ink_stroke(deep, (weight ? 0.0036 : 0.0014) * box_width(box)));
    }
}
