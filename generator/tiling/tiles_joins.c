/* Where tiles meet, and the marks by which they are lined up. */
#include "geometry/contour.h"
#include "tiling/tiles_search.h"

#define MARK_INSET 8.0    /* mm from the end of a straight seam */
#define SHORTEST_SEAM 0.5 /* mm */

static Join *add_join(TilePlan *plan, const SheetLayout *layout, guint first, guint second) {
    bool same_band = plan_tile(plan, first)->band == plan_tile(plan, second)->band;
    Join join = {first, second, same_band != layout->columns, .seam = path_new()};
    g_array_append_val(plan_tile(plan, first)->joins, plan->joins->len);
    g_array_append_val(plan_tile(plan, second)->joins, plan->joins->len);
    g_array_append_val(plan->joins, join);
    return plan_join(plan, plan->joins->len - 1);
}

static void join_straight(TilePlan *plan, const SheetLayout *layout) {
    for (guint first = 0; first < plan->tiles->len; first++) {
        const Tile *tile = plan_tile(plan, first);
        for (guint second = first + 1;
             second < plan->tiles->len && plan_tile(plan, second)->band <= tile->band + 1;
             second++) {
            Box shared = box_intersection(tile->core, plan_tile(plan, second)->core);
            double length = fmax(box_width(shared), box_height(shared));
            if (fmin(box_width(shared), box_height(shared)) < -1e-6 || length < SHORTEST_SEAM)
                continue;
            Point from = {shared.left, shared.top};
            Point to = {shared.right, shared.bottom};
            Join *join = add_join(plan, layout, first, second);
            path_segment(join->seam, from, to);
            join->marks[0] = point_between(from, to, fmin(MARK_INSET / length, 0.25));
            join->marks[1] = point_between(to, from, fmin(MARK_INSET / length, 0.25));
        }
    }
}

static Join *find_join(TilePlan *plan, const SheetLayout *layout, guint first, guint second) {
    const GArray *joins = plan_tile(plan, first)->joins;
    for (guint i = 0; i < joins->len; i++) {
        Join *join = plan_join(plan, g_array_index(joins, guint, i));
        if (join->second == second)
            return join;
    }
    return add_join(plan, layout, first, second);
}

/* Puts the two alignment marks at the cell corners nearest a sixth of the way from each end. */
static void mark_corners(Join *join) {
    Box bounds = path_bounds(join->seam);
    for (int end = 0; end < 2; end++) {
        Point aim = point_between((Point){bounds.left, bounds.top},
                                  (Point){bounds.right, bounds.bottom}, end ? 5.0 / 6 : 1.0 / 6);
        double nearest = INFINITY;
        for (guint i = 0; i < join->seam->steps->len; i++) {
            PathStep step = g_array_index(join->seam->steps, PathStep, i);
            Point apart = point_subtract(step.to, aim);
            double distance = fabs(join->upright ? apart.y : apart.x);
            bool taken = end && point_length(point_subtract(step.to, join->marks[0])) < 1e-6;
            if (step.verb != PATH_CONTROL && !taken && distance < nearest) {
                nearest = distance;
                join->marks[end] = step.to;
            }
        }
    }
}

static void join_by_cells(TilePlan *plan, const SheetLayout *layout) {
    const Board *board = layout->tiler->board;
    g_autofree guint *owners = g_new0(guint, board->cell_count);
    for (guint i = 0; i < plan->tiles->len; i++) {
        const GArray *own = plan_tile(plan, i)->own;
        for (guint j = 0; j < own->len; j++)
            owners[cells_at(own, j)] = i;
    }
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        for (int side = 0; side < board_side_count(board, cell); side++) {
            Cell across = board_sides(board, cell)[side].across;
            if (across != NO_CELL && owners[cell] < owners[across])
                contour_add_side(find_join(plan, layout, owners[cell], owners[across])->seam, board,
                                 cell, side, layout->cell);
        }
    }
    for (guint i = 0; i < plan->joins->len; i++)
        mark_corners(plan_join(plan, i));
}

void tiles_find_joins(TilePlan *plan, const SheetLayout *layout) {
    (layout->tiler->boxes ? join_by_cells : join_straight)(plan, layout);
}
