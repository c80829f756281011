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

static bool boxes_match(Box a, Box b) {
    return fabs(a.left - b.left) + fabs(a.top - b.top) + fabs(a.right - b.right) +
               fabs(a.bottom - b.bottom) <
           1e-6;
}

Figure *copies_place(Copies *copies, const Motif *motif, Box box, Point at, double turn) {
    for (int i = 0; i < copies->count; i++) {
        Figure *part = g_array_index(copies->parts[i].group->shapes, Shape, 0).figure;
        if (copies->parts[i].motif == motif && boxes_match(part->box, box)) {
            figure_add_figure(copies->parts[i].group, figure_share(part), at, turn);
            return NULL;
        }
    }
    Figure *group = figure_new(copies->figure->box);
    Figure *part = figure_new(box);
    figure_add_figure(group, part, at, turn);
    figure_add_figure(copies->figure, group, (Point){0, 0}, 0);
    copies->parts[copies->count].motif = motif;
    copies->parts[copies->count++].group = group;
    return part;
}
