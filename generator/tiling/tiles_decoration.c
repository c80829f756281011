/* Spreads the outer tiles over their spare paper, to hold a frame and ornaments. The number of
 * sheets never changes. The work is done with bands as rows, as the search sees them. */
#include "draw/decoration/decoration.h"
#include "tiling/tiles_search.h"

#define SLACK 1e-6 /* mm */

/* Which edges of the whole board a tile lies on. */
typedef struct {
    bool left, top, right, bottom;
} Outer;

static Outer outer_edges(const TilePlan *plan, guint i) {
    guint last = plan->tiles->len - 1;
    int band = plan_tile(plan, i)->band;
    return (Outer){i == 0 || plan_tile(plan, i - 1)->band != band, band == plan_tile(plan, 0)->band,
                   i == last || plan_tile(plan, i + 1)->band != band,
                   band == plan_tile(plan, last)->band};
}

/* The largest rectangle that the sheets can cover; empty if there is a gap between two of them. */
static Box find_room(const TilePlan *plan, const SheetLayout *layout) {
    Box room = {-INFINITY, -INFINITY, INFINITY, INFINITY};
    Box before = BOX_EMPTY;
    for (guint i = 0; i < plan->tiles->len; i++) {
        Box core = layout_box(layout, plan_tile(plan, i)->core);
        Box window = layout_box(layout, plan_tile(plan, i)->window);
        Outer outer = outer_edges(plan, i);
        if (i > 0 && (outer.left ? core.top - before.bottom : core.left - before.right) > SLACK)
            return BOX_EMPTY;
        double across =
            (layout->room.width - box_width(window)) / (1 + (outer.left && outer.right));
        double down =
            (layout->room.height - box_height(window)) / (1 + (outer.top && outer.bottom));
        room = box_intersection(room, (Box){outer.left ? window.left - across : -INFINITY,
                                            outer.top ? window.top - down : -INFINITY,
                                            outer.right ? window.right + across : INFINITY,
                                            outer.bottom ? window.bottom + down : INFINITY});
        before = core;
    }
    return room;
}

static Box spread(Box box, Outer outer, Box to) {
    return (Box){outer.left ? to.left : box.left, outer.top ? to.top : box.top,
                 outer.right ? to.right : box.right, outer.bottom ? to.bottom : box.bottom};
}

void tiles_fit_decoration(TilePlan *plan, const SheetLayout *layout) {
    BoardView *view = &plan->view;
    if (!view_decoration(view, DECOR_WHOLE) || view->ground)
        return;
    Box room = plan_tile(plan, 0)->own ? BOX_EMPTY : layout_box(layout, find_room(plan, layout));
    Box needed = box_grow(board_view_trim(view, layout->cell), -SLACK);
    if (room.left > needed.left || room.top > needed.top || room.right < needed.right ||
        room.bottom < needed.bottom) {
        view->decor = DECOR_INLAY;
        return;
    }
    view->room = box_scale(room, 1 / layout->cell);
    Box whole = layout_box(layout, board_view_trim(view, layout->cell));
    for (guint i = 0; i < plan->tiles->len; i++) {
        Tile *tile = plan_tile(plan, i);
        Outer outer = outer_edges(plan, i);
        tile->core = layout_box(layout, spread(layout_box(layout, tile->core), outer, whole));
        tile->window = layout_box(layout, spread(layout_box(layout, tile->window), outer, whole));
    }
}
