/* Fits a frame into the room that the grid leaves. Shares are of the board's longer side. */
#include "draw/decoration/parts.h"

#include "geometry/curves.h"

#define USUAL_SHARE 0.058
#define BEHIND_SHARE 0.036
#define PAIR_SHARE 0.075 /* for a frame of only two sides */
#define LEAST_SHARE 0.022
#define LEAST_WIDTH 2.5 /* mm; no pattern is clear in less */
#define GAP 0.14        /* between the frame and the board, in widths of the frame */
#define POINT_REACH 0.3 /* pitches: how near a frame may come to a point */
#define FREE_CORNER 0.1

typedef struct {
    Box room;
    Convex body; /* what a frame must not cover */
    double side; /* the board's longer one */
    double least;
} Space;

static bool has_ornaments(const Decoration *decoration) {
    bool any = false;
    for (Corner corner = 0; corner < CORNER_COUNT; corner++)
        any |= decoration->corners[corner] != NULL;
    return any;
}

/* Words need a level side. */
static bool holds_lettering(const Convex *outline, const Decoration *decoration) {
    bool top = !decoration->top;
    bool bottom = !decoration->bottom;
    for (int side = 0; side < outline->count; side++) {
        top |= outline->outward[side].y < -0.99;
        bottom |= outline->outward[side].y > 0.99;
    }
    return top && bottom;
}

/* How far the outline can grow before it leaves the room. */
static double slack(const Convex *body, Box room) {
    Convex grown = convex_grow(*body, 1);
    Box now = convex_bounds(body);
    Box then = convex_bounds(&grown);
    return fmin(fmin((now.left - room.left) / (now.left - then.left),
                     (room.right - now.right) / (then.right - now.right)),
                fmin((now.top - room.top) / (now.top - then.top),
                     (room.bottom - now.bottom) / (then.bottom - now.bottom)));
}

/* `loose` is a further gap to leave if there is room. */
static Panel all_round(const Space *space, Convex body, double loose) {
    double spare = slack(&body, space->room);
    double width = fmin(USUAL_SHARE * space->side, spare / (1 + GAP));
    return (Panel){width >= space->least ? FRAME_ROUND : FRAME_NONE,
                   convex_grow(body, fmin(spare, width * (1 + GAP) + loose)), .width = width};
}

static Panel two_sides(const Space *space, Box board) {
    double above = fmin(board.top - space->room.top, space->room.bottom - board.bottom);
    double beside = fmin(board.left - space->room.left, space->room.right - board.right);
    double width = fmin(PAIR_SHARE * space->side, fmax(above, beside) / (1 + GAP));
    Point by = point_scale(above >= beside ? (Point){0, 1} : (Point){1, 0}, width * (1 + GAP));
    Box box = {board.left - by.x, board.top - by.y, board.right + by.x, board.bottom + by.y};
    return (Panel){width < space->least ? FRAME_NONE
                   : above >= beside    ? FRAME_ABOVE_AND_BELOW
                                        : FRAME_BESIDE,
                   convex_of_box(box), .width = width};
}

static bool has_free_corner(const Space *space, Box box) {
    const Convex *body = &space->body;
    Convex corners = convex_of_box(box);
    bool found = body->count == 0;
    for (int corner = 0; corner < corners.count; corner++) {
        for (int side = 0; side < body->count; side++)
            found |= point_dot(convex_corner(&corners, corner), body->outward[side]) >
                     body->level[side] + FREE_CORNER * space->side;
    }
    return found;
}

static Panel place_frame(const BoardView *view, double cell, const Space *space, Box extent) {
    const Decoration *decoration = view->edition->decoration;
    const Board *board = view->edition->game->board;
    bool of_cells = board->style == STYLE_CELLS;
    double loose = of_cells ? 0 : (0.5 - POINT_REACH) * cell;
    double overhang = of_cells && !view->ground ? board_view_overhang(view, cell) : 0;
    Panel panel = all_round(space, space->body, loose);
    if (panel.frame && !has_ornaments(decoration) && decoration->walls->len == 0 &&
        holds_lettering(&panel.edge, decoration))
        return panel;
    Box body = box_intersection(convex_bounds(&space->body), extent);
    panel = all_round(space, convex_of_box(body), loose);
    if (of_cells && has_free_corner(space, body) && panel.width < BEHIND_SHARE * space->side) {
        double width = BEHIND_SHARE * space->side;
        Box box = box_intersection(box_grow(body, width * (1 + GAP)), space->room);
        return (Panel){width >= LEAST_WIDTH ? FRAME_BEHIND : FRAME_NONE, convex_of_box(box),
                       .width = width};
    }
    if (!panel.frame)
        return two_sides(space, box_intersection(box_grow(extent, overhang), space->room));
    Box walls = box_grow(box_scale(walls_bounds(decoration, board), cell), panel.width * (1 + GAP));
    Box box = convex_bounds(&panel.edge);
    Point more = {fmax(fmax(box.left - walls.left, walls.right - box.right), 0),
                  fmax(fmax(box.top - walls.top, walls.bottom - box.bottom), 0)};
    box = (Box){box.left - more.x, box.top - more.y, box.right + more.x, box.bottom + more.y};
    panel.edge = convex_of_box(box_intersection(box, space->room));
    return panel;
}

Path *trace_outliers(const BoardView *view) {
    const Board *board = view->edition->game->board;
    Path *beside = view->edition->bands ? path_copy(view->edition->bands->rim) : path_new();
    g_autoptr(GArray) labels = board_view_labels(view);
    for (guint i = 0; i < labels->len; i++)
        path_box(beside, board_label_box(&g_array_index(labels, EdgeLabel, i)));
    for (guint i = 0; i < board->curves->len; i++)
        curve_add(beside, board, &g_array_index(board->curves, Curve, i), 0, 1);
    return beside;
}

static Convex trace_body(const BoardView *view) {
    g_autoptr(Path) beside = trace_outliers(view);
    return convex_include(convex_of_board(view->edition->game->board, POINT_REACH), beside);
}

Panel panel_lay_out(const BoardView *view, double cell) {
    const Decoration *decoration = view_decoration(view, DECOR_WHOLE);
    Box extent = box_scale(board_view_extent(view), cell);
    Panel plain = {FRAME_NONE, convex_of_box(extent), .box = extent};
    if (!decoration || !decoration->frame)
        return plain;
    double side = fmax(box_width(extent), box_height(extent));
    Space space = {box_union(extent, box_scale(view->room, cell)),
                   convex_scale(trace_body(view), cell), side,
                   fmax(LEAST_SHARE * side, LEAST_WIDTH)};
    Panel panel = place_frame(view, cell, &space, extent);
    panel.body = space.body;
    panel.box = box_union(convex_bounds(&panel.edge), extent);
    return panel.frame ? panel : plain;
}

BoardView view_with_room(const BoardView *view, Size space, double cell) {
    BoardView roomy = *view;
    Point half = {space.width / cell / 2, space.height / cell / 2};
    if (!view->ground)
        roomy.room =
            box_shift((Box){-half.x, -half.y, half.x, half.y}, box_centre(board_view_extent(view)));
    return roomy;
}

BoardView view_with_any_room(const BoardView *view, double cell) {
    return view_with_room(view, (Size){0.9 * LIMIT_PAGE_MM, 0.9 * LIMIT_PAGE_MM}, cell);
}
