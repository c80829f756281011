/* A frame: a pattern repeated a whole number of times along each side, between fine rules. */
#include "draw/decoration/parts.h"

#define OUTER_RULE 0.05 /* these are in widths of the frame */
#define INNER_RULE 0.025
#define WORDS_SIZE 0.62
#define WORDS_MARGIN 0.7

/* A straight stretch of the frame, from a point on its outer edge, clockwise. */
typedef struct {
    Point from, along;
    double length;
} Stretch;

typedef struct {
    const Decorator *decorator;
    const Ornament *pattern;
    double width;
    GPtrArray *layers; /* Path: for each layer of the run, every repeat of it and of its ends */
    Path *rules;
    Figure *over; /* corners and words */
} FramePen;

static Point inward(Stretch stretch) { return (Point){-stretch.along.y, stretch.along.x}; }

static Stretch part_of(Stretch stretch, double from, double length) {
    return (Stretch){point_add(stretch.from, point_scale(stretch.along, from)), stretch.along,
                     length};
}

static void add_motif(const FramePen *pen, const Motif *motif, Placing placing) {
    for (guint i = 0; motif->layers && i < MIN(motif->layers->len, pen->layers->len); i++)
        path_add_placed(pen->layers->pdata[i], g_array_index(motif->layers, MotifLayer, i).path,
                        placing);
}

/* The far end is the near one turned about, which keeps a plait's overs and unders in step. */
static void add_run(const FramePen *pen, Stretch stretch) {
    const Ornament *pattern = pen->pattern;
    Point down = point_scale(inward(stretch), pen->width);
    Point far = part_of(stretch, stretch.length, 0).from;
    path_segment(pen->rules, stretch.from, point_add(stretch.from, down));
    path_segment(pen->rules, far, point_add(far, down));
    double ends = pattern->end.size.width;
    double unit = pattern->run.size.width;
    long count = lround((stretch.length / pen->width - 2 * ends) / unit);
    if (count < 1)
        return;
    double scale = stretch.length / ((double)count * unit + 2 * ends);
    Point across = point_scale(stretch.along, scale);
    add_motif(pen, &pattern->end, (Placing){stretch.from, across, down, 0});
    add_motif(pen, &pattern->end,
              (Placing){point_add(far, down), point_scale(across, -1), point_scale(down, -1), 0});
    for (long i = 0; i < count; i++)
        add_motif(pen, &pattern->run,
                  (Placing){part_of(stretch, (ends + (double)i * unit) * scale, 0).from, across,
                            down, 0});
}

/* Words read from outside the frame at the bottom, and from inside it elsewhere. */
static void add_side(const FramePen *pen, Stretch stretch, const char *words) {
    const Palette *palette = pen->decorator->pen->palette;
    g_autoptr(TextLine) line =
        words ? fonts_shape_plain(palette->fonts, words, TEXT_SMALL_CAPS) : NULL;
    double size =
        line ? fmin(WORDS_SIZE * pen->width, 0.6 * stretch.length / fmax(line->width, 1)) : 0;
    if (!line || size < LEGIBLE_TYPE) {
        add_run(pen, stretch);
        return;
    }
    double half = line->width * size / 2;
    double run = stretch.length / 2 - half - WORDS_MARGIN * pen->width;
    add_run(pen, part_of(stretch, 0, run));
    add_run(pen, part_of(stretch, stretch.length - run, run));
    Figure *label = figure_new(BOX_EMPTY);
    figure_add_line(label, g_steal_pointer(&line), (Point){-half, 0.29 * size},
                    (Lettering){size, TEXT_SMALL_CAPS, pen->decorator->tones[TONE_ORNAMENT]});
    figure_add_figure(pen->over, label,
                      point_add(part_of(stretch, stretch.length / 2, 0).from,
                                point_scale(inward(stretch), pen->width / 2)),
                      stretch.along.x < -0.5 ? 0 : point_angle(stretch.along));
}

static void add_corner(const FramePen *pen, Point centre) {
    double width = pen->width;
    draw_motif(pen->over, pen->decorator, &pen->pattern->corner,
               (Placing){{centre.x - width / 2, centre.y - width / 2}, {width, 0}, {0, width}, 0});
}

/* How far from a corner of the outer edge a side's pattern starts. */
static double corner_length(const FramePen *pen, const Convex *edge, int side) {
    double mitre = tan(convex_turn(edge, side) / 2);
    return pen->width * fmax(mitre, (1 + mitre) / 2);
}

static const char *words_on(const FramePen *pen, Point outward) {
    const Decorator *decorator = pen->decorator;
    double down = decorator->panel.frame == FRAME_BESIDE ? outward.x : outward.y;
    if (decorator->panel.frame == FRAME_BEHIND || fabs(down) < 0.99)
        return NULL;
    return down < 0 ? decorator->decoration->top : decorator->decoration->bottom;
}

static void add_sides(const FramePen *pen, const Convex *edge, FramePlace place) {
    Convex middle = convex_grow(*edge, -pen->width / 2);
    bool pair = place == FRAME_ABOVE_AND_BELOW || place == FRAME_BESIDE;
    for (int side = 0; side < edge->count; side++) {
        Point outward = edge->outward[side];
        Point from = convex_corner(edge, side);
        Point to = convex_corner(edge, side + 1);
        Stretch whole = {from, {-outward.y, outward.x}, point_length(point_subtract(to, from))};
        add_corner(pen, convex_corner(&middle, side));
        if (pair && (outward.x != 0) != (place == FRAME_BESIDE))
            continue;
        double start = corner_length(pen, edge, side);
        double length = whole.length - start - corner_length(pen, edge, side + 1);
        if (length > 0)
            add_side(pen, part_of(whole, start, length), words_on(pen, outward));
        Point down = point_scale(outward, -pen->width);
        if (pair)
            path_segment(pen->rules, point_add(from, down), point_add(to, down));
    }
    if (!pair) {
        Convex inner = convex_grow(*edge, -pen->width);
        g_autoptr(Path) rule = convex_path(&inner);
        path_stamp(pen->rules, rule, (Point){0, 0}, 1);
    }
}

static void add_circle(const FramePen *pen, double radius) {
    double unit = pen->pattern->run.size.width;
    long count = MAX(lround(G_PI * (2 * radius - pen->width) / (unit * pen->width)), 1);
    double step = 2 * G_PI * radius / (double)count;
    for (long i = 0; i < count; i++)
        add_motif(pen, &pen->pattern->run,
                  (Placing){{(double)i * step, 0}, {step / unit, 0}, {0, pen->width}, radius});
    path_circle(pen->rules, (Point){0, 0}, radius - pen->width);
}

void draw_frame(Figure *figure, const Decorator *decorator) {
    const Panel *panel = &decorator->panel;
    const GArray *run = decorator->decoration->frame->run.layers;
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    for (guint i = 0; i < run->len; i++)
        g_ptr_array_add(layers, path_new());
    FramePen pen = {decorator,  decorator->decoration->frame, panel->width, layers,
                    path_new(), figure_new(figure->box)};
    if (panel->edge.count == 0)
        add_circle(&pen, panel->edge.level[0]);
    else
        add_sides(&pen, &panel->edge, panel->frame);
    for (guint i = 0; i < run->len; i++)
        figure_add_path(figure, layers->pdata[i],
                        decorator_ink(decorator, g_array_index(run, MotifLayer, i), panel->width));
    figure_add_figure(figure, pen.over, (Point){0, 0}, 0);
    Colour line = decorator->tones[TONE_LINE];
    figure_add_path(figure, pen.rules,
                    ink_stroke(line, fmax(INNER_RULE * panel->width, FINEST_LINE)));
}

void draw_frame_edge(Figure *figure, const Decorator *decorator) {
    const Panel *panel = &decorator->panel;
    double outer = fmin(OUTER_RULE * panel->width, 0.8);
    Convex edge = convex_grow(panel->edge, -outer / 2);
    figure_add_path(figure, convex_path(&edge), ink_stroke(decorator->tones[TONE_LINE], outer));
}
