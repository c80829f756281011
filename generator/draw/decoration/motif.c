#include "draw/decoration/parts.h"

static Point place(Point at, Placing placing) {
    at = point_add(placing.origin,
                   point_add(point_scale(placing.across, at.x), point_scale(placing.down, at.y)));
    return placing.bend > 0 ? point_polar(placing.bend - at.y, at.x / placing.bend - G_PI_2) : at;
}

Path *path_add_placed(Path *path, const Path *other, Placing placing) {
    for (guint i = 0; i < other->steps->len; i++) {
        PathStep step = g_array_index(other->steps, PathStep, i);
        step.to = place(step.to, placing);
        g_array_append_val(path->steps, step);
    }
    return path;
}

void draw_motif(Figure *figure, const Decorator *decorator, const Motif *motif, Placing placing) {
    for (guint i = 0; motif->layers && i < motif->layers->len; i++) {
        MotifLayer layer = g_array_index(motif->layers, MotifLayer, i);
        figure_add_path(figure, path_add_placed(path_new(), layer.path, placing),
                        decorator_ink(decorator, layer, point_length(placing.down)));
    }
}
