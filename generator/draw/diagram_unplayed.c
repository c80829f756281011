/* The pieces that are not on the board, in rows under it. */
#include "draw/diagram_layers.h"
#include "draw/piece.h"

enum { FEWEST_IN_A_ROW = 8 };

#define LARGEST_STEP 0.8 /* pitches for one piece */

typedef struct {
    Point corner;
    double step;
    int columns;
} PieceGrid;

/* The pieces go beside the "to move" note if they fit there, and otherwise under it. */
static PieceGrid plan_grid(const Diagram *diagram) {
    Box extent = board_view_extent(&diagram->view);
    int count = diagram->marks->unplayed_count;
    double step = fmin(LARGEST_STEP, box_width(extent) / CLAMP(count, 1, FEWEST_IN_A_ROW));
    PieceGrid grid = {{extent.left, extent.bottom + 0.2 * step},
                      step,
                      MIN(count, (int)(box_width(extent) / step + 1e-9))};
    if (diagram->marks->to_move != NO_SIDE) {
        Box turn = diagram_turn_box(diagram);
        if (extent.left + grid.columns * step < turn.left)
            return grid;
        grid.corner.y = fmax(grid.corner.y, turn.bottom + 0.1 * step);
    }
    grid.corner.x = box_centre(extent).x - grid.columns * step / 2;
    return grid;
}

Box diagram_unplayed_box(const Diagram *diagram) {
    int count = diagram->marks->unplayed_count;
    if (count == 0)
        return BOX_EMPTY;
    PieceGrid grid = plan_grid(diagram);
    int rows = (count + grid.columns - 1) / grid.columns;
    return box_shift((Box){0, 0, grid.columns * grid.step, rows * grid.step}, grid.corner);
}

void diagram_draw_unplayed(const DiagramPen *pen) {
    const Marks *marks = pen->diagram->marks;
    if (marks->unplayed_count == 0)
        return;
    PieceGrid grid = plan_grid(pen->diagram);
    for (int i = 0; i < marks->unplayed_count; i++) {
        int row = i / grid.columns;
        Point place = point_scale((Point){i % grid.columns + 0.5, row + 0.5}, grid.step);
        draw_piece(pen->figure, pen->edition, marks->unplayed[i],
                   point_scale(point_add(grid.corner, place), pen->cell),
                   0.9 * grid.step * pen->cell, pen->palette);
    }
    pen->figure->box =
        box_union(pen->figure->box, box_scale(diagram_unplayed_box(pen->diagram), pen->cell));
}
