#include "draw/ruler.h"

#include "base/length.h"

#define FIGURE_SIZE 2.4

typedef struct {
    double step;      /* mm between ticks */
    int half, whole;  /* ticks to a half unit and to a unit */
    double side;      /* 1 outside the corner, -1 inside */
    const char *unit; /* at the first whole one */
} Graduation;

static Point on_arm(bool upright, double along, double out) {
    return upright ? (Point){-out, -along} : (Point){along, out};
}

static void graduate(Figure *figure, Path *ticks, bool upright, int length, Graduation scale,
                     const Palette *palette) {
    for (int tick = scale.side > 0 ? 0 : 1; tick * scale.step <= length + 1e-9; tick++) {
        double along = tick * scale.step;
        double reach = tick % scale.whole == 0 ? 2.4 : tick % scale.half == 0 ? 1.7 : 1;
        path_segment(ticks, on_arm(upright, along, 0), on_arm(upright, along, scale.side * reach));
        if (tick == 0 || tick % scale.whole != 0)
            continue;
        bool named = tick == scale.whole && (!upright || scale.side < 0);
        g_autofree char *number = named ? language_say(palette->language, scale.unit, NULL)
                                        : g_strdup_printf("%d", tick / scale.whole);
        Point at = on_arm(upright, along, scale.side * (upright ? 3 : 3.9));
        Align align = !upright ? ALIGN_CENTRE : scale.side > 0 ? ALIGN_RIGHT : ALIGN_LEFT;
        figure_add_text(figure, palette, number, (Point){at.x, at.y + 0.32 * FIGURE_SIZE}, align,
                        (Lettering){FIGURE_SIZE, TEXT_ROMAN, palette->theme.faint});
    }
}

Figure *draw_rulers(int across_mm, int up_mm, const Palette *palette) {
    Figure *figure = figure_new((Box){-RULER_REACH, -up_mm - 1, across_mm + 1.5, RULER_REACH});
    Path *ticks = path_line(path_segment(path_new(), (Point){0, -up_mm}, (Point){0, 0}),
                            (Point){across_mm, 0});
    for (int upright = 0; upright <= 1; upright++) {
        int length = upright ? up_mm : across_mm;
        graduate(figure, ticks, upright, length, (Graduation){1, 5, 10, 1, PHRASE("1 cm")},
                 palette);
        graduate(figure, ticks, upright, length,
                 (Graduation){MM_PER_INCH / 8, 4, 8, -1, PHRASE("1 in")}, palette);
    }
    figure_add_path(figure, ticks, ink_stroke(palette->theme.ink, 0.13));
    return figure;
}
