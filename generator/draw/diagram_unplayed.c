/* The pieces that are not on the board, in rows under it. */
#include "draw/diagram_layers.h"
#include "draw/piece.h"

enum { FEWEST_IN_A_ROW = 8 };

#define ROOMIEST 0.8 /* pitches for one piece */

typedef struct {
    Point corner;
    double step;
    int columns;
} Tray;

/* A few pieces share the line that tells the turn; more go under it. */
static Tray tray_of(const Diagram *diagram) {
    Box extent = board_view_extent(&diagram->view);
    int count = diagram->marks->unplayed_count;
    double step = fmin(ROOMIEST, box_width(extent) / CLAMP(count, 1, FEWEST_IN_A_ROW));
    Tray tray = {{extent.left, extent.bottom + 0.2 * step},
                 step,
                 MIN(count, (int)(box_width(extent) / step + 1e-9))};
    if (diagram->marks->to_move != NO_SIDE) {
        Box turn = diagram_turn_box(diagram);
        if (extent.left + tray.columns * step < turn.left)
            return tray;
        tray.corner.y = fmax(tray.corner.y, turn.bottom + 0.1 * step);
    }
    tray.corner.x = box_centre(extent).x - tray.columns * step / 2;
    return tray;
}

Box diagram_unplayed_box(const Diagram *diagram) {
    int count = diagram->marks->unplayed_count;
    if (count == 0)
        return BOX_EMPTY;
    Tray tray = tray_of(diagram);
    int rows = (count + tray.columns - 1) / tray.columns;
    return box_shift((Box){0, 0, tray.columns * tray.step, rows * tray.step}, tray.corner);
}

void sketch_unplayed(const Sketch *sketch) {
    const Marks *marks = sketch->diagram->marks;
    if (marks->unplayed_count == 0)
        return;
    Tray tray = tray_of(sketch->diagram);
    for (int i = 0; i < marks->unplayed_count; i++) {
        int row = i / tray.columns;
        Point place = point_scale((Point){i % tray.columns + 0.5, row + 0.5}, tray.step);
        draw_piece(sketch->figure, sketch->edition, marks->unplayed[i],
                   point_scale(point_add(tray.corner, place), sketch->cell),
                   0.9 * tray.step * sketch->cell, sketch->palette);
    }
    sketch->figure->box = box_union(sketch->figure->box,
                                    box_scale(diagram_unplayed_box(sketch->diagram), sketch->cell));
}
